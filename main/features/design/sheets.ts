import { createDesignSheet, type DesignSheet } from '../../../test-plans/design/sheet'
import type { Workspace } from '../../workspace/workspace'

/** Stored under the key `design/GAME`. */
interface SheetRecord {
  sheet: DesignSheet
  savedAt: number
}

/**
 * Stored under the key `design-earlier/GAME/TIME`: the sheet that was current when a run finished. `until` is the
 * timestamp of the edit that replaced it.
 */
interface SheetSnapshot {
  sheet: DesignSheet
  until: number
}

async function readRecord({ store }: Workspace, gameId: string): Promise<SheetRecord> {
  const json = await store.read(`design/${gameId}`)
  return json === undefined ? { sheet: createDesignSheet(), savedAt: 0 } : (JSON.parse(json) as SheetRecord)
}

export async function readSheet(workspace: Workspace, gameId: string): Promise<DesignSheet> {
  return (await readRecord(workspace, gameId)).sheet
}

export function saveSheet(workspace: Workspace, gameId: string, sheet: DesignSheet): Promise<void> {
  return workspace.transact(async (transaction) => {
    await workspace.games.get(gameId)
    const previous = await readRecord(workspace, gameId)
    const now = Date.now()
    const runs = await workspace.runs.table.listAll()
    if (runs.some((record) => record.gameId === gameId && (record.run.finishedAt ?? 0) > previous.savedAt))
      transaction.put(`design-earlier/${gameId}/${now}`, { sheet: previous.sheet, until: now } satisfies SheetSnapshot)
    transaction.put(`design/${gameId}`, { sheet, savedAt: now } satisfies SheetRecord)
  })
}

/** For a finished run, returns the sheet as of `finishedAt`, so that a later edit never changes the run's report. */
export function readRunSheet(workspace: Workspace, runId: string): Promise<DesignSheet> {
  return workspace.read(async () => {
    const { gameId, run } = await workspace.runs.table.get(runId)
    const snapshotEntries = await workspace.store.list(`design-earlier/${gameId}/`)
    const snapshot = snapshotEntries
      .map(([, json]) => JSON.parse(json) as SheetSnapshot)
      .find(({ until }) => until >= (run.finishedAt ?? Infinity))
    return snapshot?.sheet ?? readSheet(workspace, gameId)
  })
}
