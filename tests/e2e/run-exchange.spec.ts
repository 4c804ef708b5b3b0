import { join } from 'node:path'
import { redactHistory } from '../../main/files/redact'
import { expect, test } from '../support/app'
import { exportAs, importFile } from '../support/files'

const markCase = (app, runId, caseId, status) =>
  app.call('runs.edit', { runId, edits: [{ caseId, edit: { kind: 'mark', status } }] })

async function getVerdict(app, gameId) {
  const { readiness, criteria, cases } = await app.call('releases.open', { gameId, name: '1.0.0' })
  return {
    readiness,
    criteria: criteria.map(({ verdict }) => verdict),
    cases: cases.map(({ id, outcome }) => `${id}: ${outcome}`).sort(),
  }
}

test('two data directories exchange runs and reach the same release verdict', async ({ launch, directory }) => {
  const ana = await launch()
  const bo = await launch({ dataDirectory: join(directory, 'other') })
  let exportCount = 0
  async function exportRun(from, runId) {
    await from.goTo(`/runs/${runId}`)
    exportCount++
    return exportAs(from, 'Run file', join(directory, `${exportCount}.storeproof`))
  }
  const { gameId, planId } = await ana.addGame()
  const runId = await ana.startRun(planId, { tester: 'Ana' })
  const listRuns = (app) => app.call('runs.list', { gameId })
  await markCase(ana, runId, 'duplicate-job', 'failed')
  await ana.page.evaluate(async (runId) => {
    const args = JSON.stringify({ runId, caseId: 'duplicate-job', name: '출력.txt' })
    await window.storeproof.call({
      id: 'attach',
      name: 'runs.attach',
      args,
      bytes: new TextEncoder().encode('paid twice'),
    })
  }, runId)
  const first = await exportRun(ana, runId)

  await test.step('the run is imported with its game, plan, history and attachment', async () => {
    expect(await importFile(bo, first, 'Adds the game Coin Rush')).toBe(runId)
    const [theirs, ours] = await Promise.all([ana, bo].map((app) => app.call('runs.open', { runId })))
    expect([ours.plan, ours.results, ours.record.run]).toEqual([theirs.plan, theirs.results, theirs.record.run])
    expect(await bo.call('plans.list', { gameId })).toMatchObject([{ id: planId }])
    expect(await bo.call('runs.history', { runId })).toEqual(redactHistory(await ana.call('runs.history', { runId })))
    const hashes = ours.results.flatMap(({ attachments }) => attachments.map(({ hash }) => hash))
    expect([hashes.length, await bo.call('runs.missingFiles', { hashes })]).toEqual([1, []])
  })

  await test.step('importing it twice adds nothing', async () => {
    const before = await listRuns(bo)
    await importFile(bo, first, 'This run is here already')
    expect(await listRuns(bo)).toEqual(before)
  })

  await test.step('a continued run replaces its earlier version, and reimporting the earlier file changes nothing', async () => {
    await markCase(bo, runId, 'isolation', 'blocked')
    await importFile(ana, await exportRun(bo, runId), 'This is a later version')
    await importFile(ana, first, 'A later version of this run is here')
    expect(await listRuns(ana)).toMatchObject([{ id: runId, summary: { counts: { failed: 1, blocked: 1 } } }])
    expect(await ana.call('trash.list')).toHaveLength(1)
  })

  await test.step('a conflict keeps both sides, once each', async () => {
    await markCase(ana, runId, 'throttling', 'blocked')
    await markCase(bo, runId, 'throttling', 'skipped')
    await markCase(bo, runId, 'ttl-loss', 'failed')
    const fromAna = await exportRun(ana, runId)
    const fromBo = await exportRun(bo, runId)
    const copyId = await importFile(ana, fromBo, 'Both versions are kept')
    await importFile(bo, fromAna, 'Both versions are kept')
    await importFile(bo, await exportRun(ana, copyId), 'This run is here already')
    const getCounts = async (app) => (await listRuns(app)).map(({ summary }) => summary.counts)
    expect(await getCounts(ana)).toMatchObject([
      { failed: 2, blocked: 1, skipped: 1 },
      { failed: 1, blocked: 2 },
    ])
    expect(await getCounts(bo)).toEqual(await getCounts(ana))
  })

  await test.step('a run that the teammate started is added to the release', async () => {
    const ownId = await bo.startRun(planId, { tester: 'Bo' })
    await markCase(bo, ownId, 'log-hygiene', 'failed')
    await importFile(ana, await exportRun(bo, ownId), 'Goes into Coin Rush')
  })

  const verdict = await getVerdict(ana, gameId)
  expect(verdict.readiness).toBe('notReady')
  expect(verdict.cases.filter((entry) => entry.endsWith('failed'))).toHaveLength(3)
  expect(await getVerdict(bo, gameId)).toEqual(verdict)
})

test('an imported run matches an independently created game, and never sets a live experience as a test experience', async ({
  launch,
  directory,
}) => {
  const ana = await launch()
  const bo = await launch({ dataDirectory: join(directory, 'other') })
  const { gameId } = await bo.addGame({ name: '코인 러시' })
  for (const game of [{}, { name: 'Other', liveExperienceId: '333', testExperienceId: '444' }]) {
    if (game.name) await bo.addGame({ name: 'Live here', liveExperienceId: '444', testExperienceId: '' })
    await ana.goTo(`/runs/${await ana.startRun((await ana.addGame(game)).planId)}`)
    await importFile(bo, await exportAs(ana, 'Run file', join(directory, `${game.name}.storeproof`)))
  }
  expect(await bo.call('runs.list', { gameId })).toHaveLength(1)
  expect((await bo.call('games.list')).map(({ name, testExperienceId }) => [name, testExperienceId])).toEqual([
    ['코인 러시', '222'],
    ['Live here', ''],
    ['Other', ''],
  ])
})
