import Papa from 'papaparse'
import { createRowError } from './limits'
import { messages } from './messages'

export type CsvCell = string | number

// A spreadsheet evaluates a matching cell as a formula unless it has an apostrophe prefix. A cell that already has the
// prefix gets another, so that it round-trips.
const formulaPattern = /^'*(\s*[=+\-@]|[\t\r])/

/** The output starts with a byte order mark, without which Korean Excel decodes it as CP949. */
export function writeCsv(rows: readonly (readonly CsvCell[])[]): string {
  return `\uFEFF${Papa.unparse(rows as CsvCell[][], { escapeFormulae: formulaPattern })}\r\n`
}

const unescapeFormula = (cell: string): string =>
  cell.startsWith("'") && formulaPattern.test(cell) ? cell.slice(1) : cell

/**
 * Removes the space after each delimiter if every one has it, because a quote opens a cell only right after a
 * delimiter.
 */
function removeDelimiterSpaces(csv: string, delimiter: string): string {
  if (delimiter !== ',' && delimiter !== ';') return csv
  const isSpaced = !new RegExp(`${delimiter}[^\\s"${delimiter}]`).test(csv.replace(/"[^"]*"/g, '""'))
  return isSpaced ? csv.replace(new RegExp(`("[^"]*"|${delimiter}) ?`, 'g'), '$1') : csv
}

/**
 * Detects the delimiter by applying `scoreRows` to the first rows as each candidate splits them. Unlike counting
 * delimiters, this is unaffected by a title row above the header.
 */
export function readCsv(text: string, scoreRows: (rows: string[][]) => number): string[][] {
  const [sepLine = '', declaredDelimiter] = /^"?sep=(.)"?[,;\t]*(?=[\r\n])/i.exec(text) ?? []
  const body = text.slice(sepLine.length).replace(/\r\n?/g, '\n')
  const parse = (csv: string, delimiter: string, preview = 0) =>
    Papa.parse<string[]>(csv, { delimiter, preview, newline: '\n' })
  const [best] = [',', ';', '\t', '|']
    .map((delimiter) => ({ delimiter, score: scoreRows(parse(body, delimiter, 50).data) }))
    .sort((a, b) => b.score - a.score)
  const delimiter = declaredDelimiter ?? (best?.score ? best.delimiter : '')
  const { data, errors } = parse(removeDelimiterSpaces(body, delimiter), delimiter)
  const error = errors.find(({ type }) => type === 'Quotes')
  if (error) {
    throw createRowError((error.row ?? 0) + 1, messages.unclosedQuote)
  }
  return data.map((row) => row.map(unescapeFormula))
}
