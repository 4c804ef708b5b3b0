import type { Evidence } from '../../../test-plans/model/evidence'
import type { DrillId } from '../../../test-plans/model/plan'
import { SimulationAbortedError, type Trial, type TrialResult } from './drill-executor'

export interface TrialSize {
  jobs: number
  faults: number
}

export interface ShrinkResult {
  outcome: TrialResult
  before: TrialSize
  after: TrialSize
}

/** A count instead of a timeout, so that shrinking gives the same result on every machine. */
const maxShrinkAttempts = 250

/** Returns the failed criteria or, for findings without a criterion, the failed rules. */
export function collectFailures({ findings }: Evidence): Set<string> {
  const failing = findings.filter(({ severity, accepted }) => severity === 'fail' && !accepted)
  return new Set(failing.map(({ criterion, rule }) => criterion ?? rule))
}

/** Yields sublists of `items`, shortest first: the empty list, single items, then with ever smaller ranges removed. */
function* generateSublists<Item>(items: Item[], minLength: number): Generator<Item[]> {
  if (minLength === 0 && items.length > 0) yield []
  if (items.length > 2) for (const item of items.slice(0, 4)) yield [item]
  for (let rangeLength = items.length >> 1; rangeLength >= 1; rangeLength >>= 1) {
    for (let end = items.length; end > 0; end -= rangeLength)
      yield items.toSpliced(Math.max(0, end - rangeLength), Math.min(rangeLength, end))
  }
}

/** With fewer jobs there are fewer calls, so a fault must move to an earlier call to be triggered. */
function* generateEarlierFaults(faults: string[]): Generator<string[]> {
  for (const [index, fault] of faults.entries()) {
    const [server, operation, callNumber, kind] = fault.split(' ')
    for (let call = 1; call < Math.min(Number(callNumber), 4); call++) {
      yield faults.with(index, `${server} ${operation} ${call} ${kind}`)
    }
  }
}

/** Removes faults and jobs for as long as every original failure is reproduced. */
export function shrinkTrial(
  run: (trial: Trial) => TrialResult,
  drill: DrillId,
  seed: number,
  jobs: number,
): ShrinkResult {
  let outcome = run({ drill, seed })
  let only = Array.from({ length: jobs }, (_, index) => index + 1)
  const getSize = (): TrialSize => ({ jobs: only.length, faults: outcome.faults.length })
  const before = getSize()
  const failures = [...collectFailures(outcome.evidence)]
  const tried = new Set<string>()

  function stillFails(faults: string[], jobNumbers: number[]): boolean {
    const key = `${faults} ${jobNumbers}`
    if (tried.has(key) || tried.size >= maxShrinkAttempts) return false
    tried.add(key)
    try {
      const next = run({ drill, seed, faults, only: jobNumbers })
      const failing = collectFailures(next.evidence)
      if (!failures.every((failure) => failing.has(failure))) return false
      outcome = next
      only = jobNumbers
      return true
    } catch (error) {
      if (error instanceof SimulationAbortedError) return false
      throw error
    }
  }

  function shrinkOnce(): boolean {
    for (const faults of generateSublists(outcome.faults, 0)) if (stillFails(faults, only)) return true
    for (const jobNumbers of generateSublists(only, 1)) if (stillFails(outcome.faults, jobNumbers)) return true
    for (const faults of generateEarlierFaults(outcome.faults)) if (stillFails(faults, only)) return true
    return false
  }

  let canShrink = failures.length > 0
  while (canShrink) canShrink = shrinkOnce()
  return { outcome, before, after: getSize() }
}
