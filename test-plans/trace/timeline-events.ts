import type { TimelineEvent } from '../model/evidence'
import { describeEvent } from './event-messages'
import type { TraceEvent } from './events'
import type { DrillTrace } from './reader'

function getEventKind(event: TraceEvent, isRehearsal: boolean): TimelineEvent['kind'] {
  switch (event.e) {
    case 'call':
      if (event.injected || (event.error && isRehearsal)) return 'injectedFault'
      return event.error ? 'realFault' : 'call'
    case 'stop':
      return event.by === 'crash' ? 'injectedFault' : 'server'
    case 'submit':
    case 'deliver':
    case 'ack':
    case 'happened':
    case 'declined':
    case 'join':
    case 'leave':
      return 'job'
    case 'met':
    case 'fault':
    case 'closing':
      return 'injectedFault'
    case 'threw':
      return 'error'
    case 'log':
      return 'log'
    case 'look':
    case 'audit':
    case 'calibration':
    case 'settled':
      return 'audit'
    case 'heard':
    case 'open':
    case 'begin':
    case 'notApplicable':
    case 'calm':
    case 'alive':
    case 'end':
      return 'server'
  }
}

/** In a rehearsal every error was injected, by the probe or by the simulation. */
export function toTimelineEvent(event: TraceEvent, isRehearsal: boolean): TimelineEvent {
  const kind = getEventKind(event, isRehearsal)
  const label = describeEvent(event)
  const sourceLocation = event.e === 'call' && event.script ? { place: `${event.script}:${event.line}` } : {}
  return { server: event.s, sequence: event.n, at: event.ms / 1000, kind, label, ...sourceLocation }
}

/** A rehearsal's id ends with its numeric seed, so any line identifies it. Other ids have a letter in that segment. */
export function isRehearsal(drill: DrillTrace): boolean {
  return drill.begin?.where === 'simulation' || /\.\d+$/.test(drill.id)
}

/** Time is only roughly comparable between servers. */
const compareByTime = (a: TraceEvent, b: TraceEvent): number => a.ms - b.ms || a.n - b.n

export function toTimelineEvents(drill: DrillTrace, events: readonly TraceEvent[]): TimelineEvent[] {
  const rehearsed = isRehearsal(drill)
  return events.toSorted(compareByTime).map((event) => toTimelineEvent(event, rehearsed))
}

export type TimelineReader = (from?: number, to?: number) => Iterable<TimelineEvent>

/**
 * Yields events in time order. Labels are built on demand, since retaining those of a long drill causes GC pressure.
 */
export function createTimelineReader(drill: DrillTrace): TimelineReader {
  const events = [...drill.servers.values()].flat().sort(compareByTime)
  const rehearsed = isRehearsal(drill)
  return function* (from, to) {
    for (const event of events.slice(from, to)) yield toTimelineEvent(event, rehearsed)
  }
}
