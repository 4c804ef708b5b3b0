import { writeCsv } from '../../../test-plans/formats/csv'
import { describeFilter } from '../../../test-plans/releases/matrix-filter'
import { renderMatrixPage, writeMatrixRows } from '../../../test-plans/report/matrix-export'
import { messages } from '../../../test-plans/report/messages'
import { assertPrintable } from '../../../test-plans/report/paper'
import { exportFile, type ExportResult } from '../../desktop/export-file'
import { getCurrentLanguage, t } from '../../desktop/settings'
import type { FeatureContext } from '../context'
import { openMatrix, type HistoryQuery } from '../releases/views'
import { savePageAsPdf } from './run-reports'

/** A PDF contains the releases that are on screen; a CSV file contains all releases. */
export async function saveMatrix(
  context: FeatureContext,
  query: HistoryQuery,
  format: 'pdf' | 'csv',
): Promise<ExportResult | undefined> {
  const { workspace, window } = context
  const language = getCurrentLanguage()
  const { name, sample = false } = await workspace.games.get(query.gameId)
  if (format === 'csv') {
    return exportFile(window, [name, t(messages.matrix)], `.${format}`, async () =>
      writeCsv(writeMatrixRows(await openMatrix(workspace, query, 'all'), language)),
    )
  }
  const matrix = await openMatrix(workspace, query)
  assertPrintable(matrix.rows.length)
  const filter = describeFilter(query.filter, matrix.criteria, language)
  return savePageAsPdf(context, renderMatrixPage(matrix, { game: name, sample, filter }, language))
}
