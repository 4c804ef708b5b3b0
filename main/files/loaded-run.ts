import type { HistoryEntry, RunDocument } from '../../test-plans/model/run'
import type { ReleaseStatus } from '../../test-plans/releases/release-status'

/** The contents of a run file: the run with its history and the files that it references. */
export interface LoadedRun {
  document: RunDocument
  history: HistoryEntry[]
  /** Attachments and traces, by SHA-256. */
  files: Map<string, Uint8Array>
  /** The status of the run's release at export. It limits the readiness that any output of the run prints. */
  releaseStatus?: ReleaseStatus
}
