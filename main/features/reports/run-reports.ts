import { randomUUID } from 'node:crypto'
import { renderComparisonPage } from '../../../test-plans/report/comparison-page'
import { renderPageHtml, type ReportPage } from '../../../test-plans/report/page'
import { assertPrintable } from '../../../test-plans/report/paper'
import type { Report } from '../../../test-plans/report/report'
import { exportFile, type ExportResult } from '../../desktop/export-file'
import { printToPdf } from '../../desktop/print'
import { serveHost } from '../../desktop/protocol'
import { scheme } from '../../desktop/scheme'
import { getCurrentLanguage, getSettings } from '../../desktop/settings'
import { buildFontFaces } from '../../files/fonts'
import { prepareReport, renderReportHtml } from '../../files/write-report'
import type { Workspace } from '../../workspace/workspace'
import type { FeatureContext } from '../context'
import { loadReportDesign } from '../design/run-design'
import { getStoredReleaseStatus } from '../releases/run-verdicts'
import { compareStored } from './comparisons'
import type { ReportOptions } from './report-options'

/** Two, because previews can complete out of request order. */
const maxPreviewCount = 2
const previews = new Map<string, string>()
serveHost('report', ({ pathname }) => {
  const content = previews.get(pathname)
  return content ? { content, type: 'text/html' } : undefined
})

async function loadReport(
  workspace: Workspace,
  { runId, baselineId, language, withDesign }: ReportOptions,
): Promise<Report> {
  const { runs, store } = workspace
  // These queries re-evaluate outdated evidence, so they precede the read of the documents.
  const releaseStatus = await getStoredReleaseStatus(workspace, runId)
  const baselineReleaseStatus = baselineId ? await getStoredReleaseStatus(workspace, baselineId) : undefined
  const [document, baseline] = await workspace.read(() =>
    Promise.all([runs.readDocument(runId), baselineId ? runs.readDocument(baselineId) : undefined]),
  )
  // The first page counts contradictions even if `withDesign` is false.
  const sheet = await loadReportDesign(workspace, document, language)
  const design = sheet && { ...sheet, section: withDesign ? sheet.section : undefined }
  return prepareReport({
    design,
    document,
    releaseStatus,
    baseline,
    baselineReleaseStatus,
    otherGames: await workspace.games.listAll(),
    language,
    readFile: (hash) => store.readFile(hash),
  })
}

export async function previewReport(
  workspace: Workspace,
  options: ReportOptions,
): Promise<{ url: string; title: string; hasDesign: boolean }> {
  const report = await loadReport(workspace, options)
  const pathname = `/${randomUUID()}`
  previews.set(pathname, await renderReportHtml(report, options.paper))
  for (const stalePathname of [...previews.keys()].slice(0, -maxPreviewCount)) previews.delete(stalePathname)
  return { url: `${scheme}://report${pathname}`, title: report.title, hasDesign: report.design !== undefined }
}

export async function saveReport(
  { workspace, window }: FeatureContext,
  options: ReportOptions,
  format: 'pdf' | 'html',
): Promise<ExportResult | undefined> {
  const { gameId, run } = await workspace.runs.table.get(options.runId)
  const { name } = await workspace.games.get(gameId)
  return exportFile(window, [name, run.release], `.${format}`, async (signal) => {
    const report = await loadReport(workspace, options)
    if (format === 'pdf') assertPrintable(report.evaluation.cases.length)
    const html = await renderReportHtml(report, options.paper)
    return format === 'pdf' ? printToPdf(html, signal) : html
  })
}

export function savePageAsPdf({ window }: FeatureContext, page: ReportPage): Promise<ExportResult | undefined> {
  return exportFile(window, [page.title, page.kind], '.pdf', async (signal) =>
    printToPdf(await renderPageHtml(page, getSettings().paper, buildFontFaces), signal),
  )
}

export async function saveComparison(
  context: FeatureContext,
  oldId: string,
  newId: string,
): Promise<ExportResult | undefined> {
  const comparison = await compareStored(context.workspace, oldId, newId)
  assertPrintable(comparison.cases.length)
  return savePageAsPdf(context, renderComparisonPage(comparison, getCurrentLanguage()))
}
