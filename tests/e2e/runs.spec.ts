import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { callMain, expect, test, type App } from '../support/app'
import { createHangulKeyboard } from '../support/hangul'
import { readPdf } from '../support/pdf'
import { generateScreenshot } from '../support/screenshot'

async function openRun(app: App, caseId: string, details = {}) {
  const { planId } = await app.addGame()
  const runId = await app.startRun(planId, details)
  await app.goTo(`/runs/${runId}/${caseId}`)
  await app.page.locator('[data-case-status]').waitFor()
  const readResult = async (id = caseId) =>
    (await app.call('runs.open', { runId })).results.find((result) => result.caseId === id)
  return { planId, runId, readResult, status: app.page.locator('[data-case-status]') }
}

async function clickMenuItem({ page }: App, item: string) {
  await page.getByRole('button', { name: 'More actions' }).click()
  await page.getByRole('menuitem', { name: item }).click()
}

test('the new run dialog requires a release, validates values, and prefills all fields but the build', async ({
  app,
}) => {
  const { page } = app
  await app.addGame()
  await page.getByRole('button', { name: 'New run' }).click()
  await page.getByLabel('Tester').fill('QA')
  await page.getByLabel('Build').fill('v7')
  await page.getByLabel('Environment').selectOption('published')
  await page.getByLabel('Attempt cap').fill('five')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toHaveText([/Name the release/, /Enter a number/])
  await page.getByLabel('Release', { exact: true }).fill('1.4.0')
  await page.getByLabel('Attempt cap').fill('7')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Throttling' }).click()
  await expect(page.getByText('Expected ≤ 7')).toBeVisible()

  await page.keyboard.press('ControlOrMeta+n')
  const expectedValues = { Release: '1.4.0', Tester: 'QA', Environment: 'published', 'Attempt cap': '7', Build: '' }
  for (const [label, value] of Object.entries(expectedValues))
    await expect(page.getByRole('dialog').getByLabel(label)).toHaveValue(value)
})

test('shortcuts mark steps on any keyboard layout, and Pass prompts for a missing measurement', async ({ app }) => {
  const { page } = app
  const { readResult, status } = await openRun(app, 'duplicate-job')
  await (await createHangulKeyboard(page)).keyDown('ㅔ', 'KeyP', 229)
  for (const key of ['s', 'b']) await page.keyboard.press(key)
  await expect.poll(async () => (await readResult())?.steps).toEqual(['passed', 'skipped', 'blocked'])
  await expect(status).toHaveText('Blocked')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(status).toHaveText('Untested')

  await page.keyboard.press('Shift+P')
  await expect(page.getByRole('alert').first()).toHaveText('Needed before the case can pass.')
  await expect(status).toHaveText('Untested')
  for (const key of ['2', 'Enter', '1']) await page.keyboard.press(key)
  await expect(status).toHaveText('Passed')
  await page.keyboard.press('0')
  await expect(status).toHaveText('Failed')
  await expect(page.locator('[data-readiness]')).toHaveText('Not ready')
})

test('text typed immediately after opening a dialog marks no step', async ({ app }) => {
  const { page } = app
  const { readResult } = await openRun(app, 'isolation')
  for (const keys of ['ControlOrMeta+k', 'ControlOrMeta+n']) {
    await page.keyboard.press(keys)
    await page.keyboard.type('pfsb')
    await page.getByRole('dialog').waitFor()
    await page.keyboard.press('Escape')
    await page.getByRole('dialog').waitFor({ state: 'hidden' })
  }
  await page.keyboard.press('s')
  await expect.poll(async () => (await readResult())?.steps).toEqual(['skipped'])
})

test('a waiver requires a reason, and exempts the failed case', async ({ app }) => {
  const { page } = app
  const { status } = await openRun(app, 'ttl-loss')
  for (const key of ['f', 'w', 'Enter']) await page.keyboard.press(key)
  await expect(page.getByRole('alert')).toHaveText('Give a reason.')
  await page.keyboard.type('Cache ships next week')
  await page.keyboard.press('Enter')
  await expect(status).toHaveText('Waived')
  await expect(page.getByRole('list', { name: 'Pass criteria' })).toContainText(/Cache recovery\s*Waived/)
  await page.getByRole('button', { name: 'Count it again' }).click()
  await expect(status).toHaveText('Failed')
})

test('notes, links, time and attachments by picker, paste and drop survive quitting', async ({
  app,
  launch,
  directory,
}) => {
  const { page } = app
  const { readResult } = await openRun(app, 'isolation')
  writeFileSync(join(directory, 'picked.png'), generateScreenshot(1))
  const picker = page.waitForEvent('filechooser')
  // Playwright enables file chooser interception asynchronously. This round trip orders it before the key press.
  await page.evaluate(() => {})
  await page.keyboard.press('a')
  await (await picker).setFiles(join(directory, 'picked.png'))
  await app.electron.evaluate(
    ({ clipboard, nativeImage }, base64) =>
      clipboard.writeImage(nativeImage.createFromBuffer(Buffer.from(base64, 'base64'))),
    generateScreenshot(2).toString('base64'),
  )
  await page.keyboard.press('ControlOrMeta+v')
  await expect(page.locator('article img')).toHaveCount(2)
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer()
    transfer.items.add(new File(['hello'], 'dropped.txt'))
    return transfer
  })
  await page.getByRole('article').dispatchEvent('drop', { dataTransfer })
  await expect(page.getByRole('button', { name: 'Remove dropped.txt' })).toBeVisible()
  await page.getByLabel('Link to a bug').fill('https://example.test/bugs/7')
  await expect.poll(async () => (await readResult())?.seconds, { timeout: 30_000 }).toBeGreaterThan(0)
  await page.getByLabel('Notes').focus()
  await (await createHangulKeyboard(page)).compose('안녕')
  await app.close()

  const reopenedPage = (await launch()).page
  await expect(reopenedPage.getByLabel('Notes')).toHaveValue('안녕')
  await expect(reopenedPage.getByRole('link', { name: 'Open in the browser' })).toHaveAttribute(
    'href',
    'https://example.test/bugs/7',
  )
  await reopenedPage.getByRole('button', { name: 'picked.png', exact: true }).click()
  await expect(reopenedPage.getByRole('img', { name: 'picked.png' })).toHaveJSProperty('naturalWidth', 640)
})

test('a step with a wait counts down and shows a notification', async ({ app }) => {
  await openRun(app, 'skipped-remove', { variables: { invisibilityTimeout: '2' } })
  await app.electron.evaluate(({ Notification }) => {
    Notification.prototype.show = function () {
      globalThis.notified = this.title
    }
  })
  await app.page.getByRole('button', { name: 'Wait 0:02' }).first().click()
  await expect(app.page.getByRole('button', { name: /0:0[12] left/ })).toBeVisible()
  await expect(app.page.getByRole('button', { name: 'The wait is over' })).toBeVisible()
  await expect.poll(() => app.electron.evaluate(() => globalThis.notified)).toBe('The wait is over')
})

test('a finished run is locked and keeps its text when the plan changes; reopening is recorded', async ({
  app,
  directory,
}) => {
  const { page } = app
  const { planId } = await app.addGame()
  const setStep = (action: string) =>
    app.call('plans.edit', { planId, edits: [{ kind: 'setStep', caseId: 'ttl-loss', index: 0, fields: { action } }] })
  await setStep('TTL 30 s')
  const runId = await app.startRun(planId, { release: '1.0' })
  await app.goTo(`/runs/${runId}`)
  await page.getByRole('button', { name: 'Finish run' }).click()
  await page.getByRole('button', { name: 'Reopen' }).waitFor()
  await setStep('TTL 60 s')
  await expect(
    app.call('runs.edit', { runId, edits: [{ caseId: 'ttl-loss', edit: { kind: 'mark', status: 'passed' } }] }),
  ).rejects.toThrow('Reopen it')

  await app.chooseToSaveAs(join(directory, 'pinned.pdf'))
  await page.getByRole('button', { name: 'Report' }).click()
  await page.getByRole('button', { name: 'Export PDF' }).click()
  await page.getByText('Exported pinned.pdf').waitFor()
  const { text } = await readPdf(join(directory, 'pinned.pdf'))
  expect(text).toContain('TTL 30 s')
  expect(text).not.toContain('TTL 60 s')

  await app.goTo(`/runs/${runId}/ttl-loss`)
  await page.getByRole('button', { name: 'Reopen' }).click()
  await expect(page.getByRole('button', { name: /TTL loss\s*Changed/ })).toBeVisible()
  await expect(page.getByRole('article')).toContainText('TTL 30 s')
  await page.getByRole('button', { name: 'Use the new text' }).click()
  await expect(page.getByRole('article')).toContainText('TTL 60 s')
  await clickMenuItem(app, 'History')
  await expect(page.getByRole('group', { name: 'History' }).locator('p')).toHaveText([
    /newer text/,
    /Run reopened/,
    /Run finished/,
    /Run started/,
  ])
})

test('a rerun resets failed cases, and labels the results that it carries over', async ({ app }) => {
  const { page } = app
  const { runId, status } = await openRun(app, 'isolation', { build: 'v1' })
  const edits = [
    { caseId: 'isolation', edit: { kind: 'mark', status: 'passed' } },
    { caseId: 'isolation', edit: { kind: 'measure', id: 'namesUsed', value: 'dev' } },
    { caseId: 'isolation', edit: { kind: 'measure', id: 'unmarkedNames', value: '0' } },
    { caseId: 'contention', edit: { kind: 'step', index: 0, status: 'passed' } },
    { caseId: 'contention', edit: { kind: 'step', index: 1, status: 'failed' } },
  ]
  await app.call('runs.edit', { runId, edits })
  await clickMenuItem(app, 'Rerun what failed')
  await expect(page.getByLabel('Build')).toHaveValue('')
  await page.getByLabel('Build').fill('v2')
  await page.getByRole('button', { name: 'Start run' }).click()
  await expect(page.getByRole('article').getByRole('heading', { level: 2 })).toHaveText('Two-server contention')
  await expect(page.getByRole('list', { name: 'Steps' }).getByText(/^(Passed|Failed)$/)).toHaveCount(0)
  await page.getByRole('button', { name: /Isolation\s*Carried over/ }).click()
  await expect(status).toHaveText('Passed')
  await expect(page.getByText('Carried over from an earlier run of build v1')).toBeVisible()
})

test('no keystroke is lost while 1,000 cases are updated at once', async ({ app }) => {
  const { page } = app
  const { gameId } = await app.addGame()
  const cases = Array.from({ length: 1000 }, (_, index) => ({ id: `c${index}`, title: `Case ${index}` }))
  const runId = await app.startRun((await app.call('plans.create', { gameId, plan: { cases } })).id)
  await app.goTo(`/runs/${runId}/c0`)
  const note = 'Typed while a thousand results were being written'
  await page.getByLabel('Notes').focus()
  const edits = cases.map(({ id }) => ({ caseId: id, edit: { kind: 'mark', status: 'passed' } }))
  await Promise.all([page.keyboard.type(note, { delay: 5 }), callMain(page, 'runs.edit', { runId, edits })])
  await expect(page.getByText('1,000 of 1,000 cases done')).toBeVisible()
  await app.waitUntilSaved()
  await page.reload()
  await expect(page.getByLabel('Notes')).toHaveValue(note)
})

test('a deleted run can be restored from the trash', async ({ app }) => {
  const { page } = app
  await openRun(app, 'isolation')
  await clickMenuItem(app, 'Move to trash')
  await expect(page.getByText('No runs yet')).toBeVisible()
  await page.getByRole('link', { name: 'Trash' }).click()
  await page.getByRole('button', { name: 'Restore' }).click()
  await page.getByRole('link', { name: 'Runs' }).click()
  await expect(page.getByRole('link', { name: /1\.0\.0/ })).toBeVisible()
})

test("a toast's Undo restores a removed attachment after later edits and navigation", async ({ app }) => {
  const { page } = app
  const { planId, readResult } = await openRun(app, 'isolation')
  const dataTransfer = await page.evaluateHandle(() => new DataTransfer())
  await dataTransfer.evaluate((transfer) => void transfer.items.add(new File(['hello'], 'shot.png')))
  await page.getByRole('article').dispatchEvent('drop', { dataTransfer })
  const undoRemoval = page.getByRole('status').filter({ hasText: 'removed' }).getByRole('button', { name: 'Undo' })
  const expectedResult = { steps: ['failed'], attachments: [{ name: 'shot.png' }] }
  await page.getByRole('button', { name: 'Remove shot.png' }).click()
  await page.keyboard.press('f')
  await undoRemoval.click()
  await expect.poll(readResult).toMatchObject(expectedResult)

  await page.getByRole('button', { name: 'Remove shot.png' }).click()
  await app.goTo(`/runs/${await app.startRun(planId, { release: '2.0.0' })}`)
  await page.getByRole('heading', { name: '2.0.0', exact: true }).waitFor()
  await undoRemoval.click()
  await expect.poll(readResult).toMatchObject(expectedResult)
})

test('undo moves the cursor to the step that it clears, also in another case', async ({ app }) => {
  const { page } = app
  const { readResult } = await openRun(app, 'isolation')
  for (const key of ['p', 'p', 'ControlOrMeta+z', 'f']) await page.keyboard.press(key)
  await expect.poll(async () => (await readResult())?.steps).toEqual(['passed', 'failed'])
  await page.keyboard.press('j')
  await page.getByRole('article', { name: 'Two-server contention' }).waitFor()
  await page.keyboard.press('ControlOrMeta+z')
  await page.getByRole('article', { name: 'Isolation' }).waitFor()
  await page.keyboard.press('s')
  await expect.poll(async () => (await readResult())?.steps).toEqual(['passed', 'skipped'])
})

test('undo restores a failure that was overwritten before main acknowledged it', async ({ app }) => {
  const { readResult } = await openRun(app, 'isolation')
  await app.page.evaluate(() => {
    for (const code of ['KeyF', 'ArrowUp', 'KeyP'])
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }))
  })
  await expect.poll(async () => (await readResult())?.steps).toEqual(['passed'])
  await app.page.keyboard.press('ControlOrMeta+z')
  await expect.poll(async () => (await readResult())?.steps).toEqual(['failed'])
})

test('undo in the search field reverts its text, and no mark', async ({ app }) => {
  const { page } = app
  const { status } = await openRun(app, 'isolation')
  for (const key of ['f', '/', 'x', 'ControlOrMeta+z']) await page.keyboard.press(key)
  await expect(page.getByLabel('Search cases')).toHaveValue('')
  await expect(status).toHaveText('Failed')
})

test("adopting a case's new text updates its criteria, and keeps the cursor on an existing step", async ({ app }) => {
  const { page } = app
  const { planId, readResult } = await openRun(app, 'isolation')
  await page.keyboard.press('ArrowDown')
  const fields = { criteria: ['recovery'], steps: [{ action: 'The only step', expected: '', wait: '' }] }
  await app.call('plans.edit', { planId, edits: [{ kind: 'setCase', caseId: 'isolation', fields }] })
  await page.getByRole('button', { name: 'Use the new text' }).click()
  await expect.soft(page.locator('[aria-current=step]')).toContainText('The only step')
  await expect(page.getByRole('article')).toContainText('Cache recovery')
  await page.keyboard.press('f')
  await expect.poll(async () => (await readResult())?.steps).toEqual(['failed'])
})
