import type { Message } from '../../common/language'
import type { CallEvent, TraceEvent } from '../../trace/events'
import { describeMoreJobs, describeServerTime, joinSentences } from '../../trace/messages'
import type { JobHistory, TraceIndex } from '../trace-index'
import { filterJobsByOutcome, isSettled } from './job-outcomes'
import { messages } from './messages'
import type { RawFinding } from './raw-finding'

interface LossCause {
  rule: string
  description: Message
  fix: Message
  events: (TraceEvent | undefined)[]
}

/** Finds the write that overwrote `written` with a value lacking `job`, preferring the value that the audit read. */
function findOverwrite(traceIndex: TraceIndex, job: JobHistory, written: CallEvent): CallEvent | undefined {
  const audit = job.audit?.event
  const auditedJobs = audit?.jobs.filter((_, index) => audit.times[index]).join()
  const writesWithoutJob = (traceIndex.sourceWrites.get(job.player) ?? []).filter(
    (call) => !call.holds?.includes(job.number) && (call.s !== written.s || call.n > written.n),
  )
  return writesWithoutJob.find((call) => call.holds?.join() === auditedJobs) ?? writesWithoutJob.at(-1)
}

function findLossCause(traceIndex: TraceIndex, job: JobHistory, ack: TraceEvent): LossCause {
  if (!traceIndex.drill.begin?.stored) {
    return {
      rule: 'request-vanished',
      description: messages.requestVanishedCause,
      fix: messages.requestVanishedFix,
      events: [job.submits[0], job.acks.at(-1)],
    }
  }
  const written = job.writes.find((call) => !call.error)
  const overwrite = written && findOverwrite(traceIndex, job, written)
  if (overwrite) {
    return {
      rule: 'update-overwritten',
      description: messages.overwrittenCause(describeServerTime(overwrite)),
      fix: messages.overwrittenFix,
      events: [written, overwrite],
    }
  }
  const failedCall = traceIndex.abnormalCalls.findLast(
    (call) => call.player === job.player && call.kind === 'dataStore' && call.error,
  )
  const stop = [...traceIndex.getEvents('closing'), ...traceIndex.getEvents('stop')].find(({ s }) => s === ack.s)
  if (stop) {
    return {
      rule: 'lost-at-exit',
      description: messages.lostAtExitCause,
      fix: messages.lostAtExitFix,
      events: [failedCall, stop, traceIndex.getEvents('stop').find(({ s }) => s === ack.s)],
    }
  }
  const description = failedCall ? messages.saveFailedCause : messages.notInSourceCause
  return { rule: 'acknowledged-lost', description, fix: messages.acknowledgedLostFix, events: [failedCall] }
}

function createLossFinding(traceIndex: TraceIndex, job: JobHistory, otherJobCount: number): RawFinding {
  const ack = job.acks[0]!
  const { rule, description, fix, events } = findLossCause(traceIndex, job, ack)
  const sentence = messages.jobLost(job.number, describeServerTime(ack), description)
  const witness = [ack, ...events, job.audit?.event ?? traceIndex.getEvents('settled')[0]]
  return {
    rule,
    severity: 'fail',
    criterion: 'durability',
    sentence: joinSentences(sentence, describeMoreJobs(otherJobCount)),
    fix,
    witness,
  }
}

function createPendingFinding(
  traceIndex: TraceIndex,
  criterion: RawFinding['criterion'],
  pending: readonly JobHistory[],
): RawFinding {
  const [first] = pending
  return {
    rule: 'still-pending',
    severity: 'inconclusive',
    criterion,
    sentence: first ? messages.jobPending(first.number) : messages.gameNotSettled,
    fix: messages.pendingFix,
    witness: [first?.submits[0], first?.deliveries.at(-1), traceIndex.getEvents('settled')[0]],
  }
}

export function checkDurability(traceIndex: TraceIndex): RawFinding[] {
  const findings: RawFinding[] = []
  const lost = filterJobsByOutcome(traceIndex, 'lost')
  if (lost[0]) findings.push(createLossFinding(traceIndex, lost[0], lost.length - 1))

  const excused = filterJobsByOutcome(traceIndex, 'excused')
  if (excused[0] && traceIndex.drill.begin?.stored) {
    findings.push({
      rule: 'within-loss-window',
      severity: 'warning',
      criterion: 'durability',
      sentence: messages.withinLossWindow(excused.length, traceIndex.bounds.lossWindow),
      fix: messages.withinLossWindowFix,
      witness: [excused[0].acks[0], excused[0].audit?.event],
    })
  }
  return findings
}

/** A pending job could still be lost or applied twice. */
export function checkPendingJobs(traceIndex: TraceIndex): RawFinding[] {
  const pending = filterJobsByOutcome(traceIndex, 'pending')
  if (!isSettled(traceIndex)) return [createPendingFinding(traceIndex, undefined, pending)]
  return pending.length > 0 ? [createPendingFinding(traceIndex, 'durability', pending)] : []
}
