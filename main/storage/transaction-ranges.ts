// With a damaged CURRENT or MANIFEST file, Chromium can drop older transactions, keep the newest and report no error.
// The position is then correct although records are missing. So transactions are numbered, each updates the row of its
// range, and startup checks that the ranges are contiguous, without reading any record.
import type { Write } from './records'

export interface TransactionRange {
  first: number
  last: number
  /** The number of characters that its transactions wrote to Chromium's log. */
  size: number
}

// Chromium loses entire log files of about 4 MB. A range is far smaller than one, and the retained ranges span several.
const maxRangeSize = 256 * 1024
const minRetainedSize = 16 * 1024 * 1024
/** Chromium stores a longer value in a blob file instead of the log. */
const maxInlineLength = 64 * 1024

const getSizeInLog = ([key, json]: Write): number =>
  key.length + (json && json.length < maxInlineLength ? json.length : 0)
const sumSizes = (rows: TransactionRange[]): number => rows.reduce((sum, { size }) => sum + size, 0)

export class TransactionRanges {
  /** A new connection may start a new log file, so it starts a new range. */
  #isNewConnection = true

  /** Oldest first. */
  constructor(private readonly rows: TransactionRange[] = []) {}

  get isContiguous(): boolean {
    const coversRetainedSize = this.rows[0]?.first === 1 || sumSizes(this.rows) >= minRetainedSize
    return coversRetainedSize && this.rows.slice(1).every(({ first }, index) => first - 1 === this.rows[index]?.last)
  }

  /** Records one transaction. Returns the row to put, and the keys of the rows to remove. */
  advance(writes: Write[]): { put: TransactionRange; remove: number[] } {
    const newest = this.rows.at(-1)
    const last = (newest?.last ?? 0) + 1
    const continued = !this.#isNewConnection && newest && newest.size < maxRangeSize ? this.rows.pop() : undefined
    const size = writes.reduce((sum, write) => sum + getSizeInLog(write), continued?.size ?? 0)
    const put = { first: continued?.first ?? last, last, size }
    this.rows.push(put)
    this.#isNewConnection = false

    const removed: TransactionRange[] = []
    while (sumSizes(this.rows.slice(1)) >= minRetainedSize) removed.push(...this.rows.splice(0, 1))
    return { put, remove: removed.map(({ first }) => first) }
  }
}
