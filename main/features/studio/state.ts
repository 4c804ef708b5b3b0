import type { Message } from '../../../test-plans/common/language'
import type { Evidence, TimelineEvent } from '../../../test-plans/model/evidence'
import type { DrillId } from '../../../test-plans/model/plan'
import type { UnassignedReason } from './probe-record'

/** The progress of the probe's setup, as observed by the listener. */
export type Connection = 'waiting' | 'otherProbe' | 'wrongExperience' | 'noAdapter' | 'badAdapter' | 'connected'

export interface PlannedDrill {
  drill: DrillId
  caseId: string
}

export interface ListenerState {
  runId: string
  connection: Connection
  servers: number
  /** The adapter error that the probe reports. */
  problem?: string
  /** The running drill first. */
  drills: PlannedDrill[]
  /** The running drill's phase; undefined while it waits for its servers. */
  phase?: string
  isCollecting: boolean
}

export interface LogFollowerState {
  runId: string
  fileCount: number
  problem?: Message
}

/** A drill that is still receiving lines. */
export interface OpenDrillState {
  runId: string
  id: string
  caseId?: string
  events: number
  latestEvent?: TimelineEvent
}

export interface StudioState {
  listening?: ListenerState
  following?: LogFollowerState
  arriving: OpenDrillState[]
}

/** The result of assigning one drill's evidence. */
export interface EvidenceAssignment extends Pick<Evidence, 'drill' | 'verdict' | 'origin'> {
  runId: string
  caseId?: string
  unassignedReason?: UnassignedReason
  /** The run already contained all of these lines. */
  isDuplicate: boolean
}

/** A stored trace, or that of an open drill. */
export type TraceSource = { trace: string } | { runId: string; id: string }
