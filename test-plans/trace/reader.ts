import { UserError } from '../common/user-error'
import { drillIds, type DrillId } from '../model/plan'
import { isTraceEvent, traceVersion, type TraceEvent, type TraceEventOfType } from './events'
import { messages } from './messages'

export interface DrillTrace {
  id: string
  kind: DrillId
  /** Each server's events, ordered by sequence number and deduplicated. */
  servers: Map<string, TraceEvent[]>
  /** Different events with the same server and sequence number. All of them are excluded from `servers`. */
  disputed: TraceEvent[]
  /** Where, when and under which bounds the drill ran. Undefined if every server's first line is missing. */
  begin: TraceEventOfType<'begin'> | undefined
}

// The probe escapes braces in text, so a line that was truncated or joined to another cannot match.
const traceLinePattern = /\{"sp":\d[^{}\n]*\}/g
const maxLineLength = 2000

/**
 * Parses all lines in one call, which is faster than one call each. Damaged lines are found by bisection and skipped.
 */
function parseLines(lines: readonly string[]): Record<string, unknown>[] {
  try {
    const parsed = JSON.parse(`[${lines.join()}]`) as Record<string, unknown>[]
    // Two damaged lines could parse as one value.
    if (parsed.length === lines.length) return parsed
  } catch {
    if (lines.length === 1) return []
  }
  const half = lines.length >> 1
  return [...parseLines(lines.slice(0, half)), ...parseLines(lines.slice(half))]
}

function createVersionError(version: unknown): UserError {
  return new UserError(messages.unsupportedVersion(String(version), traceVersion))
}

function isInOrder(events: readonly TraceEvent[]): boolean {
  return events.every((event, index) => index === 0 || event.n > events[index - 1]!.n)
}

/** Sorts by sequence number, drops duplicates, and moves conflicting events to `disputed`. */
function reconcile(events: readonly TraceEvent[], disputed: TraceEvent[]): TraceEvent[] {
  const sorted = events.toSorted((a, b) => a.n - b.n)
  const uniqueEvents: TraceEvent[] = []
  let end = 0
  while (end < sorted.length) {
    const start = end
    const first = sorted[start]!
    while (sorted[end]?.n === first.n) end++
    if (end === start + 1) {
      uniqueEvents.push(first)
      continue
    }
    const versions = new Map(sorted.slice(start, end).map((event) => [JSON.stringify(event), event]))
    if (versions.size === 1) uniqueEvents.push(first)
    else for (const line of [...versions.keys()].sort()) disputed.push(versions.get(line)!)
  }
  return uniqueEvents
}

function toDrill(id: string, kind: DrillId, lines: Map<string, TraceEvent[]>): DrillTrace {
  const drill: DrillTrace = { id, kind, servers: new Map(), disputed: [], begin: undefined }
  for (const server of [...lines.keys()].sort()) {
    const unsorted = lines.get(server)!
    const events = isInOrder(unsorted) ? unsorted.slice() : reconcile(unsorted, drill.disputed)
    drill.servers.set(server, events)
    if (events[0]?.e === 'begin') drill.begin ??= events[0]
  }
  return drill
}

/** Extracts trace lines from raw lines, copied Output text or a Studio log, however the text is split into chunks. */
export class TraceReader {
  readonly #eventsByDrill = new Map<string, Map<string, TraceEvent[]>>()
  #currentDrill = { id: '', servers: new Map<string, TraceEvent[]>() }
  #partialLine = ''
  /** Trace lines found so far, including duplicates. */
  lineCount = 0

  /** Throws a `UserError` on a line of another format version. */
  add(chunk: string): void {
    const text = this.#partialLine + chunk
    const braceIndex = text.lastIndexOf('{')
    const hasPartialLine =
      braceIndex >= 0 && text.length - braceIndex < maxLineLength && !text.includes('}', braceIndex)
    this.#partialLine = hasPartialLine ? text.slice(braceIndex) : ''
    for (const line of parseLines(text.match(traceLinePattern) ?? [])) {
      if (line.sp !== traceVersion) throw createVersionError(line.sp)
      if (isTraceEvent(line)) this.#addEvent(line)
    }
  }

  /** Discards the buffered partial line. Call it before adding chunks from another source. */
  end(): void {
    this.#partialLine = ''
  }

  /** Returns the drills in order of first appearance. */
  drills(): DrillTrace[] {
    return [...this.#eventsByDrill].flatMap(([id, lines]) => {
      const kind = drillIds.find((drillId) => id.startsWith(`${drillId}.`))
      return kind ? [toDrill(id, kind, lines)] : []
    })
  }

  #addEvent(event: TraceEvent): void {
    this.lineCount++
    if (event.d !== this.#currentDrill.id) {
      this.#currentDrill = { id: event.d, servers: this.#eventsByDrill.get(event.d) ?? new Map() }
      this.#eventsByDrill.set(event.d, this.#currentDrill.servers)
    }
    const { id, servers } = this.#currentDrill
    // Interns the id, so that a million events share one string.
    event.d = id
    const events = servers.get(event.s)
    if (events) events.push(event)
    else servers.set(event.s, [event])
  }
}

export function readDrills(text: string): DrillTrace[] {
  const reader = new TraceReader()
  reader.add(text)
  return reader.drills()
}

function serializeEvent(event: TraceEvent): string {
  const members = JSON.stringify(event).slice(1, -1).replaceAll('{', '\\u007b').replaceAll('}', '\\u007d')
  return `{${members}}\n`
}

/** Serializes only the drill's lines. The output does not depend on the order in which they were read. */
export function serializeTrace(drill: DrillTrace): string {
  return [...drill.servers.values(), drill.disputed].map((events) => events.map(serializeEvent).join('')).join('')
}
