import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCase, createPlan } from '../../test-plans/model/plan'
import { findAccessibilityViolations } from '../support/accessibility'
import { expect, findWindow, test, type App } from '../support/app'
import { generateScreenshot } from '../support/screenshot'

const createStep = (action: string) => ({ action, expected: 'It works', wait: '' })
const longText = 'Then wait.\n\n'.repeat(30)
const cases = [
  createCase({
    id: 'queue',
    title: 'Queue',
    preconditions: 'Comment out RemoveAsync.',
    criteria: ['durability', 'idempotency', 'recovery', 'boundedRetries'],
    steps: [
      createStep(`Read it\n\n\`\`\`lua\nprint(1)\n\`\`\`\n\n${longText}`),
      createStep(`Read again\n\n${longText}`),
    ],
  }),
  createCase({ id: 'logs', title: 'Logs', steps: [createStep('Read the log')] }),
]

async function openBothWindows(app: App) {
  const { gameId } = await app.addGame()
  const plan = await app.call('plans.create', { gameId, plan: createPlan({ title: 'Rewards', cases }) })
  const runId = await app.startRun(plan.id, { build: '41' })
  await app.goTo(`/runs/${runId}/queue`)
  await app.page.getByRole('article', { name: 'Queue' }).waitFor()
  await app.page.keyboard.press('Shift+C')
  const companion = await findWindow(app.electron, /#\/companion/)
  await companion.getByRole('article', { name: 'Queue' }).waitFor()
  const getResult = async (caseId = 'queue') =>
    (await app.call('runs.open', { runId })).results.find((result) => result.caseId === caseId)
  return { runId, companion, getResult }
}

test('F in one window and P in the other keep the failure, even with a stale cursor', async ({ app }) => {
  const { companion, getResult } = await openBothWindows(app)
  // The main window's thread is blocked while the companion marks, so its key is handled with a stale cursor.
  const isBlocked = app.page.waitForEvent('console', (message) => message.text() === 'blocked')
  const stalePress = app.page.evaluate(() => {
    console.log('blocked')
    for (const deadline = Date.now() + 3000; Date.now() < deadline;);
    document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyP', bubbles: true }))
  })
  await isBlocked
  await companion.keyboard.press('f')
  await stalePress
  await expect.poll(async () => (await getResult())?.steps).toEqual(['failed', 'passed'])
  for (const page of [app.page, companion])
    await expect(page.locator('[aria-current=step]')).toContainText('Read again')
})

test('a run can be completed from the companion, which follows the main window to a rerun', async ({ app }) => {
  const { companion, getResult } = await openBothWindows(app)
  await expect(companion.locator('[data-run-name]')).toHaveText(/1\.0\.0\s*Build 41\s*Rewards/)
  await expect(companion.getByText('Comment out RemoveAsync.')).toBeInViewport()
  await companion.bringToFront()
  await companion.keyboard.press('c')
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toContain('print(1)')
  await companion.keyboard.press('p')
  await expect(companion.getByText('Read again')).toBeInViewport()
  await companion.keyboard.press('f')

  await app.electron.evaluate(
    ({ clipboard, nativeImage }, base64) =>
      clipboard.writeImage(nativeImage.createFromBuffer(Buffer.from(base64, 'base64'))),
    generateScreenshot(1).toString('base64'),
  )
  await companion.keyboard.press('ControlOrMeta+v')
  await expect(companion.getByText('Attached image.png')).toBeVisible()
  await app.page.keyboard.press('ControlOrMeta+z')
  await expect.poll(getResult).toMatchObject({ steps: ['passed', 'failed'], attachments: [] })
  await companion.keyboard.press('ControlOrMeta+Shift+z')
  await companion.keyboard.press('n')
  await companion.keyboard.type('Paid twice')
  await companion.keyboard.press('Escape')
  expect(await findAccessibilityViolations(companion)).toEqual([])
  await companion.keyboard.press('p')
  await app.page.getByRole('article', { name: 'Logs' }).waitFor()
  await app.page.keyboard.press('p')
  await expect(companion.locator('[data-readiness]')).toHaveText('Not ready')
  expect(await findAccessibilityViolations(companion)).toEqual([])
  const failedResult = { steps: ['passed', 'failed'], notes: 'Paid twice', attachments: [{ name: 'image.png' }] }
  expect(await getResult()).toMatchObject(failedResult)

  await app.page.getByRole('button', { name: 'More actions' }).click()
  await app.page.getByRole('menuitem', { name: 'Rerun what failed' }).click()
  await app.page.getByRole('dialog').getByLabel('Build').fill('42')
  await app.page.getByRole('button', { name: 'Start run' }).click()
  await expect(companion.locator('[data-run-name]')).toContainText('Build 42')
  await companion.getByText('Step 1 of 2').waitFor()
  for (const key of ['p', 'p']) await companion.keyboard.press(key)
  await expect(app.page.getByText('2 of 2 cases done')).toBeVisible()
  expect(await getResult()).toMatchObject(failedResult)
})

test('a whole-case mark shows in both windows and in the report, and Ctrl+Enter only blurs the notes field', async ({
  app,
}) => {
  const { page } = app
  const { runId, companion } = await openBothWindows(app)
  for (const key of ['Shift+F', 'n']) await page.keyboard.press(key)
  await page.keyboard.type('Server crashed')
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(page.getByRole('article', { name: 'Queue' })).toBeFocused()
  for (const windowPage of [page, companion])
    await expect(windowPage.getByText('Marked as failed for the whole case')).toBeInViewport()
  await app.waitUntilSaved()
  expect((await app.call('runs.open', { runId })).record.run.finishedAt).toBeUndefined()
  await app.goTo(`/report/${runId}`)
  await expect(page.frameLocator('iframe').locator('body')).toContainText(
    'Marked as failed for the whole case. Server crashed',
  )
})

test('an oversized file does not drop the others, and undo waits for an upload', async ({ app, directory }) => {
  const { page } = app
  const { getResult } = await openBothWindows(app)
  await page.keyboard.press('f')
  const paths = ['before.png', 'huge.bin', 'after.png'].map((name) => join(directory, name))
  paths.forEach((path, index) => writeFileSync(path, generateScreenshot(index)))
  truncateSync(paths[1], 101 * 2 ** 20)
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Attach files' }).click(),
  ])
  await picker.setFiles(paths)
  await expect(page.getByRole('alert')).toContainText('huge.bin is over 100 MB')
  await expect(page.getByText('Attached before.png, after.png')).toBeVisible()
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect.poll(getResult).toMatchObject({ steps: ['failed'], attachments: [] })

  await page.evaluate(() => {
    const clipboardData = new DataTransfer()
    clipboardData.items.add(new File(['pixels'], 'pasted.png'))
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
    const modifier = navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey'
    document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyZ', [modifier]: true, bubbles: true }))
  })
  await page.getByText('Attached pasted.png').waitFor()
  await app.waitUntilSaved()
  expect(await getResult()).toMatchObject({ steps: ['failed'], attachments: [] })
})

test('a trashed run is locked in both windows', async ({ app }) => {
  const { runId, companion, getResult } = await openBothWindows(app)
  await app.call('trash.set', { kind: 'run', id: runId, trashed: true })
  for (const page of [app.page, companion]) {
    await expect(page.getByText('This run is in the trash')).toBeVisible()
    await expect(page.getByLabel('Notes')).not.toBeEditable()
    await page.keyboard.press('p')
  }
  await app.call('trash.set', { kind: 'run', id: runId, trashed: false })
  await companion.getByRole('button', { name: 'Skip' }).click()
  await expect.poll(async () => (await getResult())?.steps).toEqual(['skipped'])
})
