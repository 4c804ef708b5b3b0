import type { RecordStore } from '../../storage/record-store'
import type { Workspace } from '../../workspace/workspace'

/** Stored under the key `rehearsal/GAME`. */
export interface RehearsalRecord {
  version: 1
  /** The path of the directory or file that was last selected; empty before the first selection. */
  project: string
  /** The path of the place file that `project` is laid over. */
  place?: string
  /** `seeds` and `servers` are the user's unparsed input. */
  seeds: string
  servers: string
  /** Seeds that have failed, the latest first. */
  failingSeeds: number[]
}

const defaultRecord: RehearsalRecord = { version: 1, project: '', seeds: '', servers: '', failingSeeds: [] }

export async function readRehearsalRecord(store: RecordStore, gameId: string): Promise<RehearsalRecord> {
  const json = await store.read(`rehearsal/${gameId}`)
  return json === undefined ? defaultRecord : (JSON.parse(json) as RehearsalRecord)
}

export function updateRehearsalRecord(
  workspace: Workspace,
  gameId: string,
  change: Partial<RehearsalRecord>,
): Promise<void> {
  return workspace.transact(async (transaction) => {
    transaction.put(`rehearsal/${gameId}`, { ...(await readRehearsalRecord(workspace.store, gameId)), ...change })
  })
}
