import { availableParallelism, totalmem } from 'node:os'
import { maxHeapBytes } from '../vm/heap'

/** macOS reports its file cache as used memory, although it releases that on demand. */
function getAvailableBytes(): number {
  return Math.max(process.availableMemory(), process.platform === 'darwin' ? totalmem() / 2 : 0)
}

/** One worker for each core, but no more than can fill their heaps in `availableBytes`, and at least one. */
export function computeWorkerCount(coreCount = availableParallelism(), availableBytes = getAvailableBytes()): number {
  return Math.max(1, Math.min(coreCount, Math.floor(availableBytes / maxHeapBytes)))
}
