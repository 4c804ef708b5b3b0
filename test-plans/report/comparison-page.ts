import { html, type Html, type HtmlContent } from '../common/html'
import type { Language, Message } from '../common/language'
import { environmentNames, getCriterionName, readinessNames, statusNames, verdictNames } from '../model/messages'
import {
  changeKinds,
  type CaseChange,
  type CaseSide,
  type ComparedRun,
  type Comparison,
} from '../releases/compare-runs'
import {
  changeNames,
  comparisonMessages,
  describeValueChange,
  formatRunName,
  listChangeRemarks,
  summarizeComparison,
} from '../releases/comparison-messages'
import type { CriterionVerdict } from '../verdicts/vote-counts'
import { messages } from './messages'
import { renderBadge, renderPageHeader, renderRow, renderTable, type ReportPage } from './page'
import { formatTimestamp } from './time'

export function renderCriteriaComparison({ before, after, criteria, variables }: Comparison, language: Language): Html {
  const t = (message: Message): string => message[language]
  const renderVerdict = (value?: CriterionVerdict): HtmlContent =>
    value ? renderBadge(value, t(verdictNames[value])) : '–'
  const renderSidesRow = (label: Message, renderCell: (side: ComparedRun) => HtmlContent): Html =>
    renderRow([t(label), renderCell(before), renderCell(after)])
  const rows = [
    renderSidesRow(messages.verdict, ({ readiness }) => renderBadge(readiness, t(readinessNames[readiness]))),
    criteria.map((change) =>
      renderRow([t(getCriterionName(change.criterion)), renderVerdict(change.before), renderVerdict(change.after)]),
    ),
    renderSidesRow(messages.environment, ({ run }) => t(environmentNames[run.environment])),
    renderSidesRow(messages.started, ({ run }) => (run.startedAt ? formatTimestamp(run.startedAt) : '–')),
    before.plan !== after.plan && renderSidesRow(messages.plan, ({ plan }) => plan),
  ]
  return html`${renderTable('sides', [t(messages.criteria), formatRunName(before.run, language), formatRunName(after.run, language)], rows)}
  ${variables.length > 0 && html`<p><b>${t(comparisonMessages.variables)}</b> ${variables.map(describeValueChange).join(', ')}</p>`}`
}

export function renderChangeTables(changes: readonly CaseChange[], language: Language): HtmlContent {
  const renderStatus = (side?: CaseSide): HtmlContent =>
    side ? renderBadge(side.outcome, statusNames[side.outcome][language]) : '–'
  const headings = [messages.case, comparisonMessages.before, comparisonMessages.after, comparisonMessages.changed].map(
    (heading) => heading[language],
  )
  return changeKinds.map((kind) => {
    const rows = changes
      .filter((change) => change.kind === kind)
      .map((change) => {
        const remarks = listChangeRemarks(change, language).map((remark) => html`<div>${remark}</div>`)
        return renderRow([change.title, renderStatus(change.before), renderStatus(change.after), remarks])
      })
    return (
      rows.length > 0 &&
      html`<h3>${changeNames[kind][language]} (${rows.length})</h3>
        ${renderTable('changed', headings, rows)}`
    )
  })
}

export function renderComparisonPage(comparison: Comparison, language: Language): ReportPage {
  const { before, after, counts, cases, hasRegression } = comparison
  const title = `${after.game} ${formatRunName(before.run, language)} → ${formatRunName(after.run, language)}`.trim()
  const kind = comparisonMessages.comparison[language]
  const sample = before.sample || after.sample
  const countBadges = changeKinds.map(
    (changeKind) =>
      counts[changeKind] > 0 && renderBadge(changeKind, `${changeNames[changeKind][language]} ${counts[changeKind]}`),
  )
  const body = html`<section class="sheet">
    ${renderPageHeader(kind, sample, language)}
    <h1>${title}</h1>
    <p class="subtitle">${after.plan}</p>
    <section class="verdict ${hasRegression ? 'notReady' : 'untested'}">
      <p class="lead">${summarizeComparison(comparison)[language]}</p>
      <p class="counts">${countBadges}</p>
    </section>
    <h2>${messages.criteria[language]}</h2>
    ${renderCriteriaComparison(comparison, language)}
    <h2>${messages.allCases[language]}</h2>
    ${renderChangeTables(cases, language)}
  </section>`
  return { title, language, kind, sample, body }
}
