import type { TraceEventOfType } from '../../trace/events'
import { joinSentences, toSeconds } from '../../trace/messages'
import type { TraceIndex } from '../trace-index'
import { messages } from './messages'
import type { RawFinding } from './raw-finding'

type CacheObservation = TraceEventOfType<'look'>

export function hasCache(traceIndex: TraceIndex): boolean {
  return traceIndex.structures.some(({ kind }) => kind === 'hashMap' || kind === 'sortedMap')
}

export function findFailedCacheReads(traceIndex: TraceIndex): CacheObservation[] {
  const { maxStaleAge } = traceIndex.bounds
  if (maxStaleAge === undefined || !hasCache(traceIndex)) return []
  const maxStaleMs = maxStaleAge * 1000
  return traceIndex
    .getEvents('look')
    .filter(({ shown, source, wrongFor }) => (shown === source ? wrongFor > maxStaleMs : wrongFor >= maxStaleMs))
}

function createStaleValueFinding(traceIndex: TraceIndex, observation: CacheObservation): RawFinding {
  const { player, shown, source, after, wrongFor } = observation
  const condition = after === 'expiry' ? messages.afterCacheExpiry : messages.duringCacheError
  const shownValue = shown === source ? messages.wrongValue : messages.shownValue(shown)
  const sentence = messages.staleValue(condition, player, shownValue, source)
  const duration = wrongFor > 0 && messages.staleDuration(toSeconds(wrongFor), traceIndex.bounds.maxStaleAge)
  const fault = traceIndex
    .getEvents('fault')
    .findLast((event) =>
      after === 'expiry'
        ? event.fault === 'expiry' && (event.player ?? player) === player
        : event.fault === 'cacheDown',
    )
  return {
    rule: after === 'expiry' ? 'not-rebuilt' : 'no-fallback',
    severity: 'fail',
    criterion: 'recovery',
    sentence: joinSentences(sentence, duration),
    fix: messages.staleValueFix,
    witness: [fault, observation],
  }
}

export function checkRecovery(traceIndex: TraceIndex): RawFinding[] {
  const failed = findFailedCacheReads(traceIndex)
  const firstPerCause = (['expiry', 'error'] as const).flatMap(
    (after) => failed.find((observation) => observation.after === after) ?? [],
  )
  if (firstPerCause.length > 0)
    return firstPerCause.map((observation) => createStaleValueFinding(traceIndex, observation))
  const unfinishedObservation = traceIndex.getEvents('look').find(({ shown, source }) => shown !== source)
  if (!unfinishedObservation || !hasCache(traceIndex)) return []
  const sentence = messages.staleAgeNotReached
  return [
    {
      rule: 'bound-not-reached',
      severity: 'inconclusive',
      criterion: 'recovery',
      sentence,
      fix: messages.runAgain,
      witness: [unfinishedObservation],
    },
  ]
}
