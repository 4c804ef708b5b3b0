import { statusNames } from '../model/messages'
import {
  formatCaseBlocks,
  formatChapter,
  formatFindingBlocks,
  formatSummaryBlocks,
  formatTable,
  joinBlocks,
} from './markdown'
import { messages } from './messages'
import { formatOrigin, getCaseContext, type ReleaseReport } from './release-report'
import {
  formatCaseName,
  getEntryRemarks,
  getOriginCells,
  getRunCells,
  originHeadings,
  runHeadings,
} from './release-tables'
import { isAdvisory, listFindings } from './report'

export function formatReleaseMarkdown(report: ReleaseReport): string {
  const { t } = report
  const runRows = report.runs.map((run) => getRunCells(run, report))
  const caseRows = report.entries.map((entry) => [
    t(statusNames[entry.evaluation.outcome]),
    [formatCaseName(entry), ...getEntryRemarks(entry, report)].join(' · '),
    ...getOriginCells(entry, report),
  ])
  const failures = report.failures.flatMap((entry) =>
    formatCaseBlocks(entry.evaluation, getCaseContext(entry, report), [
      formatOrigin(entry.run, report),
      ...entry.remarks,
    ]),
  )
  // A failure's own blocks already include its warnings.
  const warnings = report.evaluation.cases
    .filter(({ outcome }) => outcome !== 'failed')
    .flatMap((evaluation) =>
      listFindings(evaluation)
        .filter(isAdvisory)
        .flatMap((finding) => formatFindingBlocks(finding, report, evaluation.testCase.title)),
    )
  return `${joinBlocks([
    ...formatSummaryBlocks(report),
    ...formatChapter(t(messages.runs), formatTable(runHeadings.map(t), runRows)),
    ...formatChapter(
      t(messages.decidingResults),
      formatTable([messages.result, messages.case, ...originHeadings].map(t), caseRows),
    ),
    ...formatChapter(t(messages.failures), joinBlocks(failures)),
    ...formatChapter(t(messages.warnings), joinBlocks(warnings)),
  ])}\n`
}
