// Version 0.2.0 wrote this fixture (stored data 2, a backup, run file 1 and trace 1). It is never regenerated.
import fs from 'node:fs'
import { join } from 'node:path'
import { getIndexedDbDirectory, getJournalDirectory, getNotice, removePath } from '../faults/support'
import { expect, test, type App } from '../support/app'
import { runCli } from '../support/cli'
import { importFile } from '../support/files'
import { expectStoredFiles, loadFixture } from '../support/stored-workspace'
import { pasteText, showCase } from '../support/studio'

const fixture = loadFixture('release-0.2.0')
const gameId = fixture.expected.games[0].id
const findRun = (build: string) => fixture.expected.runs.find(({ record }) => record.run.build === build)

/** Also checks what `expected.json` does not list: split case text, acceptances and rehearsal settings. */
async function expectAllData(app: App, outputDirectory: string): Promise<void> {
  await fixture.expectAllData(app, outputDirectory)
  const { revision, run } = findRun('44').record
  const { plan } = fixture.expected.plans.find(({ record }) => record.id === run.planId)
  expect(await app.call('plans.revision', { hash: revision })).toEqual(plan)
  expect((await app.call('studio.setUp', { gameId })).accepted).toMatchObject([
    { rule: 'retries-beyond-bound', library: 'Lapis', reason: 'Five tries at most' },
  ])
  expect(await app.call('rehearsal.getRecord', { gameId })).toMatchObject({
    project: 'rewards-naive',
    failingSeeds: [1],
  })
}

for (const [replica, getOtherReplica] of [
  ['IndexedDB', getJournalDirectory],
  ['the journal', getIndexedDbDirectory],
] as const) {
  test(`stored data 2 opens without loss from ${replica} alone`, async ({ directory, launch }) => {
    removePath(getOtherReplica(fixture.copyData(directory)))
    await expectAllData(await launch(), directory)
  })
}

test('stored data 2 needs no repair, and keeps its results and release verdicts', async ({ directory, launch }) => {
  fixture.copyData(directory)
  const app = await launch()
  const { page } = app
  await showCase(app, findRun('41').record.id, 'duplicate')
  await expect(page.getByRole('textbox', { name: 'Notes' })).toHaveValue('두 번 지급됨 똠')
  await expect(page.locator('[data-case-status]')).toHaveText('Failed')
  await showCase(app, findRun('44').record.id, 'c200')
  await expect(page.getByRole('article')).toContainText('Wallet 200 is empty.')
  await app.goTo(`/report/${findRun('41').record.id}`)
  await expect(page.frameLocator('iframe').locator('body')).toContainText('캐시는 다음 릴리스에 넣습니다')

  // 0.2.0 showed the same four verdicts.
  const getVerdicts = async () =>
    (await app.call('releases.list', { gameId })).map(({ name, readiness }) => `${name}: ${readiness}`)
  await expect
    .poll(getVerdicts)
    .toEqual(['1.3.0: incomplete', '1.2.0: notReady', '1.1.0: notReady', '1.0.0: readyWithWaivers'])
  await expect(getNotice(app)).toHaveCount(0)
})

test('a backup of stored data 2 restores without loss', async ({ app, directory }) => {
  await fixture.restoreBackup(app)
  await expectAllData(app, directory)
})

test('run file 1 and trace 1 open in the app and on the command line', async ({ app, directory }) => {
  const [runFile, traceFile] = ['run.storeproof', 'trace.jsonl'].map((name) => join(fixture.directory, name))
  const { record, plan, results, history } = findRun('41')
  const runId = await importFile(app, runFile, '코인 러시')
  expect(await app.call('runs.open', { runId })).toMatchObject({ record: { run: record.run }, plan, results })
  expect(await app.call('runs.history', { runId })).toEqual(history)
  await expectStoredFiles(app, results, directory)

  await showCase(app, await app.startRun(record.run.planId, { release: '2.0.0', build: '50' }), 'duplicate')
  await pasteText(app, fs.readFileSync(traceFile, 'utf8'))
  await expect(app.page.locator('[data-evidence=fail]')).toContainText('was paid')

  const reportPath = join(directory, 'report.html')
  runCli(['report', runFile, '-o', reportPath])
  expect(fs.readFileSync(reportPath, 'utf8')).toContain('두 번 지급됨 똠')
  const { code, stdout } = runCli(['check', traceFile, '--json'])
  expect([code, JSON.parse(stdout).criteria.idempotency]).toEqual([1, { verdict: 'fail' }])
})
