import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { createCase } from '../../../test-plans/model/plan'
import { evaluateReleaseDocuments } from '../../../test-plans/releases/documents'
import { attempts, createComparedRun, game } from '../../../test-plans/releases/runs.testing'
import {
  addMissingCases,
  adoptNewText,
  setFinished,
  startRerun,
  startRun,
  updateRunDetails,
} from '../../workspace/run-commands'
import { setTrashed } from '../../workspace/trash'
import { markCase, createMemoryWorkspace } from '../../workspace/workspace.testing'
import { getStoredRunVerdict, listRunReadiness } from './run-verdicts'
import { openRelease } from './views'

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2026, 5, 1) }))
afterEach(() => void vi.useRealTimers())

const advanceClock = () => vi.setSystemTime(Date.now() + 1000)
const variables = [
  { name: 'storeName', label: '', type: 'text', default: 'dev' },
  { name: 'maxAttempts', label: '', type: 'number', default: '10' },
]
const { plan } = createComparedRun(
  {
    a: { case: { preconditions: 'Open {storeName}' } },
    b: { case: { measurements: [{ ...attempts, expect: '<= {maxAttempts}', required: false }] } },
  },
  { plan: { variables } },
)
const createDetails = (fields) => ({
  release: '1.0.0',
  build: '41',
  place: '',
  tester: '',
  environment: 'studio',
  variables: {},
  ...fields,
})
const passed = { a: 'passed', b: 'passed' }
const insertCase = (fields = {}) => ({
  kind: 'insertCase',
  index: 0,
  testCase: createCase({ id: 'c', title: 'Added', ...fields }),
})
const rewriteCase = { kind: 'setCase', caseId: 'a', fields: { preconditions: 'Stricter' } }

async function createFixture() {
  const workspace = createMemoryWorkspace()
  await workspace.transact(async (transaction) => {
    await workspace.saveGame(transaction, game)
    workspace.plans.create(transaction, game.id, plan, 'plan')
  })

  async function markCases(runId, marks) {
    for (const [caseId, status] of Object.entries(marks)) await markCase(workspace, runId, caseId, status)
    return runId
  }

  return {
    workspace,
    markCases,
    async start(marks, fields = {}) {
      advanceClock()
      return markCases((await startRun(workspace, 'plan', createDetails(fields))).runId, marks)
    },
    async rerun(runId, marks, fields) {
      advanceClock()
      return markCases((await startRerun(workspace, runId, createDetails(fields))).runId, marks)
    },
    edit: (runId, caseId, edit) =>
      workspace.transact((transaction) => workspace.runs.edit(transaction, runId, [{ caseId, edit }])),
    editPlan(edit) {
      advanceClock()
      return workspace.transact((transaction) => workspace.plans.edit(transaction, 'plan', [edit]))
    },
    setDetails: (runId, fields) => updateRunDetails(workspace, runId, createDetails(fields), async () => []),
    /** Asserts the readiness of the run, its row in the list, its release, and its release's exported documents. */
    async expectReadiness(runId, expected, expectedOfRelease = expected) {
      const { release, verdict } = await getStoredRunVerdict(workspace, runId)
      const documents = await Promise.all(release.runs.map(({ run }) => workspace.runs.readDocument(run.id)))
      const page = await openRelease(workspace, game.id, release.name)
      expect({
        run: verdict.readiness,
        list: new Map(await listRunReadiness(workspace, game.id)).get(runId),
        releaseRow: page.runs.find(({ run }) => run.id === runId).readiness,
        release: page.readiness,
        documents: evaluateReleaseDocuments(JSON.parse(JSON.stringify(documents))).readiness,
      }).toEqual({
        run: expected,
        list: expected,
        releaseRow: expected,
        release: expectedOfRelease,
        documents: expectedOfRelease,
      })
      return verdict
    },
  }
}

describe('a rerun', () => {
  test('as another release is incomplete until its cases are tested', async () => {
    const { start, rerun, markCases, expectReadiness } = await createFixture()
    const first = await start(passed)
    const second = await rerun(first, {}, { release: '2.0.0', build: '42' })
    const { release, headline } = await expectReadiness(second, 'incomplete')
    expect(release.uncountedPasses).toEqual([
      ['a', 'carried'],
      ['b', 'carried'],
    ])
    expect(headline.en).toContain('2 passes here do not count')
    await expectReadiness(first, 'ready')
    await expectReadiness(await markCases(second, passed), 'ready')
  })

  test('does not carry over a pass that used a changed variable', async () => {
    const { workspace, start, rerun, expectReadiness } = await createFixture()
    const second = await rerun(await start(passed), {}, { build: '42', variables: { storeName: 'other' } })
    expect((await workspace.runs.getEvaluation(second)).cases.map(({ status }) => status)).toEqual([
      'untested',
      'passed',
    ])
    await expectReadiness(second, 'incomplete')
  })

  test('requires a build, and clears a failure only on a later one', async () => {
    const { start, rerun, setDetails, expectReadiness } = await createFixture()
    const first = await start({ a: 'failed', b: 'passed' })
    await expect(rerun(first, {}, { build: ' ' })).rejects.toThrow(/build/)
    const second = await rerun(first, { a: 'passed' }, { build: '41' })
    const { release } = await expectReadiness(second, 'notReady')
    expect(release).toMatchObject({
      uncountedPasses: [['a', 'passedSince']],
      blockingRuns: [{ run: { id: first }, failedCount: 1, firstCase: { id: 'a' } }],
    })
    await setDetails(second, { build: '42' })
    await expectReadiness(second, 'ready')
    expect((await expectReadiness(first, 'notReady', 'ready')).headline.en).toMatch(/1 case failed.*Ready/)
    await setDetails(second, { build: '' })
    await expectReadiness(second, 'notReady')
  })

  test('loses its carried-over passes when their run is renamed or trashed', async () => {
    const { workspace, start, rerun, setDetails, expectReadiness } = await createFixture()
    const first = await start({ a: 'failed', b: 'passed' })
    const second = await rerun(first, { a: 'passed' }, { build: '42' })
    await setDetails(first, { release: '0.9' })
    await expectReadiness(second, 'incomplete')
    await setDetails(first, { release: 'v1.0' })
    await expectReadiness(second, 'ready')
    await setTrashed(workspace, { kind: 'run', id: first, trashed: true })
    await expectReadiness(second, 'incomplete')
  })

  test('loses its carried-over waiver when it is renamed to another release', async () => {
    const { start, rerun, edit, setDetails, expectReadiness } = await createFixture()
    const first = await start({ a: 'failed', b: 'failed' })
    await edit(first, 'a', { kind: 'setAside', setAside: { kind: 'waived', reason: 'Known' } })
    const second = await rerun(first, { b: 'passed' }, { build: '42' })
    await expectReadiness(second, 'readyWithWaivers')
    await setDetails(second, { release: '2.0' })
    await expectReadiness(second, 'incomplete')
  })
})

describe('a plan edit', () => {
  test('that adds a required case makes an open run incomplete until it passes the case', async () => {
    const { workspace, start, editPlan, markCases, expectReadiness } = await createFixture()
    const runId = await start(passed)
    await editPlan(insertCase())
    expect((await expectReadiness(runId, 'incomplete')).release.missingCases).toEqual([{ id: 'c', title: 'Added' }])
    await addMissingCases(workspace, runId)
    expect((await expectReadiness(runId, 'incomplete')).release.missingCases).toEqual([])
    await expectReadiness(await markCases(runId, { c: 'passed' }), 'ready')
  })

  test.each([
    ['adds', insertCase(), 'c'],
    ['rewrites', rewriteCase, 'a'],
  ])(
    'that %s a required case still applies once the run is finished, and a rerun adopts it',
    async (_, planEdit, caseId) => {
      const { workspace, start, rerun, editPlan, markCases, expectReadiness } = await createFixture()
      const first = await start(passed)
      await editPlan(planEdit)
      await expectReadiness(first, 'incomplete')
      await setFinished(workspace, first, true)
      await expectReadiness(first, 'incomplete')
      const second = await rerun(first, {}, { build: '42' })
      await expectReadiness(second, 'incomplete')
      await expectReadiness(await markCases(second, { [caseId]: 'passed' }), 'ready')
    },
  )

  test('applies to an open run although a later run is finished', async () => {
    const { workspace, start, editPlan, expectReadiness } = await createFixture()
    const open = await start(passed)
    const finished = await start(passed)
    await setFinished(workspace, finished, true)
    await editPlan(insertCase())
    expect((await expectReadiness(finished, 'incomplete')).release.blockingRuns).toMatchObject([{ run: { id: open } }])
    await addMissingCases(workspace, open)
    await expectReadiness(finished, 'incomplete')
  })

  test('that makes an optional case required applies to an open run', async () => {
    const { workspace, start, editPlan, markCases, expectReadiness } = await createFixture()
    await editPlan(insertCase({ required: false }))
    const runId = await start(passed)
    await editPlan({ kind: 'setCase', caseId: 'c', fields: { required: true } })
    await expectReadiness(runId, 'incomplete')
    await adoptNewText(workspace, runId, 'c')
    await expectReadiness(await markCases(runId, { c: 'passed' }), 'ready')
  })

  test.each([
    ['adds an optional case', [insertCase({ required: false })]],
    ['adds a case that is not applicable', [insertCase({ notApplicable: 'No cache' })]],
    ['renames a case', [{ kind: 'setCase', caseId: 'a', fields: { title: 'Renamed' } }]],
    ['is reverted', [insertCase(), { kind: 'removeCase', caseId: 'c' }]],
  ])('that %s leaves an open run ready', async (_, planEdits) => {
    const { start, editPlan, expectReadiness } = await createFixture()
    const runId = await start(passed)
    for (const planEdit of planEdits) await editPlan(planEdit)
    await expectReadiness(runId, 'ready')
  })

  test('does not affect a release whose runs are finished, until one is reopened', async () => {
    const { workspace, start, editPlan, expectReadiness } = await createFixture()
    const runId = await start(passed)
    await setFinished(workspace, runId, true)
    for (const planEdit of [insertCase(), rewriteCase]) await editPlan(planEdit)
    await expectReadiness(runId, 'ready')
    await setFinished(workspace, runId, false)
    expect((await expectReadiness(runId, 'incomplete')).release.uncountedPasses).toEqual([['a', 'redefined']])
  })
})

test('a later blocked attempt reopens a pass, until the case passes again', async () => {
  const { start, expectReadiness } = await createFixture()
  const first = await start(passed)
  const second = await start({ a: 'blocked' }, { build: '42' })
  expect((await expectReadiness(first, 'incomplete')).release).toMatchObject({
    uncountedPasses: [['a', 'blockedSince']],
    blockingRuns: [{ run: { id: second }, openCount: 1 }],
  })
  await start({ a: 'passed' }, { build: '43' })
  await expectReadiness(first, 'ready')
})

test('a pass is outdated when a newer run changes a variable that it uses', async () => {
  const { start, edit, setDetails, expectReadiness } = await createFixture()
  const first = await start(passed)
  await edit(first, 'b', { kind: 'measure', id: 'attempts', value: '8' })
  const second = await start({}, { build: '42', variables: { maxAttempts: '3' } })
  expect((await expectReadiness(first, 'incomplete')).release.uncountedPasses).toEqual([['b', 'variablesChanged']])
  await setDetails(second, { variables: { maxAttempts: '10.0' } })
  await expectReadiness(first, 'ready')
})

test('a pass is outdated when its own run changes a variable that it uses, until that is reverted or it is retested', async () => {
  const { start, markCases, setDetails, expectReadiness } = await createFixture()
  const runId = await start(passed)
  await setDetails(runId, { variables: { storeName: 'other' } })
  expect((await expectReadiness(runId, 'incomplete')).release.uncountedPasses).toEqual([['a', 'variablesChanged']])
  await setDetails(runId, {})
  await expectReadiness(runId, 'ready')
  await setDetails(runId, { variables: { storeName: 'other' } })
  await expectReadiness(await markCases(runId, { a: 'passed' }), 'ready')
})

test('runs with no release name form one release', async () => {
  const { workspace, start, expectReadiness } = await createFixture()
  const named = await start(passed)
  const addRun = (id, status) =>
    workspace.transact((transaction) =>
      workspace.runs.add(
        transaction,
        game.id,
        createComparedRun({ [id]: status }, { id, release: '', environment: 'imported' }),
        [],
      ),
    )
  await addRun('x', 'passed')
  await expectReadiness('x', 'ready')
  await addRun('y', 'failed')
  await expectReadiness('x', 'notReady')
  await expectReadiness(named, 'ready')
})

test('an open run follows the test experience of its game, and a finished run keeps the one that it recorded', async () => {
  const { workspace, start } = await createFixture()
  const setId = (testExperienceId) =>
    workspace.transact((transaction) => workspace.saveGame(transaction, { ...game, testExperienceId }))
  const getId = async (runId) => (await workspace.runs.readDocument(runId)).run.testExperienceId
  const open = await start({})
  const finished = await start({})
  await setId('333')
  await setFinished(workspace, finished, true)
  await setId('444')
  expect([await getId(open), await getId(finished)]).toEqual(['444', '333'])
})

test.each(['run', 'game'] as const)('every command rejects a run while its %s is in the trash', async (kind) => {
  const { workspace, start, rerun, markCases, setDetails } = await createFixture()
  const runId = await start({})
  const finishedId = await start({})
  await setFinished(workspace, finishedId, true)
  const setAllTrashed = async (trashed) => {
    for (const id of kind === 'run' ? [runId, finishedId] : [game.id])
      await setTrashed(workspace, { kind, id, trashed })
  }
  const commands = [
    () => adoptNewText(workspace, runId, 'a'),
    () => markCases(runId, { a: 'passed' }),
    () => setDetails(runId, { build: '42' }),
    () => addMissingCases(workspace, runId),
    () => rerun(runId, {}, { build: '43' }),
    () => setFinished(workspace, runId, true),
    () => setFinished(workspace, finishedId, false),
  ]
  await setAllTrashed(true)
  for (const command of commands) await expect(command()).rejects.toThrow('in the trash')
  await setAllTrashed(false)
  for (const command of commands) await command()
})
