import { readFileSync } from 'node:fs'
import path from 'node:path'
import { UserError } from '../../test-plans/common/user-error'
import { writeDurably } from './disk'
import { messages } from './messages'

export const formatVersion = 2
const fileName = 'format.json'

/** `undefined` when the file is missing or damaged. */
export function readFormatVersion(dataDirectory: string): number | undefined {
  try {
    const { format } = JSON.parse(readFileSync(path.join(dataDirectory, fileName), 'utf8'))
    return typeof format === 'number' ? format : undefined
  } catch {
    return undefined
  }
}

export function assertSupportedFormat(format: number): void {
  if (format <= formatVersion) return
  throw new UserError(messages.newerFormat(format, formatVersion))
}

/** Must run before Chromium opens `dataDirectory`: an older Chromium may delete a newer one's IndexedDB. */
export function checkFormat(dataDirectory: string): void {
  assertSupportedFormat(readFormatVersion(dataDirectory) ?? formatVersion)
}

export function writeFormat(dataDirectory: string): Promise<void> {
  return writeDurably(dataDirectory, `${JSON.stringify({ format: formatVersion })}\n`, () => fileName)
}
