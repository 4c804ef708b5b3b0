import type { Message } from '../../common/language'
import { getErrorMessage, UserError } from '../../common/user-error'
import { createIdAllocator, deriveIdFromTitle, findFirstDuplicate } from '../../model/ids'
import { coreCriterionNames } from '../../model/messages'
import { readBoolean } from '../../model/parse-values'
import {
  coreCriteria,
  createCase,
  createPlan,
  drillIds,
  placeholderNamePattern,
  valueTypes,
  type Case,
  type Measurement,
  type Plan,
} from '../../model/plan'
import { checkCount, createRowError } from '../limits'
import { quoteValue, readJson } from '../validate'
import { readWait, splitList, splitSteps } from './cells'
import { columnNames, type ColumnField } from './column-messages'
import { messages } from './messages'
import { addCustomCriteria } from './custom-criteria'
import { deserializePlan } from './plan-file'
import { isStoreproofExport, readRowFields, type RowFields, type SheetTable } from './table'

type CaseRows = [first: RowFields, ...rest: RowFields[]]

function createCellError(entry: RowFields, field: ColumnField, expected: Message): UserError {
  const actual = quoteValue(entry[field] ?? '')
  return createRowError(entry.row, messages.invalidCell(columnNames[field], expected, actual))
}

function parseChoice<Choice extends string>(
  entry: RowFields,
  field: ColumnField,
  choices: readonly Choice[],
): Choice | undefined {
  const cell = entry[field]?.toLowerCase()
  const match = choices.find((choice) => choice.toLowerCase() === cell)
  if (match || !cell) return match
  throw createCellError(entry, field, messages.expectedChoice(choices.join(', ')))
}

function isRequired(entry: RowFields, field: ColumnField): boolean {
  const cell = entry[field] ?? ''
  // "X" is rejected as ambiguous: it means yes in English and no in Korean.
  if (/^(|1|o|required|필수)$/i.test(cell)) return true
  const value = /^(0|optional|선택)$/i.test(cell) ? false : readBoolean(cell)
  if (value === undefined) throw createCellError(entry, field, messages.expectedBoolean)
  return value
}

function parseMeasurements(entry: RowFields): Measurement[] {
  const { measurementLabel: label = '', measurementUnit: unit = '', measurementExpect: expect = '' } = entry
  const id = entry.measurementId ?? ''
  if (!id && !(label + expect)) return []
  if (!placeholderNamePattern.test(id)) {
    throw createCellError(entry, 'measurementId', messages.expectedIdentifier)
  }
  const type = parseChoice(entry, 'measurementType', valueTypes) ?? 'number'
  return [{ id, label, type, unit, expect, required: isRequired(entry, 'measurementRequired') }]
}

function parseWait(entry: RowFields): string {
  const wait = readWait(entry.wait ?? '')
  if (wait !== undefined) return wait
  throw createCellError(entry, 'wait', messages.expectedSeconds)
}

const normalizeName = (name: string): string => name.toLowerCase().replace(/\s/g, '')
const criterionByName = new Map([
  ...coreCriteria.flatMap((id) =>
    [id, ...Object.values(coreCriterionNames[id])].map((name) => [normalizeName(name), id] as const),
  ),
  ['멱등성', 'idempotency'],
])

const hasStep = (entry: RowFields): boolean => Boolean(entry.action || entry.expected || entry.wait || entry.stepNumber)

function parseCase(group: CaseRows, isVerbatim: boolean): Case {
  const [first] = group
  const listDistinctCells = (field: ColumnField): string[] =>
    [...new Set(group.map((entry) => entry[field] ?? ''))].filter(Boolean)
  const stepRows = group.filter(hasStep)
  const steps = stepRows.flatMap((entry) => {
    const step = { action: entry.action ?? '', expected: entry.expected ?? '', wait: parseWait(entry) }
    return isVerbatim ? step : splitSteps(step, Boolean(entry.hasStepPerLine) && stepRows.length === 1)
  })
  const measurements = group.flatMap(parseMeasurements)
  const duplicate = measurements[findFirstDuplicate(measurements.map(({ id }) => id))]
  if (duplicate) {
    throw createRowError(first.row, messages.duplicateMeasurement(duplicate.id))
  }
  const criteria = listDistinctCells('criteria').flatMap(splitList).filter(Boolean)
  return createCase({
    id: first.id ?? '',
    title: first.title ?? (isVerbatim ? '' : ((first.action || first.expected)?.split('\n')[0] ?? '')),
    section: first.section ?? '',
    preconditions: listDistinctCells('preconditions').join('\n'),
    tags: listDistinctCells('tags').flatMap(splitList),
    required: isRequired(first, 'required'),
    criteria: isVerbatim ? criteria : criteria.map((name) => criterionByName.get(normalizeName(name)) ?? name),
    notApplicable: first.notApplicable ?? '',
    drill: parseChoice(first, 'drill', drillIds) ?? '',
    steps,
    measurements,
  })
}

/** A row with neither id nor title, or with those of the case's `first` row, is another step of that case. */
function continuesCase(first: RowFields, entry: RowFields): boolean {
  if (entry.title && (entry.title !== first.title || !hasStep(entry))) return false
  if (entry.id) return entry.id === first.id
  return !entry.title || (entry.section || first.section) === first.section
}

function groupRowsByCase(entries: RowFields[], table: SheetTable): CaseRows[] {
  const isVerbatim = isStoreproofExport(table)
  const rowIsCase = !table.columns.includes('title') && !table.columns.includes('id')
  const groups: CaseRows[] = []
  let heading = ''
  for (const entry of entries) {
    const { row, id, section, planTitle, planSettings, hasStepPerLine, stepNumber, wait, ...rest } = entry
    const lastGroup = groups.at(-1)
    const isFilled = Object.values(rest).some(Boolean)
    // A row with only a section sets the section of the rows below it. A row with only numbers is a total or is unused.
    if (!isFilled && section && !id) heading = section
    else if (lastGroup && !rowIsCase && continuesCase(lastGroup[0], entry)) lastGroup.push(entry)
    else if (isFilled) {
      groups.push([{ ...entry, section: section || (isVerbatim ? '' : heading) }])
      checkCount('cases', groups.length)
    }
  }
  return groups
}

function checkIds(groups: CaseRows[]): void {
  const rowsWithId = groups.map(([first]) => first).filter(({ id }) => id)
  const { id = '', row = 0 } = rowsWithId[findFirstDuplicate(rowsWithId.map((entry) => entry.id ?? ''))] ?? {}
  if (!id) return
  const earlierRow = rowsWithId.find((entry) => entry.id === id)?.row
  throw createRowError(row, messages.duplicateCaseId(quoteValue(id), earlierRow))
}

function parsePlanSettings(entries: RowFields[]): Plan {
  const entry = entries.find(({ planSettings }) => planSettings)
  if (!entry?.planSettings) return createPlan()
  try {
    return deserializePlan({ ...Object(readJson(entry.planSettings)), cases: [] })
  } catch (error) {
    throw createRowError(entry.row, messages.errorInColumn(columnNames.planSettings, getErrorMessage(error)))
  }
}

/** `defaultTitle` is the plan's title if the sheet specifies none. */
export function readPlanTable(table: SheetTable, defaultTitle: string): Plan {
  if (!table.columns.includes('title') && !table.columns.includes('action')) {
    throw new UserError(messages.noTitleColumn(quoteValue(table.header.join(', '))))
  }
  const isVerbatim = isStoreproofExport(table)
  const entries = readRowFields(table)
  const groups = groupRowsByCase(entries, table)
  if (groups.length === 0 && !(isVerbatim && entries.length > 0)) throw new UserError(messages.noCases)
  checkIds(groups)
  const cases = groups.map((group) => parseCase(group, isVerbatim))
  const allocateId = createIdAllocator(cases.map(({ id }) => id))
  for (const testCase of cases) testCase.id ||= allocateId(deriveIdFromTitle(testCase.title))
  const title = entries.find(({ planTitle }) => planTitle)?.planTitle ?? (isVerbatim ? '' : defaultTitle)
  return addCustomCriteria({ ...parsePlanSettings(entries), title, cases })
}
