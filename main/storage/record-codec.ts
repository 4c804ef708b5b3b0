// The journal, snapshots and backups share one framing: a line is a CRC-32 in hex, a space and JSON.
import { setImmediate } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import { batchSize, type Write } from './records'

const newline = 0x0a
const prefixLength = 9
/** Larger than the largest change, and small enough that a crafted backup cannot exhaust memory. */
const maxLineBytes = 500_000_000

function formatChecksumPrefix(...json: Buffer[]): string {
  const checksum = json.reduce((partialChecksum, part) => crc32(part, partialChecksum), 0)
  return `${checksum.toString(16).padStart(8, '0')} `
}

const frameLine = (json: Buffer[]): Buffer =>
  Buffer.concat([Buffer.from(formatChecksumPrefix(...json)), ...json, Buffer.of(newline)])

export const encodeLine = (value: unknown): Buffer => frameLine([Buffer.from(JSON.stringify(value))])

/** Encodes `{ ...fields, writes }` as one line. Yields to the event loop after every `batchSize` characters. */
export async function encodeWrites(writes: Write[], fields: object = {}): Promise<Buffer> {
  const parts: Buffer[] = []
  let pending = JSON.stringify({ ...fields, writes: [] }).slice(0, -']}'.length)
  for (const [index, [key, json]] of writes.entries()) {
    pending += `${index > 0 ? ',' : ''}[${JSON.stringify(key)},${json === null ? 'null' : '"'}`
    // A surrogate pair that spans two slices is written as two escapes, which JSON.parse reads back as the pair.
    for (let start = 0; json && start < json.length; start += batchSize) {
      pending += JSON.stringify(json.slice(start, start + batchSize)).slice(1, -1)
      if (pending.length < batchSize) continue
      parts.push(Buffer.from(pending))
      pending = ''
      await setImmediate()
    }
    pending += json === null ? ']' : '"]'
  }
  return frameLine([...parts, Buffer.from(`${pending}]}`)])
}

export function isValidLine(line: Buffer): boolean {
  return (
    line.at(-1) === newline &&
    line.toString('latin1', 0, prefixLength) === formatChecksumPrefix(line.subarray(prefixLength, -1))
  )
}

export function decodeLine(line: Buffer): unknown {
  if (!isValidLine(line)) throw new Error(`A line of ${line.length} bytes does not match its CRC-32.`)
  return JSON.parse(line.toString('utf8', prefixLength))
}

/** Yields each line with its newline, so that a torn last line can be distinguished from a complete one. */
export async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let parts: Buffer[] = []
  let length = 0
  for await (const chunk of chunks) {
    let start = 0
    for (let end = chunk.indexOf(newline); end !== -1; end = chunk.indexOf(newline, start)) {
      const last = chunk.subarray(start, end + 1)
      yield parts.length > 0 ? Buffer.concat([...parts, last]) : last
      parts = []
      length = 0
      start = end + 1
    }
    if (start < chunk.length) parts.push(chunk.subarray(start))
    length += chunk.length - start
    if (length > maxLineBytes) throw new Error(`Line length ${length} exceeds maxLineBytes (${maxLineBytes}).`)
  }
  if (parts.length > 0) yield Buffer.concat(parts)
}
