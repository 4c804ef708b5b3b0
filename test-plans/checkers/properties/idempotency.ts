import type { Message } from '../../common/language'
import type { TraceEvent } from '../../trace/events'
import { describeMoreJobs, describeServerTime, describeTimes, joinSentences } from '../../trace/messages'
import { countApplications, type JobHistory, type TraceIndex } from '../trace-index'
import { messages } from './messages'
import type { RawFinding } from './raw-finding'

/** Returns the first two effects. Writes of unknown outcome count only if fewer than two writes are confirmed. */
function getFirstEffects(job: JobHistory): TraceEvent[] {
  const confirmedWrites = job.writes.filter((call) => !call.error || call.injected === 'afterCommit')
  const effects: TraceEvent[] = job.audit
    ? confirmedWrites.length >= 2
      ? confirmedWrites
      : job.writes
    : job.reportedEffects
  return effects.toSorted((a, b) => a.ms - b.ms).slice(0, 2)
}

function describeRepetitionCause(job: JobHistory, first: TraceEvent): Message | undefined {
  if (first.e === 'call' && first.error) {
    return messages.afterWriteError
  }
  if (job.deliveries.length > Math.max(1, job.timesQueued)) {
    return messages.afterRedelivery
  }
  return job.submits.length > 1 ? messages.afterResubmission : undefined
}

function describeRepeatedEffect(job: JobHistory, [first, second]: readonly TraceEvent[]): Message {
  const count = describeTimes(countApplications(job))
  const effects = first &&
    second && {
      qualifier: countApplications(job) > 2 ? messages.firstTwoEffects : undefined,
      first: describeServerTime(first),
      second: describeServerTime(second),
      cause: describeRepetitionCause(job, first),
    }
  return messages.effectTwice(job.number, count, job.audit !== undefined, effects)
}

export function checkIdempotency(traceIndex: TraceIndex): RawFinding[] {
  const repeated = traceIndex.jobs.filter((job) => countApplications(job) > 1 && !job.audit?.event.stray)
  const [job] = repeated
  if (!job) return []
  const effects = getFirstEffects(job)
  const deliveries = job.deliveries.length > 0 ? job.deliveries : job.submits
  const skipped = traceIndex.abnormalCalls.find((call) => call.injected === 'skipped' && call.job === job.number)
  return [
    {
      rule: 'effect-twice',
      severity: 'fail',
      criterion: 'idempotency',
      sentence: joinSentences(describeRepeatedEffect(job, effects), describeMoreJobs(repeated.length - 1)),
      fix: messages.effectTwiceFix,
      witness: [...deliveries.toSorted((a, b) => a.ms - b.ms).slice(0, 2), skipped, ...effects, job.audit?.event],
    },
  ]
}
