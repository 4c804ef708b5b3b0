import { html, type Html, type HtmlContent } from '../common/html'
import type { Language, Message } from '../common/language'
import { getCriterionName, readinessNames, sourceNames, statusNames, verdictNames } from '../model/messages'
import { comparisonMessages } from '../releases/comparison-messages'
import type { Matrix } from '../releases/matrix'
import { messages } from './messages'
import { renderBadge, renderPageHeader, renderRow, renderTable, type ReportPage } from './page'

interface MatrixHeading {
  game: string
  sample: boolean
  /** A description of the filter. Empty if all cases are included. */
  filter: string
}

const formatFlaky = (releaseNames: readonly string[], language: Language): string =>
  `${messages.flaky[language]}: ${releaseNames.map((name) => name || comparisonMessages.noRelease[language]).join(', ')}`

export function renderMatrixPage(
  matrix: Matrix,
  { game, sample, filter }: MatrixHeading,
  language: Language,
): ReportPage {
  const { releases, criteria, cells, rows } = matrix
  const t = (message: Message): string => message[language]
  const names = releases.map(({ name }) => name || t(comparisonMessages.noRelease))
  const renderedCells = cells.map(({ outcome, source }): HtmlContent => [
    renderBadge(outcome, t(statusNames[outcome])),
    outcome !== 'untested' && html`<small>${t(sourceNames[source])}</small>`,
  ])
  const verdictRows = [
    renderRow([
      html`<b>${t(messages.verdict)}</b>`,
      ...releases.map(({ readiness }) => renderBadge(readiness, t(readinessNames[readiness]))),
    ]),
    criteria.map(({ criterion, verdicts }) =>
      renderRow([
        t(getCriterionName(criterion)),
        ...verdicts.map((verdict) => verdict && renderBadge(verdict, t(verdictNames[verdict]))),
      ]),
    ),
  ]
  const caseRows = rows.map(({ title, firstFailed, flaky, cells }): Html => {
    const remarks = [
      firstFailed && `${t(messages.firstFailed)}: ${firstFailed}`,
      flaky && formatFlaky(flaky, language),
    ].filter(Boolean)
    return renderRow([
      html`${title} <small>${remarks.join(' · ')}</small>`,
      ...cells.map((cellIndex) => renderedCells[cellIndex]),
    ])
  })
  const body = html`<section class="sheet">
    ${renderPageHeader(t(messages.matrix), sample, language)}
    <h1>${game}</h1>
    <p class="subtitle">${filter}</p>
    <h2>${t(messages.criteria)}</h2>
    ${renderTable('matrix', [t(messages.release), ...names], verdictRows)}
    <h2>${t(messages.cases)}</h2>
    ${renderTable('matrix', [t(messages.case), ...names], caseRows)}
  </section>`
  return { title: game, language, kind: t(messages.matrix), sample, landscape: true, body }
}

/** The matrix as a spreadsheet: the verdict, the criteria, then the cases. */
export function writeMatrixRows({ releases, criteria, cells, rows }: Matrix, language: Language): string[][] {
  const t = (message: Message): string => message[language]
  const createSummaryRow = (name: string, values: string[]): string[] => ['', '', name, '', '', ...values]
  const cellTexts = cells.map(
    ({ outcome, source }) => t(statusNames[outcome]) + (outcome === 'untested' ? '' : ` (${t(sourceNames[source])})`),
  )
  return [
    [
      t(messages.plan),
      'ID',
      t(messages.case),
      t(messages.firstFailed),
      t(messages.flaky),
      ...releases.map(({ name }) => name || t(comparisonMessages.noRelease)),
    ],
    createSummaryRow(
      t(messages.verdict),
      releases.map(({ readiness }) => t(readinessNames[readiness])),
    ),
    ...criteria.map(({ criterion, verdicts }) =>
      createSummaryRow(
        t(getCriterionName(criterion)),
        verdicts.map((verdict) => (verdict ? t(verdictNames[verdict]) : '')),
      ),
    ),
    ...rows.map(({ plan, id, title, firstFailed = '', flaky, cells }) => [
      plan,
      id,
      title,
      firstFailed,
      flaky ? formatFlaky(flaky, language) : '',
      ...cells.map((cellIndex) => cellTexts[cellIndex] ?? ''),
    ]),
  ]
}
