import type { DrillSettings } from '../model/drill-settings'
import type { StructureUse } from '../model/evidence'
import { findGaps, type TraceGap } from '../trace/completeness'
import type { CallEvent, EventName, TraceEvent, TraceEventOfType } from '../trace/events'
import type { DrillTrace } from '../trace/reader'

/** All trace events of one job. */
export interface JobHistory {
  number: number
  player: number
  submits: TraceEventOfType<'submit'>[]
  deliveries: TraceEventOfType<'deliver'>[]
  acks: TraceEventOfType<'ack'>[]
  /** Writes that added the job to the source, or may have. */
  writes: CallEvent[]
  /** One `happened` event for each distinct outcome. */
  reportedEffects: TraceEventOfType<'happened'>[]
  declined: boolean
  timesQueued: number
  audit: { event: TraceEventOfType<'audit'>; times: number } | undefined
}

type IndexedEventName = Exclude<
  EventName,
  'call' | 'submit' | 'deliver' | 'ack' | 'happened' | 'declined' | 'join' | 'leave'
>

/** A drill's events, indexed in one pass for the checkers. Calibration jobs are excluded. */
export interface TraceIndex {
  drill: DrillTrace
  gaps: TraceGap[]
  /** The plan's bounds, or else those that the drill ran under. */
  bounds: DrillSettings
  jobs: JobHistory[]
  /** Calls that failed, had a fault injected or were retries. */
  abnormalCalls: CallEvent[]
  /** Keyed by player number. */
  sourceWrites: Map<number, CallEvent[]>
  structures: StructureUse[]
  /** By server: the sequence number of its last event that processed a job. */
  lastJobSequence: Map<string, number>
  getEvents<Name extends IndexedEventName>(name: Name): TraceEventOfType<Name>[]
}

function setAndReturn<Key, Value>(map: Map<Key, Value>, key: Key, value: NoInfer<Value>): Value {
  map.set(key, value)
  return value
}

export function appendToGroup<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key) ?? setAndReturn(lists, key, [])
  list.push(item)
}

function createJobHistory(number: number, player: number): JobHistory {
  return {
    number,
    player,
    submits: [],
    deliveries: [],
    acks: [],
    writes: [],
    reportedEffects: [],
    declined: false,
    timesQueued: 0,
    audit: undefined,
  }
}

/** A read of the same key that returns while a SetAsync is in flight makes the probe omit jobs from `adds`. */
function hasConcurrentRead(drill: DrillTrace, write: CallEvent): boolean {
  if (write.op !== 'SetAsync') return false
  const events = drill.servers.get(write.s) ?? []
  // Both times are rounded, and the read that the write is based on ends just as the write begins.
  const startMs = write.ms - write.took + 1
  for (let index = Math.min(write.n, events.length) - 1; index >= 0; index--) {
    const event = events[index]!
    if (event.ms <= startMs) break
    const isRead = event.e === 'call' && event.op === 'GetAsync' && !event.error
    if (isRead && event.n < write.n && event.store === write.store && event.key === write.key) return true
  }
  return false
}

export function buildTraceIndex(drill: DrillTrace, planBounds: DrillSettings): TraceIndex {
  const jobs = new Map<number, JobHistory>()
  const eventsByName = new Map<EventName, TraceEvent[]>()
  const structures = new Map<string, Map<string, StructureUse>>()
  const outcomes = new Set<string>()
  const abnormalCalls: CallEvent[] = []
  const sourceWrites = new Map<number, CallEvent[]>()
  const lastJobSequence = new Map<string, number>()

  const getOrCreateJob = (job: number, player: number): JobHistory =>
    jobs.get(job) ?? setAndReturn(jobs, job, createJobHistory(job, player))

  function getOrCreateStructure({ kind, store }: CallEvent | TraceEventOfType<'open'>): StructureUse {
    const structuresByName = structures.get(kind) ?? setAndReturn(structures, kind, new Map())
    return structuresByName.get(store) ?? setAndReturn(structuresByName, store, { kind, name: store, mostAttempts: 0 })
  }

  function indexCall(call: CallEvent): void {
    const usage = getOrCreateStructure(call)
    usage.mostAttempts = Math.max(usage.mostAttempts, call.attempt ?? 1)
    if (call.ttl !== undefined) usage.longestTtl = Math.max(usage.longestTtl ?? 0, call.ttl)
    if (call.error || call.injected || call.attempt) abnormalCalls.push(call)
    const { player, job } = call
    if (player === undefined || player < 1) return
    if (job !== undefined && call.op === 'AddAsync' && (!call.error || call.error === 'unknown')) {
      getOrCreateJob(job, player).timesQueued++
    }
    if (call.adds) {
      appendToGroup(sourceWrites, player, call)
      for (const added of call.adds) getOrCreateJob(added, player).writes.push(call)
      if (call.adds.length > 0) lastJobSequence.set(call.s, call.n)
    }
  }

  function indexJobEvent(event: TraceEventOfType<'submit' | 'deliver' | 'ack' | 'happened' | 'declined'>): void {
    if (event.job < 1) return
    const job = getOrCreateJob(event.job, event.player)
    lastJobSequence.set(event.s, event.n)
    if (event.e === 'submit') job.submits.push(event)
    else if (event.e === 'deliver') job.deliveries.push(event)
    else if (event.e === 'ack') job.acks.push(event)
    else if (event.e === 'declined') job.declined = true
    else {
      const outcome = `${event.job} ${event.outcome ?? `${event.s} ${event.n}`}`
      if (!outcomes.has(outcome)) job.reportedEffects.push(event)
      outcomes.add(outcome)
    }
  }

  function indexEvent(event: TraceEvent): void {
    switch (event.e) {
      case 'call':
        return indexCall(event)
      case 'submit':
      case 'deliver':
      case 'ack':
      case 'happened':
      case 'declined':
        return indexJobEvent(event)
      case 'open': {
        const usage = getOrCreateStructure(event)
        if (event.invisibility !== undefined) usage.invisibilityTimeout = event.invisibility
        break
      }
      case 'audit':
        event.jobs.forEach((job, index) => {
          const times = event.times[index]
          if (times !== undefined) getOrCreateJob(job, event.player).audit = { event, times }
        })
    }
    appendToGroup(eventsByName, event.e, event)
  }

  for (const events of drill.servers.values()) events.forEach(indexEvent)
  for (const { number, player, writes } of jobs.values()) {
    if (writes.length > 0) continue
    const concurrentWrite = sourceWrites
      .get(player)
      ?.find((call) => call.holds?.includes(number) && hasConcurrentRead(drill, call))
    if (concurrentWrite) writes.push(concurrentWrite)
  }

  const { maxAttempts, retryDeadline, lossWindow, maxStaleAge } = drill.begin ?? {}
  return {
    drill,
    gaps: findGaps(drill),
    bounds: { maxAttempts, retryDeadline, lossWindow, maxStaleAge, ...planBounds },
    jobs: [...jobs.values()].sort((a, b) => a.number - b.number),
    abnormalCalls,
    sourceWrites,
    structures: [...structures.values()].flatMap((structuresByName) => [...structuresByName.values()]),
    lastJobSequence,
    getEvents: <Name extends IndexedEventName>(name: Name) =>
      (eventsByName.get(name) ?? []) as TraceEventOfType<Name>[],
  }
}

export function listStoppedServers(traceIndex: TraceIndex): Set<string> {
  return new Set([...traceIndex.getEvents('closing'), ...traceIndex.getEvents('stop')].map(({ s }) => s))
}

export function countDeliveries(job: JobHistory): number {
  return Math.max(job.submits.length, job.deliveries.length)
}

/** Counts the job's occurrences in the source or, if effects are not stored, its reported effects. */
export function countApplications(job: JobHistory): number {
  return job.audit?.times ?? job.reportedEffects.length
}
