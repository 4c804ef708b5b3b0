import { strToU8, unzipSync, zipSync } from 'fflate'
import { UserError } from '../../test-plans/common/user-error'
import { checkCount, createRowError, formatLimits } from '../../test-plans/formats/limits'
import { extractArchive } from './archive'
import { messages } from './messages'

export interface Worksheet {
  name: string
  cells: string[][]
}

const maxCellLength = 32_767
const sharedStringsPath = 'xl/sharedStrings.xml'

function formatCellValue(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00\.000Z$/, '')
  return String(value ?? '').replace(/\r\n?/g, '\n')
}

/** read-excel-file allocates every cell up to the last used one, so a single distant value could exhaust memory. */
function checkExtent(xml: Uint8Array): void {
  const filledCellPattern = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>/]*>/g
  let rowCount = 0
  let columnCount = 0
  for (const [, letters = '', row] of new TextDecoder().decode(xml).matchAll(filledCellPattern)) {
    rowCount = Math.max(rowCount, Number(row))
    columnCount = Math.max(
      columnCount,
      [...letters].reduce((columnNumber, letter) => columnNumber * 26 + parseInt(letter, 36) - 9, 0),
    )
  }
  checkCount('sheetCells', rowCount * columnCount)
}

export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  for (const [name, xml] of extractArchive(bytes, formatLimits.workbookBytes)) {
    if (name.endsWith('.xml')) checkExtent(xml)
  }
  const { default: readXlsx } = await import('read-excel-file/universal')
  try {
    const sheets = await readXlsx(new Uint8Array(bytes).buffer, { trim: false })
    return sheets.map(({ sheet, data }) => ({ name: sheet, cells: data.map((row) => row.map(formatCellValue)) }))
  } catch (cause) {
    const { message } = cause as Error
    throw new UserError(messages.corruptWorkbook(message), { cause })
  }
}

const escapeCharacter = (character: string): string =>
  `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`

/** Applies XLSX's `_xHHHH_` escape to characters that are invalid in XML, and to text that resembles that escape. */
function escapeCell(text: string): string {
  return text.replace(/_(?=x[\da-f]{4}_)|[^\t\n\P{Cc}]|[\uFDD0-\uFDEF\uFFFD-\uFFFF]/giu, escapeCharacter)
}

/**
 * write-excel-file deletes control characters, so cells go through `escapeCell` first. The library then escapes
 * those escapes and has no option to disable that, so this reverts its pass in the finished `workbook`.
 */
function removeDoubleEscapes(workbook: Uint8Array): Uint8Array {
  const entries = unzipSync(workbook)
  const sharedStrings = new TextDecoder().decode(entries[sharedStringsPath])
  if (!sharedStrings.includes('_x005F_')) return workbook
  return zipSync({ ...entries, [sharedStringsPath]: strToU8(sharedStrings.replaceAll('_x005F_', '_')) })
}

/** Every cell is stored and formatted as text, so nothing becomes a formula, a date or a number. */
export async function writeWorkbook({ name, cells }: Worksheet): Promise<Uint8Array> {
  const oversizedRowIndex = cells.findIndex((row) => row.some((cell) => cell.length > maxCellLength))
  if (oversizedRowIndex >= 0) {
    throw createRowError(oversizedRowIndex + 1, messages.cellTooLong)
  }
  const { default: writeXlsx } = await import('write-excel-file/universal')
  const style = { type: String, format: '@', wrap: true, alignVertical: 'top' } as const
  const data = cells.map((row, index) =>
    row.map((cell) =>
      cell ? { ...style, value: escapeCell(cell), fontWeight: index ? undefined : ('bold' as const) } : null,
    ),
  )
  const columns = (cells[0] ?? []).map((_, columnIndex) => ({
    width: Math.min(60, 4 + Math.max(...cells.slice(0, 200).map((row) => row[columnIndex]?.length ?? 0), 8)),
  }))
  const blob = await writeXlsx(data, { sheet: name, columns, stickyRowsCount: 1 }).toBlob()
  return removeDoubleEscapes(new Uint8Array(await blob.arrayBuffer()))
}
