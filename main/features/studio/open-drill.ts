import type { Evidence, TimelineEvent } from '../../../test-plans/model/evidence'
import type { DrillId } from '../../../test-plans/model/plan'
import { isFinished } from '../../../test-plans/trace/completeness'
import { serializeTrace, TraceReader, type DrillTrace } from '../../../test-plans/trace/reader'
import { isRehearsal, toTimelineEvent } from '../../../test-plans/trace/timeline-events'

interface DrillProgress {
  id: string
  kind: DrillId
  eventCount: number
  isFinished: boolean
  isRehearsal: boolean
  latestEvent?: TimelineEvent
}

/** A copy of an open drill's state, without its trace. */
export interface DrillSnapshot extends DrillProgress {
  runId: string
  origin: Evidence['origin']
  caseId?: string
  /** When its last batch arrived, by `performance.now()` in the main thread. */
  receivedAt: number
  /** The keys of the records that store its lines until it becomes evidence. */
  lineKeys: readonly string[]
}

function computeProgress(trace: DrillTrace): DrillProgress {
  const eventsByServer = [...trace.servers.values()]
  const latestEvent = eventsByServer
    .flatMap((events) => events.slice(-1).map((event) => toTimelineEvent(event, isRehearsal(trace))))
    .sort((a, b) => b.at - a.at)[0]
  return {
    id: trace.id,
    kind: trace.kind,
    eventCount: eventsByServer.reduce((count, events) => count + events.length, 0),
    isFinished: isFinished(trace),
    isRehearsal: isRehearsal(trace),
    latestEvent,
  }
}

/** A drill that has received lines, and has not become evidence yet. */
export class OpenDrill {
  caseId?: string
  receivedAt = 0
  lineKeys: string[] = []
  progress: DrillProgress
  /** Created by the first `merge`. Most drills arrive in one batch, and are parsed only once. */
  private reader?: TraceReader

  constructor(
    private readonly runId: string,
    public origin: Evidence['origin'],
    public trace: DrillTrace,
  ) {
    this.progress = computeProgress(trace)
  }

  merge(fragment: DrillTrace): void {
    if (!this.reader) {
      this.reader = new TraceReader()
      this.reader.add(serializeTrace(this.trace))
    }
    this.reader.add(serializeTrace(fragment))
    this.trace = this.reader.drills()[0] ?? this.trace
    this.progress = computeProgress(this.trace)
  }

  getSnapshot(): DrillSnapshot {
    const { runId, origin, caseId, receivedAt, lineKeys } = this
    return { ...this.progress, runId, origin, caseId, receivedAt, lineKeys }
  }
}
