import { html, type Html, type HtmlContent } from '../common/html'
import { resolveVariables } from '../model/placeholders'
import { isInRoblox } from '../releases/case-status'
import { filterNotableChanges } from '../releases/comparison-messages'
import { renderAllCases, renderFailure, renderFinding } from './cases'
import { renderChangeTables, renderCriteriaComparison } from './comparison-page'
import { getCaseAnchor, renderCriterionRow, renderExemptionRow, renderFirstPage, type FirstPage } from './first-page'
import { messages } from './messages'
import { renderRow, type ReportPage } from './page'
import type { Paper } from './paper'
import {
  findTestExperienceId,
  formatChangeHeading,
  isAdvisory,
  listFindings,
  type Report,
  type ReportDetail,
  type ReportSummary,
} from './report'
import { listReleaseBlockers } from './run-release'
import { listExemptions, listFailures } from './summary'
import { formatTimestamp } from './time'

const maxCasesPerCriterion = 10

export function renderChapter(id: string, heading: string, content: HtmlContent): Html {
  return html`<section class="chapter" id="${id}">
    <h2>${heading}</h2>
    ${content}
  </section>`
}

export function renderWarnings(report: ReportSummary): Html[] {
  return report.evaluation.cases
    .filter(({ result }) => result.evidence.length > 0)
    .flatMap((evaluation) =>
      listFindings(evaluation)
        .filter(isAdvisory)
        .map((finding) =>
          renderFinding(
            finding,
            report,
            html`<a href="#${getCaseAnchor(evaluation, report)}">${evaluation.testCase.title}:</a>`,
          ),
        ),
    )
}

/** Prints the untruncated values, since the first page truncates long ones. */
function renderRunDetails(report: Report): Html {
  const { document, t } = report
  const { game, plan, run } = document
  const values = resolveVariables(plan, run.variables)
  const details: ReportDetail[] = [
    [t(messages.game), game.name],
    [t(messages.plan), plan.title],
    [t(messages.release), run.release],
    ...report.details,
    [t(messages.reopened), run.reopenedAt.map(formatTimestamp).join(', ')],
    [t(messages.testExperience), findTestExperienceId(document) ?? (isInRoblox(run) ? t(messages.notRecorded) : '')],
    [t(messages.runId), run.id],
  ]
  const variables = plan.variables.map(({ name, label }): ReportDetail => [label || name, values.get(name) || '–'])
  const renderPairs = (entries: ReportDetail[]): Html =>
    html`<table class="pairs">
      ${entries.map(([label, value]) => value && renderRow([label, value]))}
    </table>`
  return html`${renderPairs(details)}
  ${
    variables.length > 0 &&
    html`<h3>${t(messages.variables)}</h3>
      ${renderPairs(variables)}`
  }`
}

/** The lists that did not fit on the first page, in full. */
export function renderOverflowChapters(report: ReportSummary, truncated: FirstPage['truncated']): HtmlContent {
  const { evaluation, t } = report
  return [
    truncated.criteria &&
      renderChapter(
        'criteria',
        t(messages.criteria),
        html`<table class="criteria">
          ${evaluation.criteria.map((criterion) => renderCriterionRow(criterion, maxCasesPerCriterion, report))}
        </table>`,
      ),
    truncated.exemptions &&
      renderChapter(
        'exemptions',
        t(messages.exemptions),
        html`<table class="exemptions">
          ${listExemptions(report).map((entry) => renderExemptionRow(entry, report))}
        </table>`,
      ),
  ]
}

/** The template shared by the preview, the HTML file and the PDF. */
export function renderReportPage(report: Report, paper: Paper): ReportPage {
  const { kind, sample, comparison, design, language, title, t } = report
  const blockers = listReleaseBlockers(report)
  const { page, truncated } = renderFirstPage(report, paper, blockers)
  const failures = listFailures(report).map((failure) => renderFailure(failure, report))
  const warnings = renderWarnings(report)
  const chapters = [
    truncated.releaseBlockers &&
      renderChapter(
        'release',
        t(messages.releaseBlockers),
        html`<ul>
          ${blockers.map((blocker) => html`<li>${blocker}</li>`)}
        </ul>`,
      ),
    failures.length > 0 && renderChapter('failures', t(messages.failures), failures),
    warnings.length > 0 && renderChapter('warnings', t(messages.warnings), warnings),
    renderOverflowChapters(report, truncated),
    comparison &&
      renderChapter('changes', formatChangeHeading(comparison, language), [
        renderCriteriaComparison(comparison, language),
        renderChangeTables(filterNotableChanges(comparison), language),
      ]),
    renderChapter('cases', t(messages.allCases), renderAllCases(report)),
    design?.section && renderChapter('design', t(messages.design), design.section),
    renderChapter('details', t(messages.details), renderRunDetails(report)),
  ]
  const body = html`${page}
    <div class="sheet">${chapters}</div>`
  return { title, language, kind: t(kind), sample, body }
}
