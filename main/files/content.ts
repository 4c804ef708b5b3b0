import { readFile, stat } from 'node:fs/promises'
import path from 'node:path'
import { UserError } from '../../test-plans/common/user-error'
import type { Encoding } from '../../test-plans/formats/encodings'
import { checkFileSize, checkSize, formatLimits } from '../../test-plans/formats/limits'
import type { SheetTable } from '../../test-plans/formats/plans/table'
import type { ReadOptions } from '../../test-plans/formats/read-options'
import { createImportedRun, type ImportedResults } from '../../test-plans/formats/results/imported'
import type { Plan } from '../../test-plans/model/plan'
import { decodeText } from '../platform/decode-text'
import { computeSha256 } from '../platform/hash'
import type { LoadedRun } from './loaded-run'
import { messages } from './messages'

// Each format's parser is imported on demand, to minimize the command line's startup time.

export interface SourceFile {
  name: string
  bytes: Uint8Array
}

export interface SheetContent {
  kind: 'sheet'
  table: SheetTable
  /** The names of a workbook's sheets that contain cases, and of the sheet that was read. */
  sheets?: { names: string[]; selected: string }
}

export type FileContent = { format: string; encoding?: Encoding } & (
  { kind: 'plan'; plan: Plan } | SheetContent | { kind: 'run' | 'results'; run: LoadedRun }
)

const zipSignature = '504b0304'
/** The container format of .xls files and of password-protected .xlsx files. */
const compoundFileSignature = 'd0cf11e0'

type TextFormat = 'xml' | 'json' | 'yaml' | 'markdown' | 'csv'

const formatByExtension = new Map<string, TextFormat>([
  ['.xml', 'xml'],
  ['.json', 'json'],
  ['.yaml', 'yaml'],
  ['.yml', 'yaml'],
  ['.md', 'markdown'],
  ['.markdown', 'markdown'],
  ['.csv', 'csv'],
  ['.tsv', 'csv'],
])

function detectTextFormat(file: string, text: string): TextFormat {
  const extensionFormat = formatByExtension.get(path.extname(file).toLowerCase())
  if (extensionFormat) return extensionFormat
  const firstCharacter = text.trimStart()[0]
  if (firstCharacter === '<') return 'xml'
  if (firstCharacter === '{') return 'json'
  if (/^cases:/m.test(text)) return 'yaml'
  return /^[-*+] \[[ xX]\] /m.test(text) ? 'markdown' : 'csv'
}

async function readArchive(bytes: Buffer, options: ReadOptions): Promise<FileContent> {
  const entries = (await import('./archive')).listArchive(bytes)
  if (entries.has('manifest.json')) {
    return { kind: 'run', format: 'Storeproof', run: (await import('./run-file')).readRunArchive(bytes) }
  }
  if (!entries.has('xl/workbook.xml')) throw new UserError(messages.unknownFormat)
  return { format: 'XLSX', ...(await (await import('./sheets')).readWorkbookSheet(bytes, options)) }
}

type ResultsContentFactory = (format: string, imported: ImportedResults) => FileContent

async function readJsonContent(text: string, createResultsContent: ResultsContentFactory): Promise<FileContent> {
  const value: object = Object((await import('../../test-plans/formats/validate')).readJson(text))
  if ('format' in value && value.format === 'storeproof-run') {
    return { kind: 'run', format: 'Storeproof', run: (await import('./run-file')).readRunJson(value) }
  }
  if ('cases' in value || 'designSheet' in value) {
    const { deserializePlan } = await import('../../test-plans/formats/plans/plan-file')
    const { createLineFinder } = await import('../../test-plans/formats/plans/yaml')
    return { kind: 'plan', format: 'JSON', plan: deserializePlan(value, createLineFinder(text)) }
  }
  // Jest Roblox's runCLI nests the report under `results`, next to the configuration.
  const report: object = 'results' in value ? Object(value.results) : value
  if ('testResults' in report) {
    return createResultsContent(
      'Jest JSON',
      (await import('../../test-plans/formats/results/read-jest')).readJest(report),
    )
  }
  if (report === value || !('tests' in report)) throw new UserError(messages.unknownFormat)
  return createResultsContent('CTRF', (await import('../../test-plans/formats/results/read-ctrf')).readCtrf(value))
}

async function readText({ name: file }: SourceFile, text: string, options: ReadOptions): Promise<FileContent> {
  const { name } = path.parse(file)
  const createResultsContent: ResultsContentFactory = (format, imported) => {
    const document = createImportedRun(imported, { runId: computeSha256(text).slice(0, 32), name })
    return { kind: 'results', format, run: { document, history: [], files: new Map() } }
  }
  switch (detectTextFormat(file, text)) {
    case 'xml':
      return createResultsContent(
        'JUnit XML',
        (await import('../../test-plans/formats/results/read-junit')).readJunit(text),
      )
    case 'json':
      return readJsonContent(text, createResultsContent)
    case 'yaml': {
      const { readPlanYaml } = await import('../../test-plans/formats/plans/yaml')
      return { kind: 'plan', format: 'YAML', plan: readPlanYaml(text) }
    }
    case 'markdown': {
      const { readPlanMarkdown } = await import('../../test-plans/formats/plans/read-markdown')
      return { kind: 'plan', format: 'Markdown', plan: readPlanMarkdown(text, name) }
    }
    case 'csv':
      return { format: 'CSV', ...(await import('./sheets')).readCsvSheet(text, options) }
  }
}

export async function readSource(file: string): Promise<SourceFile> {
  const stats = await stat(file)
  if (stats.isCharacterDevice()) throw new UserError(messages.unknownFormat)
  checkFileSize(file, stats.size)
  return { name: path.basename(file), bytes: await readFile(file) }
}

export async function readContent(file: string, options: ReadOptions = {}): Promise<FileContent> {
  return parseContent(await readSource(file), options)
}

/** Detects the format of `source` and parses it. */
export async function parseContent(source: SourceFile, options: ReadOptions): Promise<FileContent> {
  const bytes = Buffer.from(source.bytes.buffer, source.bytes.byteOffset, source.bytes.length)
  const signature = bytes.toString('hex', 0, 4)
  if (signature === zipSignature) return readArchive(bytes, options)
  if (signature === compoundFileSignature) {
    throw new UserError(messages.legacyWorkbook)
  }
  checkSize(bytes.length, formatLimits.textBytes)
  const { text, encoding, hasInvalidBytes } = await decodeText(bytes, options.encoding)
  if (!/\S/.test(text)) throw new UserError(messages.emptyFile)
  const isBinary = text.slice(0, 200).split(/[^\P{Cc}\s]/u).length > 4 && text.includes('\0')
  if (isBinary) throw new UserError(messages.unknownFormat)
  if (!formatByExtension.has(path.extname(source.name).toLowerCase()) && text.includes('{"sp":')) {
    throw new UserError(messages.unexpectedProbeOutput)
  }
  const content = await readText(source, text, options)
  // An undecodable byte in a test's output changes no result, but in a plan it would be stored permanently.
  if (hasInvalidBytes && !options.encoding && content.kind !== 'results') {
    throw new UserError(messages.unknownEncoding)
  }
  return { ...content, encoding }
}
