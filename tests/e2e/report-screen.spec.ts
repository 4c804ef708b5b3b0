import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createComparedEvidence } from '../../test-plans/releases/runs.testing'
import { expect, test } from '../support/app'
import { readPdf } from '../support/pdf'
import { addTwoReleases } from '../support/stored-runs'

test('the report is previewed against the previous release, and exported as chosen', async ({
  app,
  directory: directory,
}) => {
  const { later } = await addTwoReleases(app)
  await app.goTo(`/report/${later}`)
  const { page } = app
  const preview = page.frameLocator('iframe')
  await expect(preview.getByText('Not ready').first()).toBeVisible()
  await expect(preview.getByText('Change since 1.9 (v41)').first()).toBeVisible()
  await preview.getByRole('link', { name: 'Throttling' }).first().click()
  await expect(preview.getByRole('heading', { name: 'Throttling' }).first()).toBeInViewport()

  await app.chooseToSaveAs(join(directory, 'report.html'))
  await page.getByRole('button', { name: 'Export HTML' }).click()
  await expect(page.getByText('Exported report.html')).toBeVisible()
  expect(readFileSync(join(directory, 'report.html'), 'utf8')).toContain('Attempts 3 → 7')

  await page.getByLabel('Report language').selectOption('ko')
  await page.getByLabel('Paper').selectOption('Letter')
  await page.getByLabel('Baseline').selectOption('')
  await expect(preview.getByText('출시 불가')).toBeVisible()
  await app.chooseToSaveAs(join(directory, 'report.pdf'))
  await page.getByRole('button', { name: 'Export PDF' }).click()
  await expect(page.getByText('Exported report.pdf')).toBeVisible()
  const { pages, text, size } = await readPdf(join(directory, 'report.pdf'))
  expect(pages[0]).toContain('출시 불가')
  expect(text).not.toContain('1.9')
  expect(size).toEqual([612, 792])
})

test('a failed export reports the cause, and neither a failed nor a canceled export leaves a file', async ({
  app,
  directory: directory,
}) => {
  const { later } = await addTwoReleases(app)
  await app.goTo(`/report/${later}`)
  mkdirSync(join(directory, 'out/taken.pdf'), { recursive: true })
  await app.chooseToSaveAs(join(directory, 'out/taken.pdf'))
  await app.page.getByRole('button', { name: 'Export PDF' }).click()
  await expect(app.page.getByText('taken.pdf: it is a folder')).toBeVisible()

  await app.electron.evaluate(
    ({ dialog }, filePath) => {
      dialog.showSaveDialog = () =>
        new Promise((resolve) => (globalThis.resolveSaveDialog = () => resolve({ filePath })))
    },
    join(directory, 'out/cancelled.pdf'),
  )
  await app.page.getByRole('button', { name: 'Export PDF' }).click()
  await app.page.getByRole('button', { name: 'Cancel' }).click()
  await app.call('app.getState')
  await app.electron.evaluate(() => globalThis.resolveSaveDialog())
  await expect(app.page.getByText('Exporting…')).toBeHidden()
  expect(readdirSync(join(directory, 'out'))).toEqual(['taken.pdf'])
})

test('two runs are compared, regressions first, and the comparison is exported', async ({
  app,
  directory: directory,
}) => {
  const { later } = await addTwoReleases(app)
  await app.goTo('/compare')
  const { page } = app
  await expect(page.getByRole('heading', { name: '1 case regressed. 1 not run. 1 fixed.' })).toBeVisible()
  const changes = page.getByRole('group', { name: 'Changes' }).getByRole('link')
  await expect(changes).toHaveText([
    /^RegressedThrottlingAttempts 3 → 7/,
    /^Not runTTL loss/,
    /^Fixed중복 jobId/,
    /^Still passing/,
  ])

  await app.chooseToSaveAs(join(directory, 'comparison.pdf'))
  await page.getByRole('button', { name: 'Export PDF' }).click()
  await expect(page.getByText('Exported comparison.pdf')).toBeVisible()
  const { text } = await readPdf(join(directory, 'comparison.pdf'))
  expect(text).toContain('Bounded retries Pass Fail')
  expect(text).toContain('Throttling Passed Failed Attempts 3 → 7')

  await page.getByRole('button', { name: 'Swap the runs' }).click()
  await expect(changes.first()).toContainText('중복 jobId')
  await page.keyboard.press('s')
  await page.getByRole('button', { name: 'Not run 1' }).click()
  await changes.click()
  await expect(page).toHaveURL(new RegExp(`/runs/${later}/ttl$`))
})

test('a failed comparison clears the previous comparison', async ({ app }) => {
  await addTwoReleases(app)
  await app.goTo('/compare')
  const summaryHeading = app.page.getByRole('heading', { name: /regressed/ })
  await expect(summaryHeading).toBeVisible()
  await app.electron.evaluate(({ ipcMain }) => {
    ipcMain.removeHandler('call')
    ipcMain.handle('call', () => JSON.stringify({ problem: { en: 'Unreadable', ko: '읽을 수 없음' } }))
  })
  await app.page.getByRole('button', { name: 'Swap the runs' }).click()
  await expect(app.page.getByText('Unreadable')).toBeVisible()
  await expect(summaryHeading).toBeHidden()
})

test('a contradicted design sheet is counted on the first page, and printed on request', async ({
  app,
  directory: directory,
}) => {
  const { gameId, later } = await addTwoReleases(app)
  const data = [{ id: 'coins', valuable: 'yes', lifetime: 'permanent' }]
  await app.call('design.save', { gameId, sheet: { designSheet: '1', data } })
  const evidence = createComparedEvidence('pass', {
    structures: [{ kind: 'queue', name: 'dev_secret', mostAttempts: 1 }],
  })
  await app.call('runs.edit', { runId: later, edits: [{ caseId: 'save', edit: { kind: 'addEvidence', evidence } }] })
  await app.goTo(`/report/${later}`)
  const preview = app.page.frameLocator('iframe')
  await expect(preview.getByText('The evidence contradicts the design sheet in 1 place.')).toBeVisible()
  await expect(preview.getByText('dev_secret')).toHaveCount(0)

  await app.page.getByLabel('Include the design sheet').check()
  await app.chooseToSaveAs(join(directory, 'design.pdf'))
  await app.page.getByRole('button', { name: 'Export PDF' }).click()
  await expect(app.page.getByText('Exported design.pdf')).toBeVisible()
  const { text, bookmarks } = await readPdf(join(directory, 'design.pdf'))
  expect(text).toContain('“dev_secret” was used, but is not on the sheet.')
  expect(bookmarks).toContain('Design sheet')
})
