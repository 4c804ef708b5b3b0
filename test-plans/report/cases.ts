import { escapeHtml, html, Html, type HtmlContent } from '../common/html'
import type { Finding } from '../model/evidence'
import { statusNames, verdictNames } from '../model/messages'
import { isWebLink } from '../model/parse-values'
import type { Attachment } from '../model/run'
import type { CaseEvaluation } from '../verdicts/case'
import type { MeasurementEvaluation } from '../verdicts/measurement'
import { getCaseAnchor } from './first-page'
import { measurementStateNames, messages } from './messages'
import { renderBadge, renderRow, renderTable } from './page'
import {
  describeEvidence,
  describeLibrary,
  formatMeasurementCells,
  listCaseRemarks,
  listLinkedCriteria,
} from './remarks'
import { isAdvisory, listFindings, type CaseContext, type Report, type ReportSummary } from './report'
import { renderWitnessSvg } from './witness-svg'

const compactLayoutThreshold = 50

function renderStepTable(
  { testCase, result }: CaseEvaluation,
  report: CaseContext,
  statusFilter?: 'failed',
): HtmlContent {
  const { prose, t } = report
  const rows = testCase.steps.flatMap(({ action, expected }, index) => {
    const status = result.steps[index] ?? 'untested'
    if (statusFilter && status !== statusFilter) return []
    const outcome = expected && html`<div class="expected"><b>${t(messages.expected)}</b> ${prose(expected)}</div>`
    // A case that was marked as a whole has no step statuses. It gets no badges, which would imply omitted steps.
    const mark = status !== 'untested' && renderBadge(status, t(statusNames[status]))
    return renderRow([index + 1, [prose(action), outcome], mark])
  })
  return rows.length > 0 && renderTable('steps', ['#', t(messages.step), t(messages.result)], rows)
}

function renderMeasurementTable(measurements: readonly MeasurementEvaluation[], report: CaseContext): HtmlContent {
  const { t } = report
  const rows = measurements.map((measurement) =>
    renderRow([
      ...formatMeasurementCells(measurement, report),
      renderBadge(measurement.state, t(measurementStateNames[measurement.state])),
    ]),
  )
  return (
    rows.length > 0 &&
    renderTable('measurements', [messages.measurement, messages.measured, messages.bound, messages.result].map(t), rows)
  )
}

export function renderFinding(finding: Finding, report: Pick<ReportSummary, 'language' | 't'>, caseLink?: Html): Html {
  const { severity, sentence, fix, witness } = finding
  const { t } = report
  const library = describeLibrary(finding)
  return html`<div class="finding ${severity}">
    <p>
      ${renderBadge(severity, t(severity === 'warning' ? messages.warning : verdictNames[severity]))} ${caseLink}
      <strong>${t(sentence)}</strong>
    </p>
    ${library && html`<p>${t(library)}</p>`}
    ${witness.length > 0 && html`<figure class="witness">${renderWitnessSvg(finding, report.language)}</figure>`}
    ${t(fix) && html`<p><b>${t(messages.fix)}</b> ${t(fix)}</p>`}
  </div>`
}

function renderAttachment({ hash, name }: Attachment, { files, t }: CaseContext): Html {
  const imageUrl = files.get(hash)
  if (imageUrl)
    return html`<figure class="picture">
      <img src="${imageUrl}" alt="${name}" />
      <figcaption>${name}</figcaption>
    </figure>`
  return html`<p class="file">${name} ${!files.has(hash) && renderBadge('warning', t(messages.missingFile))}</p>`
}

/**
 * A case's findings, evidence, notes, bug link and attachments. For a failed case, only `renderFailure` prints them.
 */
function renderResultDetails(evaluation: CaseEvaluation, report: CaseContext): HtmlContent {
  const { notes, bugUrl, attachments, evidence } = evaluation.result
  const link = isWebLink(bugUrl) ? html`<a class="outside" href="${bugUrl}">${bugUrl}</a>` : bugUrl
  return [
    listFindings(evaluation).map((finding) => !isAdvisory(finding) && renderFinding(finding, report)),
    evidence.map((drillEvidence) => html`<p class="drill">${describeEvidence(drillEvidence, report)}</p>`),
    notes.trim() && html`<p class="notes">${notes.trim()}</p>`,
    bugUrl && html`<p><b>${report.t(messages.bug)}</b> ${link}</p>`,
    attachments.map((attachment) => renderAttachment(attachment, report)),
  ]
}

function renderCaseHeader(evaluation: CaseEvaluation, report: CaseContext, origin: readonly string[] = []): Html {
  const { testCase, outcome, exemption } = evaluation
  const { id, title, section } = testCase
  const label = report.t(statusNames[outcome])
  const details = [
    ...origin,
    evaluation.source === 'imported' ? section : id,
    ...listCaseRemarks(evaluation, report),
    ...listLinkedCriteria(evaluation, report),
  ]
  return html`<header>
      <h3>${title}</h3>
      ${renderBadge(outcome, label)}
      <p>${details.filter(Boolean).join(' · ')}</p>
    </header>
    ${exemption && html`<p class="note warn"><b>${label}</b> ${exemption.reason}</p>`}`
}

/** Prints only the failed steps and missed measurements. `origin` identifies the run in a release report. */
export function renderFailure(evaluation: CaseEvaluation, report: CaseContext, origin?: readonly string[]): Html {
  const missed = evaluation.measurements.filter(({ state }) => state === 'missed')
  return html`<article id="${getCaseAnchor(evaluation, report)}">
    ${renderCaseHeader(evaluation, report, origin)} ${renderMeasurementTable(missed, report)}
    ${renderStepTable(evaluation, report, 'failed')} ${renderResultDetails(evaluation, report)}
  </article>`
}

function renderCaseCard(evaluation: CaseEvaluation, report: CaseContext): Html {
  const { preconditions } = evaluation.testCase
  const { prose, t } = report
  const failureLink = html`<p>
    <a class="outside" href="#${getCaseAnchor(evaluation, report)}">${t(messages.seeFailure)}</a>
  </p>`
  return html`<article id="case-${report.caseIndexes.get(evaluation)}">
    ${renderCaseHeader(evaluation, report)}
    ${preconditions && html`<div class="expected"><b>${t(messages.preconditions)}</b> ${prose(preconditions)}</div>`}
    ${renderStepTable(evaluation, report)} ${renderMeasurementTable(evaluation.measurements, report)}
    ${evaluation.outcome === 'failed' ? failureLink : renderResultDetails(evaluation, report)}
  </article>`
}

/** A case that has only a result, like most imported tests, is rendered as one row. */
function fitsInRow({ testCase, result, outcome, exemption }: CaseEvaluation): boolean {
  const { steps, measurements, preconditions } = testCase
  if (steps.length > 0 || measurements.length > 0 || preconditions || exemption) return false
  return (
    outcome === 'failed' ||
    !(result.notes || result.bugUrl || result.attachments.length > 0 || result.evidence.length > 0)
  )
}

/** Avoids the `html` tag for speed, since a report may contain 100,000 rows. */
function renderCompactCase(evaluation: CaseEvaluation, caseIndex: number, report: CaseContext): string {
  const { testCase, outcome } = evaluation
  const title = escapeHtml(testCase.title)
  return [
    `<div class="row" id="case-${caseIndex}"><span class="badge ${outcome}">${report.t(statusNames[outcome])}</span><p>`,
    outcome === 'failed' ? `<a href="#${getCaseAnchor(evaluation, report)}">${title}</a>` : title,
    `</p><small>${escapeHtml(listCaseRemarks(evaluation, report).join(' · '))}</small></div>\n`,
  ].join('')
}

export function renderAllCases(report: Report): Html {
  const { cases } = report.evaluation
  const parts: string[] = []
  cases.forEach((evaluation, caseIndex) => {
    const { section } = evaluation.testCase
    if (section && section !== cases[caseIndex - 1]?.testCase.section)
      parts.push(html`<p class="section">${section}</p>`.text)
    const isCompact =
      (evaluation.source === 'imported' || cases.length > compactLayoutThreshold) && fitsInRow(evaluation)
    parts.push(isCompact ? renderCompactCase(evaluation, caseIndex, report) : renderCaseCard(evaluation, report).text)
  })
  return new Html(parts.join(''))
}
