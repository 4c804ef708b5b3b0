import { parentPort, type MessagePort } from 'node:worker_threads'
import { connectThread } from '../../platform/rpc'
import { TraceProcessor } from './trace-processor'

export type TraceProcessorMethods = Pick<TraceProcessor, keyof TraceProcessor>

const processor: TraceProcessorMethods = new TraceProcessor()

connectThread(parentPort as MessagePort, processor, (reply) => {
  const { trace } = Object(reply) as { trace?: unknown }
  return trace instanceof Uint8Array ? [trace.buffer as ArrayBuffer] : []
})
