import type { Message } from '../common/language'
import { UserError } from '../common/user-error'
import { messages } from './messages'

const megabyte = 1024 * 1024

/** Documented in docs/formats.md. */
export const formatLimits = {
  textBytes: 100 * megabyte,
  yamlBytes: 20 * megabyte,
  runFileBytes: 1024 * megabyte,
  workbookBytes: 200 * megabyte,
  archiveEntries: 50_000,
  cases: 200_000,
  nesting: 100,
  columns: 500,
  sheetCells: 20_000_000,
  suiteNameLength: 2000,
}

export function createLineError(line: number | undefined, cause: Message): UserError {
  return new UserError(line === undefined ? cause : messages.errorAtLine(line, cause))
}

export function createRowError(row: number, cause: Message): UserError {
  return new UserError(messages.errorAtRow(row, cause))
}

export function checkSize(bytes: number, maxBytes: number): void {
  if (bytes <= maxBytes) return
  const megabytes = Math.ceil(bytes / megabyte)
  throw new UserError(messages.sizeLimitExceeded(megabytes, maxBytes / megabyte))
}

export function checkFileSize(name: string, bytes: number): void {
  checkSize(bytes, /\.storeproof$/i.test(name) ? formatLimits.runFileBytes : formatLimits.textBytes)
}

const unitNames = {
  cases: messages.casesUnit,
  archiveEntries: messages.archiveEntriesUnit,
  columns: messages.columnsUnit,
  sheetCells: messages.sheetCellsUnit,
  suiteNameLength: messages.suiteNameLengthUnit,
}

export function checkCount(limitName: keyof typeof unitNames, count: number): void {
  if (count <= formatLimits[limitName]) return
  throw new UserError(messages.countLimitExceeded(formatLimits[limitName], unitNames[limitName]))
}

export function checkNesting(depth: number, line?: number): void {
  if (depth <= formatLimits.nesting) return
  throw createLineError(line, messages.nestingLimitExceeded(formatLimits.nesting))
}
