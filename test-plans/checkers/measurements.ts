import type { CheckVerdict } from '../model/evidence'
import type { DrillId } from '../model/plan'
import { robloxLimits } from '../roblox/limits'
import { toSeconds } from '../trace/messages'
import { findRepeatedJobs } from './properties/exercise'
import { findUnmarkedNames, listStructureNames } from './properties/isolation'
import { filterJobsByOutcome, getJobOutcome } from './properties/job-outcomes'
import { findFirstFailedCall, findLeaks, findMissingFields } from './properties/logs'
import { findFailedCacheReads } from './properties/recovery'
import { computeRetryDelays, getLastAttempt, type RetryChain } from './properties/retries'
import { countApplications, countDeliveries, type JobHistory, type TraceIndex } from './trace-index'

type MeasurementValues = Record<string, string | number | boolean | undefined>

export interface MeasurementInput {
  traceIndex: TraceIndex
  chains: readonly RetryChain[]
  verdict: CheckVerdict
  isAccepted: (rule: string, library: string | undefined) => boolean
}

function findMaxBy<Item>(items: readonly Item[], getValue: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, item) => (best && getValue(best) >= getValue(item) ? best : item),
    undefined,
  )
}

/** Acknowledged jobs, except those whose loss is excused. */
function listAcknowledgedJobs(traceIndex: TraceIndex): JobHistory[] {
  return traceIndex.jobs.filter((job) => job.acks.length > 0 && getJobOutcome(traceIndex, job) !== 'excused')
}

function findMostAppliedJob(traceIndex: TraceIndex): JobHistory | undefined {
  return findMaxBy(findRepeatedJobs(traceIndex), countApplications)
}

function measureRepetition({ traceIndex }: MeasurementInput): MeasurementValues {
  const job = findMostAppliedJob(traceIndex)
  const deliveries = job && countDeliveries(job)
  return { deliveries: deliveries === 1 ? undefined : deliveries, timesApplied: job && countApplications(job) }
}

const measurersByDrill: Record<DrillId, (input: MeasurementInput) => MeasurementValues> = {
  isolation: ({ traceIndex }) => ({
    namesUsed: listStructureNames(traceIndex).join(', '),
    unmarkedNames: findUnmarkedNames(traceIndex).length,
  }),

  contention: ({ traceIndex }) => ({
    updatesMade: listAcknowledgedJobs(traceIndex).length,
    updatesKept: listAcknowledgedJobs(traceIndex).filter((job) => getJobOutcome(traceIndex, job) === 'kept').length,
    appliedTwice: traceIndex.jobs.filter((job) => countApplications(job) > 1).length,
  }),

  skippedRemove({ traceIndex }) {
    const job = findMostAppliedJob(traceIndex)
    const [first, second] = job?.deliveries.toSorted((a, b) => a.ms - b.ms) ?? []
    return {
      secondsToReappear: first && second && toSeconds(second.ms - first.ms),
      timesApplied: job && countApplications(job),
    }
  },

  duplicateJob: measureRepetition,
  commitThenError: measureRepetition,

  ttlLoss({ traceIndex }) {
    const observation =
      findFailedCacheReads(traceIndex)[0] ?? findMaxBy(traceIndex.getEvents('look'), ({ wrongFor }) => wrongFor)
    if (!observation) return {}
    const secondsToRecover = observation.shown === observation.source ? toSeconds(observation.wrongFor) : undefined
    return { valueInSource: observation.source, valueShown: observation.shown ?? 'nil', secondsToRecover }
  },

  throttling({ traceIndex, chains, verdict }) {
    const longestChain = findMaxBy(chains, (chain) => getLastAttempt(chain).attempt ?? 1)
    if (!longestChain) return {}
    const attempts = getLastAttempt(longestChain).attempt ?? 1
    // A declared deadline or an accepted library finding lets a drill pass with more attempts than the plan expects.
    const mayExceedMaxAttempts = verdict === 'pass' && attempts > (traceIndex.bounds.maxAttempts ?? 0)
    const delays = computeRetryDelays(longestChain).slice(0, 20)
    return {
      mostAttempts: mayExceedMaxAttempts ? '' : attempts,
      delays: delays.length > 0 ? `${delays.map(toSeconds).join(', ')} s` : '-',
      jobsLost: filterJobsByOutcome(traceIndex, 'lost').length,
    }
  },

  exitDuringRetry({ traceIndex }) {
    const [closing] = traceIndex.getEvents('closing')
    const last = closing && traceIndex.drill.servers.get(closing.s)?.at(-1)
    return {
      valueBefore: listAcknowledgedJobs(traceIndex).length,
      valueAfter: filterJobsByOutcome(traceIndex, 'kept').length,
      secondsToClose: last && Math.min(toSeconds(last.ms - closing.ms), robloxLimits.bindToClose.seconds),
    }
  },

  logHygiene({ traceIndex, isAccepted }) {
    const failure = findFirstFailedCall(traceIndex)
    return {
      fieldsPresent: failure && findMissingFields(traceIndex, failure).length === 0,
      leaks: findLeaks(traceIndex).filter(({ library }) => !isAccepted('log-leak', library)).length,
    }
  },
}

/** Measurements that have no expectation. Any other could miss its expectation only because evidence is incomplete. */
const descriptiveIds = new Set(['namesUsed', 'secondsToReappear', 'delays'])

export function computeMeasurements(input: MeasurementInput): Record<string, string> {
  const { traceIndex, verdict } = input
  if (verdict === 'notApplicable') return {}
  const isDecided = verdict !== 'inconclusive' && traceIndex.gaps.length === 0
  const values = Object.entries(measurersByDrill[traceIndex.drill.kind](input))
  const definedValues = values.filter(([id, value]) => value !== undefined && (isDecided || descriptiveIds.has(id)))
  return Object.fromEntries(definedValues.map(([id, value]) => [id, String(value)]))
}
