import { html, type Html, type HtmlContent } from '../common/html'
import { coreCriterionMeanings, getCriterionName, readinessNames, statusNames, verdictNames } from '../model/messages'
import { isCoreCriterion } from '../model/plan'
import type { CaseChange } from '../releases/compare-runs'
import {
  changeNames,
  filterNotableChanges,
  listChangeRemarks,
  summarizeComparison,
} from '../releases/comparison-messages'
import type { CaseEvaluation } from '../verdicts/case'
import type { CriterionEvaluation } from '../verdicts/criteria'
import { countTitleLines, fitFirstPage } from './fit-first-page'
import { messages } from './messages'
import { renderBadge, renderPageHeader, renderRow } from './page'
import type { Paper } from './paper'
import { formatChangeHeading, type ReportDetail, type ReportSummary } from './report'
import {
  describeFailure,
  formatUndecided,
  listExemptions,
  listFailures,
  listOtherBlockers,
  outcomeOrder,
  type ExemptionEntry,
} from './summary'

const maxCriterionRows = 6

export function getCaseAnchor(evaluation: CaseEvaluation, report: Pick<ReportSummary, 'caseIndexes'>): string {
  return `${evaluation.outcome === 'failed' ? 'failure' : 'case'}-${report.caseIndexes.get(evaluation)}`
}

function renderDetails(details: readonly ReportDetail[]): Html {
  // prettier-ignore
  return html`<dl class="details">${details.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`
}

function renderVerdict({ evaluation, headline, t }: ReportSummary): Html {
  const { readiness, counts } = evaluation
  const outcomes = outcomeOrder.filter((outcome) => counts[outcome] > 0)
  return html`<section class="verdict ${readiness}">
    <p class="answer">${t(readinessNames[readiness])}</p>
    <p class="clamp">${t(headline)}</p>
    <div class="bar">
      ${outcomes.map((outcome) => html`<i class="${outcome}" style="flex: ${counts[outcome]}"></i>`)}
    </div>
    <p class="counts">
      ${outcomes.map((outcome) => renderBadge(outcome, `${t(statusNames[outcome])} ${counts[outcome]}`))}
    </p>
  </section>`
}

/** Renders the first `visibleCount` items, one per line. The last line includes the number of omitted items. */
function renderLines<Item>(
  items: readonly Item[],
  visibleCount: number,
  renderLine: (item: Item) => HtmlContent,
  { t }: ReportSummary,
): Html[] {
  return items.slice(0, visibleCount).map((item, index) => {
    const omittedCount = items.length - visibleCount
    const omittedLabel = index === visibleCount - 1 && omittedCount > 0 && t(messages.omittedCount(omittedCount))
    return html`<div class="line">${renderLine(item)} ${omittedLabel && html`<b>${omittedLabel}</b>`}</div>`
  })
}

function renderCaseLines(
  cases: readonly CaseEvaluation[],
  visibleCount: number,
  report: ReportSummary,
  wraps: boolean,
): Html[] {
  function renderLine(evaluation: CaseEvaluation): Html {
    const lineCount = wraps ? countTitleLines(evaluation) : 1
    const anchor = getCaseAnchor(evaluation, report)
    return html`<a class="mark clamp ${evaluation.outcome}" style="--lines: ${lineCount}" href="#${anchor}"
        >${evaluation.testCase.title}</a
      >
      <small>${report.formatQualifier(evaluation)}</small>`
  }
  return renderLines(cases, visibleCount, renderLine, report)
}

export function renderCriterionRow(
  criterionEvaluation: CriterionEvaluation<CaseEvaluation>,
  visibleCount: number,
  report: ReportSummary,
  wraps = true,
): Html {
  const { criterion, verdict, deciding } = criterionEvaluation
  const { t } = report
  const meaning = isCoreCriterion(criterion.id) && t(coreCriterionMeanings[criterion.id])
  const placeholder = html`<div class="line muted">
    <span>${formatUndecided(criterion, report)}</span>
  </div>`
  return renderRow([
    html`<div class="line"><strong>${t(getCriterionName(criterion))}</strong></div>
      ${meaning && html`<div class="line"><small class="meaning">${meaning}</small></div>`}`,
    renderBadge(verdict, t(verdictNames[verdict])),
    deciding.length > 0 ? renderCaseLines(deciding, visibleCount, report, wraps) : placeholder,
  ])
}

export function renderExemptionRow({ kind, name, reason, evaluation }: ExemptionEntry, report: ReportSummary): Html {
  const link = evaluation ? html`<a href="#${getCaseAnchor(evaluation, report)}">${name}</a>` : name
  return renderRow([
    renderBadge(kind, report.t(statusNames[kind])),
    html`<div class="clamp">${link}</div>`,
    html`<div class="clamp">${reason}</div>`,
  ])
}

function renderFailureReason(evaluation: CaseEvaluation, report: ReportSummary): Html {
  const link = html`<a href="#${getCaseAnchor(evaluation, report)}"><strong>${evaluation.testCase.title}</strong></a>`
  return renderRow([
    html`<div class="clamp">${link}</div>`,
    html`<div class="clamp">${describeFailure(evaluation, report)}</div>`,
  ])
}

function renderChangeLine(change: CaseChange, { t, language }: ReportSummary): Html {
  const remarks = listChangeRemarks(change, language).join(' · ')
  return html`${renderBadge(change.kind, t(changeNames[change.kind]))} <span>${change.title}</span>
    <small class="meaning">${remarks}</small>`
}

/** The core criteria, then the plan's custom criteria with the unmet ones first, up to `maxCriterionRows`. */
function selectCriteria({ evaluation }: ReportSummary): CriterionEvaluation<CaseEvaluation>[] {
  function getSortRank({ criterion, verdict }: CriterionEvaluation<CaseEvaluation>): number {
    if (isCoreCriterion(criterion.id)) return 0
    if (verdict === 'fail') return 1
    return verdict === 'inconclusive' ? 2 : 3
  }
  return evaluation.criteria.toSorted((a, b) => getSortRank(a) - getSortRank(b)).slice(0, maxCriterionRows)
}

export interface FirstPage {
  page: Html
  /** Which lists were truncated. Each of those is printed in full in a later chapter. */
  truncated: { criteria: boolean; exemptions: boolean; releaseBlockers: boolean }
}

export function renderFirstPage(
  report: ReportSummary,
  paper: Paper,
  releaseBlockers: readonly string[] = [],
): FirstPage {
  const { evaluation, comparison, remarks, subtitle, language, t } = report
  const criteria = selectCriteria(report)
  const omittedCriterionCount = evaluation.criteria.length - criteria.length
  const otherBlockers = listOtherBlockers(report)
  const failures = listFailures(report)
  const exemptions = listExemptions(report)
  const changes = comparison ? filterNotableChanges(comparison) : []

  const layout = fitFirstPage(
    {
      title: report.title,
      criteria,
      others: otherBlockers,
      failureCount: failures.length,
      releaseBlockerCount: releaseBlockers.length,
      exemptions,
      changeCount: comparison && changes.length,
      remarkCount: remarks.length,
    },
    paper,
  )
  const omittedExemptionCount = exemptions.length - layout.exemptions
  const omittedBlockerCount = releaseBlockers.length - layout.releaseBlockers
  const renderOmittedLink = (count: number, anchor: string): HtmlContent =>
    count > 0 && html` <a href="#${anchor}">${t(messages.omittedCount(count))}</a>`

  const page = html`<section class="sheet first">
    ${renderPageHeader(t(report.kind), report.sample, language)}
    <h1 class="line">
      <span class="clamp" style="--lines: ${layout.titleLines}">${report.subject}</span> <b>${report.releaseName}</b>
    </h1>
    <p class="subtitle">${subtitle !== report.subject && subtitle}</p>
    ${renderVerdict(report)} ${renderDetails(report.details)}
    ${
      layout.releaseBlockers > 0 &&
      html`<div class="heading">
          <h2>${t(messages.releaseBlockers)}</h2>
          ${renderOmittedLink(omittedBlockerCount, 'release')}
        </div>
        <ul class="blockers">
          ${releaseBlockers.slice(0, layout.releaseBlockers).map((blocker) => html`<li><p class="clamp">${blocker}</p></li>`)}
        </ul>`
    }
    <div class="heading">
      <h2>${t(messages.criteria)}</h2>
      ${renderOmittedLink(omittedCriterionCount, 'criteria')}
    </div>
    <table class="criteria">
      ${criteria.map((criterion, index) => renderCriterionRow(criterion, layout.cases[index] ?? 1, report, layout.wraps))}
      ${otherBlockers.length > 0 && renderRow([html`<strong>${t(messages.otherCases)}</strong>`, '', renderCaseLines(otherBlockers, layout.others, report, layout.wraps)])}
    </table>
    ${
      layout.failures > 0 &&
      html`<div class="heading">
          <h2>${t(messages.whyFailed)}</h2>
          ${renderOmittedLink(failures.length - layout.failures, 'failures')}
        </div>
        <table class="reasons">
          ${failures.slice(0, layout.failures).map((failure) => renderFailureReason(failure, report))}
        </table>`
    }
    ${
      exemptions.length > 0 &&
      html`<div class="heading">
          <h2>${t(messages.exemptions)}</h2>
          ${renderOmittedLink(omittedExemptionCount, 'exemptions')}
        </div>
        <table class="exemptions">
          ${exemptions.slice(0, layout.exemptions).map((entry) => renderExemptionRow(entry, report))}
        </table>`
    }
    ${
      comparison &&
      html`<div class="heading"><h2>${formatChangeHeading(comparison, language)}</h2></div>
        <p class="clamp">${t(summarizeComparison(comparison))}</p>
        <div class="changes">
          ${renderLines(changes, layout.changes, (change) => renderChangeLine(change, report), report)}
        </div>`
    }
    ${
      remarks.length > 0 &&
      html`<div class="heading"><h2>${t(messages.remarks)}</h2></div>
        <ul class="remarks">
          ${remarks.map((remark) => html`<li>${t(remark)}</li>`)}
        </ul>`
    }
  </section>`
  return {
    page,
    truncated: {
      criteria: omittedCriterionCount > 0,
      exemptions: omittedExemptionCount > 0,
      releaseBlockers: omittedBlockerCount > 0,
    },
  }
}
