import { parentPort, workerData } from 'node:worker_threads'
import { connectThread } from '../../platform/rpc'
import { createExecutor, executeTask } from './tasks'
import type { SimulatorWorkerData, SimulatorWorkerMethods } from './worker-client'

const { runtime, config, heartbeat } = workerData as SimulatorWorkerData
const onProgress = (): void => void Atomics.add(heartbeat, 0, 1)
const executor = createExecutor({ ...runtime, onProgress }, config, onProgress)

connectThread(parentPort!, { execute: (task) => executeTask(executor, task) } satisfies SimulatorWorkerMethods)
