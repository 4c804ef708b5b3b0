import { describe, expect, test, vi } from 'vitest'
import { checkTraceText, openGame } from '../../../test-plans/checkers/drills.testing'
import { isOutdated, rulesVersion } from '../../../test-plans/model/evidence'
import { createComparedRun, game } from '../../../test-plans/releases/runs.testing'
import { evaluateCases } from '../../../test-plans/verdicts/run'
import { createMeasurement } from '../../../test-plans/verdicts/run.testing'
import { refreshRunFile } from '../../files/refresh-run-file'
import { computeSha256 } from '../../platform/hash'
import { addDocument, createMemoryWorkspace } from '../../workspace/workspace.testing'
import { openRelease } from '../releases/views'
import { readProbeRecord } from './probe-record'
import { acceptFinding } from './reevaluate-evidence'
import { refreshEvidence } from './refresh-evidence'

vi.mock('../../desktop/broadcaster', () => ({ createBroadcaster: () => () => {} }))
vi.mock('./trace-processor-client', () => import('./trace-processor-client.testing'))

// Five attempts inside a library: a failure under `maxAttempts` 2, unless it is accepted.
const trace = (await openGame('rewards-safe'))('throttling')
  .trace.replaceAll('"where":"simulation"', '"where":"studio"')
  .replaceAll('"d":"throttling.1"', '"d":"throttling.abc"')
  .replaceAll('"e":"call",', '"e":"call","library":"Lapis",')
const files = new Map([[computeSha256(trace), new TextEncoder().encode(trace)]])
const createEvidence = (options) => ({
  ...checkTraceText(trace, { bounds: { maxAttempts: 2 }, ...options }),
  trace: computeSha256(trace),
})
const failure = createEvidence({})
const acceptance = { rule: failure.findings[0].rule, library: 'Lapis', reason: 'Five attempts at most' }
const acceptedPass = createEvidence({ accepted: [acceptance] })
const plainPass = createEvidence({ bounds: { maxAttempts: 5 } })
const rehearsalSummary = { seedsTried: 50, failingSeeds: [], stubs: [] }

function createRun(id, evidence, { maxAttempts = '2', ...fields } = {}) {
  const plan = { variables: [{ name: 'maxAttempts', label: '', type: 'number', default: maxAttempts }] }
  return createComparedRun({ a: { evidence: [evidence] } }, { id, plan, ...fields })
}

async function createWorkspace(documents, records = new Map()) {
  const workspace = createMemoryWorkspace(records)
  workspace.store.readFile = vi.fn(async (hash) => files.get(hash))
  for (const document of documents) await addDocument(workspace, document)
  return workspace
}

const getCase = async (workspace, runId) => (await workspace.runs.getEvaluation(runId)).cases[0]
const getStatus = async (workspace, runId) => (await getCase(workspace, runId)).status
const withdrawAcceptance = (workspace, runId) => acceptFinding(workspace, runId, { ...acceptance, reason: '' })

describe('withdrawing an acceptance', () => {
  test.each([
    ['another open run', acceptedPass, {}, 'passed'],
    ['a finished run', acceptedPass, { finishedAt: 1.9e12 }, 'passed'],
    ['a rehearsal', { ...acceptedPass, rehearsal: rehearsalSummary }, { environment: 'rehearsal' }, 'untested'],
    ['a run whose trace is missing', { ...acceptedPass, trace: '0'.repeat(64) }, {}, 'untested'],
  ])('fails the case in %s', async (_name, evidence, fields, statusWhenAcceptedAgain) => {
    const workspace = await createWorkspace([createRun('current', failure)])
    await acceptFinding(workspace, 'current', acceptance)
    await addDocument(workspace, createRun('other', evidence, fields))
    await refreshEvidence(workspace, game.id)
    expect(await getStatus(workspace, 'other')).toBe('passed')

    await withdrawAcceptance(workspace, 'current')
    const { status, result } = await getCase(workspace, 'other')
    expect(status).toBe('failed')
    expect(result.evidence[0].criteria.boundedRetries).toBe('fail')
    expect(result.evidence[0].findings[0].formerlyAccepted).toBe(true)
    expect((await workspace.runs.readHistory('other')).at(-1).what.en).toContain('Pass to Fail')

    await acceptFinding(workspace, 'current', acceptance)
    expect(await getStatus(workspace, 'other')).toBe(statusWhenAcceptedAgain)
  })

  test('fails a carried result, which stays carried', async () => {
    const rerun = createRun('rerun', acceptedPass)
    rerun.results[0].carriedFrom = { runId: 'first', build: '41' }
    const workspace = await createWorkspace([createRun('first', acceptedPass), rerun])
    await acceptFinding(workspace, 'first', acceptance)
    await withdrawAcceptance(workspace, 'first')
    expect(await getCase(workspace, 'rerun')).toMatchObject({
      status: 'failed',
      result: { carriedFrom: { build: '41' } },
    })
  })

  test('applies to a run that is stored afterwards, at the first release query', async () => {
    const workspace = await createWorkspace([createRun('old', plainPass, { release: '0.9', maxAttempts: '5' })])
    expect((await openRelease(workspace, game.id)).readiness).toBe('ready')
    await addDocument(workspace, createRun('imported', acceptedPass))
    expect((await openRelease(workspace, game.id, '1.0')).readiness).toBe('notReady')
  })

  test('applies to evidence that an undo restores', async () => {
    const workspace = await createWorkspace([createRun('run', failure)])
    await refreshEvidence(workspace, game.id)
    const edits = [{ caseId: 'a', edit: { kind: 'addEvidence', evidence: acceptedPass } }]
    await workspace.transact((transaction) => workspace.runs.edit(transaction, 'run', edits))
    expect((await openRelease(workspace, game.id)).readiness).toBe('notReady')
  })

  test('keeps both of two concurrent withdrawals', async () => {
    const workspace = await createWorkspace([createRun('run', failure)])
    const rules = [acceptance.rule, 'second']
    const setReason = (reason) => (rule) => acceptFinding(workspace, 'run', { rule, library: 'Lapis', reason })
    for (const rule of rules) await setReason('Known')(rule)
    await Promise.all(rules.map(setReason('')))
    expect((await readProbeRecord(workspace.store, game.id)).accepted).toEqual([])
    expect(await getStatus(workspace, 'run')).toBe('failed')
  })
})

test('a new acceptance passes every open run, but no run that was finished with the failure', async () => {
  const workspace = await createWorkspace([
    createRun('current', failure),
    createRun('open', failure),
    createRun('finished', failure, { finishedAt: 1.9e12 }),
  ])
  await acceptFinding(workspace, 'current', acceptance)
  expect([await getStatus(workspace, 'open'), await getStatus(workspace, 'finished')]).toEqual(['passed', 'failed'])
})

describe.each([undefined, rulesVersion - 1])('evidence with rulesVersion %s', (oldVersion) => {
  test.each([
    ['a pass that is still valid', plainPass, '5', 'passed', false],
    ['a pass that the current rules fail', plainPass, '2', 'failed', false],
    ['a pass without a trace', { ...plainPass, trace: undefined }, '5', 'untested', true],
    ['a rehearsed pass', { ...plainPass, rehearsal: rehearsalSummary }, '5', 'untested', true],
    ['a pass under an unreadable bound', plainPass, 'many', 'untested', true],
    ['a failure without a trace', { ...failure, trace: undefined }, '5', 'failed', true],
  ])('%s: the workspace and a run file agree', async (_name, evidence, maxAttempts, status, expectsOutdated) => {
    const document = createRun('run', { ...evidence, rulesVersion: oldVersion }, { maxAttempts, finishedAt: 1.9e12 })
    expect(evaluateCases(document)[0].status).not.toBe('passed')

    const workspace = await createWorkspace([document])
    const { readiness } = await openRelease(workspace, game.id)
    expect(readiness).toBe({ passed: 'ready', failed: 'notReady', untested: 'incomplete' }[status])
    const fromFile = await refreshRunFile({ document, history: [], files })
    for (const evaluation of [await getCase(workspace, 'run'), evaluateCases(fromFile.document)[0]]) {
      expect([evaluation.status, isOutdated(evaluation.result.evidence[0])]).toEqual([status, expectsOutdated])
    }
  })
})

test('a run file is re-evaluated under the acceptances that it records', async () => {
  const document = createRun('run', { ...acceptedPass, rulesVersion: undefined })
  expect(evaluateCases((await refreshRunFile({ document, history: [], files })).document)[0].status).toBe('passed')
})

test.each([
  ['<= 5', 'untested'],
  ['<= 1', 'failed'],
])('an outdated measurement can fail a case but not pass it: expecting %s gives %s', (expectation, status) => {
  const evidence = [{ ...plainPass, rulesVersion: undefined }]
  const document = createComparedRun({
    a: { mark: 'passed', evidence, case: { measurements: [createMeasurement('mostAttempts', expectation)] } },
  })
  expect(evaluateCases(document)[0].status).toBe(status)
})

test('a bulk scan finds outdated evidence, and the next launch reads no results or traces', async () => {
  const records = new Map()
  const documents = Array.from({ length: 20 }, (_, index) =>
    createComparedRun({ a: 'passed' }, { id: `plain${index}` }),
  )
  documents.push(createRun('old', { ...plainPass, rulesVersion: undefined }, { maxAttempts: '5' }))
  const workspace = await createWorkspace(documents, records)
  await refreshEvidence(workspace, game.id)
  expect(await getStatus(workspace, 'old')).toBe('passed')

  const relaunched = await createWorkspace([], records)
  const list = vi.spyOn(relaunched.store, 'list')
  await refreshEvidence(relaunched, game.id)
  expect(list.mock.calls.flat().sort()).toEqual([`digest/${game.id}/evidence/`, 'run/'])
  expect(relaunched.store.readFile).not.toHaveBeenCalled()
})

test('the stored summary stops counting a pass that stays outdated', async () => {
  const records = new Map()
  await createWorkspace([createRun('run', { ...plainPass, trace: undefined })], records)
  for (const [key, json] of records) records.set(key, json.replace(`,"rulesVersion":${rulesVersion}`, ''))
  const upgraded = await createWorkspace([], records)
  await refreshEvidence(upgraded, game.id)
  expect((await upgraded.runs.table.get('run')).summary.counts).toMatchObject({ passed: 0, untested: 1 })
})
