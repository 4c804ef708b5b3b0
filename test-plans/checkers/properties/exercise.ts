import type { Message } from '../../common/language'
import type { CoreCriterion, DrillId } from '../../model/plan'
import {
  countApplications,
  countDeliveries,
  listStoppedServers,
  type JobHistory,
  type TraceIndex,
} from '../trace-index'
import { findFirstFailedCall } from './logs'
import { messages } from './messages'
import { createNotExercisedFinding, type RawFinding } from './raw-finding'
import { buildRetryChains, getLastAttempt } from './retries'

/** The criteria that each drill can pass. It can fail any of them. */
export const testedCriteria: Record<DrillId, readonly CoreCriterion[]> = {
  isolation: [],
  contention: ['durability', 'idempotency'],
  skippedRemove: ['durability', 'idempotency'],
  duplicateJob: ['idempotency'],
  ttlLoss: ['durability', 'recovery'],
  throttling: ['durability', 'boundedRetries'],
  exitDuringRetry: ['durability', 'boundedRetries'],
  commitThenError: ['durability', 'idempotency'],
  logHygiene: [],
}

function hasFault(traceIndex: TraceIndex, name: string): boolean {
  return traceIndex.getEvents('fault').some(({ fault }) => fault === name)
}

/** Whether two servers had overlapping writes for one player or, if effects are not stored, both processed jobs. */
function hasContention(traceIndex: TraceIndex): boolean {
  const contentionEvents = traceIndex.getEvents('met')
  if (traceIndex.drill.begin?.stored)
    return contentionEvents.some((event) =>
      contentionEvents.some(({ s, player }) => s !== event.s && player === event.player),
    )
  const deliveries = traceIndex.jobs.flatMap((job) => job.deliveries)
  const events = deliveries.length > 0 ? deliveries : traceIndex.jobs.flatMap((job) => job.reportedEffects)
  return new Set(events.map(({ s }) => s)).size > 1
}

/** Finds the applied jobs that were subjected to the kind of repetition that this drill injects. */
export function findRepeatedJobs(traceIndex: TraceIndex): JobHistory[] {
  const applied = traceIndex.jobs.filter((job) => countApplications(job) > 0)
  switch (traceIndex.drill.kind) {
    case 'skippedRemove':
      return applied.filter((job) => job.deliveries.length > Math.max(1, job.timesQueued))
    case 'commitThenError': {
      const affectedPlayers = new Set(
        traceIndex.abnormalCalls.map(({ injected, player }) => injected === 'afterCommit' && player),
      )
      return applied.filter((job) => affectedPlayers.has(job.player))
    }
    default:
      return applied.filter((job) => countDeliveries(job) > 1)
  }
}

function hasFaultedAcknowledgedJob(traceIndex: TraceIndex): boolean {
  const affectedPlayers = new Set(
    [...traceIndex.abnormalCalls, ...traceIndex.getEvents('fault'), ...traceIndex.getEvents('met')].map(
      ({ player }) => player,
    ),
  )
  const stoppedServers = listStoppedServers(traceIndex)
  // An expired key without a player, and a shared queue, affect every job.
  const affectsAllJobs =
    traceIndex.getEvents('fault').some(({ fault, player }) => fault === 'expiry' && player === undefined) ||
    (traceIndex.drill.kind === 'contention' && !traceIndex.drill.begin?.stored)
  return traceIndex.jobs.some(
    (job) =>
      job.acks.length > 0 &&
      (affectsAllJobs || affectedPlayers.has(job.player) || job.acks.some(({ s }) => stoppedServers.has(s))),
  )
}

/**
 * Player 1's saves are rejected until the game stops retrying. Real throttling or a server stop may end that earlier.
 */
function hasObservedRetryLimit(traceIndex: TraceIndex): boolean {
  const wasRejected = traceIndex.abnormalCalls.some(({ injected, player }) => injected === 'refused' && player === 1)
  const hasAbandonedRetries = (): boolean =>
    buildRetryChains(traceIndex)
      .map(getLastAttempt)
      .some(({ error, player = 0 }) => error && player > 0)
  return (
    (hasFault(traceIndex, 'burst') ? hasAbandonedRetries() : wasRejected) && listStoppedServers(traceIndex).size === 0
  )
}

interface Requirement {
  isMet: (traceIndex: TraceIndex) => boolean
  unmetMessage: Message
  fix?: Message
}

const failedCallRequirement: Requirement = {
  isMet: (traceIndex) => traceIndex.abnormalCalls.some(({ error, player = 0 }) => error && player > 0),
  unmetMessage: messages.noFailedCall,
}

const requirementsByCriterion: Record<CoreCriterion, Requirement> = {
  durability: {
    isMet: hasFaultedAcknowledgedJob,
    unmetMessage: messages.noFaultedJob,
    fix: messages.noFaultedJobFix,
  },
  idempotency: {
    isMet: (traceIndex) => findRepeatedJobs(traceIndex).length > 0,
    unmetMessage: messages.noRepeatedJob,
  },
  recovery: {
    isMet: (traceIndex) => new Set(traceIndex.getEvents('look').map(({ after }) => after)).size === 2,
    unmetMessage: messages.noCacheObservation,
  },
  boundedRetries: {
    isMet: (traceIndex) =>
      failedCallRequirement.isMet(traceIndex) &&
      (traceIndex.drill.kind !== 'throttling' || hasObservedRetryLimit(traceIndex)),
    unmetMessage: messages.retryLimitNotObserved,
  },
}

const requirementsByDrill: Partial<Record<DrillId, Requirement>> = {
  isolation: {
    isMet: (traceIndex) => traceIndex.getEvents('open').length > 0,
    unmetMessage: messages.noStoreOpened,
    fix: messages.noStoreOpenedFix,
  },
  contention: {
    isMet: hasContention,
    unmetMessage: messages.noContention,
    fix: messages.noContentionFix,
  },
  skippedRemove: {
    isMet: (traceIndex) => traceIndex.abnormalCalls.some(({ injected }) => injected === 'skipped'),
    unmetMessage: messages.noQueueRemoval,
    fix: messages.noQueueRemovalFix,
  },
  ttlLoss: {
    isMet: (traceIndex) => hasFault(traceIndex, 'expiry'),
    unmetMessage: messages.noCacheExpiry,
    fix: messages.noCacheExpiryFix,
  },
  exitDuringRetry: {
    isMet: (traceIndex) => hasFault(traceIndex, 'stall') && traceIndex.getEvents('closing').length > 0,
    unmetMessage: messages.noCloseDuringSave,
  },
  logHygiene: { ...failedCallRequirement, isMet: (traceIndex) => findFirstFailedCall(traceIndex) !== undefined },
}

/** A criterion can pass only if the drill injected a fault that exercised it. */
export function checkExercised(traceIndex: TraceIndex): RawFinding[] {
  const { kind } = traceIndex.drill
  const drillRequirement = requirementsByDrill[kind]
  if (drillRequirement && !drillRequirement.isMet(traceIndex))
    return [createNotExercisedFinding(undefined, drillRequirement.unmetMessage, drillRequirement.fix)]
  return testedCriteria[kind].flatMap((criterion) => {
    const { isMet, unmetMessage, fix } = requirementsByCriterion[criterion]
    return isMet(traceIndex) ? [] : [createNotExercisedFinding(criterion, unmetMessage, fix)]
  })
}
