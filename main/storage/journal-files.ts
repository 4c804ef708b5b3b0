// Reads the journal directory: snapshots, and segments that contain one line for each save.
import path from 'node:path'
import { log } from '../platform/logger'
import { listDirectory, readFileChunks } from './disk'
import { decodeLine, isValidLine, splitLines } from './record-codec'
import { applyWrites, type Position, type StoreImage, type Write } from './records'
import { decodeSnapshot, verifySnapshot } from './snapshot'

type JournalFileKind = 'snapshot' | 'segment'

/** `seq` is the last save in a snapshot, or the first save in a segment. */
export interface JournalFile extends Omit<Position, 'at'> {
  path: string
}
export interface JournalFiles {
  snapshots: JournalFile[]
  segments: JournalFile[]
}
interface JournalEntry extends Omit<Position, 'epoch'> {
  writes: Write[]
}

export function formatJournalFileName(kind: JournalFileKind, { seq, epoch }: Omit<Position, 'at'>): string {
  return `${String(seq).padStart(12, '0')}-${epoch}.${kind}`
}

/** Oldest first. */
export async function listJournalFiles(directory: string): Promise<JournalFiles> {
  const files: JournalFiles = { snapshots: [], segments: [] }
  for (const name of await listDirectory(directory)) {
    const [, seq, epoch, kind] = /^(\d{12})-(\w+)\.(snapshot|segment)$/.exec(name) ?? []
    if (!epoch) continue
    const filesOfKind = kind === 'snapshot' ? files.snapshots : files.segments
    filesOfKind.push({ seq: Number(seq), epoch, path: path.join(directory, name) })
  }
  return files
}

/** The segments that may hold saves after `seq`. */
export function filterSegmentsAfter(segments: JournalFile[], seq: number): JournalFile[] {
  return segments.filter((_, index) => (segments[index + 1]?.seq ?? Infinity) > seq + 1)
}

export interface SegmentScan {
  /** The sequence number of the last valid line. */
  seq: number
  size: number
  damaged: boolean
  /** The last line is incomplete or fails its checksum. */
  torn: boolean
}

export async function scanSegment(segment: JournalFile): Promise<SegmentScan> {
  const scan = { seq: segment.seq - 1, size: 0, damaged: false, torn: false }
  for await (const line of splitLines(readFileChunks(segment.path))) {
    scan.size += line.length
    scan.torn = !isValidLine(line)
    if (scan.torn) scan.damaged = true
    // Counting lines avoids parsing them when the segment is undamaged.
    else scan.seq = scan.damaged ? (decodeLine(line) as JournalEntry).seq : scan.seq + 1
  }
  return scan
}

/** Every readable entry later than `after`, including those that follow a gap. */
export async function* readIntactEntries(directory: string, after: Omit<Position, 'at'>): AsyncGenerator<JournalEntry> {
  const segments = (await listJournalFiles(directory)).segments.filter(({ epoch }) => epoch === after.epoch)
  for (const segment of filterSegmentsAfter(segments, after.seq)) {
    try {
      for await (const line of splitLines(readFileChunks(segment.path))) {
        const entry = isValidLine(line) ? (decodeLine(line) as JournalEntry) : undefined
        if (entry && entry.seq > after.seq) yield entry
      }
    } catch (error) {
      log.warn('A journal segment cannot be read.', error)
    }
  }
}

/** The consecutive entries later than `after`, up to the first gap. */
export async function* readEntriesAfter(directory: string, after: Position): AsyncGenerator<JournalEntry> {
  let expectedSeq = after.seq + 1
  for await (const entry of readIntactEntries(directory, after)) {
    if (entry.seq !== expectedSeq) return
    expectedSeq++
    yield entry
  }
}

/** Adds to `image` the saves that follow it. */
export async function replayJournal(directory: string, image: StoreImage): Promise<StoreImage> {
  for await (const { writes, seq, at } of readEntriesAfter(directory, image.position)) {
    applyWrites(image.records, writes)
    image.position = { epoch: image.position.epoch, seq, at }
  }
  return image
}

/** Loads the newest valid snapshot, and replays the saves after it. */
export async function loadNewestImage(directory: string): Promise<StoreImage | undefined> {
  for (const snapshot of (await listJournalFiles(directory)).snapshots.reverse()) {
    try {
      return await replayJournal(directory, await decodeSnapshot(readFileChunks(snapshot.path)))
    } catch (error) {
      log.warn('A snapshot cannot be read.', error)
    }
  }
  return undefined
}

/** Reads every file. Throws unless they are valid and lead from a snapshot to `head` without a gap. */
export async function verifyJournal(
  directory: string,
  head: Omit<Position, 'at'>,
  openSegment?: string,
): Promise<void> {
  const files = await listJournalFiles(directory)
  const isCurrentEpoch = ({ epoch }: JournalFile): boolean => epoch === head.epoch
  const snapshots = files.snapshots.filter(isCurrentEpoch)
  for (const snapshot of snapshots) await verifySnapshot(readFileChunks(snapshot.path))

  let reachedSeq = snapshots[0]?.seq
  if (reachedSeq === undefined) throw new Error(`The journal has no snapshot of epoch ${head.epoch}.`)
  for (const segment of filterSegmentsAfter(files.segments.filter(isCurrentEpoch), reachedSeq)) {
    if (segment.seq > reachedSeq + 1) break
    // `openSegment` was checked when it was opened, and an append may be in progress.
    if (segment.path === openSegment) return
    const scan = await scanSegment(segment)
    if (scan.damaged) throw new Error(`Journal segment ${path.basename(segment.path)} has an invalid line.`)
    reachedSeq = Math.max(reachedSeq, scan.seq)
    if (reachedSeq >= head.seq) return
  }
  if (reachedSeq < head.seq) throw new Error(`The journal ends at save ${reachedSeq}; expected save ${head.seq}.`)
}
