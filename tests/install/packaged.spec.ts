import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { execFileSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { getElectronSwitches } from '../../main/cli/electron-runtime'
import { expect, projectRoot, test } from '../support/app'
import { fillInChecklist, startRunByKeyboard } from '../support/checklist'
import { startDetached } from '../support/over-cdp'
import { readPdf } from '../support/pdf'

test.skip(process.platform !== 'linux', 'It builds the Linux package and answers its GTK dialogs.')

/** The fuses disable the inspector, which other tests use to stub dialogs, so this types into the GTK dialog. */
async function answerDialog(pid: number, path: string, isDone: () => Promise<boolean>) {
  const xdotool = (...args: string[]) => execFileSync('xdotool', args, { encoding: 'utf8', timeout: 60_000 }).trim()
  const dialog = xdotool(
    'search',
    '--sync',
    '--all',
    '--onlyvisible',
    '--pid',
    String(pid),
    '--name',
    'Save|Open|Select',
  ).split('\n')[0]
  await expect(async () => {
    if (await isDone()) return
    xdotool('windowfocus', '--sync', dialog, 'key', 'ctrl+l', 'ctrl+a', 'type', path)
    // The mnemonic of the Save or the Open button.
    xdotool('sleep', '1', 'key', path.endsWith('.pdf') ? 'alt+s' : 'alt+o')
    await expect.poll(isDone, { timeout: 5000 }).toBe(true)
  }).toPass({ timeout: 40_000 })
}

test('the packaged app does the main job, and rehearses, outside the checkout', async ({ directory }) => {
  execFileSync(process.execPath, ['build/setup.mjs', 'dist', '--linux', 'dir', `-c.directories.output=${directory}`], {
    cwd: projectRoot,
  })
  const executable = join(directory, 'linux-unpacked/storeproof')
  const packed = listPackage(join(directory, 'linux-unpacked/resources/app.asar'), { isPack: false })
  expect(packed.filter((file) => !file.startsWith('/out')).sort()).toEqual(['/LICENSE', '/package.json'])
  const fuses = await getCurrentFuseWire(executable)
  const { RunAsNode, EnableNodeOptionsEnvironmentVariable, EnableNodeCliInspectArguments, OnlyLoadAppFromAsar } =
    FuseV1Options
  const wire = [
    RunAsNode,
    EnableNodeOptionsEnvironmentVariable,
    EnableNodeCliInspectArguments,
    OnlyLoadAppFromAsar,
  ].map((fuse) => fuses[fuse])
  expect(String.fromCharCode(...wire)).toBe('0001')

  cpSync(join(projectRoot, 'test-plans/examples/rewards-naive'), join(directory, 'game'), { recursive: true })
  const env = { ...process.env, LANGUAGE: 'en', STOREPROOF_DATA_DIR: join(directory, 'data') }
  const app = startDetached(executable, getElectronSwitches(executable), { cwd: directory, env })
  try {
    const page = await app.page(/^storeproof:\/\/app\//)
    await page.getByRole('button', { name: 'Start the checklist' }).click()
    await startRunByKeyboard(page, '1.4.0', 'v147')
    await fillInChecklist(page)
    await expect(page.locator('[data-readiness]')).toHaveText('Ready')

    await page.getByRole('button', { name: 'Rehearse' }).click()
    await page.getByRole('button', { name: 'Choose folder' }).click()
    await answerDialog(app.pid, join(directory, 'game/'), () => page.getByText(join(directory, 'game')).isVisible())
    await page.getByLabel('Seeds').fill('3')
    await page.getByRole('button', { name: 'Start rehearsal' }).click()
    await expect(page.locator('[data-readiness]')).toHaveText('Not ready', { timeout: 120_000 })

    await page.getByRole('button', { name: 'Report', exact: true }).click()
    await page.getByRole('button', { name: 'Export PDF' }).click()
    await answerDialog(app.pid, join(directory, 'report.pdf'), () => page.getByText('Exported report.pdf').isVisible())
    expect((await readPdf(join(directory, 'report.pdf'))).text).toMatch(/Not ready.*was paid/)

    await page.keyboard.press('Control+o')
    await answerDialog(app.pid, join(projectRoot, 'test-plans/content/leaderboard.en.yaml'), () =>
      page.getByRole('dialog').isVisible(),
    )
    await expect(page.getByRole('dialog')).toContainText(/\d+ cases/)
  } finally {
    await app.stop()
  }
})
