import * as v from 'valibot'
import type { Language } from '../common/language'
import { getCriterionName, sourceNames } from '../model/messages'
import type { Criterion } from '../model/plan'
import { matrixViewNames, messages } from './messages'

export const releasesPerPage = 8
export const matrixViews = ['all', 'failing', 'flaky', 'open', 'waived'] as const

export const matrixFilterSchema = v.object({
  text: v.optional(v.string(), ''),
  show: v.optional(v.picklist(matrixViews), 'all'),
  criterion: v.optional(v.string(), ''),
  source: v.optional(v.picklist(['', 'person', 'probe', 'rehearsal', 'imported']), ''),
})
export type MatrixFilter = v.InferOutput<typeof matrixFilterSchema>

/** The caption that marks a printed matrix as filtered. Empty if `filter` excludes nothing. */
export function describeFilter(
  filter: MatrixFilter,
  criteria: readonly { criterion: Criterion }[],
  language: Language,
): string {
  const criterion = criteria.find((row) => row.criterion.id === filter.criterion)?.criterion
  const parts = [
    filter.show !== 'all' && matrixViewNames[filter.show][language],
    criterion && getCriterionName(criterion)[language],
    filter.source && sourceNames[filter.source][language],
    filter.text.trim() && `“${filter.text.trim()}”`,
  ].filter(Boolean)
  return parts.length > 0 ? messages.filterPrefix[language] + parts.join(' · ') : ''
}
