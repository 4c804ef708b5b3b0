import type { ImportOrder, OrderedRun } from '../../../test-plans/releases/import-order'
import { getAssignedIdPrefix } from '../../files/assign-results'
import type { WorkspaceReader } from '../../workspace/workspace-reader'

/** `incoming.run.id` is the id read from the file. `batchRunIds` are the runs imported from files opened with it. */
export async function loadImportOrder(
  { runs }: WorkspaceReader,
  gameId: string,
  incoming: OrderedRun,
  batchRunIds?: ReadonlySet<string>,
): Promise<ImportOrder> {
  const idPrefix = getAssignedIdPrefix(incoming.run.id)
  const stored = (await runs.list(gameId)).map(({ id, run, summary }) => ({
    run,
    hasFailure: summary.counts.failed > 0,
    isSameBatch: batchRunIds?.has(id),
  }))
  const trashed = (await runs.table.listAll())
    .filter((record) => record.gameId === gameId && record.trashedAt !== undefined && record.id.startsWith(idPrefix))
    .map(({ run }) => run)
  return { incoming, stored, trashed }
}
