import { app, dialog, shell } from 'electron'
import path from 'node:path'
import * as v from 'valibot'
import type { Message } from '../../../test-plans/common/language'
import { UserError } from '../../../test-plans/common/user-error'
import { createBroadcaster } from '../../desktop/broadcaster'
import { t } from '../../desktop/settings'
import { runAutomaticBackups } from '../../features/backups/automatic-backups'
import { getBackupPath, listBackups } from '../../features/backups/backup-directory'
import { backupExtension, writeFullBackup, type CancellableTask } from '../../features/backups/backup-file'
import { messages } from '../../features/backups/messages'
import {
  createRestoreCandidate,
  findRecoveryCandidates,
  restoreCandidate,
} from '../../features/backups/restore-candidates'
import { purgeErasedData } from '../../features/erasure/purge'
import { getLogPath, log, writeLog } from '../../platform/logger'
import type { DurableStore } from '../../storage/open-store'
import type { ReplicaName } from '../../storage/replicated-store'
import { defineHandler } from '../handler'
import { erasureHandlers, resumeErasure } from './erasure'

export type Notice = ReplicaName | 'restored' | 'recovered'

export interface DataState {
  dataDirectory: string
  notices: Notice[]
  isJournalOnly: boolean
  hasDataLoss: boolean
  /** Why the last automatic backup failed. */
  backupProblem?: Message
}

export interface DataEvents {
  dataChanged: DataState
  /** From 0 to 1, for the backup or restore that is running. */
  dataProgress: number
}

const broadcastEvent = createBroadcaster<DataEvents>()

let restoreNotice: Notice | undefined
let backupProblem: Message | undefined
let taskController: AbortController | undefined

const getDataState = (store: DurableStore): DataState => ({
  dataDirectory: store.dataDirectory,
  notices: [...store.repairs, ...(restoreNotice ? [restoreNotice] : [])],
  isJournalOnly: store.isJournalOnly,
  hasDataLoss: store.loss !== undefined,
  backupProblem,
})

const broadcastDataState = (store: DurableStore): void => broadcastEvent('dataChanged', getDataState(store))

const getFileFilters = (): Electron.FileFilter[] => [
  { name: t(messages.backupFileType), extensions: [backupExtension] },
]

/** Runs `operation`, or throws if another is running. Returns `undefined` if it was cancelled. */
async function runCancellableTask<Result>(
  operation: (task: CancellableTask) => Promise<Result>,
): Promise<Result | undefined> {
  if (taskController) throw new UserError(messages.taskAlreadyRunning)
  taskController = new AbortController()
  const { signal } = taskController
  let reportedFraction = 0
  const progress = (fraction: number): void => {
    if (fraction - reportedFraction < 0.02) return
    reportedFraction = fraction
    broadcastEvent('dataProgress', fraction)
  }
  try {
    return await operation({ signal, progress })
  } catch (error) {
    if (signal.aborted) return undefined
    throw error
  } finally {
    taskController = undefined
  }
}

function reportRestore(store: DurableStore, notice: Notice | undefined): void {
  log.info('The records were replaced.')
  restoreNotice = notice
  broadcastDataState(store)
}

/** Broadcasts storage health changes, completes an interrupted erasure, and starts automatic backups. */
export function startDataMaintenance(store: DurableStore): void {
  store.on('health', () => broadcastDataState(store))
  resumeErasure(store).catch((error) => log.error('An interrupted erasure could not be completed.', error))
  void runAutomaticBackups(store, (problem) => {
    backupProblem = problem
    broadcastDataState(store)
  })
}

export const backupHandlers = {
  ...erasureHandlers,
  getState: defineHandler({}, (_args, { store }) => getDataState(store)),
  dismissNotices: defineHandler({}, (_args, { store }) => {
    store.repairs.clear()
    restoreNotice = undefined
    broadcastDataState(store)
  }),
  openDataDirectory: defineHandler({}, async (_args, { store }) => {
    const problem = await shell.openPath(store.dataDirectory)
    if (problem) throw new Error(problem)
  }),
  showLog: defineHandler({}, async (_args, { store }) => {
    // Creates the log, which may not exist yet, and records the versions that a bug report needs.
    const system = `${process.platform} ${process.getSystemVersion()} ${process.arch}`
    await writeLog('info', [`Storeproof ${app.getVersion()}, Electron ${process.versions.electron}, ${system}`])
    shell.showItemInFolder(getLogPath(store.dataDirectory))
  }),
  listBackups: defineHandler({}, (_args, { store }) => listBackups(store)),

  backUpEverything: defineHandler({}, async (_args, { store, window }) => {
    // The Swedish locale writes the local date as 2027-01-31.
    const name = `Storeproof ${new Date().toLocaleDateString('sv')}.${backupExtension}`
    const defaultPath = path.join(app.getPath('documents'), name)
    const { filePath } = await dialog.showSaveDialog(window, { defaultPath, filters: getFileFilters() })
    if (!filePath) return undefined
    return runCancellableTask(async (task) => ({
      fileName: path.basename(filePath),
      omittedCount: await writeFullBackup(store, filePath, task),
    }))
  }),
  previewFile: defineHandler({}, async (_args, { store, window }) => {
    const [file] = (await dialog.showOpenDialog(window, { filters: getFileFilters(), properties: ['openFile'] }))
      .filePaths
    return file === undefined ? undefined : runCancellableTask((task) => createRestoreCandidate(store, file, task))
  }),
  previewBackup: defineHandler({ name: v.string() }, async ({ name }, { store }) => {
    const backup = (await listBackups(store)).find((stored) => stored.name === name)
    if (!backup) throw new UserError(messages.backupNotFound)
    return runCancellableTask((task) => createRestoreCandidate(store, getBackupPath(store, backup), task))
  }),
  restore: defineHandler({ offerId: v.string() }, ({ offerId }, { store }) =>
    runCancellableTask(async (task) => {
      const notice = store.loss ? 'recovered' : 'restored'
      await restoreCandidate(store, offerId, task, purgeErasedData)
      reportRestore(store, notice)
    }),
  ),
  cancel: defineHandler({}, () => taskController?.abort()),

  findRecoveryCandidates: defineHandler(
    {},
    (_args, { store }) => store.loss && findRecoveryCandidates(store, store.loss),
  ),
  startEmpty: defineHandler({}, (_args, { store }) =>
    runCancellableTask(async () => {
      if (!store.loss) return
      await store.replace(new Map(), async () => {})
      reportRestore(store, undefined)
    }),
  ),
}
