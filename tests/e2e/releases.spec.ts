import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { readPdf } from '../support/pdf'
import { addRun, addTwoReleases } from '../support/stored-runs'

test('a release combines its runs, and its verdict is never stale, even after a restart', async ({ launch }) => {
  let app = await launch()
  const { planId, later } = await addTwoReleases(app)
  const expectVerdict = (text) =>
    expect(app.page.getByRole('heading', { name: `1.10: ${text}`, exact: true })).toBeVisible()
  await app.goTo('/releases')
  await expectVerdict('Not ready')

  const sameBuild = await addRun(app, planId, { release: '1.10', build: 'v42' }, { ttl: 'passed', throttling: 4 })
  const getThrottlingLink = () =>
    app.page.getByRole('group', { name: 'Cases' }).getByRole('link', { name: 'Throttling' })
  await expect(getThrottlingLink()).toContainText(
    'Passed after a failure, but not from the same source on a later build',
  )
  await expect(getThrottlingLink()).toContainText('Flaky')
  await expectVerdict('Not ready')

  const fix = await addRun(app, planId, { release: '1.10', build: 'v43' }, { throttling: 4 })
  await expectVerdict('Ready')
  await expect(getThrottlingLink()).toContainText('By hand · v43')
  await app.call('trash.set', { kind: 'run', id: sameBuild, trashed: true })
  await expectVerdict('Incomplete')

  await app.goTo('/settings')
  await app.page.getByRole('heading', { name: 'Settings' }).waitFor()
  await app.call('runs.edit', { runId: fix, edits: [{ caseId: 'save', edit: { kind: 'mark', status: 'failed' } }] })
  await app.close()
  app = await launch()
  await app.goTo('/releases')
  await expectVerdict('Not ready')
  await app.page.getByRole('group', { name: 'Cases' }).getByRole('link', { name: '중복 jobId' }).click()
  await expect(app.page).toHaveURL(new RegExp(`/runs/${later}/duplicate$`))
})

test('the matrix is filtered, exported and clicked through, and trends follow a measurement', async ({
  app,
  directory: directory,
}) => {
  const { earlier, planId } = await addTwoReleases(app)
  for (let patch = 1; patch <= 8; patch++) await addRun(app, planId, { release: `0.${patch}` }, { save: 'passed' })
  const { page } = app
  await app.goTo('/releases')
  await page.getByRole('button', { name: 'Matrix' }).click()
  await expect(page.getByRole('columnheader').nth(1)).toHaveText('1.10Not ready')
  await expect(page.getByText('First failed in 1.9')).toBeVisible()
  await page.getByRole('button', { name: 'Older releases' }).click()
  await expect(page.getByRole('columnheader')).toHaveText(['Release', /^0\.2/, /^0\.1/])
  await page.getByRole('button', { name: 'Newer releases' }).click()

  await page.getByLabel('Show').selectOption('failing')
  await expect(page.getByText('Save on exit')).toBeHidden()
  for (const [format, name] of [
    ['CSV', 'matrix.csv'],
    ['PDF', 'matrix.pdf'],
  ]) {
    await app.chooseToSaveAs(join(directory, name))
    await page.getByRole('button', { name: `Export ${format}` }).click()
    await expect(page.getByText(`Exported ${name}`)).toBeVisible()
  }
  const csv = readFileSync(join(directory, 'matrix.csv'), 'utf8')
  expect(csv).toMatch(/^\uFEFFTest plan,ID,Case,First failed,Flaky,1\.10,1\.9,0\.8,.*,0\.1\r\n/)
  expect(csv).toContain('Checklist,duplicate,중복 jobId,1.9,,Passed (By hand),Failed (By hand),Untested')
  const { text } = await readPdf(join(directory, 'matrix.pdf'))
  expect(text).toContain('Only: Failed')
  expect(text).toContain('Throttling First failed: 1.10 Failed By hand Passed By hand')
  expect(text + csv).not.toContain('Save on exit')

  await page.getByRole('link', { name: '중복 jobId, 1.9: Failed' }).click()
  await expect(page).toHaveURL(new RegExp(`/runs/${earlier}/duplicate$`))
  await page.goBack()
  await expect(page.getByLabel('Show')).toHaveValue('failing')
  await page.keyboard.press('t')
  const points = page.getByRole('group', { name: 'Throttling: Attempts' }).getByRole('link')
  await expect(points.first()).toHaveAccessibleName('1.9: 3')
  await expect(points.last()).toHaveAccessibleName('1.10: 7, outside its expectation')
})

test('search finds plans, cases, steps, runs and the newest text of a note', async ({ app }) => {
  const { gameId, planId, later } = await addTwoReleases(app)
  const search = (text) => app.call('releases.search', { gameId, text })
  const setNote = (text) =>
    app.call('runs.edit', { runId: later, edits: [{ caseId: 'ttl', edit: { kind: 'notes', text } }] })
  expect((await search('Checklist'))[0]).toMatchObject({ kind: 'plan', route: `/plans/${planId}` })
  expect(await search('send the receipt twice')).toContainEqual(
    expect.objectContaining({ kind: 'case', route: `/plans/${planId}/duplicate` }),
  )
  expect(await search('v42')).toMatchObject([{ kind: 'run', title: '1.10 Checklist', route: `/runs/${later}` }])
  await setNote('순위표가 똠 비었다')
  expect(await search('똠')).toEqual([
    { kind: 'note', title: '1.10 TTL loss', snippet: '순위표가 똠 비었다', route: `/runs/${later}/ttl`, gameId },
  ])
  await setNote('')
  expect(await search('똠')).toEqual([])
})

test('long lists can be scrolled to their last row', async ({ app }) => {
  const { gameId } = await app.addGame()
  const cases = Array.from({ length: 120 }, (_, index) => ({ id: `c${index}`, title: `Case ${index}.` }))
  const { id } = await app.call('plans.create', { gameId, plan: { cases } })
  for (const release of ['1', '2']) await addRun(app, id, { release }, {})
  for (const [route, name] of [
    ['/compare', 'Changes'],
    ['/releases?view=matrix', 'Cases'],
    ['/releases', 'Cases'],
  ]) {
    await app.goTo(route)
    const list = app.page.getByRole('group', { name })
    await expect(list.getByText('Case 0.')).toBeVisible()
    await expect(async () => {
      await list.evaluate((element) => element.scrollTo(0, element.scrollHeight))
      await expect(list.getByText('Case 119.')).toBeVisible({ timeout: 500 })
    }).toPass()
  }
})
