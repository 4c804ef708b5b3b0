import type { Readiness } from '../../../test-plans/verdicts/criteria'
import { listTrash, type TrashItem } from '../../workspace/trash'
import type { Workspace } from '../../workspace/workspace'
import { getStoredRunVerdict } from '../releases/run-verdicts'

export interface TrashRow extends TrashItem {
  /** Set for a plan or a run. */
  gameName?: string
  /** Set for a run. */
  build?: string
  /** Set for a run; never better than its release's readiness. */
  readiness?: Readiness
}

async function createTrashRow(workspace: Workspace, item: TrashItem): Promise<TrashRow> {
  const { games, plans, runs } = workspace
  const getGameName = async (gameId: string): Promise<string | undefined> => (await games.find(gameId))?.name
  if (item.kind === 'game') return item
  if (item.kind === 'plan') return { ...item, gameName: await getGameName((await plans.table.get(item.id)).gameId) }
  const { gameId, run } = await runs.table.get(item.id)
  const { readiness } = (await getStoredRunVerdict(workspace, item.id)).verdict
  return { ...item, gameName: await getGameName(gameId), build: run.build, readiness }
}

/** Newest first. */
export async function listTrashRows(workspace: Workspace): Promise<TrashRow[]> {
  const { erasureCount } = workspace
  try {
    return await Promise.all((await listTrash(workspace)).map((item) => createTrashRow(workspace, item)))
  } catch (error) {
    // An item was erased after it was listed.
    if (workspace.erasureCount !== erasureCount) return listTrashRows(workspace)
    throw error
  }
}
