import { joinMessages, type Message } from '../../common/language'
import type { CallEvent, TraceEventOfType } from '../../trace/events'
import { describeLibraryOrigin, describeServerTime, joinSentences } from '../../trace/messages'
import { leakNames } from '../../trace/event-messages'
import type { TraceIndex } from '../trace-index'
import { messages } from './messages'
import { pickFirstPerLibrary, type RawFinding } from './raw-finding'

const fieldNames = new Map<string, Message>([
  ['structure', messages.structureField],
  ['job', messages.jobField],
  ['attempt', messages.attemptField],
  ['error', messages.errorField],
])

export function findFirstFailedCall(traceIndex: TraceIndex): CallEvent | undefined {
  return traceIndex.abnormalCalls.find(({ injected }) => injected === 'refused')
}

function listLogsAfter(traceIndex: TraceIndex, failure: CallEvent): TraceEventOfType<'log'>[] {
  return traceIndex.getEvents('log').filter(({ s, n }) => s === failure.s && n > failure.n)
}

export function findMissingFields(traceIndex: TraceIndex, failure: CallEvent): Message[] {
  const present = new Set(listLogsAfter(traceIndex, failure).flatMap(({ has }) => has))
  // An autosave that fails after its jobs were acknowledged belongs to no job.
  const acks = traceIndex.jobs.flatMap((job) => (job.player === failure.player ? job.acks : []))
  if (acks.some(({ s, n }) => s === failure.s && n < failure.n)) present.add('job')
  return [...fieldNames].flatMap(([field, name]) => (present.has(field) ? [] : [name]))
}

export function findLeaks(traceIndex: TraceIndex): TraceEventOfType<'log'>[] {
  return traceIndex.getEvents('log').filter(({ leak }) => leak)
}

function createLeakFinding(log: TraceEventOfType<'log'>): RawFinding {
  const leakName = leakNames[log.leak ?? 'secret']
  const sentence = messages.logLeak(describeServerTime(log), leakName)
  return {
    rule: 'log-leak',
    severity: 'fail',
    sentence: joinSentences(sentence, describeLibraryOrigin(log.library)),
    fix: messages.logLeakFix,
    library: log.library,
    witness: [log],
  }
}

export function checkLogHygiene(traceIndex: TraceIndex): RawFinding[] {
  const findings = pickFirstPerLibrary(findLeaks(traceIndex), ({ library }) => library).map(createLeakFinding)
  const failure = findFirstFailedCall(traceIndex)
  // A missing line may be the one that contained the field.
  const missing = failure && traceIndex.gaps.length === 0 ? findMissingFields(traceIndex, failure) : []
  if (!failure || missing.length === 0) return findings
  const names = joinMessages(missing, ', ')
  const sentence = messages.logFieldsMissing(names)
  const example = 'warn(`{storeName} job={jobId} attempt={attempt} error={problem}`)'
  const fix = messages.logFieldsMissingFix(example)
  const witness = [failure, ...listLogsAfter(traceIndex, failure).slice(0, 3)]
  return [...findings, { rule: 'log-fields-missing', severity: 'fail', sentence, fix, witness }]
}
