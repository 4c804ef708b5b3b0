import { checkCount, createRowError, formatLimits } from '../limits'
import { stripHtml } from './cells'
import type { ColumnField, ColumnMapping } from './column-messages'
import { findHeader, inferColumns, rankHeader } from './columns'
import { messages } from './messages'

/** A sheet's cells, and the field that each column maps to. */
export interface SheetTable {
  header: string[]
  columns: ColumnMapping
  /** The non-empty rows below the header. `number` is the one-based row number that a spreadsheet displays. */
  rows: { number: number; cells: string[] }[]
}

const stepNumberPattern = /^((step ?)?\d+(단계|[.)])?)?$/i

/** If a sheet has both an Action and a Step column, Step usually contains only the step's number. */
function detectStepNumberColumns(columns: ColumnMapping, rows: SheetTable['rows']): ColumnMapping {
  const isNumbering = (index: number): boolean =>
    rows.some(({ cells }) => cells[index]?.trim()) &&
    rows.every(({ cells }) => stepNumberPattern.test(cells[index]?.trim() ?? ''))
  const numbered = columns.map((field, index) => (field === 'action' && isNumbering(index) ? 'stepNumber' : field))
  return numbered.includes('action') ? numbered : columns
}

export function createSheetTable(cells: string[][], columnMapping?: ColumnMapping): SheetTable {
  const headerIndex = findHeader(cells).index
  const names = (cells[headerIndex] ?? []).map((name) => name.trim())
  checkCount('columns', names.findLastIndex(Boolean) + 1)
  const header = names.slice(0, formatLimits.columns)
  // A long sheet may repeat its header on every printed page.
  const isHeader = (row: string[]): boolean =>
    header.length > 1 && header.every((name, index) => row[index]?.trim() === name)
  const rows = cells
    .map((row, index) => ({ number: index + 1, cells: row }))
    .filter((row) => row.number > headerIndex + 1 && row.cells.some((cell) => cell.trim()) && !isHeader(row.cells))
  const columns = columnMapping
    ? header.map((_, index) => columnMapping[index] ?? '')
    : detectStepNumberColumns(inferColumns(header), rows)
  return { header, columns, rows }
}

/**
 * Markdown cells of a Storeproof export are read verbatim. Others are trimmed, stripped of HTML and split into steps.
 */
export const isStoreproofExport = ({ columns }: SheetTable): boolean => columns.includes('planSettings')

/** Returns the headers of the non-empty columns that map to no field. */
export function listUnreadColumns({ header, columns, rows }: SheetTable): string[] {
  return header.flatMap((name, index) =>
    !columns[index] && rows.some(({ cells }) => cells[index]?.trim()) ? [name || `#${index + 1}`] : [],
  )
}

export type RowFields = Partial<Record<ColumnField, string>> & {
  row: number
  /** True if the steps come from TestRail's column that has one step per line. */
  hasStepPerLine?: boolean
}

const markdownFields: ColumnField[] = ['preconditions', 'action', 'expected']
/** If several columns map to one of these fields, their cells are joined with newlines. */
const joinedFields: ColumnField[] = [...markdownFields, 'tags', 'criteria']
/** TestRail duplicates the content of these columns in its Steps column. */
const separatedStepsPattern = /\((step|expected result)\)/i

/** Returns each row's non-empty cells by field. */
export function readRowFields(table: SheetTable): RowFields[] {
  const { header, columns, rows } = table
  const isVerbatim = isStoreproofExport(table)
  const normalizeCell = (cell: string, field: ColumnField): string => {
    if (!isVerbatim) return stripHtml(cell.replaceAll('\0', '').trim()).normalize()
    return markdownFields.includes(field) && cell.trim() ? cell : cell.trim()
  }
  const mappedColumns = columns.flatMap((field, index) =>
    field ? [{ field, index, rank: rankHeader(header[index] ?? '') }] : [],
  )
  const sectionIndexes = mappedColumns.filter(({ field }) => field === 'section').map(({ index }) => index)
  mappedColumns.sort((a, b) => a.rank - b.rank)
  let sections: string[] = []

  return rows.map(({ number, cells }) => {
    if (cells.slice(header.length).some((cell) => cell.trim())) {
      throw createRowError(number, messages.tooManyCells(header.length))
    }
    const entry: RowFields = { row: number }
    const completedFields = new Set<ColumnField>()
    for (const { field, index } of mappedColumns) {
      const text = cells[index] && !completedFields.has(field) && normalizeCell(cells[index], field)
      if (!text || text === entry[field]) continue
      entry[field] = entry[field] ? `${entry[field]}\n${text}` : text
      const isSeparated = separatedStepsPattern.test(header[index] ?? '')
      if (isSeparated || !joinedFields.includes(field)) completedFields.add(field)
      if (field === 'action') entry.hasStepPerLine = isSeparated
    }
    if (sectionIndexes.length > 1) {
      // Section levels are usually merged cells, which are empty in every row but the first.
      const sectionNames = sectionIndexes.map((index) => normalizeCell(cells[index] ?? '', 'section'))
      const firstChangedLevel = sectionNames.findIndex(Boolean)
      if (firstChangedLevel >= 0)
        sections = [...sections.slice(0, firstChangedLevel), ...sectionNames.slice(firstChangedLevel)]
      entry.section = sections.filter(Boolean).join(' > ')
    }
    return entry
  })
}
