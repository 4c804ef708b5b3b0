// The renderer's only view of main: its handlers, its events and the types that they carry.
import type { RunSessionEvents } from '../desktop/cursor-events'
import type { MenuEvents } from '../desktop/menu'
import type { FileEvents } from '../features/import-export/pending-files'
import type { StudioEvents } from '../features/studio/events'
import type { WorkspaceEvents } from '../workspace/events'
import { appHandlers, type AppEvents } from './handlers/app'
import { backupHandlers, type DataEvents } from './handlers/backups'
import { designHandlers } from './handlers/design'
import type { ErasureEvents } from './handlers/erasure'
import { importExportHandlers } from './handlers/import-export'
import { releaseHandlers } from './handlers/releases'
import { reportHandlers } from './handlers/reports'
import { runSessionHandlers } from './handlers/run-session'
import { simulationHandlers, type RehearsalEvents } from './handlers/simulation'
import { studioHandlers } from './handlers/studio'
import { gameHandlers, planHandlers, runHandlers, trashHandlers } from './handlers/workspace'

/** Every handler that a window can call. */
export const handlers = {
  app: appHandlers,
  games: gameHandlers,
  plans: planHandlers,
  runs: runHandlers,
  runSession: runSessionHandlers,
  trash: trashHandlers,
  data: backupHandlers,
  design: designHandlers,
  files: importExportHandlers,
  rehearsal: simulationHandlers,
  releases: releaseHandlers,
  reports: reportHandlers,
  studio: studioHandlers,
}

export type Handlers = typeof handlers

/** Every event that main broadcasts to its windows. */
export type Events = AppEvents &
  MenuEvents &
  WorkspaceEvents &
  RunSessionEvents &
  DataEvents &
  ErasureEvents &
  FileEvents &
  RehearsalEvents &
  StudioEvents

export type { ExportResult } from '../desktop/export-file'
export type { Recovery, RestoreCandidate } from '../features/backups/restore-candidates'
export type { PlanProposal } from '../features/design/generated-plan'
export type { RemovedFile } from '../features/erasure/file-usage'
export type { ErasureTarget } from '../features/erasure/target'
export type { PendingFile } from '../features/import-export/pending-files'
export type { ImportPreview, ContentPreview } from '../features/import-export/preview'
export type { HistoryQuery } from '../features/releases/views'
export type { RunChoice } from '../features/reports/comparisons'
export type { ReportOptions } from '../features/reports/report-options'
export type { UnassignedEvidence, UnassignedReason } from '../features/studio/probe-record'
export type { ProbeSetup } from '../features/studio/probe-setup'
export type { Connection, EvidenceAssignment, ListenerState, StudioState, TraceSource } from '../features/studio/state'
export type { Bridge, BridgeResponse } from '../platform/bridge'
export type { BootSummary } from '../simulator/runner/boot-report'
export type { RehearsalProgress } from '../simulator/runner/rehearse'
export type { ChangeEvent } from '../workspace/events'
export type { GameRecord, PlanRecord, RunRecord } from '../workspace/records'
export type { TrashKind } from '../workspace/trash'
export type { IpcHandler } from './handler'
export type { AppState } from './handlers/app'
export type { Parsed } from './json-text'
