// Replaces `trace-processor-client` in unit tests: runs the same `TraceProcessor` in this thread.
import { TraceProcessor } from './trace-processor'

const processor = new TraceProcessor()

export const callTraceProcessor = async (method, ...args) => processor[method](...args)
