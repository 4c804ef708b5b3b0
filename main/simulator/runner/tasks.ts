import { defaultJobCount } from '../../../test-plans/model/drill-settings'
import type { DrillId } from '../../../test-plans/model/plan'
import type { SimulationProblem, SimulatorRuntime } from '../host/simulation-host'
import { BootExecutor, type BootConfig, type BootTrial, type BootTrialResult } from './boot-executor'
import { DrillExecutor, SimulationAbortedError, type ExecutorConfig, type TrialResult } from './drill-executor'
import { shrinkTrial, type ShrinkResult } from './shrink'

/** Selects the workload of a worker. */
export type WorkerConfig = ExecutorConfig | BootConfig

type DrillTask = { kind: 'seed'; seed: number; drills: DrillId[] } | { kind: 'witness'; seed: number; drill: DrillId }

export type SimulationTask = DrillTask | ({ kind: 'boot' } & BootTrial)

/** A TrialResult without its large fields. */
export type DrillSummary = Omit<TrialResult, 'trace' | 'faults'>

export interface TaskResult {
  summaries?: DrillSummary[]
  shrunk?: ShrinkResult
  boot?: BootTrialResult
  problem?: SimulationProblem
}

/** Executes tasks, one at a time. */
export interface WorkerClient {
  execute(task: SimulationTask): Promise<TaskResult>
  stop(): void
}

/** `onProgress` is called often while the game's code keeps yielding. */
export function createExecutor(
  runtime: SimulatorRuntime,
  config: WorkerConfig,
  onProgress?: () => void,
): BootExecutor | DrillExecutor {
  return 'instrumentedProject' in config
    ? new DrillExecutor(runtime, config, onProgress)
    : new BootExecutor(runtime, config, onProgress)
}

export function executeTask(executor: BootExecutor | DrillExecutor, task: SimulationTask): TaskResult {
  if (executor instanceof DrillExecutor && task.kind !== 'boot') return executeDrillTask(executor, task)
  if (executor instanceof BootExecutor && task.kind === 'boot') {
    const boot = executor.run(task)
    return { boot, problem: boot.problem }
  }
  throw new Error(`Task kind "${task.kind}" does not match the worker's workload`)
}

function executeDrillTask(executor: DrillExecutor, task: DrillTask): TaskResult {
  const summaries: DrillSummary[] = []
  try {
    if (task.kind === 'witness') {
      const jobs = executor.config.settings.jobs ?? defaultJobCount
      return { shrunk: shrinkTrial((trial) => executor.run(trial), task.drill, task.seed, jobs) }
    }
    for (const drill of task.drills) {
      const { trace, faults, ...summary } = executor.run({ drill, seed: task.seed })
      summaries.push(summary)
    }
    return { summaries }
  } catch (error) {
    if (error instanceof SimulationAbortedError) return { summaries, problem: error.problem }
    throw error
  }
}
