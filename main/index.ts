import { app, dialog, nativeTheme } from 'electron'
import { accessSync, constants } from 'node:fs'
import { join, resolve } from 'node:path'
import { getErrorMessage } from '../test-plans/common/user-error'
import { createBroadcaster } from './desktop/broadcaster'
import { watchCountdowns } from './desktop/countdowns'
import { installContextMenu, installFrameKeyForwarding, installMenu } from './desktop/menu'
import { servePages } from './desktop/protocol'
import { installQuitHandler } from './desktop/quit'
import { registerScheme, scheme } from './desktop/scheme'
import { applySecurityPolicy } from './desktop/security'
import { getSettings, t } from './desktop/settings'
import { listWindows, showMainWindow, windowEvents } from './desktop/windows'
import { serveAttachments } from './features/attachments/serve-attachments'
import { recoverDrills } from './features/studio/recover-drills'
import { startGateway } from './ipc/gateway'
import { broadcastAppEvent } from './ipc/handlers/app'
import { startDataMaintenance } from './ipc/handlers/backups'
import { openFiles } from './ipc/handlers/import-export'
import { log, startLog } from './platform/logger'
import { checkFormat } from './storage/format'
import { openStore, type DurableStore } from './storage/open-store'
import { StartupCache } from './storage/startup-cache'
import { getCurrentWorkspace, openWorkspace, getStartupPrefixes } from './workspace/current'
import type { EmitWorkspaceEvent, WorkspaceEvents } from './workspace/events'

// The directory name must not change: existing users' data is stored under it.
const dataDirectory = resolve(process.env.STOREPROOF_DATA_DIR || join(app.getPath('appData'), 'Storeproof'))

/** In an unpackaged app, the first positional argument is the app's own directory. */
const fileArguments = process.argv
  .slice(1)
  .filter((argument) => !argument.startsWith('-'))
  .slice(app.isPackaged ? 0 : 1)
  .map((file) => resolve(file))

const broadcastWorkspaceEvent = createBroadcaster<WorkspaceEvents>()
const emitWorkspaceEvent: EmitWorkspaceEvent = (name, payload) => {
  broadcastWorkspaceEvent(name, payload)
  if ('delta' in payload && payload.delta) watchCountdowns(payload.record.id, payload.delta)
}

function startApp(): void {
  checkFormat(dataDirectory)
  applySecurityPolicy()
  const startupCache = new StartupCache(dataDirectory)
  const store: DurableStore = openStore(
    dataDirectory,
    startupCache,
    {
      saveProblem: (cause) => broadcastAppEvent('saveProblem', cause),
      replaced() {
        openWorkspace(store, emitWorkspaceEvent)
        for (const window of listWindows()) window.reload()
        void recoverDrills()
      },
    },
    scheme,
  )
  openWorkspace(startupCache.wrapStore(store), emitWorkspaceEvent)

  nativeTheme.themeSource = getSettings().theme
  servePages()
  serveAttachments(store)
  startGateway(store)
  installQuitHandler(store, {
    waitForTransactions: () => getCurrentWorkspace().read(() => undefined),
    getStartupPrefixes,
  })
  app.on('browser-window-created', (_event, { webContents }) => {
    installContextMenu(webContents)
    installFrameKeyForwarding(webContents)
  })
  installMenu()
  showMainWindow()
  windowEvents.once('drawn', () => {
    startupCache.release()
    void recoverDrills()
  })
  startDataMaintenance(store)
  if (fileArguments.length > 0) openFiles(fileArguments)
}

function bringToFront(files: string[]): void {
  void app.whenReady().then(() => {
    showMainWindow()
    if (files.length > 0) openFiles(files)
  })
}

function exitWithError(error: unknown): void {
  console.error(getErrorMessage(error).en)
  dialog.showErrorBox('Storeproof', t(getErrorMessage(error)))
  app.exit(2)
}

app.setPath('userData', dataDirectory)
// Encoded as ASCII: on Linux, Korean text that contains a space crashes the receiving instance.
if (app.requestSingleInstanceLock({ files: encodeURIComponent(JSON.stringify(fileArguments)) })) {
  startLog(dataDirectory)
  process.on('uncaughtException', (error) => log.error(error))
  registerScheme()
  app.whenReady().then(startApp).catch(exitWithError)
  app.on('second-instance', (_event, _arguments, _workingDirectory, data) =>
    bringToFront(JSON.parse(decodeURIComponent((data as { files: string }).files)) as string[]),
  )
  app.on('activate', () => bringToFront([]))
  app.on('open-file', (event, file) => {
    event.preventDefault()
    bringToFront([file])
  })
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit()
  })
} else {
  // The lock also fails if `dataDirectory` is read-only, in which case no first instance is running.
  try {
    accessSync(dataDirectory, constants.W_OK)
    app.exit()
  } catch (error) {
    void app.whenReady().then(() => exitWithError(error))
  }
}
