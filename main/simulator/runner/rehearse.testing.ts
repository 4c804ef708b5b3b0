import { generateProbeFiles } from '../../../test-plans/probe/files'
import { loadSimulatorRuntime } from '../../../tests/support/simulation'
import { probeConfig } from '../host/instrument-project'
import { runRehearsal, type RehearsalRequest, type WorkerPool } from './rehearse'
import { createExecutor, executeTask } from './tasks'

/**
 * Runs tasks on the test's own thread, without a watchdog. Later workers respond sooner, so results arrive out of
 * order.
 */
export function createInProcessPool(size: number): WorkerPool {
  let workerCount = 0
  return {
    size,
    probe: generateProbeFiles(probeConfig),
    spawnWorker(config) {
      const executor = createExecutor(loadSimulatorRuntime(), config)
      workerCount++
      const delay = (size - workerCount) * 20
      return {
        stop() {},
        async execute(task) {
          if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay))
          return executeTask(executor, task)
        },
      }
    },
  }
}

export function rehearseInProcess(
  project: string,
  request: Partial<RehearsalRequest> = {},
  pool = createInProcessPool(1),
) {
  return runRehearsal({ project, seeds: [1], servers: 2, settings: {}, accepted: [], ...request }, pool)
}
