import { app, dialog } from 'electron'
import { setTimeout as sleep } from 'node:timers/promises'
import { log } from '../platform/logger'
import type { DurableStore } from '../storage/open-store'
import { writeStartupCache } from '../storage/startup-cache'
import { messages } from './messages'
import { flushSettings, getSettings, t } from './settings'
import { showMainWindow } from './windows'

export interface QuitHooks {
  /** Resolves once every queued transaction has reached the store. */
  waitForTransactions(): Promise<unknown>
  /** The key prefixes that a window reads to open `route`, or `undefined` if they should not be cached. */
  getStartupPrefixes(route: string): Promise<string[] | undefined>
}

/** Asks for confirmation, because discarding unsaved changes cannot be undone. */
async function confirmDiscardChanges({ saveProblem }: DurableStore): Promise<boolean> {
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    message: t(messages.unsavedChanges),
    detail: saveProblem && t(saveProblem),
    buttons: [t(messages.keepTrying), t(messages.quitWithoutSaving)],
    defaultId: 0,
    cancelId: 0,
  })
  return response === 1
}

/** Writes the startup cache. A failure is only logged, because the cache is an optimization. */
async function prepareNextLaunch(store: DurableStore, hooks: QuitHooks): Promise<void> {
  try {
    const prefixes = await hooks.getStartupPrefixes(getSettings().route)
    if (prefixes) await writeStartupCache(store, prefixes)
  } catch (error) {
    log.warn('The startup cache could not be written.', error)
  }
}

/** Delays the exit until every change is on disk. At `will-quit` the windows are closed, so no new change arrives. */
export function installQuitHandler(store: DurableStore, hooks: QuitHooks): void {
  let isQuitting = false
  async function quit(): Promise<void> {
    flushSettings()
    if (!store.loss) await hooks.waitForTransactions()
    const isSaved = await store.flush()
    if (isSaved || (await confirmDiscardChanges(store))) {
      if (isSaved && !store.loss) await Promise.race([prepareNextLaunch(store, hooks), sleep(200)])
      await store.close()
      app.exit()
    } else {
      isQuitting = false
      showMainWindow()
    }
  }
  app.on('will-quit', (event) => {
    event.preventDefault()
    if (isQuitting) return
    isQuitting = true
    quit().catch((error: unknown) => {
      log.error(error)
      app.exit(1)
    })
  })
}
