import { existsSync, statSync } from 'node:fs'
import type { Message } from '../../test-plans/common/language'
import { UserError } from '../../test-plans/common/user-error'
import { encodings } from '../../test-plans/formats/encodings'
import { columnFields } from '../../test-plans/formats/plans/column-messages'
import type { ReadOptions } from '../../test-plans/formats/read-options'
import { matchToPlan } from '../../test-plans/formats/results/match'
import {
  countPlanItems,
  describeMatch,
  describePlan,
  describeResults,
  describeUnread,
} from '../../test-plans/formats/summary'
import { evaluateRun } from '../../test-plans/verdicts/run'
import { assignResults } from '../files/assign-results'
import { readContent, type FileContent } from '../files/content'
import { extractPlan, readPlanFile } from '../files/read'
import { withFileErrorContext } from '../platform/file-error-context'
import { messages } from './messages'
import { language, printJson, t, toSingleLine, withProgress } from './terminal'

export interface ConvertOptions {
  output: string
  plan?: string
  release?: string
  build?: string
  sheet?: string
  columns?: string
  encoding?: string
  json?: boolean
}

interface ConversionResult {
  summary: Message[]
  /** The fields of the `--json` output. */
  jsonFields: Record<string, unknown>
}

function parseChoice<Choice extends string>(option: string, value: string, choices: readonly Choice[]): Choice {
  const match = choices.find((choice) => choice.toLowerCase() === value.trim().toLowerCase())
  if (match) return match
  const choiceList = choices.join(', ')
  throw new UserError(messages.invalidChoice(option, choiceList, value))
}

function parseReadOptions({ encoding, sheet, columns }: ConvertOptions): ReadOptions {
  return {
    sheet,
    encoding: encoding === undefined ? undefined : parseChoice('--encoding', encoding, encodings),
    columns: columns
      ?.split(',')
      .map((name) => (/^\s*-?\s*$/.test(name) ? '' : parseChoice('--columns', name, columnFields))),
  }
}

function checkNotSameFile(input: string, output: string): void {
  if (!existsSync(input) || !existsSync(output)) return
  const inputStats = statSync(input, { bigint: true })
  const outputStats = statSync(output, { bigint: true })
  if (inputStats.ino !== outputStats.ino || inputStats.dev !== outputStats.dev) return
  throw new UserError(messages.outputOverwritesInput(output))
}

function checkOptionsApply(content: FileContent, options: ConvertOptions): void {
  const isUnassigned = 'run' in content && !content.run.document.game.id
  const applicabilityByOption = {
    plan: content.kind === 'results',
    release: isUnassigned,
    build: isUnassigned,
    columns: content.kind === 'sheet',
    sheet: content.format === 'XLSX',
  }
  const inapplicableOption = Object.entries(applicabilityByOption).find(
    ([name, isApplicable]) => !isApplicable && name in options,
  )?.[0]
  if (inapplicableOption) {
    throw new UserError(messages.inapplicableOption(inapplicableOption, content.format))
  }
  const sheetNames = content.kind === 'sheet' ? (content.sheets?.names ?? []) : []
  if (sheetNames.length < 2 || options.sheet !== undefined) return
  throw new UserError(messages.ambiguousSheet(sheetNames.join(', ')))
}

async function convertPlan(input: string, content: FileContent, { output }: ConvertOptions): Promise<ConversionResult> {
  const plan = await withFileErrorContext(input, () => extractPlan(content, input))
  await (await import('../files/write-plan')).writePlanFile(output, plan, language)
  const table = content.kind === 'sheet' ? content.table : undefined
  const unreadColumns = table && (await import('../../test-plans/formats/plans/table')).listUnreadColumns(table)
  const counts = countPlanItems(plan, table?.rows.length)
  return {
    summary: [describePlan(counts), ...(unreadColumns?.length ? [describeUnread(unreadColumns)] : [])],
    jsonFields: { kind: 'plan', ...counts, unreadColumns },
  }
}

async function convertRun(
  content: Extract<FileContent, { run: unknown }>,
  options: ConvertOptions,
): Promise<ConversionResult> {
  const match =
    options.plan === undefined ? undefined : matchToPlan(content.run.document, await readPlanFile(options.plan))
  const document = assignResults(match?.document ?? content.run.document, options)
  await (await import('../files/write-run')).writeRunFile(options.output, { ...content.run, document }, language)
  const { counts, cases } = evaluateRun(document)
  return {
    summary: [describeResults(counts), ...(match ? [describeMatch(match)] : [])],
    jsonFields: { kind: 'run', cases: cases.length, counts, matched: match?.matched },
  }
}

export async function convertFile(input: string, options: ConvertOptions): Promise<void> {
  const { output } = options
  const readOptions = parseReadOptions(options)
  checkNotSameFile(input, output)
  if (options.plan !== undefined) checkNotSameFile(options.plan, output)
  const { summary, jsonFields } = await withProgress(async (showProgress) => {
    showProgress(messages.readingFile(input))
    const content = await withFileErrorContext(input, async () => {
      const parsedContent = await readContent(input, readOptions)
      checkOptionsApply(parsedContent, options)
      return parsedContent
    })
    showProgress(messages.writingFile(output))
    const result = await ('run' in content ? convertRun(content, options) : convertPlan(input, content, options))
    return {
      ...result,
      jsonFields: { output, format: content.format, encoding: content.encoding, ...result.jsonFields },
    }
  })
  if (options.json) {
    printJson(jsonFields)
  } else {
    console.log(toSingleLine(`${t(messages.wroteConvertedFile(output))}: ${summary.map(t).join('. ')}.`))
  }
}
