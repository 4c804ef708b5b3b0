import { Worker } from 'node:worker_threads'
import { connectThread, type RemoteCall } from '../../platform/rpc'
import type { TraceProcessorMethods } from './trace-worker'
import workerScript from './trace-worker?modulePath'

const idleTimeoutMs = 30_000

let connection: { worker: Worker; call: RemoteCall<TraceProcessorMethods> } | undefined
let pendingCallCount = 0
let lastCalledAt = 0

/** Selects the byte arrays of an argument. Small ones share a pooled buffer, so they must be copied. */
function getTransferList(value: unknown): ArrayBuffer[] {
  if (Array.isArray(value)) return value.flatMap((item: { trace?: unknown }) => getTransferList(item.trace))
  const ownsBuffer = value instanceof Uint8Array && value.byteLength === value.buffer.byteLength
  return ownsBuffer ? [value.buffer as ArrayBuffer] : []
}

function startWorker(): NonNullable<typeof connection> {
  const worker = new Worker(workerScript).on('error', () => {
    connection = undefined
  })
  return { worker, call: connectThread<TraceProcessorMethods>(worker, {}, getTransferList) }
}

/** Calls the `TraceProcessor` in its worker, which starts on first use. Byte arrays are transferred, not copied. */
export const callTraceProcessor: RemoteCall<TraceProcessorMethods> = (method, ...args) => {
  connection ??= startWorker()
  lastCalledAt = performance.now()
  pendingCallCount++
  return connection.call(method, ...args).finally(() => pendingCallCount--)
}

/** Terminates an idle worker to release its memory. The caller must ensure that no drill is open. */
export function stopTraceProcessorIfIdle(): void {
  if (pendingCallCount > 0 || performance.now() - lastCalledAt < idleTimeoutMs) return
  void connection?.worker.terminate()
  connection = undefined
}
