import type { TraceEventOfType } from '../../trace/events'
import { countApplications, listStoppedServers, type JobHistory, type TraceIndex } from '../trace-index'

/**
 * `excused`: lost within the declared loss window, or together with the player's server. `unknown`: the lines that
 * would decide the outcome are missing.
 */
export type JobOutcome = 'kept' | 'lost' | 'pending' | 'excused' | 'unacknowledged' | 'unknown'

/** The number of attempts after which the loss window covers an abandoned save. */
const minSaveAttempts = 3
const saveOperations = new Set(['SetAsync', 'UpdateAsync', 'IncrementAsync'])

/** Whether faults had stopped, the servers were idle, and none processed a job after its last report to the auditor. */
export function isSettled(traceIndex: TraceIndex): boolean {
  const hasLaterWork = traceIndex
    .getEvents('heard')
    .some(({ server, last }) => (traceIndex.lastJobSequence.get(server) ?? 0) > last)
  return (traceIndex.getEvents('settled')[0]?.quiet ?? false) && !hasLaterWork
}

/** Decided by sequence numbers, never by comparing clocks. */
function precedesAudit(traceIndex: TraceIndex, ack: TraceEventOfType<'ack'>): boolean {
  const [settled] = traceIndex.getEvents('settled')
  if (ack.s === settled?.s) return ack.n < settled.n
  return traceIndex.getEvents('heard').some(({ server, last }) => server === ack.s && ack.n <= last)
}

function isWithinLossWindow(traceIndex: TraceIndex, ack: TraceEventOfType<'ack'>): boolean {
  const { lossWindow, maxAttempts = minSaveAttempts } = traceIndex.bounds
  if (!lossWindow || ack.by !== 'game') return false
  const crash = traceIndex.getEvents('stop').find((stop) => stop.s === ack.s && stop.by === 'crash')
  const lastAttempt = traceIndex.abnormalCalls.findLast(
    ({ s, n, player, kind, op }) =>
      s === ack.s && n > ack.n && player === ack.player && kind === 'dataStore' && saveOperations.has(op),
  )
  const savedLater = traceIndex.sourceWrites
    .get(ack.player)
    ?.some((call) => call.s === ack.s && call.n > ack.n && !call.error)
  const isAbandoned =
    lastAttempt?.error && (lastAttempt.attempt ?? 1) >= Math.min(minSaveAttempts, maxAttempts) && !savedLater
  const end = isAbandoned ? lastAttempt : crash
  return end !== undefined && end.ms - ack.ms <= lossWindow * 1000
}

/** Whether every server that accepted this unstored job has stopped, which also disconnects its player. */
function isPlayerDisconnected(traceIndex: TraceIndex, job: JobHistory): boolean {
  return (
    !traceIndex.drill.begin?.stored &&
    job.submits.length > 0 &&
    job.submits.every(({ s }) => listStoppedServers(traceIndex).has(s))
  )
}

function mayBeQueued(traceIndex: TraceIndex, job: JobHistory): boolean {
  const removals = job.acks.filter(({ by }) => by === 'removal').length
  return (traceIndex.getEvents('settled')[0]?.queued ?? false) && job.timesQueued > removals
}

/** If lines are missing, a loss is provable only if none of them could have excused it. */
function isProvable(traceIndex: TraceIndex, job: JobHistory): boolean {
  const { begin } = traceIndex.drill
  const [settled] = traceIndex.getEvents('settled')
  if (!begin || !settled || (begin.stored && (!job.audit || job.audit.event.stray))) return false
  return traceIndex.gaps.length === 0 || (begin.stored && !traceIndex.bounds.lossWindow && !settled.queued)
}

export function getJobOutcome(traceIndex: TraceIndex, job: JobHistory): JobOutcome {
  if (countApplications(job) > 0 || (job.declined && !traceIndex.drill.begin?.stored)) return 'kept'
  if (!isProvable(traceIndex, job)) return 'unknown'
  if (isPlayerDisconnected(traceIndex, job)) return 'excused'
  if (!isSettled(traceIndex) || mayBeQueued(traceIndex, job)) return 'pending'
  if (job.acks.length === 0) return 'unacknowledged'
  if (!job.acks.some((ack) => precedesAudit(traceIndex, ack))) return 'pending'
  // A loss window covers unsaved jobs, but not jobs that were saved and then overwritten.
  if (job.writes.some(({ error, injected }) => !error || injected === 'afterCommit')) return 'lost'
  return job.acks.every((ack) => isWithinLossWindow(traceIndex, ack)) ? 'excused' : 'lost'
}

export function filterJobsByOutcome(traceIndex: TraceIndex, outcome: JobOutcome): JobHistory[] {
  return traceIndex.jobs.filter((job) => getJobOutcome(traceIndex, job) === outcome)
}
