// Stores the lines of a drill in progress, one record per batch, so that they survive a kill.
import type { Evidence } from '../../../test-plans/model/evidence'
import type { RecordStore } from '../../storage/record-store'
import type { Workspace } from '../../workspace/workspace'

const keyPrefix = 'drill-lines/'

/** Stored at `drill-lines/GAME/RUN/UUID`. Lines carry sequence numbers, so the order of the records does not matter. */
export interface LineBatch {
  runId: string
  drillId: string
  origin: Evidence['origin']
  caseId?: string
  lines: string
}

/** All stored batches of one drill, concatenated. */
export interface StoredDrill extends LineBatch {
  keys: string[]
}

/** Drill ids are unique only within a run. */
export const getDrillKey = ({ runId, id }: { runId: string; id: string }): string => `${runId} ${id}`

/** Resolves to the key prefix of the run's line batches, or to `undefined` if the run no longer exists. */
export async function findLineKeyPrefix(workspace: Workspace, runId: string): Promise<string | undefined> {
  const record = await workspace.runs.table.find(runId)
  return record && `${keyPrefix}${record.gameId}/${record.id}/`
}

/** Resolves once `batch` is saved at `key`. Stores nothing if the run no longer exists. */
export function storeLineBatch(workspace: Workspace, key: string, batch: LineBatch): Promise<void> {
  return workspace.transact(async (transaction) => {
    if (await workspace.runs.table.find(batch.runId)) transaction.put(key, batch)
  })
}

export async function readStoredDrills(store: RecordStore): Promise<StoredDrill[]> {
  const drills = new Map<string, StoredDrill>()
  for (const [key, json] of await store.list(keyPrefix)) {
    const batch = JSON.parse(json) as LineBatch
    const drillKey = getDrillKey({ runId: batch.runId, id: batch.drillId })
    const drill = drills.get(drillKey) ?? { ...batch, lines: '', keys: [] }
    drill.lines += batch.lines
    drill.keys.push(key)
    drills.set(drillKey, drill)
  }
  return [...drills.values()]
}
