import type { Worker, WorkerOptions } from 'node:worker_threads'
import { connectThread } from '../../platform/rpc'
import type { SimulatorRuntime } from '../host/simulation-host'
import type { SimulationTask, TaskResult, WorkerClient, WorkerConfig } from './tasks'

export interface SimulatorWorkerData {
  runtime: SimulatorRuntime
  config: WorkerConfig
  /** A shared counter that the worker increments while the game's code keeps yielding. */
  heartbeat: Int32Array
}

export interface SimulatorWorkerMethods {
  execute(task: SimulationTask): TaskResult
}

/** Roblox also terminates a script that has not yielded for about ten seconds. */
const timeoutSeconds = 10
/** Applies only to the rerun that locates a loop. Twice this time must be less than `timeoutSeconds`. */
const loopTimeoutMs = 2000

const timeoutResult: TaskResult = { problem: { kind: 'endlessLoop', name: '' } }

/** Calls `onTimeout` when `heartbeat` is unchanged for `timeoutSeconds`. The caller clears the returned interval. */
function startWatchdog(heartbeat: Int32Array, onTimeout: () => void): NodeJS.Timeout {
  let lastHeartbeat = 0
  // Counts ticks instead of elapsed time, so that system sleep does not cause a timeout.
  let missedTicks = 0
  return setInterval(() => {
    const currentHeartbeat = Atomics.load(heartbeat, 0)
    // The heartbeat is 0 while the worker is starting.
    missedTicks = currentHeartbeat === lastHeartbeat && currentHeartbeat !== 0 ? missedTicks + 1 : 0
    lastHeartbeat = currentHeartbeat
    if (missedTicks >= timeoutSeconds) onTimeout()
  }, 1000)
}

/** A worker thread with a watchdog. Terminating the thread is the only way to stop a Luau loop that never yields. */
function createWatchedWorker(
  startWorker: (options: WorkerOptions) => Worker,
  runtime: SimulatorRuntime,
  config: WorkerConfig,
): WorkerClient {
  const heartbeat = new Int32Array(new SharedArrayBuffer(4))
  const worker = startWorker({ workerData: { runtime, config, heartbeat } satisfies SimulatorWorkerData })
  const call = connectThread<SimulatorWorkerMethods>(worker, {})
  const abortController = new AbortController()

  function stop(): void {
    abortController.abort()
    void worker.terminate()
  }

  async function execute(task: SimulationTask): Promise<TaskResult> {
    const timeout = Promise.withResolvers<TaskResult>()
    const watchdog = startWatchdog(heartbeat, () => {
      timeout.resolve(timeoutResult)
      stop()
    })
    // The worker may still respond between `stop` and its exit.
    const response = call('execute', task).then((result) => {
      abortController.signal.throwIfAborted()
      return result
    })
    try {
      return await Promise.race([response, timeout.promise])
    } finally {
      clearInterval(watchdog)
    }
  }

  return { execute, stop }
}

/** Runs tasks on a worker thread, which it replaces after a watchdog timeout. */
export function createWorkerClient(
  startWorker: (options: WorkerOptions) => Worker,
  runtime: SimulatorRuntime,
  config: WorkerConfig,
): WorkerClient {
  let worker: WorkerClient | undefined = createWatchedWorker(startWorker, runtime, config)
  let isStopped = false

  /** A watchdog timeout has no stack trace. Reruns `task` with loop monitoring to find the script and line. */
  async function locateEndlessLoop(task: SimulationTask): Promise<TaskResult> {
    worker?.stop()
    worker = createWatchedWorker(startWorker, { ...runtime, loopTimeoutMs }, config)
    const rerun = await worker.execute(task)
    worker.stop()
    worker = undefined
    return rerun.problem?.kind === 'endlessLoop' ? rerun : timeoutResult
  }

  return {
    async execute(task) {
      if (isStopped) throw new Error('execute was called after stop')
      worker ??= createWatchedWorker(startWorker, runtime, config)
      const result = await worker.execute(task)
      return result === timeoutResult && !isStopped ? locateEndlessLoop(task) : result
    },
    stop() {
      isStopped = true
      worker?.stop()
    },
  }
}
