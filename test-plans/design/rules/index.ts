import type { Message } from '../../common/language'
import type { DesignSheet } from '../sheet'
import { checkItemIdentity, checkItemLimits, checkNames } from './items'
import { messages } from './messages'
import { checkMissingDataValues, checkMissingSheetValues } from './missing-values'
import { checkKeys, checkPartitions } from './partitions'
import { checkQuotas } from './quota-budget'
import { severities, type Advice, type DataRules, type SheetRules } from './rule'
import { checkLifetime, checkStructure } from './store-choice'
import { checkDeadlines, checkRetryPolicy } from './timing'

const dataRules: DataRules[] = [
  checkLifetime,
  checkStructure,
  checkNames,
  checkItemIdentity,
  checkItemLimits,
  checkKeys,
  checkPartitions,
  checkMissingDataValues,
]
const sheetRules: SheetRules[] = [checkDeadlines, checkRetryPolicy, checkQuotas, checkMissingSheetValues]

/** Sorted by descending severity. */
export function computeAdvice(sheet: DesignSheet): Advice[] {
  return [
    ...sheet.data.flatMap((data) =>
      dataRules.flatMap((checkRule) => [...checkRule(data, sheet)].map((advice) => ({ ...advice, data }))),
    ),
    ...sheetRules.flatMap((checkRule) => [...checkRule(sheet)]),
  ].sort((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity))
}

export function summarizeAdvice(advice: readonly Advice[]): Message {
  const { error: errors = [], warning: warnings = [] } = Object.groupBy(advice, ({ severity }) => severity)
  if (errors.length + warnings.length > 0) return messages.problemCounts(errors.length, warnings.length)
  return advice.length > 0 ? messages.onlyNotes : messages.noProblems
}
