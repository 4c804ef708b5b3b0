// A snapshot is every record in one file. A backup is a snapshot with attachments, compressed.
import * as v from 'valibot'
import { assertSupportedFormat, formatVersion } from './format'
import { decodeLine, encodeLine, encodeWrites, isValidLine, splitLines } from './record-codec'
import { applyWrites, type Dump, type Position, type StoreImage } from './records'

const headerSchema = v.object({ storeproof: v.literal('snapshot'), format: v.number() })
const attachmentChunkSchema = v.object({
  file: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
  base64: v.string(),
  last: v.boolean(),
})
const lineSchema = v.union([
  v.object({ writes: v.array(v.tuple([v.string(), v.nullable(v.string())])) }),
  attachmentChunkSchema,
  v.object({
    end: v.object({ epoch: v.string(), seq: v.pipe(v.number(), v.safeInteger()), at: v.number() }),
    lines: v.number(),
  }),
])

/** Part of an attachment. */
export type AttachmentChunk = v.InferOutput<typeof attachmentChunkSchema>

export async function* encodeSnapshot(
  dump: Dump,
  attachmentChunks: AsyncIterable<AttachmentChunk> | [] = [],
): AsyncGenerator<Buffer> {
  yield encodeLine({ storeproof: 'snapshot', format: formatVersion })
  let lineCount = 1
  let end: Position | undefined
  for await (const part of dump) {
    if (Array.isArray(part)) {
      yield await encodeWrites(part)
      lineCount++
    } else end = part
  }
  for await (const chunk of attachmentChunks) {
    yield encodeLine(chunk)
    lineCount++
  }
  yield encodeLine({ end, lines: lineCount })
}

/** Throws if the snapshot is incomplete or invalid. */
export async function decodeSnapshot(
  chunks: AsyncIterable<Buffer>,
  onChunk?: (chunk: AttachmentChunk) => void | Promise<void>,
): Promise<StoreImage> {
  const records = new Map<string, string>()
  let position: Position | undefined
  let lineCount = 0
  for await (const bytes of splitLines(chunks)) {
    position = undefined
    if (lineCount === 0) assertSupportedFormat(v.parse(headerSchema, decodeLine(bytes)).format)
    else {
      const line = v.parse(lineSchema, decodeLine(bytes))
      if ('writes' in line) applyWrites(records, line.writes)
      else if ('file' in line) await onChunk?.(line)
      else if (line.lines === lineCount) position = line.end
    }
    lineCount++
  }
  if (!position) throw new Error(`The snapshot has no valid end marker after ${lineCount} lines.`)
  return { records, position }
}

/** Checks every checksum like `decodeSnapshot`, but parses only the last line and retains no records. */
export async function verifySnapshot(chunks: AsyncIterable<Buffer>): Promise<Position> {
  let lineCount = 0
  let lastLine: Buffer = Buffer.of()
  for await (const bytes of splitLines(chunks)) {
    if (!isValidLine(bytes)) throw new Error(`Snapshot line ${lineCount + 1} does not match its checksum.`)
    lastLine = bytes
    lineCount++
  }
  const line = v.parse(lineSchema, decodeLine(lastLine))
  if (!('end' in line) || line.lines !== lineCount - 1)
    throw new Error(`The snapshot has no valid end marker after ${lineCount} lines.`)
  return line.end
}
