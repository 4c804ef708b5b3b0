import { html, type Html, type HtmlContent } from '../common/html'
import type { Language, Message } from '../common/language'
import type { CaseResult } from '../model/run'
import { findContradictions } from './contradictions'
import { audienceFields, getDataLabel, getRelevantFields, isFlagField, retryFields, type DesignField } from './fields'
import { fieldLabels, messages, recoveryInstructions, resourceNames, sheetMessages, storeNames } from './messages'
import { readNumberField } from './numbers'
import { questionMessages } from './question-messages'
import { computeUsages, describeQuotaThreshold, describeUsage, estimateNotice } from './quotas'
import { getStore, questions } from './recommend'
import { computeAdvice, summarizeAdvice } from './rules'
import { severityNames } from './rules/messages'
import type { DataKind, DesignSheet } from './sheet'

type Translate = (message: Message) => string

const renderRow = (name: string, value: string): Html =>
  html`<tr>
    <td class="muted">${name}</td>
    <td>${value}</td>
  </tr>`
const renderTable = (rows: HtmlContent): Html =>
  html`<table>
    <tbody>
      ${rows}
    </tbody>
  </table>`

function renderFieldRows<Field extends DesignField>(
  record: Record<Field, string>,
  fields: readonly Field[],
  t: Translate,
): Html[] {
  const formatValue = (field: Field): string =>
    isFlagField(field) ? t(record[field] === 'yes' ? messages.yes : messages.no) : record[field]
  return fields
    .filter((field) => record[field].trim())
    .map((field) => renderRow(t(fieldLabels[field]), formatValue(field)))
}

function renderData(data: DataKind, t: Translate): Html {
  const store = getStore(data)
  const answerRows = questions.flatMap((question) => {
    const { prompt, options } = questionMessages[question]
    const answer = options[data[question]]
    return answer ? [renderRow(t(prompt), t(answer))] : []
  })
  return html`<h3>${t(getDataLabel(data))}${store && `: ${t(storeNames[store])}`}</h3>
    ${store && html`<p>${t(recoveryInstructions[store])}</p>`}
    ${renderTable([answerRows, renderFieldRows(data, getRelevantFields(data), t)])}`
}

function renderQuotas(sheet: DesignSheet, t: Translate): Html {
  const peak = readNumberField(sheet, 'players')
  const rows = computeUsages(sheet).map(
    (usage) =>
      html`<tr>
        <td>${t(resourceNames[usage.resource])}</td>
        <td>${t(describeUsage(usage, 1))}</td>
        <td>${peak !== undefined && t(describeUsage(usage, peak))}</td>
        <td>${t(describeQuotaThreshold(usage))}</td>
      </tr>`,
  )
  const headings = [sheetMessages.quotas, sheetMessages.inStudio, sheetMessages.atPeak, sheetMessages.asPlayersGrow]
  return html`<h3>${t(sheetMessages.quotas)}</h3>
    ${renderTable(renderFieldRows(sheet, audienceFields, t))}
    ${
      rows.length > 0 &&
      html`<table>
          <thead>
            <tr>
              ${headings.map((heading) => html`<th>${t(heading)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>
        <p class="muted">${t(estimateNotice)}</p>`
    }`
}

/** Renders `sheet` as a report chapter, and counts the contradictions between it and the evidence in `results`. */
export function renderDesignSection(
  sheet: DesignSheet,
  results: readonly CaseResult[],
  language: Language,
): { section: Html; contradictions: number } {
  const t: Translate = (message) => message[language]
  const contradictions = findContradictions(sheet, results)
  const advice = computeAdvice(sheet)
  const adviceNotes = advice.map(({ severity, data, sentence, fix }) => {
    const className = { error: 'note fail', warning: 'note warn', note: 'muted' }[severity]
    const dataSuffix = data ? ` (${t(getDataLabel(data))})` : ''
    return html`<p class="${className}">${t(severityNames[severity])}${dataSuffix}: ${t(sentence)} ${t(fix)}</p>`
  })
  const section = html`${contradictions.length > 0 && html`<h3>${t(sheetMessages.contradicted)}</h3>`}
    ${contradictions.map((contradiction) => html`<p class="note warn">${t(contradiction)}</p>`)}
    <h3>${t(sheetMessages.findings)}: ${t(summarizeAdvice(advice))}</h3>
    ${adviceNotes} ${sheet.data.map((data) => renderData(data, t))}
    <h3>${t(sheetMessages.retries)}</h3>
    ${renderTable(renderFieldRows(sheet, retryFields, t))} ${renderQuotas(sheet, t)}`
  return { section, contradictions: contradictions.length }
}
