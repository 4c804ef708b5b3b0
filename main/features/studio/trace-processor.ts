import { randomUUID } from 'node:crypto'
import { checkDrill, type CheckOptions } from '../../../test-plans/checkers/check-drill'
import { UserError } from '../../../test-plans/common/user-error'
import type { Evidence, TimelineEvent } from '../../../test-plans/model/evidence'
import { readDrills, serializeTrace, type DrillTrace } from '../../../test-plans/trace/reader'
import { toTimelineColumns } from '../../../test-plans/trace/timeline'
import { createTimelineReader, type TimelineReader } from '../../../test-plans/trace/timeline-events'
import { decodeText } from '../../platform/decode-text'
import { getDrillKey } from './drill-lines'
import { messages } from './messages'
import { OpenDrill, type DrillSnapshot } from './open-drill'

/** Documented in docs/evidence.md. */
const maxOpenDrills = 500
const maxCachedTimelines = 4

/** Where and when a drill ran, according to its `begin` event. */
export interface Provenance {
  experienceId: string
  startedAt: number
}

interface CheckedDrill {
  evidence: Evidence
  trace: Uint8Array
  provenance?: Provenance
}

/** Streamed text, stored lines, or the id of an upload that was sent with `addUploadChunk`. */
export type ProbeOutput = string | Uint8Array | { upload: string }

export interface BatchMetadata {
  runId: string
  origin: Evidence['origin']
  /** `performance.now()` in the main thread. */
  receivedAt: number
  /** Set if the lines of unfinished drills are to be stored: the prefix of their record keys. */
  lineKeyPrefix?: string
  /** The keys of the records that already store this batch. */
  storedLineKeys?: readonly string[]
}

export interface DrillUpdate {
  id: string
  /** This batch opened the drill. */
  isNew: boolean
  /** The drill's lines in this batch, which the caller must store at `key`. */
  lineRecord?: { key: string; lines: string }
}

/** What the workspace already has for a new drill. */
export interface DrillContext extends Pick<DrillSnapshot, 'id' | 'origin' | 'caseId'> {
  /** The trace of the drill's existing evidence. */
  trace?: Uint8Array
}

const parseStoredTrace = (trace: Uint8Array): DrillTrace | undefined => readDrills(new TextDecoder().decode(trace))[0]

/**
 * Parses and checks traces, and owns the open drills. It runs in a worker, since the main thread handles every key
 * press. Each method that changes the open drills returns a snapshot of all of them.
 */
export class TraceProcessor {
  /** Keyed by `getDrillKey`. */
  private readonly openDrills = new Map<string, OpenDrill>()
  private readonly uploads = new Map<string, Uint8Array[]>()
  private timelines = new Map<string, TimelineReader>()

  /** A long paste arrives in chunks, since copying it at once would block the renderer and the main thread. */
  addUploadChunk(upload: string, chunk: Uint8Array): void {
    this.uploads.set(upload, [...(this.uploads.get(upload) ?? []), chunk])
  }

  /** Appends the probe lines in `output` to their drills, and opens the drills that are not open yet. */
  async appendLines(
    { runId, origin, receivedAt, lineKeyPrefix, storedLineKeys = [] }: BatchMetadata,
    output: ProbeOutput,
  ): Promise<{ updates: DrillUpdate[]; openDrills: DrillSnapshot[] }> {
    const fragments = readDrills(await this.readText(output))
    const newCount = fragments.filter(({ id }) => !this.findDrill(runId, id)).length
    if (this.openDrills.size + newCount > maxOpenDrills) throw new UserError(messages.tooManyDrills(maxOpenDrills))

    const updates = fragments.map((fragment): DrillUpdate => {
      const { id } = fragment
      const existing = this.findDrill(runId, id)
      existing?.merge(fragment)
      const drill = existing ?? new OpenDrill(runId, origin, fragment)
      this.openDrills.set(getDrillKey({ runId, id }), drill)
      drill.receivedAt = receivedAt
      drill.lineKeys = drill.lineKeys.concat(storedLineKeys)
      if (lineKeyPrefix === undefined || drill.progress.isFinished) return { id, isNew: !existing }
      const key = lineKeyPrefix + randomUUID()
      drill.lineKeys.push(key)
      return { id, isNew: !existing, lineRecord: { key, lines: serializeTrace(fragment) } }
    })
    return { updates, openDrills: this.getSnapshots() }
  }

  /** Sets the origin and case of new drills, and merges the traces of their existing evidence. */
  initializeDrills(runId: string, contexts: readonly DrillContext[]): DrillSnapshot[] {
    for (const { id, origin, caseId, trace } of contexts) {
      const drill = this.findDrill(runId, id)
      if (!drill) continue
      drill.origin = origin
      drill.caseId = caseId
      const storedTrace = trace && parseStoredTrace(trace)
      if (storedTrace?.id === id) drill.merge(storedTrace)
    }
    return this.getSnapshots()
  }

  closeDrills(runId: string, ids: readonly string[]): DrillSnapshot[] {
    for (const id of ids) this.openDrills.delete(getDrillKey({ runId, id }))
    return this.getSnapshots()
  }

  /** Returns the evidence and the serialized trace of an open drill, or `undefined` if it is not open. */
  checkOpenDrill(runId: string, id: string, options: CheckOptions): CheckedDrill | undefined {
    const trace = this.findDrill(runId, id)?.trace
    if (!trace) return undefined
    const { begin } = trace
    return {
      evidence: checkDrill(trace, options),
      trace: new TextEncoder().encode(serializeTrace(trace)),
      provenance: begin && { experienceId: String(begin.game), startedAt: (begin.started + 1) * 1000 },
    }
  }

  checkStoredTrace(bytes: Uint8Array, options: CheckOptions): Evidence | undefined {
    const trace = parseStoredTrace(bytes)
    return trace && checkDrill(trace, options)
  }

  /** Caches the timeline at `key`, and returns its columns as JSON, which the main thread forwards without parsing. */
  loadTimeline(key: string, source: Uint8Array | { runId: string; id: string }): string | undefined {
    const trace =
      source instanceof Uint8Array ? parseStoredTrace(source) : this.findDrill(source.runId, source.id)?.trace
    if (!trace) return undefined
    const readEvents = createTimelineReader(trace)
    this.timelines.delete(key)
    this.timelines = new Map([...this.timelines, [key, readEvents] as const].slice(-maxCachedTimelines))
    return JSON.stringify(toTimelineColumns([...trace.servers.keys()], readEvents()))
  }

  /** Returns `undefined` if the timeline at `key` is not cached, and must be loaded again. */
  readTimelineEvents(key: string, from: number, count: number): TimelineEvent[] | undefined {
    const readEvents = this.timelines.get(key)
    return readEvents && [...readEvents(from, from + count)]
  }

  private findDrill(runId: string, id: string): OpenDrill | undefined {
    return this.openDrills.get(getDrillKey({ runId, id }))
  }

  private getSnapshots(): DrillSnapshot[] {
    return Array.from(this.openDrills.values(), (drill) => drill.getSnapshot())
  }

  private async readText(output: ProbeOutput): Promise<string> {
    if (typeof output === 'string') return output
    if (output instanceof Uint8Array) return new TextDecoder().decode(output)
    const chunks = this.uploads.get(output.upload) ?? []
    this.uploads.delete(output.upload)
    return (await decodeText(Buffer.concat(chunks))).text
  }
}
