import { beforeEach, expect, test, vi } from 'vitest'
import { openGame } from '../../../test-plans/checkers/drills.testing'
import { createComparedRun, game } from '../../../test-plans/releases/runs.testing'
import { computeSha256 } from '../../platform/hash'
import { addDocument, createMemoryWorkspace } from '../../workspace/workspace.testing'
import { readStoredDrills } from './drill-lines'
import { messages } from './messages'
import { readProbeRecord } from './probe-record'
import { TraceIngestor } from './trace-ingestor'
import { callTraceProcessor } from './trace-processor-client'

const current = vi.hoisted(() => ({ workspace: undefined }))
const broadcast = vi.hoisted(() => vi.fn())
vi.mock('../../desktop/broadcaster', () => ({ createBroadcaster: () => broadcast }))
vi.mock('../../workspace/current', () => ({ getCurrentWorkspace: () => current.workspace }))
vi.mock('./trace-processor-client', () => import('./trace-processor-client.testing'))

const drillId = 'duplicateJob.abc'
const lines = (await openGame('rewards-safe'))('duplicateJob')
  .trace.replaceAll('"where":"simulation"', '"where":"studio"')
  .replaceAll('"d":"duplicateJob.1"', `"d":"${drillId}"`)
  .replaceAll('"game":1234', `"game":${game.testExperienceId}`)
  .trim()
  .split('\n')
const source = { runId: 'run', origin: 'log', requestedCaseIds: new Map([[drillId, 'a']]) }
const getEvidence = async () => (await current.workspace.runs.getEvaluation('run')).cases[0].result.evidence

beforeEach(async () => {
  broadcast.mockClear()
  const files = new Map()
  current.workspace = createMemoryWorkspace()
  current.workspace.store.readFile = async (hash) => files.get(hash)
  current.workspace.store.putFile = async (bytes) => {
    const hash = computeSha256(bytes)
    files.set(hash, bytes)
    return hash
  }
  await addDocument(current.workspace, createComparedRun({ a: {} }))
  await callTraceProcessor('closeDrills', 'run', [drillId])
})

test('each batch is written once, without other output, and finalizing removes them all', async () => {
  const { store } = current.workspace
  const ingestor = new TraceIngestor()
  const commit = vi.spyOn(store, 'commit')
  for (const line of lines.slice(0, 40)) {
    commit.mockClear()
    await ingestor.ingest(source, `Builderman joined\n12:00:00 ${line}\n`)
    const writes = commit.mock.calls.flatMap(([change]) => [...change])
    expect(writes.map(([key, json]) => [key.split('/', 3), JSON.parse(json).lines])).toEqual([
      [['drill-lines', game.id, 'run'], `${line}\n`],
    ])
  }
  await ingestor.ingest(source, lines.slice(40).join('\n'))
  expect(await getEvidence()).toMatchObject([{ verdict: 'pass' }])
  expect(await readStoredDrills(store)).toEqual([])
})

test('stored lines are assigned to the case that started the drill, and later lines complete it', async () => {
  const { store } = current.workspace
  await new TraceIngestor().ingest(source, lines.slice(0, 20).join('\n'))
  await callTraceProcessor('closeDrills', 'run', [drillId])

  const relaunched = new TraceIngestor()
  await relaunched.finalizeStoredDrill((await readStoredDrills(store))[0])
  expect(await getEvidence()).toMatchObject([{ verdict: 'inconclusive', origin: 'log' }])
  expect(await readStoredDrills(store)).toEqual([])
  await relaunched.ingest({ runId: 'run', origin: 'live' }, lines.slice(20).join('\n'))
  expect(await getEvidence()).toMatchObject([{ verdict: 'pass' }])
})

test('stored lines of a run that no longer exists are removed', async () => {
  const { store } = current.workspace
  await new TraceIngestor().ingest(source, lines[0])
  await new TraceIngestor().finalizeStoredDrill({ ...(await readStoredDrills(store))[0], runId: 'missing' })
  expect(await readStoredDrills(store)).toEqual([])
})

test('a drill that ends after its game was trashed is unassigned', async () => {
  const { workspace } = current
  await workspace.transact((transaction) => workspace.games.setTrashed(transaction, game.id, true))
  await new TraceIngestor().ingest(source, lines.join('\n'))
  expect((await readProbeRecord(workspace.store, game.id)).held).toMatchObject([{ reason: 'finished' }])
})

test('a batch whose existing trace cannot be read leaves no drill open, and merges when it is resent', async () => {
  const ingestor = new TraceIngestor()
  await ingestor.ingest({ ...source, origin: 'pasted' }, lines.slice(0, 20).join('\n'))
  vi.spyOn(current.workspace.store, 'readFile').mockRejectedValueOnce(new Error('read failed'))
  await expect(ingestor.ingest(source, lines.slice(20).join('\n'))).rejects.toThrow('read failed')
  expect(ingestor.listOpenDrills()).toEqual([])
  await ingestor.ingest(source, lines.slice(20).join('\n'))
  expect(await getEvidence()).toMatchObject([{ verdict: 'pass' }])
})

test('a drill that the processor lost is reported, and its stored lines remain', async () => {
  const ingestor = new TraceIngestor()
  await ingestor.ingest(source, lines[0])
  await callTraceProcessor('closeDrills', 'run', [drillId])
  await ingestor.ingest(source, 'unrelated output')
  expect(broadcast).toHaveBeenCalledWith('studioProblem', messages.drillLost)
  expect(ingestor.listOpenDrills()).toEqual([])
  expect(await readStoredDrills(current.workspace.store)).toMatchObject([{ drillId }])
})
