import type { CaseResult } from '../../test-plans/model/run'
import type { GameRecord, PlanRecord, RunRecord } from './records'

/** Reports that an item is now at `record.version`. */
export interface ChangeEvent<Row, Delta = never> {
  record: Row
  /** Turns the content of the previous version into that of `record.version`. Without it, a window reloads the item. */
  delta?: Delta
}

/** Emitted when a transaction is accepted, which is before it is on disk. */
export interface WorkspaceEvents {
  gameChanged: GameRecord
  planChanged: ChangeEvent<PlanRecord>
  /** The delta replaces the results of its cases. */
  runChanged: ChangeEvent<RunRecord, CaseResult[]>
}

export type EmitWorkspaceEvent = <Name extends keyof WorkspaceEvents>(
  name: Name,
  payload: WorkspaceEvents[Name],
) => void
