import { app, dialog, type BrowserWindow } from 'electron'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Message } from '../../../test-plans/common/language'
import { getErrorMessage } from '../../../test-plans/common/user-error'
import { withFileErrorContext } from '../../platform/file-error-context'
import { log } from '../../platform/logger'
import { createSerialQueue } from '../../platform/serial-queue'
import { getCurrentWorkspace } from '../../workspace/current'
import type { StoredDrill } from './drill-lines'
import { broadcastStudioEvent } from './events'
import { isClosed } from './evidence-target'
import { LogFollower } from './log-follower'
import { ProbeSession } from './probe-session'
import { readProbeSetup, rotateToken, updateProbeSetup } from './probe-setup'
import type { StudioState } from './state'
import { TraceIngestor } from './trace-ingestor'
import { callTraceProcessor, stopTraceProcessorIfIdle } from './trace-processor-client'

export { assignEvidenceToCase } from './assign-evidence'
export { acceptFinding } from './reevaluate-evidence'
export { loadTimelineEvents, loadTimeline } from './timelines'

const pollIntervalMs = 500
const quitTimeoutMs = 3000

const ingestor = new TraceIngestor()
/** Serializes starting and stopping, so that a port is released before it is bound again. */
const runExclusive = createSerialQueue()
let session: ProbeSession | undefined
let logSubscription: { runId: string; follower: LogFollower; problem?: Message } | undefined
let lastPublishedJson = ''
let lastProblem = ''

export function getStudioState(): StudioState {
  return {
    listening: session?.getState(),
    following: logSubscription && {
      runId: logSubscription.runId,
      fileCount: logSubscription.follower.fileCount,
      problem: logSubscription.problem,
    },
    arriving: ingestor.listOpenDrills(),
  }
}

function publishState(): void {
  const state = getStudioState()
  const json = JSON.stringify(state)
  if (json !== lastPublishedJson) broadcastStudioEvent('studioChanged', state)
  lastPublishedJson = json
}

const updateState = <Result>(operation: () => Promise<Result>): Promise<Result> =>
  runExclusive(operation).finally(publishState)

async function closeSession(): Promise<void> {
  const closingSession = session
  session = undefined
  await closingSession?.close()
  await ingestor.flush(({ origin }) => origin === 'live' || origin === 'collected')
}

async function closeFollower(): Promise<void> {
  logSubscription = undefined
  await ingestor.flush(({ origin }) => origin === 'log')
}

/** Runs `operation` on the session of `runId`. Only one run listens at a time, so any other session is closed. */
export function withProbeSession(runId: string, operation: (session: ProbeSession) => unknown): Promise<void> {
  return updateState(async () => {
    await getCurrentWorkspace().runs.assertEditable(runId)
    if (session?.runId !== runId || session.isStale) {
      await closeSession()
      session = await ProbeSession.open(runId, ingestor)
    }
    await operation(session)
  })
}

/** Closes the listener first, so that no request with the old token is served afterwards. */
export function replaceToken(gameId: string): Promise<void> {
  return updateState(async () => {
    const listeningRunId = session?.gameId === gameId ? session.runId : undefined
    if (listeningRunId) await closeSession()
    await rotateToken(getCurrentWorkspace(), gameId)
    if (listeningRunId) session = await ProbeSession.open(listeningRunId, ingestor)
  })
}

export function finalizeStoredDrills(drills: readonly StoredDrill[]): Promise<void> {
  return updateState(async () => {
    for (const drill of drills) await ingestor.finalizeStoredDrill(drill)
  })
}

export const stopListening = (): Promise<void> => updateState(closeSession)
export const stopDrills = (): Promise<void> => updateState(async () => session?.cancel())
export const stopFollowing = (): Promise<void> => updateState(closeFollower)

/** With `dialogParent`, prompts for the log directory; otherwise uses the saved one. */
export async function followLogs(runId: string, dialogParent?: BrowserWindow): Promise<void> {
  const workspace = getCurrentWorkspace()
  const { gameId, run } = await workspace.runs.assertEditable(runId)
  const { logFolder } = await readProbeSetup(workspace, gameId)
  const options: Electron.OpenDialogOptions = { defaultPath: logFolder, properties: ['openDirectory'] }
  const directory = dialogParent ? (await dialog.showOpenDialog(dialogParent, options)).filePaths[0] : logFolder
  if (!directory) return
  if (dialogParent) await updateProbeSetup(workspace, gameId, () => ({ logFolder: directory }))
  await updateState(async () => {
    await closeFollower()
    const follower = new LogFollower(directory, run.startedAt, (lines) =>
      ingestor.ingest({ runId, origin: 'log' }, lines),
    )
    await withFileErrorContext(directory, () => follower.poll())
    logSubscription = { runId, follower }
  })
}

export const receiveOutput = (upload: string, chunk: Uint8Array): Promise<void> =>
  callTraceProcessor('addUploadChunk', upload, chunk)

export function ingestOutput(runId: string, upload: string): Promise<boolean> {
  return ingestor.ingest({ runId, origin: 'pasted' }, { upload }).finally(publishState)
}

/** A finished run stops listening, but only after its open drills have been finalized. */
async function shouldStopForRun(runId: string, isBusy = false): Promise<boolean> {
  const record = await getCurrentWorkspace().runs.table.find(runId)
  const game = record && (await getCurrentWorkspace().games.find(record.gameId))
  return (
    !record || (isClosed(record, game) && !isBusy && !ingestor.listOpenDrills().some((drill) => drill.runId === runId))
  )
}

async function poll(): Promise<void> {
  if (logSubscription)
    logSubscription.problem = await logSubscription.follower.poll().then(() => undefined, getErrorMessage)
  if (session && (session.isStale || (await shouldStopForRun(session.runId, session.isDrilling)))) await closeSession()
  if (logSubscription && (await shouldStopForRun(logSubscription.runId))) await closeFollower()
  await ingestor.flush(() => false)
  await session?.advanceQueue()
  if (ingestor.listOpenDrills().length === 0) stopTraceProcessorIfIdle()
}

/** A failed operation is retried on every poll, so consecutive identical errors are reported once. */
function reportError(error: unknown): void {
  const problem = getErrorMessage(error)
  if (problem.en === lastProblem) return
  lastProblem = problem.en
  log.error(error)
  broadcastStudioEvent('studioProblem', problem)
}

function runPollLoop(): void {
  void updateState(poll)
    .then(() => {
      lastProblem = ''
    }, reportError)
    .finally(() => setTimeout(runPollLoop, pollIntervalMs))
}

runPollLoop()

// A partial trace may already prove a failure, so open drills are finalized before the app quits.
let isQuitDeferred = false
app.on('before-quit', (event) => {
  // Deferred once per quit attempt, since the user can still cancel a quit.
  isQuitDeferred = !isQuitDeferred && ingestor.listOpenDrills().length > 0
  if (!isQuitDeferred) return
  event.preventDefault()
  const finalized = updateState(async () => {
    await closeSession()
    await ingestor.flush(() => true)
  })
  void Promise.race([finalized.catch(log.error), sleep(quitTimeoutMs)]).then(() => app.quit())
})
