import { assertPrintable, type Paper } from '../../test-plans/report/paper'
import type { ReportSummary } from '../../test-plans/report/report'
import type { LoadedRun } from '../files/loaded-run'
import { language } from './terminal'

export interface ReportFormatOptions {
  /** `.pdf`, `.html` or `.md`. For `.pdf`, the rendered `text` is the HTML to print. */
  format: string
  paper: Paper
}

interface RenderedReport {
  report: ReportSummary
  text: string
}

export async function renderRunReport(
  { document, files, releaseStatus }: LoadedRun,
  baseline: LoadedRun | undefined,
  { format, paper }: ReportFormatOptions,
): Promise<RenderedReport> {
  if (format === '.pdf') assertPrintable(document.plan.cases.length)
  const { prepareReport, renderReportHtml } = await import('../files/write-report')
  const report = await prepareReport({
    document,
    releaseStatus,
    baseline: baseline?.document,
    baselineReleaseStatus: baseline?.releaseStatus,
    language,
    readFile: (hash) => files.get(hash),
  })
  if (format !== '.md') return { report, text: await renderReportHtml(report, paper) }
  return { report, text: (await import('../../test-plans/report/markdown')).renderReportMarkdown(report) }
}

export async function renderReleaseReport(
  runs: readonly (LoadedRun & { path: string })[],
  { format, paper }: ReportFormatOptions,
): Promise<RenderedReport> {
  const { mergeRunFiles } = await import('../../test-plans/releases/merge-files')
  const { prepareReleaseReport, renderReleaseHtml } = await import('../files/release-report')
  const files = new Map(runs.flatMap((run) => [...run.files]))
  const report = await prepareReleaseReport({
    ...mergeRunFiles(runs, Date.now()),
    language,
    readFile: (hash) => files.get(hash),
  })
  if (format === '.pdf') assertPrintable(report.entries.length)
  if (format !== '.md') return { report, text: await renderReleaseHtml(report, paper) }
  return { report, text: (await import('../../test-plans/report/release-markdown')).formatReleaseMarkdown(report) }
}
