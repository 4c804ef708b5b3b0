/** The events of a trace. docs/trace-format.md explains each field. */
export const traceVersion = 1

type TypeGuard<Value> = (value: unknown) => value is Value

const number = (value: unknown): value is number => typeof value === 'number' && Number.isFinite(value)
const text = (value: unknown): value is string => typeof value === 'string'
const boolean = (value: unknown): value is boolean => typeof value === 'boolean'
const optional =
  <Value>(test: TypeGuard<Value>) =>
  (value: unknown): value is Value | undefined =>
    value === undefined || test(value)
const listOf =
  <Value>(test: TypeGuard<Value>) =>
  (value: unknown): value is Value[] =>
    Array.isArray(value) && value.every(test)
const oneOf =
  <const Values extends string[]>(...values: Values) =>
  (value: unknown): value is Values[number] =>
    values.includes(value as string)

const optionalNumber = optional(number)
const optionalText = optional(text)
const stoppedBy = oneOf('crash', 'shutdown')
const jobFields = { job: number, player: number }
const storeFields = { kind: oneOf('dataStore', 'hashMap', 'sortedMap', 'queue'), store: text, library: optionalText }

// Plain predicates instead of valibot, whose validation takes several times as long as parsing the line.
const shapes = {
  begin: {
    roster: listOf(text),
    where: oneOf('studio', 'published', 'simulation'),
    stored: boolean,
    started: number,
    game: number,
    maxAttempts: number,
    maxStaleAge: number,
    retryDeadline: optionalNumber,
    lossWindow: optionalNumber,
    set: optional(listOf(text)),
  },
  open: { ...storeFields, scope: optionalText, invisibility: optionalNumber },
  calibration: {
    problem: optional(oneOf('unreadable', 'bypassed', 'nothingSaved', 'wrongAmount', 'nothingHappened')),
  },
  notApplicable: {},
  call: {
    ...storeFields,
    op: text,
    took: number,
    key: optionalText,
    player: optionalNumber,
    job: optionalNumber,
    attempt: optionalNumber,
    wait: optionalNumber,
    age: optionalNumber,
    ttl: optionalNumber,
    runs: optionalNumber,
    cancelled: optional(boolean),
    adds: optional(listOf(number)),
    holds: optional(listOf(number)),
    error: optional(oneOf('throttled', 'configuration', 'unknown')),
    injected: optional(oneOf('refused', 'afterCommit', 'skipped')),
    script: optionalText,
    line: optionalNumber,
  },
  submit: jobFields,
  deliver: jobFields,
  ack: { ...jobFields, by: oneOf('game', 'removal') },
  happened: { ...jobFields, outcome: optionalText },
  declined: jobFields,
  join: { player: number },
  leave: { player: number },
  met: { player: number },
  fault: { fault: text, player: optionalNumber },
  threw: { part: text, text },
  log: {
    has: listOf(text),
    leak: optional(oneOf('userId', 'playerName', 'email', 'secret')),
    text: optionalText,
    library: optionalText,
  },
  look: { player: number, after: oneOf('expiry', 'error'), source: number, shown: optionalNumber, wrongFor: number },
  calm: {},
  closing: {},
  alive: { retrying: boolean },
  stop: { by: stoppedBy },
  heard: { server: text, last: number, stopped: optional(stoppedBy) },
  settled: { quiet: boolean, queued: boolean },
  audit: { player: number, jobs: listOf(number), times: listOf(number), stray: optional(boolean) },
  end: {},
}

type Shapes = typeof shapes
type GuardedType<Field> = Field extends TypeGuard<infer Value> ? Value : never

export type EventName = keyof Shapes

interface EventHeader {
  /** The format's version. */
  sp: number
  /** The drill's id. */
  d: string
  /** The server. */
  s: string
  /** The sequence number on that server, from 1. */
  n: number
  /** Milliseconds since the drill began, on that server's clock. */
  ms: number
}

export type TraceEventOfType<Name extends EventName> = Name extends EventName
  ? EventHeader & { e: Name } & { [Field in keyof Shapes[Name]]: GuardedType<Shapes[Name][Field]> }
  : never
export type TraceEvent = TraceEventOfType<EventName>
export type CallEvent = TraceEventOfType<'call'>

const sequenceNumber = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) > 0
const headerShape = { sp: number, d: text, s: text, n: sequenceNumber, ms: number, e: text }

interface Layout {
  fields: Map<string, { test: TypeGuard<unknown>; isRequired: boolean }>
  requiredCount: number
}

function buildLayout(shape: Record<string, TypeGuard<unknown>>): Layout {
  const fields = Object.entries({ ...headerShape, ...shape }).map(
    ([name, test]) => [name, { test, isRequired: !test(undefined) }] as const,
  )
  return { fields: new Map(fields), requiredCount: fields.filter(([, { isRequired }]) => isRequired).length }
}

const layouts = new Map<unknown, Layout>(Object.entries(shapes).map(([name, shape]) => [name, buildLayout(shape)]))

/** Iterates over the fields that are present, since looking up absent fields costs more than parsing the line. */
export function isTraceEvent(line: Record<string, unknown>): line is Record<string, unknown> & TraceEvent {
  const layout = layouts.get(line.e)
  if (!layout) return false
  let requiredCount = 0
  for (const name in line) {
    const field = layout.fields.get(name)
    if (!field?.test(line[name])) return false
    if (field.isRequired) requiredCount++
  }
  return requiredCount === layout.requiredCount
}
