import iconv from 'iconv-lite'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { allImpacts, findAccessibilityViolations } from '../support/accessibility'
import { expect, test } from '../support/app'
import { runCli } from '../support/cli'
import { dropFile, exportAs, importFile, openFile } from '../support/files'

const sheet = [
  '출시 점검표',
  '',
  '번호,테스트 항목,할 일,기대 결과,담당',
  'C1,중복 jobId 똠,한 번 보낸다,지급된다,민수',
  ',,다시 보낸다,지급되지 않는다,',
  'C2,TTL 만료,만료시킨다,복구된다,지우',
].join('\r\n')
const junit = `<testsuite name="Unit">
  <testcase name="[duplicate-job] pays once"><failure>paid twice</failure></testcase>
  <testcase name="formats a name"/>
</testsuite>`

function writeFixture(directory, name, content) {
  writeFileSync(join(directory, name), content)
  return join(directory, name)
}

test('a Korean Excel sheet is previewed, corrected and imported, before there is any game', async ({
  launch,
  directory,
}) => {
  const file = writeFixture(directory, '점검표.csv', iconv.encode(sheet, 'cp949'))
  const { page, call } = await launch({ args: [file] })
  const dialog = page.getByRole('dialog', { name: 'Import 점검표.csv' })
  await expect(dialog).toContainText('3 rows, 2 cases, 3 steps')
  await expect(dialog.getByRole('listitem').first()).toContainText('중복 jobId 똠')
  await expect(dialog.getByLabel('Encoding')).toContainText('Automatic (CP949)')

  await dialog.getByLabel('Encoding').selectOption('windows-1252')
  await expect(dialog.getByRole('alert')).toContainText('no column is headed Title or Step')
  await dialog.getByLabel('Encoding').selectOption('CP949')
  await dialog.getByLabel('Read 할 일 as').selectOption('Step')
  await expect(dialog.getByRole('button', { name: 'Import' })).toBeEnabled()
  expect(await findAccessibilityViolations(page, allImpacts)).toEqual([])

  await dialog.getByRole('button', { name: 'Import' }).click()
  await expect(dialog.getByRole('alert')).toHaveText('Give the game a name.')
  expect(await call('games.list')).toEqual([])
  await dialog.getByLabel('Name of the game').fill('오비')
  await page.keyboard.press('Enter')
  await expect(dialog).toBeHidden()

  const { plan } = await call('plans.open', { planId: /plans\/([\w-]+)/.exec(page.url())[1] })
  expect(plan.cases.map(({ id, steps }) => [id, ...steps.map(({ action }) => action)])).toEqual([
    ['C1', '한 번 보낸다', '다시 보낸다'],
    ['C2', '만료시킨다'],
  ])
})

test('a plan round-trips through each export format', async ({ app, directory }) => {
  const { planId, gameId } = await app.addGame()
  const { plan } = await app.call('plans.open', { planId })
  for (const [format, name] of [
    ['YAML', 'a.yaml'],
    ['Excel', 'a.xlsx'],
    ['CSV', 'a.csv'],
    ['JSON', 'a.json'],
  ]) {
    await app.goTo(`/plans/${planId}`)
    await exportAs(app, format, join(directory, name))
    const importedId = await importFile(app, join(directory, name))
    expect(importedId).not.toBe(planId)
    expect((await app.call('plans.open', { planId: importedId })).plan).toEqual(plan)
  }
  expect(await app.call('plans.list', { gameId })).toHaveLength(5)
})

test('an edited YAML file becomes a new revision of the plan that is open', async ({ app, directory }) => {
  const { planId } = await app.addGame()
  const before = await app.call('plans.open', { planId })
  await app.goTo(`/plans/${planId}`)
  const dialog = await openFile(
    app,
    writeFixture(directory, 'plan.yaml', 'title: Short\ncases:\n  - id: a\n    title: Only case'),
  )
  await dialog.getByLabel('Import as').selectOption(planId)
  await dialog.getByRole('button', { name: 'Import' }).click()
  await expect(dialog).toBeHidden()
  await expect(app.page.getByText('Only case').first()).toBeVisible()
  const { record } = await app.call('plans.open', { planId })
  expect(await app.call('plans.revision', { hash: record.revisions.at(-1).hash })).toEqual(before.plan)
})

test('dropped results are matched to the plan by id, and dropping them again adds nothing', async ({ app }) => {
  const { planId, gameId } = await app.addGame()
  const dialog = await dropFile(app, 'junit.xml', junit)
  await expect(dialog).toContainText('2 cases, 1 passed, 1 failed')
  await expect(dialog.getByLabel('Match to a plan by id')).toHaveValue(planId)
  await dialog.getByRole('button', { name: 'Import' }).click()
  await expect(dialog.getByRole('alert')).toContainText('Name the release')
  await dialog.getByLabel('Release').fill('1.2')
  await dialog.getByLabel('Build').fill('41')
  await dialog.getByRole('button', { name: 'Import' }).click()
  await expect(dialog).toBeHidden()

  const runs = await app.call('runs.list', { gameId })
  expect(runs).toMatchObject([{ run: { planId, release: '1.2', build: '41', environment: 'imported' } }])
  expect(runs[0].summary.criteria).toContainEqual({ id: 'idempotency', verdict: 'fail' })

  await dropFile(app, 'renamed.xml', junit)
  await expect(dialog).toContainText('This run is here already')
  await dialog.getByRole('button', { name: 'Show it' }).click()
  await expect(dialog).toBeHidden()
  expect(await app.call('runs.list', { gameId })).toEqual(runs)
})

test('an entered release is preserved when the encoding changes', async ({ app, directory }) => {
  await app.addGame()
  const dialog = await openFile(
    app,
    writeFixture(directory, 'junit.xml', iconv.encode(junit.replace('a name', '이름'), 'cp949')),
  )
  await dialog.getByLabel('Release').fill('1.2')
  await dialog.getByLabel('Encoding').selectOption('windows-1252')
  await expect(dialog).toContainText('formats ÀÌ¸§')
  await expect(dialog.getByLabel('Release')).toHaveValue('1.2')
})

test('a hung export can be cancelled, and leaves no file', async ({ app, directory }) => {
  const { planId } = await app.addGame()
  await app.goTo(`/plans/${planId}`)
  await app.chooseToSaveAs(join(directory, 'plan.yaml'))
  // The worker never receives its request, so the export is pending until it is cancelled.
  await app.electron.evaluate(() => {
    process.getBuiltinModule('node:worker_threads').Worker.prototype.postMessage = () =>
      (globalThis.wasMessagePosted = true)
  })
  await app.page.clock.install()
  await app.page.getByRole('button', { name: 'Export', exact: true }).click()
  await app.page.getByRole('menuitem', { name: 'YAML' }).click()
  await expect.poll(() => app.electron.evaluate(() => globalThis.wasMessagePosted)).toBe(true)
  await app.page.clock.fastForward(60_000)
  await app.page.getByRole('button', { name: 'Cancel' }).click()
  await app.startRun(planId)
  expect(readdirSync(directory)).toEqual(['data'])
  await expect(app.page.getByRole('alert')).toHaveCount(0)
})

test('a truncated file is rejected with the cause, and the next file still opens', async ({ app, directory }) => {
  const { gameId } = await app.addGame()
  const dialog = await openFile(
    app,
    writeFixture(directory, 'cut.xml', junit.slice(0, -20)),
    writeFixture(directory, 'ok.xml', junit),
  )
  await expect(dialog.getByRole('alert')).toContainText('line 3: the XML is cut short')
  await expect(dialog.getByRole('button', { name: 'Import' })).toBeDisabled()
  await app.page.keyboard.press('Escape')
  await expect(dialog).toContainText('2 cases')
  await app.page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  expect(await app.call('runs.list', { gameId })).toEqual([])
})

test('a run is exported in each format, and a failed export reports the cause and leaves no file', async ({
  app,
  directory,
}) => {
  const runId = await app.startRun((await app.addGame()).planId)
  await app.call('runs.edit', { runId, edits: [{ caseId: 'duplicate-job', edit: { kind: 'mark', status: 'failed' } }] })
  await app.goTo(`/runs/${runId}`)
  for (const [format, name, failure] of [
    ['CSV', 'run.csv', /^duplicate-job,.*,Failed,By hand/m],
    ['JUnit', 'run.xml', /failures="1"/],
    ['CTRF', 'run.ctrf.json', /"failed": 1/],
    ['Markdown', 'run.md', /Not ready/],
  ]) {
    await exportAs(app, format, join(directory, name))
    expect(readFileSync(join(directory, name), 'utf8')).toMatch(failure)
  }

  const before = readdirSync(directory)
  await app.chooseToSaveAs(join(directory, 'run.csv', 'inside.csv'))
  await app.page.getByRole('button', { name: 'Export' }).click()
  await app.page.getByRole('menuitem', { name: 'CSV' }).click()
  await expect(app.page.getByText('part of the path is not a folder')).toBeVisible()
  expect(readdirSync(directory)).toEqual(before)
})

test('storeproof FILE forwards the file to the running instance', async ({ app, directory }) => {
  await app.addGame()
  writeFixture(directory, 'junit.xml', junit)
  expect(runCli(['junit.xml'], { cwd: directory, env: { STOREPROOF_DATA_DIR: app.dataDirectory } }).code).toBe(0)
  await expect(app.page.getByRole('dialog', { name: 'Import junit.xml' })).toContainText('2 cases')
})
