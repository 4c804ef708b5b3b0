import { robloxLimits } from '../roblox/limits'
import { getDataNumber } from './fields'
import { readNumberField } from './numbers'
import { getMemoryKind, hasDataStore } from './recommend'
import type { DataKind, DesignSheet } from './sheet'

/** The latest start time of each attempt, in seconds after the first. Undefined if `maxAttempts` is not set. */
export function computeAttemptTimes(sheet: DesignSheet): number[] | undefined {
  const maxAttempts = readNumberField(sheet, 'maxAttempts')
  if (maxAttempts === undefined) return undefined
  // If `longestDelay` is not set, the maximum TTL keeps the delay finite.
  const maxDelay = readNumberField(sheet, 'longestDelay') ?? robloxLimits.memoryStore.maxTtl
  const growth = readNumberField(sheet, 'delayGrowth') ?? 1
  const times = [0]
  let elapsed = 0
  let delay = Math.min(readNumberField(sheet, 'firstDelay') ?? 0, maxDelay)
  while (times.length < maxAttempts) {
    elapsed += delay
    times.push(elapsed)
    delay = Math.min(delay * growth, maxDelay)
  }
  return times
}

const computeTotalDelay = (sheet: DesignSheet): number | undefined => computeAttemptTimes(sheet)?.at(-1)

export function getInvisibilityTimeout(data: DataKind): number | undefined {
  if (getMemoryKind(data) !== 'queue') return undefined
  if (!data.invisibilityTimeout.trim()) return robloxLimits.queue.defaultInvisibilityTimeout
  return readNumberField(data, 'invisibilityTimeout')
}

/** A time limit, in `seconds`, within which the work and all its retries must complete. */
export interface Deadline {
  kind: 'bindToClose' | 'invisibilityTimeout' | 'ttl'
  data?: DataKind
  seconds: number
  workSeconds: number
  /** `workSeconds` plus the worst-case total retry delay. */
  requiredSeconds: number
  fits: boolean
}

export function listDeadlines(sheet: DesignSheet): Deadline[] {
  const totalDelay = computeTotalDelay(sheet) ?? 0
  function createDeadline(kind: Deadline['kind'], seconds: number | undefined, data?: DataKind): Deadline[] {
    if (seconds === undefined) return []
    const work = (data && getDataNumber(data, 'workTime')) ?? 0
    // The calls themselves take time, so the comparison is strict.
    return [
      { kind, data, seconds, workSeconds: work, requiredSeconds: work + totalDelay, fits: work + totalDelay < seconds },
    ]
  }
  return [
    ...createDeadline('bindToClose', sheet.data.some(hasDataStore) ? robloxLimits.bindToClose.seconds : undefined),
    ...sheet.data.flatMap((data) => [
      ...createDeadline('invisibilityTimeout', getInvisibilityTimeout(data), data),
      ...createDeadline('ttl', getDataNumber(data, 'ttl'), data),
    ]),
  ]
}
