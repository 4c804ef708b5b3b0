import * as v from 'valibot'
import { reportOptionsSchema } from '../../features/reports/report-options'
import { defineHandler } from '../handler'

const runPair = { oldId: v.string(), newId: v.string() }
const loadReports = () => import('../../features/reports/run-reports')
const loadComparisons = () => import('../../features/reports/comparisons')

/** Each `save*` handler shows a save dialog and returns the file that it wrote, or `undefined` if cancelled. */
export const reportHandlers = {
  preview: defineHandler(reportOptionsSchema.entries, async (options, { workspace }) =>
    (await loadReports()).previewReport(workspace, options),
  ),
  save: defineHandler(
    { ...reportOptionsSchema.entries, format: v.picklist(['pdf', 'html']) },
    async (options, context) => (await loadReports()).saveReport(context, options, options.format),
  ),
  saveRelease: defineHandler(
    { gameId: v.string(), release: v.string(), format: v.picklist(['pdf', 'html']) },
    async ({ gameId, release, format }, context) =>
      (await import('../../features/reports/save-release-report')).saveReleaseReport(context, gameId, release, format),
  ),
  choices: defineHandler({ gameId: v.string(), runId: v.string() }, async ({ gameId, runId }, { workspace }) =>
    (await loadComparisons()).listRunChoices(workspace, gameId, runId),
  ),
  compare: defineHandler(runPair, async ({ oldId, newId }, { workspace }) =>
    (await loadComparisons()).compareStored(workspace, oldId, newId),
  ),
  saveComparison: defineHandler(runPair, async ({ oldId, newId }, context) =>
    (await loadReports()).saveComparison(context, oldId, newId),
  ),
}
