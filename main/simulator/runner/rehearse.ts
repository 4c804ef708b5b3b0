import { combineEvidence } from '../../../test-plans/checkers/combine'
import type { Message } from '../../../test-plans/common/language'
import { UserError } from '../../../test-plans/common/user-error'
import { rulesVersion, type CheckVerdict, type Evidence, type Finding } from '../../../test-plans/model/evidence'
import { coreCriteria, drillIds, type CoreCriterion, type DrillId } from '../../../test-plans/model/plan'
import { withFileErrorContext } from '../../platform/file-error-context'
import { computeSha256 } from '../../platform/hash'
import { findModule, instrumentProject } from '../host/instrument-project'
import type { SimulationProblem } from '../host/simulation-host'
import { computeCodeHash } from '../project/code-hash'
import { formatMissingCode } from '../project/missing-path'
import { loadProject } from '../project/read-project'
import { listDescendants, type ProjectNode } from '../project/tree'
import { bootGame } from './boot-game'
import { bootMessages } from './boot-messages'
import type { BootReport, Substitutes } from './boot-report'
import type { ExecutorConfig } from './drill-executor'
import { createProblemFinding } from './findings'
import { SeedAggregator } from './seed-aggregator'
import type { ShrinkResult } from './shrink'
import { mergeSubstitutes } from './substitutes'
import type { SimulationTask, TaskResult, WorkerClient, WorkerConfig } from './tasks'

/** Creates the workers that run simulation tasks. */
export interface WorkerPool {
  size: number
  /** The probe's files, configured for a rehearsal. */
  probe: Map<string, string>
  spawnWorker(config: WorkerConfig): WorkerClient
}

export interface RehearsalProgress {
  stage: 'seeds' | 'shrinking'
  done: number
  total: number
  /** Seeds that have failed so far. */
  failed: number
}

export interface RehearsalRequest extends Omit<ExecutorConfig, 'instrumentedProject'> {
  /** The path of a directory, a Rojo project, a place or a model. */
  project: string
  /** The path of a place to lay the Rojo `project` over. */
  place?: string
  /** Tried in this order. A project with no adapter is booted with the first. */
  seeds: readonly number[]
  drills?: readonly DrillId[]
  signal?: AbortSignal
  onProgress?: (progress: RehearsalProgress) => void
}

export interface DrillResult {
  evidence: Evidence
  /** The run of the representative seed, shrunk if it failed. */
  representativeTrial: ShrinkResult | undefined
}

interface WorkloadResult {
  criteria: Record<CoreCriterion, CheckVerdict>
  drills: DrillResult[]
  seedsTried: number
  /** Calls to the simulated services. */
  calls: number
  /** Set if the rehearsal stopped before its last seed. */
  abortReason: Finding | undefined
  /** Set if the game did not load. Such a rehearsal tested nothing and must not be stored as a run. */
  loadError: Finding | undefined
  /** Set if the project has no adapter. No drill ran, and every criterion is inconclusive. */
  boot?: BootReport
}

export interface Rehearsal extends WorkloadResult {
  codeHash: string
  /** Paths that the Rojo project names and that do not exist. */
  missingPaths: string[]
  /** How the project was read, including one message for each of `missingPaths`. */
  projectWarnings: Message[]
}

const omitEmptyList = (names: string[]): string[] | undefined => (names.length > 0 ? names : undefined)

function createEmptyEvidence(drill: DrillId): Evidence {
  const nothing = { measurements: {}, findings: [], servers: [], faults: { injected: 0, real: 0 }, structures: [] }
  return {
    id: `${drill}.none`,
    drill,
    origin: 'rehearsal',
    verdict: 'inconclusive',
    criteria: {},
    rulesVersion,
    ...nothing,
  }
}

/** Distributes tasks among `workers`, and calls `onResult` in index order, up to the first result with a problem. */
async function runTasksInOrder(
  workers: WorkerClient[],
  count: number,
  getTask: (index: number) => SimulationTask,
  onResult: (result: TaskResult, index: number) => void,
): Promise<void> {
  const bufferedResults = new Map<number, TaskResult>()
  let nextTaskIndex = 0
  let nextResultIndex = 0
  let endIndex = count
  await Promise.all(
    workers.map(async (worker) => {
      while (nextTaskIndex < endIndex) {
        const index = nextTaskIndex++
        const result = await worker.execute(getTask(index))
        if (result.problem) endIndex = Math.min(endIndex, index + 1)
        bufferedResults.set(index, result)
        while (nextResultIndex < endIndex && bufferedResults.has(nextResultIndex)) {
          onResult(bufferedResults.get(nextResultIndex)!, nextResultIndex)
          bufferedResults.delete(nextResultIndex)
          nextResultIndex++
        }
      }
    }),
  )
}

/** Runs every drill once for each seed. The result does not depend on `pool.size`. */
async function runDrills(
  game: ProjectNode,
  missingPaths: string[],
  request: RehearsalRequest,
  pool: WorkerPool,
): Promise<WorkloadResult> {
  const { seeds, signal, onProgress, servers, settings, accepted } = request
  const drills = [...(request.drills ?? drillIds)]
  const config = { instrumentedProject: instrumentProject(game, pool.probe), servers, settings, accepted }

  const workers: WorkerClient[] = []
  const stopWorkers = (): void => workers.splice(0).forEach((worker) => worker.stop())
  function ensureWorkers(count: number): WorkerClient[] {
    signal?.throwIfAborted()
    while (workers.length < Math.min(count, pool.size)) workers.push(pool.spawnWorker(config))
    return workers
  }

  const aggregators = new Map(drills.map((drill) => [drill, new SeedAggregator()]))
  const substitutesByDrill = new Map<DrillId, Substitutes>(drills.map((drill) => [drill, mergeSubstitutes([])]))
  const replays = new Map<DrillId, ShrinkResult | undefined>()
  let seedsTried = 0
  let failed = 0
  let calls = 0
  let abortReason: Finding | undefined
  let problem: SimulationProblem | undefined
  signal?.addEventListener('abort', stopWorkers)
  try {
    const createSeedTask = (index: number): SimulationTask => ({ kind: 'seed', seed: seeds[index]!, drills })
    await runTasksInOrder(ensureWorkers(seeds.length), seeds.length, createSeedTask, (result, index) => {
      const summaries = result.summaries ?? []
      for (const summary of summaries) {
        const { drill } = summary.evidence
        aggregators.get(drill)!.add(seeds[index]!, summary)
        substitutesByDrill.set(drill, mergeSubstitutes([substitutesByDrill.get(drill)!, summary]))
        calls += summary.calls
      }
      if (summaries.some(({ evidence }) => evidence.verdict === 'fail')) failed++
      problem = result.problem
      seedsTried++
      onProgress?.({ stage: 'seeds', done: seedsTried, total: seeds.length, failed })
    })
    if (problem) abortReason = createProblemFinding(game, problem)

    const drillsToReplay = drills.filter((drill) => aggregators.get(drill)!.representative)
    const createWitnessTask = (index: number): SimulationTask => {
      const drill = drillsToReplay[index]!
      return { kind: 'witness', drill, seed: aggregators.get(drill)!.representative!.seed }
    }
    await runTasksInOrder(
      ensureWorkers(drillsToReplay.length),
      drillsToReplay.length,
      createWitnessTask,
      (result, index) => {
        replays.set(drillsToReplay[index]!, result.shrunk)
        onProgress?.({ stage: 'shrinking', done: index + 1, total: drillsToReplay.length, failed })
      },
    )
  } finally {
    signal?.removeEventListener('abort', stopWorkers)
    stopWorkers()
  }

  const results = [...aggregators].map(([drill, aggregator]): DrillResult => {
    const outcome = replays.get(drill)?.outcome
    const fallback = {
      evidence: aggregator.representative?.evidence ?? createEmptyEvidence(drill),
      uncaught: undefined,
      stored: true,
    }
    const evidence = {
      ...aggregator.createEvidence(outcome ?? fallback, abortReason),
      trace: outcome && computeSha256(outcome.trace),
    }
    const { defaults, placeholders } = substitutesByDrill.get(drill)!
    evidence.rehearsal &&= {
      ...evidence.rehearsal,
      defaults: omitEmptyList(defaults),
      placeholders: omitEmptyList(placeholders),
      missingPaths: omitEmptyList(missingPaths),
    }
    return { evidence, representativeTrial: replays.get(drill) }
  })
  const criteria = combineEvidence(results.map(({ evidence }) => evidence))
  for (const id of coreCriteria) if (abortReason && criteria[id] !== 'fail') criteria[id] = 'inconclusive'
  const hasDrillRun = [...aggregators.values()].some((aggregator) => aggregator.representative)
  // A module that is required lazily compiles after some drills have run. Their failures must still be stored.
  const isLoadError = !hasDrillRun || (problem?.kind === 'syntaxError' && failed === 0)
  const loadError = isLoadError ? abortReason : undefined
  return { criteria, drills: results, seedsTried, calls, abortReason, loadError }
}

function assertHasScript(game: ProjectNode): void {
  const nodes = listDescendants(game).map(({ node }) => node)
  if (nodes.some(({ className }) => className === 'Script')) return
  const missingPath = nodes.find((node) => node.missingPath)?.missingPath
  throw new UserError(missingPath ? formatMissingCode(missingPath) : bootMessages.nothingToRun)
}

async function runBoot(game: ProjectNode, request: RehearsalRequest, pool: WorkerPool): Promise<WorkloadResult> {
  const { project, seeds, signal } = request
  await withFileErrorContext(project, async () => assertHasScript(game))
  signal?.throwIfAborted()
  const worker = pool.spawnWorker({ game, stubsPath: findModule(game, 'StoreproofStubs') })
  const stopWorker = (): void => worker.stop()
  signal?.addEventListener('abort', stopWorker)
  try {
    const boot = await bootGame(game, seeds[0]!, worker)
    const { abortReason, loads, saves, otherCalls } = boot
    const criteria = Object.fromEntries(coreCriteria.map((id) => [id, 'inconclusive'])) as Rehearsal['criteria']
    const calls = [...loads, ...saves, ...otherCalls].reduce((sum, { count }) => sum + count, 0)
    return { criteria, drills: [], seedsTried: 1, calls, abortReason, loadError: abortReason, boot }
  } finally {
    signal?.removeEventListener('abort', stopWorker)
    stopWorker()
  }
}

/** Runs the drills if the project has an adapter, and otherwise boots the game. */
export async function runRehearsal(request: RehearsalRequest, pool: WorkerPool): Promise<Rehearsal> {
  const { game, warnings } = await loadProject(request.project, { place: request.place })
  const missingPaths = warnings.filter(({ kind }) => kind === 'missingPath').map(({ path }) => path)
  const result = findModule(game, 'StoreproofAdapter')
    ? await runDrills(game, missingPaths, request, pool)
    : await runBoot(game, request, pool)
  return {
    ...result,
    codeHash: computeCodeHash(game),
    missingPaths,
    projectWarnings: warnings.map(({ message }) => message),
  }
}
