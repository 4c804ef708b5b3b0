import { joinMessages } from '../../common/language'
import { robloxDocumentationUrls } from '../../roblox/limits'
import {
  audienceFields,
  getRelevantFields,
  retryFields,
  validateField,
  type DataField,
  type DesignField,
} from '../fields'
import { fieldLabels } from '../messages'
import { getMemoryKind, getStore, listStructures } from '../recommend'
import type { DataKind, DesignSheet } from '../sheet'
import { messages } from './messages'
import type { Advice } from './rule'

export const invalidValueRuleId = 'impossible-value'

function* checkFieldValues<Field extends DesignField>(
  record: Record<Field, string>,
  fields: readonly Field[],
): Iterable<Advice> {
  for (const field of fields) {
    const validationMessage = validateField(field, record[field])
    if (!validationMessage) continue
    yield {
      rule: invalidValueRuleId,
      severity: 'error',
      field,
      sentence: messages.invalidValue(fieldLabels[field]),
      fix: validationMessage,
      link: robloxDocumentationUrls.memoryStoreLimits,
    }
  }
}

function createNotCheckedAdvice(fields: DesignField[]): Advice {
  const labels = fields.map((field) => fieldLabels[field])
  return {
    rule: 'not-checked',
    severity: 'note',
    field: fields[0],
    sentence: messages.notChecked,
    fix: messages.notCheckedFix(joinMessages(labels, ' · ')),
    link: robloxDocumentationUrls.memoryStoreLimits,
  }
}

/** Reports missing and invalid inputs, so that a rule that could not be evaluated does not appear to pass. */
export function* checkMissingDataValues(data: DataKind): Iterable<Advice> {
  if (!getStore(data)) {
    yield {
      rule: 'unanswered',
      severity: 'note',
      sentence: messages.unanswered,
      fix: messages.unansweredFix,
      link: robloxDocumentationUrls.choosingAStore,
    }
  }
  const fields = getRelevantFields(data)
  yield* checkFieldValues(data, fields)
  const requiredFields: DataField[] = ['ttl', 'workTime', 'valueSize', 'writesPerPlayer']
  if (getMemoryKind(data) === 'sortedMap') requiredFields.push('readCount')
  if (!data.readsPerPlayer.trim() || !fields.includes('readsPerPlayer')) requiredFields.push('readsPerServer')
  const nameFields = listStructures(data).map(({ field }) => field)
  const emptyFields = [...nameFields, ...requiredFields].filter(
    (field) => fields.includes(field) && !data[field].trim(),
  )
  if (emptyFields.length > 0) yield createNotCheckedAdvice(emptyFields)
}

export function* checkMissingSheetValues(sheet: DesignSheet): Iterable<Advice> {
  yield* checkFieldValues(sheet, [...audienceFields, ...retryFields])
  const emptyFields = audienceFields.filter((field) => !sheet[field].trim())
  if (emptyFields.length > 0 && sheet.data.flatMap(listStructures).length > 0) yield createNotCheckedAdvice(emptyFields)
}
