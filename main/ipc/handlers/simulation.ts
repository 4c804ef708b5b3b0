import { dialog } from 'electron'
import * as v from 'valibot'
import { createBroadcaster } from '../../desktop/broadcaster'
import { readRehearsalRecord, updateRehearsalRecord } from '../../features/simulation/rehearsal-record'
import type { RehearsalProgress } from '../../simulator/runner/rehearse'
import { defineHandler } from '../handler'

export interface RehearsalEvents {
  rehearsalProgress: RehearsalProgress
}

const broadcastEvent = createBroadcaster<RehearsalEvents>()

const text = v.string()
const filters = [{ name: 'Roblox, Rojo', extensions: ['rbxl', 'rbxlx', 'rbxm', 'rbxmx', 'json', 'jsonc'] }]
const placeFilters = [{ name: 'Roblox', extensions: ['rbxl', 'rbxlx'] }]
let abortController: AbortController | undefined

export const simulationHandlers = {
  getRecord: defineHandler({ gameId: text }, ({ gameId }, { store }) => readRehearsalRecord(store, gameId)),
  /** Returns the selected path, or undefined if the user cancelled. */
  chooseProject: defineHandler(
    { gameId: text, kind: v.picklist(['folder', 'file']) },
    async ({ gameId, kind }, context) => {
      const { filePaths } = await dialog.showOpenDialog(
        context.window,
        kind === 'folder' ? { properties: ['openDirectory'] } : { properties: ['openFile'], filters },
      )
      const [project] = filePaths
      if (project) await updateRehearsalRecord(context.workspace, gameId, { project, place: undefined })
      return project
    },
  ),
  /** Selects the place that the project is laid over. Returns its path, or undefined if the user cancelled. */
  choosePlace: defineHandler({ gameId: text }, async ({ gameId }, { window, workspace }) => {
    const { filePaths } = await dialog.showOpenDialog(window, { properties: ['openFile'], filters: placeFilters })
    const [place] = filePaths
    if (place) await updateRehearsalRecord(workspace, gameId, { place })
    return place
  }),
  removePlace: defineHandler({ gameId: text }, ({ gameId }, { workspace }) =>
    updateRehearsalRecord(workspace, gameId, { place: undefined }),
  ),
  /**
   * Returns the new run's id, the boot result of a project with no adapter, or undefined if it was cancelled. With
   * `replay`, `seeds` is the one seed to replay.
   */
  start: defineHandler(
    { runId: text, release: text, build: text, seeds: text, servers: text, replay: v.boolean() },
    async (request, { workspace }) => {
      abortController?.abort()
      abortController = new AbortController()
      const { signal } = abortController
      const { simulateFromRun } = await import('../../features/simulation/rehearse-from-run')
      const onProgress = (progress: RehearsalProgress): void => broadcastEvent('rehearsalProgress', progress)
      return simulateFromRun(workspace, request, signal, onProgress).catch((error: unknown) => {
        if (!signal.aborted) throw error
        return undefined
      })
    },
  ),
  cancel: defineHandler({}, () => abortController?.abort()),
}
