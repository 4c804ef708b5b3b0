import { html, type Html } from '../common/html'
import { statusNames } from '../model/messages'
import { renderFailure } from './cases'
import { getCaseAnchor, renderFirstPage } from './first-page'
import { messages } from './messages'
import { renderBadge, renderRow, renderTable, type ReportPage } from './page'
import type { Paper } from './paper'
import { formatOrigin, getCaseContext, type ReleaseEntry, type ReleaseReport } from './release-report'
import {
  formatCaseName,
  getEntryRemarks,
  getOriginCells,
  getRunCells,
  originHeadings,
  runHeadings,
} from './release-tables'
import { renderChapter, renderOverflowChapters, renderWarnings } from './report-page'

function renderCaseRow(entry: ReleaseEntry, report: ReleaseReport): Html {
  const { evaluation } = entry
  const name = formatCaseName(entry)
  const remarks = getEntryRemarks(entry, report).join(' · ')
  return renderRow(
    [
      renderBadge(evaluation.outcome, report.t(statusNames[evaluation.outcome])),
      [
        evaluation.outcome === 'failed' ? html`<a href="#${getCaseAnchor(evaluation, report)}">${name}</a>` : name,
        remarks && html`<small>${remarks}</small>`,
      ],
      ...getOriginCells(entry, report),
    ],
    `case-${report.caseIndexes.get(evaluation)}`,
  )
}

/** The template of a release report's HTML file and PDF. */
export function renderReleasePage(report: ReleaseReport, paper: Paper): ReportPage {
  const { title, kind, sample, language, t } = report
  const { page, truncated } = renderFirstPage(report, paper)
  const runRows = report.runs.map((run) => renderRow(getRunCells(run, report)))
  const caseRows = report.entries.map((entry) => renderCaseRow(entry, report))
  const failures = report.failures.map((entry) =>
    renderFailure(entry.evaluation, getCaseContext(entry, report), [formatOrigin(entry.run, report), ...entry.remarks]),
  )
  const warnings = renderWarnings(report)
  const chapters = [
    renderChapter('runs', t(messages.runs), renderTable('runs', runHeadings.map(t), runRows)),
    renderChapter(
      'cases',
      t(messages.decidingResults),
      renderTable('deciding', [messages.result, messages.case, ...originHeadings].map(t), caseRows),
    ),
    failures.length > 0 && renderChapter('failures', t(messages.failures), failures),
    warnings.length > 0 && renderChapter('warnings', t(messages.warnings), warnings),
    renderOverflowChapters(report, truncated),
  ]
  const body = html`<div class="release">${page}</div>
    <div class="sheet">${chapters}</div>`
  return { title, language, kind: t(kind), sample, body }
}
