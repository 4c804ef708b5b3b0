import type { Message } from '../common/language'
import type { TraceEvent, TraceEventOfType } from './events'
import { messages } from './messages'
import type { DrillTrace } from './reader'

export interface TraceGap {
  server: string
  sentence: Message
  /** The events on either side of the gap. */
  edges: TraceEvent[]
}

/** Finds the auditor's record of the last line of `server`. It is near the end of the auditor's events. */
function findHeardEvent(drill: DrillTrace, server: string): TraceEventOfType<'heard'> | undefined {
  for (const events of drill.servers.values()) {
    const heard = events.findLast((event) => event.e === 'heard' && event.server === server)
    if (heard) return heard as TraceEventOfType<'heard'>
  }
  return undefined
}

function findServerGap(drill: DrillTrace, server: string): TraceGap | undefined {
  const events = drill.servers.get(server) ?? []
  const last = events.at(-1)
  const createGap = (sentence: Message, ...edges: (TraceEvent | undefined)[]): TraceGap => ({
    server,
    sentence,
    edges: edges.filter((edge) => edge !== undefined),
  })
  const describeMissingLine = (line: number): Message => messages.missingLine(line, server)

  const disputed = drill.disputed.filter((event) => event.s === server)
  if (disputed[0]) {
    const sentence = messages.conflictingLines(server, disputed[0].n)
    return createGap(sentence, disputed[0], disputed[1])
  }
  if (!last) return createGap(messages.noServerLines(server))
  if (last.n !== events.length) {
    const index = events.findIndex((event, eventIndex) => event.n !== eventIndex + 1)
    return createGap(describeMissingLine(index + 1), events[index - 1], events[index])
  }
  if (events[0]?.e !== 'begin') return createGap(describeMissingLine(1), events[0])
  if (drill.begin && !drill.begin.roster.includes(server)) {
    return createGap(messages.notOnRoster(server), events[0])
  }
  if (last.e === 'end' || last.e === 'stop') return undefined
  const heard = findHeardEvent(drill, server)
  if (heard?.stopped) return heard.last > last.n ? createGap(describeMissingLine(last.n + 1), last, heard) : undefined
  return createGap(messages.noEndEvent(server), last)
}

/** Lists the servers on the roster, and any other server that has lines. */
export function listServers(drill: DrillTrace): string[] {
  return [...new Set([...(drill.begin?.roster ?? []), ...drill.servers.keys()])]
}

/** Finds the first gap on each server. */
export function findGaps(drill: DrillTrace): TraceGap[] {
  return listServers(drill).flatMap((server) => findServerGap(drill, server) ?? [])
}

/** Whether no more lines are expected: the trace has no gaps, or the first server aborted during calibration. */
export function isFinished(drill: DrillTrace): boolean {
  const firstServerEvents = drill.servers.get(drill.begin?.roster[0] ?? '') ?? []
  const isAborted =
    firstServerEvents.at(-1)?.e === 'end' &&
    firstServerEvents.some((event) => event.e === 'calibration' && event.problem)
  return isAborted || findGaps(drill).length === 0
}
