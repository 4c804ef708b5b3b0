import { stringify } from 'yaml'
import { createLineError } from '../formats/limits'
import { readYaml } from '../formats/plans/yaml'
import { parseWithSchema, quoteValue } from '../formats/validate'
import { findFirstDuplicate } from '../model/ids'
import { messages } from './messages'
import { createDataKind, createDesignSheet, sheetSchema, type DesignSheet } from './sheet'

/** Parses YAML, and therefore also JSON. A key without a value is read as an empty string. */
export function readSheetFile(text: string): DesignSheet {
  const { value, findLine } = readYaml(text)
  if (!Object.hasOwn(Object(value) as object, 'designSheet')) {
    throw createLineError(undefined, messages.notADesignSheet)
  }
  const sheet = parseWithSchema(
    sheetSchema,
    JSON.parse(JSON.stringify(value, (_key, fieldValue: unknown) => fieldValue ?? '')),
    findLine,
  )
  const ids = sheet.data.map(({ id }) => id)
  const duplicateIndex = findFirstDuplicate(ids)
  if (duplicateIndex < 0) return sheet
  const id = quoteValue(ids[duplicateIndex] ?? '')
  throw createLineError(findLine(['data', duplicateIndex, 'id']), messages.duplicateId(id))
}

/** Omits each empty field, unless its default is not empty and would replace it when the file is read. */
function omitEmptyFields<Fields extends object>(fields: Fields, defaults: Fields): Partial<Fields> {
  const isNeeded = ([key, value]: [string, unknown]): boolean => value !== '' || defaults[key as keyof Fields] !== ''
  return Object.fromEntries(Object.entries(fields).filter(isNeeded)) as Partial<Fields>
}

export function writeSheetFile(sheet: DesignSheet, format: 'yaml' | 'json'): string {
  const data = sheet.data.map((dataKind) => omitEmptyFields(dataKind, createDataKind({ id: dataKind.id })))
  const value = { ...omitEmptyFields(sheet, createDesignSheet()), data }
  return format === 'json' ? `${JSON.stringify(value, undefined, 2)}\n` : stringify(value, { lineWidth: 0 })
}
