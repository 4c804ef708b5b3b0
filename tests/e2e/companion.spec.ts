import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { createCase, createPlan } from '../../test-plans/model/plan'
import { findAccessibilityViolations } from '../support/accessibility'
import { expect, findWindow, test } from '../support/app'
import * as studio from '../support/studio'

const steps = [
  { action: 'Read the item', expected: 'It is hidden', wait: '90' },
  { action: 'Read it again', expected: '', wait: '' },
]

const isToolMissing = (tool) => process.platform !== 'linux' || Boolean(spawnSync(tool, ['-version']).error)

async function openCompanion(app) {
  const { gameId } = await studio.openRun(app)
  const cases = [
    createCase({ id: 'queue', title: 'Queue', steps }),
    createCase({ id: 'twice', title: 'Twice', drill: 'duplicateJob', criteria: ['idempotency'] }),
  ]
  const runId = await app.startRun((await app.call('plans.create', { gameId, plan: createPlan({ cases }) })).id)
  await studio.showCase(app, runId, 'queue')
  await app.page.getByRole('button', { name: 'Companion window' }).click()
  const companion = await findWindow(app.electron, /#\/companion/)
  await expect(companion.getByText('Read the item')).toBeVisible()
  return { runId, companion }
}

test('marks steps, runs a countdown and shows new evidence', async ({ app }) => {
  const { runId, companion } = await openCompanion(app)
  expect(await (await app.electron.browserWindow(companion)).evaluate((window) => window.isAlwaysOnTop())).toBe(true)
  await companion.keyboard.press('t')
  for (const page of [companion, app.page])
    await expect(page.getByRole('button', { name: /1:\d\d left/ })).toBeVisible()
  await companion.getByRole('button', { name: 'Pass', exact: true }).click()
  await expect(companion.getByText('Step 2 of 2')).toBeVisible()
  await companion.keyboard.press('f')
  await expect(app.page.locator('[data-case-status]')).toHaveText('Failed')
  expect((await studio.readEvaluatedRun(app, runId)).cases.queue.result.steps).toEqual(['passed', 'failed'])

  await companion.keyboard.press('p')
  await expect(companion.getByRole('heading', { name: 'Twice' })).toBeVisible()
  await studio.pasteText(app, await studio.createStudioTrace('rewards-naive', 'duplicateJob'))
  await expect(companion.locator('[data-evidence=fail]')).toContainText('was paid')
  expect(await findAccessibilityViolations(companion)).toEqual([])
  await app.goTo('/plans')
  await companion.getByRole('button', { name: 'Show in the main window' }).click()
  await expect(app.page.locator('[data-evidence=fail]')).toBeVisible()
})

test('registers global shortcuts only while the setting is on and the window is open', async ({ app }) => {
  test.skip(isToolMissing('xdotool'), 'It needs X11 and xdotool.')
  const keys = 'CommandOrControl+Alt+Shift+P'
  const isRegistered = () =>
    app.electron.evaluate(({ globalShortcut }, keys) => globalShortcut.isRegistered(keys), keys)
  const { companion } = await openCompanion(app)
  expect(await isRegistered()).toBe(false)
  await companion.getByLabel('Keys that work in Studio').check()
  await expect.poll(isRegistered).toBe(true)
  spawnSync('xdotool', ['key', 'ctrl+alt+shift+p'])
  await expect(companion.getByText('Step 2 of 2')).toBeVisible()
  await companion.close()
  await expect.poll(isRegistered).toBe(false)
})

test('captures the Studio window, and no other', async ({ app }) => {
  test.skip(isToolMissing('xprop'), 'It needs X11 and xprop.')
  const { runId, companion } = await openCompanion(app)
  async function showWindow(title, color, y) {
    const id = await app.electron.evaluate(
      async ({ BrowserWindow }, [title, color, y]) => {
        const window = new BrowserWindow({ title, x: 0, y, width: 300, height: 150, frame: false })
        await window.loadURL(`data:text/html,<body style="background:${color}">`)
        await window.webContents.capturePage()
        return window.getMediaSourceId().split(':')[1]
      },
      [title, color, y],
    )
    // A window manager would set this, and a virtual display has none.
    spawnSync('xprop', ['-id', id, '-f', 'WM_STATE', '32c', '-set', 'WM_STATE', '1'])
  }
  const capture = companion.getByRole('button', { name: 'Capture Studio' })

  await showWindow('Learn Roblox Studio - Browser', 'blue', 0)
  await capture.click()
  await expect(companion.getByText('No Roblox Studio window is showing')).toBeVisible()
  await showWindow('코인 러시 - Roblox Studio', 'red', 200)
  await companion.keyboard.press('a')
  await expect(companion.getByText('1 attached')).toBeVisible()

  const [{ hash, type }] = (await studio.readEvaluatedRun(app, runId)).cases.queue.result.attachments
  const averagePixel = await app.electron.evaluate(
    ({ nativeImage }, file) => [...nativeImage.createFromPath(file).resize({ width: 1, height: 1 }).toBitmap()],
    join(app.dataDirectory, 'files', hash),
  )
  expect([type, averagePixel]).toEqual(['image/png', [0, 0, 255, 255]])
})
