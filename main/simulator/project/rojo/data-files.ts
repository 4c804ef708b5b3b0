// Converts JSON, TOML and YAML files to ModuleScripts, and CSV files to LocalizationTables.
import { toLuauString } from '../../../../test-plans/roblox/luau-literal'
import { checkDepth } from '../limits'
import { parseJsonWithComments } from './schemas'

type DataFormat = 'json' | 'toml' | 'yaml'

async function parseData(text: string, format: DataFormat): Promise<unknown> {
  if (format === 'json') return parseJsonWithComments(text)
  if (format === 'toml') return (await import('smol-toml')).parse(text, { integersAsBigInt: 'asNeeded' })
  return (await import('yaml')).parse(text, { logLevel: 'error' })
}

function formatLuauValue(value: unknown, depth: number): string {
  checkDepth(depth)
  if (value === null || value === undefined) return 'nil'
  if (typeof value === 'string') return toLuauString(value)
  if (typeof value === 'number' && !Number.isFinite(value)) return `${Math.sign(value) || 0}/0`
  if (typeof value !== 'object') return String(value)
  if (value instanceof Date) return toLuauString(value.toISOString().replace('.000', ''))
  const fields = Array.isArray(value)
    ? value.map((item) => formatLuauValue(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `[${toLuauString(key)}]=${formatLuauValue(item, depth + 1)}`)
  return `{${fields.join(',')}}`
}

/** An invalid file gives a module that throws, so it affects only a game that requires it. */
export async function createDataModuleSource(text: string, format: DataFormat): Promise<string> {
  try {
    return `return ${formatLuauValue(await parseData(text, format), 0)}`
  } catch (error) {
    return `error(${toLuauString((error as Error).message)})`
  }
}

const localizationColumns = ['Key', 'Source', 'Context', 'Example']

/** Returns the JSON that is a LocalizationTable's `Contents`. */
export async function createLocalizationContents(csv: string): Promise<string> {
  const { default: Papa } = await import('papaparse')
  const [headers = [], ...rows] = Papa.parse<string[]>(csv, { delimiter: ',', skipEmptyLines: true }).data
  const entries = rows.map((row) => {
    const cells = row.flatMap((cell, index) => (cell && headers[index] ? [[headers[index], cell] as const] : []))
    const { Key: key, Source: source, Context: context, Example: example } = Object.fromEntries(cells)
    const values = Object.fromEntries(cells.filter(([header]) => !localizationColumns.includes(header)))
    return { key, context, example, source, values }
  })
  return JSON.stringify(entries.filter(({ key, source }) => key ?? source))
}
