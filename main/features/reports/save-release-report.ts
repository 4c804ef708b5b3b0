import { UserError } from '../../../test-plans/common/user-error'
import { getReleaseKey } from '../../../test-plans/model/release-order'
import { messages as reportMessages } from '../../../test-plans/report/messages'
import { assertPrintable } from '../../../test-plans/report/paper'
import { exportFile, type ExportResult } from '../../desktop/export-file'
import { printToPdf } from '../../desktop/print'
import { getCurrentLanguage, getSettings, t } from '../../desktop/settings'
import { prepareReleaseReport, renderReleaseHtml } from '../../files/release-report'
import type { FeatureContext } from '../context'
import { refreshEvidence } from '../studio/refresh-evidence'
import { messages } from './messages'

export async function saveReleaseReport(
  { workspace, window }: FeatureContext,
  gameId: string,
  releaseName: string,
  format: 'pdf' | 'html',
): Promise<ExportResult | undefined> {
  const { games, runs, store } = workspace
  const game = await games.get(gameId)
  return exportFile(window, [game.name, releaseName, t(reportMessages.releaseReport)], `.${format}`, async (signal) => {
    await refreshEvidence(workspace, gameId)
    // A single read, so that the verdict and the printed results come from the same state.
    const documents = await workspace.read(async () => {
      const records = (await runs.list(gameId)).filter(
        ({ run }) => getReleaseKey(run.release) === getReleaseKey(releaseName),
      )
      return Promise.all(records.map(({ id }) => runs.readDocument(id)))
    })
    if (documents.length === 0) {
      throw new UserError(messages.releaseHasNoRuns(releaseName))
    }
    const report = await prepareReleaseReport({
      documents,
      game,
      otherGames: await games.listAll(),
      language: getCurrentLanguage(),
      readFile: (hash) => store.readFile(hash),
    })
    if (format === 'pdf') assertPrintable(report.entries.length)
    const html = await renderReleaseHtml(report, getSettings().paper)
    return format === 'pdf' ? printToPdf(html, signal) : html
  })
}
