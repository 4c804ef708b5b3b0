import type { Finding } from '../model/evidence'
import { getCriterionName, readinessNames, statusNames, verdictNames } from '../model/messages'
import { fillPlaceholders, resolveVariables } from '../model/placeholders'
import {
  changeNames,
  filterNotableChanges,
  listChangeRemarks,
  summarizeComparison,
} from '../releases/comparison-messages'
import type { CaseEvaluation } from '../verdicts/case'
import { measurementStateNames, messages } from './messages'
import { describeEvidence, describeLibrary, formatMeasurementCells, listCaseRemarks } from './remarks'
import { formatChangeHeading, listFindings, type CaseContext, type Report, type ReportSummary } from './report'
import { listReleaseBlockers } from './run-release'
import { formatUndecided, listExemptions, listFailures, listOtherBlockers, outcomeOrder } from './summary'

const maxNamedCases = 5
const fencedCodePattern = /^[ \t>]*(```|~~~)[^]*?(^[ \t>]*\1|(?![^]))/gm

/** Collapses `text` to one line and escapes Markdown syntax. */
function escapeMarkdown(text: string): string {
  return text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>|~#&$]|^[-+=]|(?<=^\d+)[.)]/g, '\\$&')
}

const formatList = (items: readonly string[]): string => items.map((item) => `- ${escapeMarkdown(item)}`).join('\n')
export const joinBlocks = (blocks: readonly string[]): string => blocks.filter(Boolean).join('\n\n')
export const formatChapter = (heading: string, ...blocks: string[]): string[] =>
  blocks.some(Boolean) ? [`## ${escapeMarkdown(heading)}`, ...blocks] : []

export function formatTable(headings: readonly string[], rows: readonly string[][]): string {
  const formatRow = (cells: readonly string[]): string => `| ${cells.map(escapeMarkdown).join(' | ')} |`
  return rows.length > 0
    ? [formatRow(headings), `|${' --- |'.repeat(headings.length)}`, ...rows.map(formatRow)].join('\n')
    : ''
}

function formatCodeBlock(text: string): string {
  const maxBacktickCount = (text.match(/`+/g) ?? []).reduce(
    (maxLength, backticks) => Math.max(maxLength, backticks.length),
    2,
  )
  const fence = '`'.repeat(maxBacktickCount + 1)
  return text.trim() && `${fence}\n${text.trim()}\n${fence}`
}

export function formatFindingBlocks(finding: Finding, { t }: Pick<ReportSummary, 't'>, caseTitle?: string): string[] {
  const { severity, sentence, fix, witness } = finding
  const library = describeLibrary(finding)
  const label = t(severity === 'warning' ? messages.warning : verdictNames[severity])
  return [
    `**${label}**: ${escapeMarkdown(`${caseTitle ? `${caseTitle}: ` : ''}${t(sentence)} ${library ? t(library) : ''}`)}`,
    formatList(
      witness.map(
        ({ server, at: timestamp, label, place: sourceLocation }) =>
          `${server}, ${timestamp.toFixed(1)} s: ${t(label)}${sourceLocation ? ` (${sourceLocation})` : ''}`,
      ),
    ),
    t(fix) && `${t(messages.fix)}: ${escapeMarkdown(t(fix))}`,
  ]
}

/** Omits the steps' Luau code, because a snippet is distributed only together with its guard. */
export function formatCaseBlocks(
  evaluation: CaseEvaluation,
  report: CaseContext,
  origin: readonly string[] = [],
): string[] {
  const { testCase, result, outcome, measurements, exemption } = evaluation
  const { document, files, t } = report
  const values = resolveVariables(document.plan, document.run.variables)
  const formatProse = (text: string): string =>
    fillPlaceholders(text.replace(fencedCodePattern, '…'), values).replace(/`|\*\*/g, '')
  const steps = testCase.steps.map(({ action, expected }, index) => {
    const status = result.steps[index] ?? 'untested'
    return [
      String(index + 1),
      formatProse(action),
      formatProse(expected),
      status === 'untested' ? '' : t(statusNames[status]),
    ]
  })
  const measurementRows = measurements.map((measurement) => [
    ...formatMeasurementCells(measurement, report),
    t(measurementStateNames[measurement.state]),
  ])
  return [
    `### ${t(statusNames[outcome])}: ${escapeMarkdown(testCase.title)}`,
    escapeMarkdown(
      [...origin, testCase.section, ...listCaseRemarks(evaluation, report), exemption?.reason]
        .filter(Boolean)
        .join(' · '),
    ),
    formatTable(['#', t(messages.step), t(messages.expected), t(messages.result)], steps),
    formatTable([messages.measurement, messages.measured, messages.bound, messages.result].map(t), measurementRows),
    ...listFindings(evaluation).flatMap((finding) => formatFindingBlocks(finding, report)),
    formatCodeBlock(result.notes),
    formatList([
      ...result.evidence.map((evidence) => describeEvidence(evidence, report)),
      ...(result.bugUrl ? [`${t(messages.bug)}: ${result.bugUrl}`] : []),
      ...result.attachments.map(({ hash, name }) => (files.has(hash) ? name : `${name} (${t(messages.missingFile)})`)),
    ]),
  ]
}

function hasDetails({ testCase, result }: CaseEvaluation): boolean {
  const lists = [
    testCase.steps,
    testCase.measurements,
    result.evidence,
    result.attachments,
    result.notes,
    result.bugUrl,
  ]
  return lists.some(({ length }) => length > 0)
}

/** The content of the first page. `afterVerdict` blocks precede the criteria. */
export function formatSummaryBlocks(report: ReportSummary, afterVerdict: readonly string[] = []): string[] {
  const { evaluation, comparison, language, title, t } = report
  const formatCaseNames = (cases: readonly CaseEvaluation[]): string =>
    cases
      .slice(0, maxNamedCases)
      .map((caseEvaluation) => `${caseEvaluation.testCase.title} (${report.formatQualifier(caseEvaluation)})`)
      .concat(cases.length > maxNamedCases ? t(messages.omittedCount(cases.length - maxNamedCases)) : [])
      .join(', ')
  const criteria = evaluation.criteria.map(({ criterion, verdict, deciding }) => [
    t(getCriterionName(criterion)),
    t(verdictNames[verdict]),
    formatCaseNames(deciding) || formatUndecided(criterion, report),
  ])
  const others = listOtherBlockers(report)
  const countLabels = outcomeOrder.flatMap((outcome) =>
    evaluation.counts[outcome] > 0 ? `${t(statusNames[outcome])} ${evaluation.counts[outcome]}` : [],
  )
  const changes = (comparison ? filterNotableChanges(comparison) : []).map((change) =>
    [`${t(changeNames[change.kind])}: ${change.title}`, ...listChangeRemarks(change, language)].join(' · '),
  )

  return [
    `# ${escapeMarkdown(title)}${report.sample ? ` (${t(messages.sample)})` : ''}`,
    `**${t(readinessNames[evaluation.readiness])}.** ${escapeMarkdown(t(report.headline))}`,
    countLabels.join(' · '),
    formatList([[t(messages.plan), report.subtitle], ...report.details].map((detail) => detail.join(': '))),
    ...afterVerdict,
    ...formatChapter(
      t(messages.criteria),
      formatTable([messages.criterion, messages.verdict, messages.decidedBy].map(t), criteria),
      others.length > 0 ? `${t(messages.otherCases)}: ${escapeMarkdown(formatCaseNames(others))}` : '',
    ),
    ...formatChapter(
      t(messages.exemptions),
      formatList(
        listExemptions(report).map(({ kind, name, reason }) => `${t(statusNames[kind])}: ${name} · ${reason}`),
      ),
    ),
    ...(comparison
      ? formatChapter(
          formatChangeHeading(comparison, language),
          t(summarizeComparison(comparison)),
          formatList(changes),
        )
      : []),
    ...formatChapter(t(messages.remarks), formatList(report.remarks.map(t))),
  ]
}

/** The report for a pull request or a CI summary. Like the HTML report it starts with the verdict; it has no images. */
export function renderReportMarkdown(report: Report): string {
  const { evaluation, t } = report
  const rows = evaluation.cases.map((caseEvaluation) => [
    t(statusNames[caseEvaluation.outcome]),
    [caseEvaluation.testCase.section, caseEvaluation.testCase.title].filter(Boolean).join(' > '),
    listCaseRemarks(caseEvaluation, report).join(' · '),
  ])
  const formatCases = (cases: CaseEvaluation[]): string =>
    joinBlocks(cases.flatMap((caseEvaluation) => formatCaseBlocks(caseEvaluation, report)))
  const blocks = [
    ...formatSummaryBlocks(report, formatChapter(t(messages.releaseBlockers), formatList(listReleaseBlockers(report)))),
    ...formatChapter(t(messages.failures), formatCases(listFailures(report))),
    ...formatChapter(
      t(messages.allCases),
      formatTable([messages.result, messages.case, messages.source].map(t), rows),
      formatCases(
        evaluation.cases.filter((caseEvaluation) => caseEvaluation.outcome !== 'failed' && hasDetails(caseEvaluation)),
      ),
    ),
  ]
  return `${joinBlocks(blocks)}\n`
}
