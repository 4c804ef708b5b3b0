import { UserError } from '../../test-plans/common/user-error'
import { readCsv } from '../../test-plans/formats/csv'
import { findHeader } from '../../test-plans/formats/plans/columns'
import { createSheetTable } from '../../test-plans/formats/plans/table'
import type { ReadOptions } from '../../test-plans/formats/read-options'
import { quoteValue } from '../../test-plans/formats/validate'
import type { SheetContent } from './content'
import { messages } from './messages'
import { readWorkbook } from './workbook'

export function readCsvSheet(text: string, { columns }: ReadOptions): SheetContent {
  return {
    kind: 'sheet',
    table: createSheetTable(
      readCsv(text, (rows) => findHeader(rows).score),
      columns,
    ),
  }
}

export async function readWorkbookSheet(bytes: Uint8Array, options: ReadOptions): Promise<SheetContent> {
  const worksheets = await readWorkbook(bytes)
  // A header needs at least two recognized column names, because a cover sheet may also contain "Title".
  const sheetsWithCases = worksheets.filter(({ cells }) => findHeader(cells).score > 1)
  const candidates = sheetsWithCases.length > 0 ? sheetsWithCases : worksheets.filter(({ cells }) => cells.length > 0)
  const sheet = options.sheet === undefined ? candidates[0] : worksheets.find(({ name }) => name === options.sheet)
  if (sheet) {
    const sheets = { names: candidates.map(({ name }) => name), selected: sheet.name }
    return { kind: 'sheet', table: createSheetTable(sheet.cells, options.columns), sheets }
  }
  if (options.sheet === undefined) throw new UserError(messages.emptyWorkbook)
  const names = worksheets.map(({ name }) => quoteValue(name)).join(', ')
  throw new UserError(messages.unknownSheet(quoteValue(options.sheet), names))
}
