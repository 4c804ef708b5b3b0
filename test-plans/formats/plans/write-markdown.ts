import type { Language } from '../../common/language'
import { getCriterionName, statusNames } from '../../model/messages'
import { getPlanCriteria, type Case, type Plan, type Step } from '../../model/plan'
import { columnNames } from './column-messages'
import { findTrailingNewlines, writeMetadata } from './markdown-metadata'
import { serializePlan } from './plan-file'

const escapeInline = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<&#~|]/g, '\\$&')
const formatBlockquote = (text: string): string =>
  text.trim() && text.trim().replace(/^/gm, '> ').replace(/^> $/gm, '>')
const joinBlocks = (...parts: string[]): string => parts.filter(Boolean).join('\n\n')
const formatListItem = (marker: string, body: string): string =>
  `${marker} ${body.replace(/\n(?=.)/g, `\n${' '.repeat(marker.length + 1)}`)}`.trimEnd()

function formatStep({ action, expected }: Step, index: number, language: Language): string {
  const label = `**${columnNames.expected[language]}:**`
  const separator = expected.trim().includes('\n') ? '\n\n' : ' '
  return formatListItem(
    `${index + 1}.`,
    joinBlocks(action.trim(), expected.trim() && label + separator + expected.trim()),
  )
}

function formatCaseSummary(testCase: Case, criterionNames: Map<string, string>, language: Language): string {
  const measurementTexts = testCase.measurements.map(
    ({ id, label, expect, unit }) => `${label || id} ${expect} ${unit}`,
  )
  const notApplicable = testCase.notApplicable && `${statusNames.notApplicable[language]}: ${testCase.notApplicable}`
  const details = [
    testCase.id,
    ...testCase.criteria.map((id) => criterionNames.get(id) ?? id),
    ...measurementTexts,
    notApplicable,
  ]
  return `(${details.filter(Boolean).map(escapeInline).join(' · ')})`
}

export function writePlanMarkdown(plan: Plan, language: Language): string {
  const { title, description, cases: serializedCases, ...settings } = serializePlan(plan)
  const criterionNames = new Map(
    getPlanCriteria(plan).map((criterion) => [criterion.id, getCriterionName(criterion)[language]]),
  )
  const items = plan.cases.map((testCase, index) => {
    const { title, section, preconditions, steps, ...rest } =
      (serializedCases as Record<string, unknown>[])[index] ?? {}
    const waits = testCase.steps.map(({ wait }) => wait)
    const breaks = findTrailingNewlines([
      testCase.preconditions,
      ...testCase.steps.flatMap(({ action, expected }) => [action, expected]),
    ])
    const metadata = writeMetadata({ ...rest, breaks, waits: waits.some(Boolean) ? waits : undefined })
    const body = joinBlocks(
      `[ ] ${escapeInline(testCase.title)}`,
      `${formatCaseSummary(testCase, criterionNames, language)} ${metadata}`,
      formatBlockquote(testCase.preconditions),
      ...testCase.steps.map((step, stepIndex) => formatStep(step, stepIndex, language)),
    )
    const startsSection = testCase.section !== (plan.cases[index - 1]?.section ?? '')
    return joinBlocks(startsSection ? `## ${escapeInline(testCase.section)}`.trim() : '', formatListItem('-', body))
  })
  const metadata = writeMetadata({ ...settings, breaks: findTrailingNewlines([plan.description]) })
  return `${joinBlocks(`# ${escapeInline(plan.title)}`.trim(), metadata, formatBlockquote(plan.description), items.join('\n\n'))}\n`
}
