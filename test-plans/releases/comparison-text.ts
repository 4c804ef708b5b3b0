import type { Language, Message } from '../common/language'
import { getCriterionName, readinessNames, statusNames, verdictNames } from '../model/messages'
import { changeKinds, type CaseChange, type Comparison } from './compare-runs'
import {
  changeNames,
  comparisonMessages,
  describeValueChange,
  filterNotableChanges,
  listChangeRemarks,
  summarizeComparison,
} from './comparison-messages'

/** Formats a comparison for a terminal, as the indentation depth and text of each line. */
export function formatComparisonLines(comparison: Comparison, language: Language): [depth: number, text: string][] {
  const { before, after, criteria, variables, counts } = comparison
  const formatTransition = (from?: Message, to?: Message): string =>
    `${from?.[language] ?? '–'} → ${to?.[language] ?? '–'}`

  function describeChange(change: CaseChange): string {
    const statuses = formatTransition(
      change.before && statusNames[change.before.outcome],
      change.after && statusNames[change.after.outcome],
    )
    const name = change.id.endsWith(change.title) ? change.id : `${change.title} [${change.id}]`
    return `${name}: ${[statuses, ...listChangeRemarks(change, language)].join('; ')}`
  }

  const lines: [number, string][] = [[0, summarizeComparison(comparison)[language]]]
  const notable = filterNotableChanges(comparison)
  for (const kind of changeKinds.filter((candidate) => counts[candidate] > 0)) {
    lines.push([0, ''], [0, `${changeNames[kind][language]} (${counts[kind]})`])
    for (const change of notable) if (change.kind === kind) lines.push([1, describeChange(change)])
  }
  lines.push([0, ''], [0, formatTransition(readinessNames[before.readiness], readinessNames[after.readiness])])
  for (const change of criteria) {
    const verdicts = formatTransition(
      change.before && verdictNames[change.before],
      change.after && verdictNames[change.after],
    )
    lines.push([1, `${getCriterionName(change.criterion)[language]}: ${verdicts}`])
  }
  if (variables.length > 0)
    lines.push([0, `${comparisonMessages.variables[language]}: ${variables.map(describeValueChange).join(', ')}`])
  return lines
}
