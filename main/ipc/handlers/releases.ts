import * as v from 'valibot'
import { matrixFilterSchema } from '../../../test-plans/releases/matrix-filter'
import { defineHandler } from '../handler'

const gameId = v.string()
const query = { gameId, filter: matrixFilterSchema, page: v.pipe(v.number(), v.integer(), v.minValue(0)) }
const loadViews = () => import('../../features/releases/views')

export const releaseHandlers = {
  /** Newest first. */
  list: defineHandler({ gameId }, async ({ gameId }, { workspace }) =>
    (await loadViews()).listReleases(workspace, gameId),
  ),
  open: defineHandler({ gameId, name: v.optional(v.string()) }, async ({ gameId, name }, { workspace }) =>
    (await loadViews()).openRelease(workspace, gameId, name),
  ),
  runStatus: defineHandler({ runId: v.string() }, async ({ runId }, { workspace }) =>
    (await import('../../features/releases/run-verdicts')).getStoredReleaseStatus(workspace, runId),
  ),
  /** By run id. */
  runReadiness: defineHandler({ gameId }, async ({ gameId }, { workspace }) =>
    (await import('../../features/releases/run-verdicts')).listRunReadiness(workspace, gameId),
  ),
  matrix: defineHandler(query, async (query, { workspace }) => (await loadViews()).openMatrix(workspace, query)),
  trends: defineHandler(query, async (query, { workspace }) => (await loadViews()).openTrends(workspace, query)),
  saveMatrix: defineHandler({ ...query, format: v.picklist(['pdf', 'csv']) }, async (query, context) =>
    (await import('../../features/reports/save-matrix')).saveMatrix(context, query, query.format),
  ),
  search: defineHandler({ gameId, text: v.string() }, async ({ gameId, text }, { workspace }) =>
    (await import('../../features/releases/search')).searchEverything(workspace, gameId, text),
  ),
}
