import fs from 'node:fs/promises'
import path from 'node:path'
import {
  createDirectory,
  getQuarantinePath,
  isNotFoundError,
  readFileChunks,
  removeDurably,
  removeTemporaryFiles,
  syncDirectory,
  writeDurably,
} from './disk'
import {
  filterSegmentsAfter,
  formatJournalFileName,
  listJournalFiles,
  scanSegment,
  verifyJournal,
} from './journal-files'
import { encodeWrites } from './record-codec'
import { createDump, type Dump, type Position, type StoreImage, type Write } from './records'
import { encodeSnapshot, verifySnapshot } from './snapshot'

/** Startup reads only the last segment, so this limit bounds its cost. */
const maxSegmentBytes = 512 * 1024
const minBytesBetweenSnapshots = 4 * 1024 * 1024

/** Another process deleted, replaced or resized the open segment. */
export class JournalModifiedError extends Error {}

export interface JournalEnd {
  head: Omit<Position, 'at'>
  damaged: boolean
  /** The last line is incomplete or fails its checksum, so there may have been one more save. */
  torn: boolean
}

async function getFileSize(file: string): Promise<number> {
  try {
    return (await fs.stat(file)).size
  } catch (error) {
    if (isNotFoundError(error)) return 0
    throw error
  }
}

/** Writes the journal directory: the replica that does not depend on Chromium. */
export class Journal {
  readonly directory: string
  #segment: { path: string; size: number; handle?: fs.FileHandle } | undefined
  /** Bytes that may be appended before a snapshot is due. */
  #bytesUntilSnapshot = minBytesBetweenSnapshots

  constructor(private readonly dataDirectory: string) {
    this.directory = path.join(dataDirectory, 'journal')
  }

  get isSnapshotDue(): boolean {
    return this.#bytesUntilSnapshot < 0
  }

  /** Finds the journal's last position. Returns `undefined` if there is no journal. */
  async open(): Promise<JournalEnd | undefined> {
    await this.close()
    const { snapshots, segments } = await listJournalFiles(this.directory)
    const snapshot = snapshots.at(-1)
    const segment = segments.at(-1)
    if (segment) {
      const { seq, size, damaged, torn } = await scanSegment(segment)
      const { epoch } = segment
      if (!snapshot || seq > snapshot.seq || (seq === snapshot.seq && epoch === snapshot.epoch)) {
        this.#segment = { path: segment.path, size }
        return { head: { epoch, seq }, damaged: damaged || epoch !== snapshot?.epoch, torn }
      }
    }
    return snapshot && { head: { epoch: snapshot.epoch, seq: snapshot.seq }, damaged: false, torn: false }
  }

  /** Resolves once the entry is fsynced. A failed append is truncated away. */
  async append(position: Position, writes: Write[]): Promise<void> {
    const line = await encodeWrites(writes, { seq: position.seq, at: position.at })
    if (!this.#segment || this.#segment.size >= maxSegmentBytes) {
      await this.close()
      this.#segment = { path: path.join(this.directory, formatJournalFileName('segment', position)), size: 0 }
    }
    const segment = this.#segment
    try {
      if (!segment.handle) {
        segment.handle = await fs.open(segment.path, segment.size === 0 ? 'w' : 'r+')
        if ((await segment.handle.stat()).size > segment.size) await segment.handle.truncate(segment.size)
        await syncDirectory(this.directory)
      }
      let writtenBytes = 0
      while (writtenBytes < line.length) {
        writtenBytes += (
          await segment.handle.write(line, writtenBytes, line.length - writtenBytes, segment.size + writtenBytes)
        ).bytesWritten
      }
      const [size] = await Promise.all([getFileSize(segment.path), segment.handle.datasync()])
      if (size !== segment.size + line.length)
        throw new JournalModifiedError(
          `The segment has ${size} bytes after an append; expected ${segment.size + line.length}.`,
        )
    } catch (error) {
      // If this truncation fails too, the next append truncates when it reopens the segment.
      await segment.handle?.truncate(segment.size).catch(() => {})
      await segment.handle?.close().catch(() => {})
      segment.handle = undefined
      throw isNotFoundError(error)
        ? new JournalModifiedError('The journal directory was deleted.', { cause: error })
        : error
    }
    segment.size += line.length
    this.#bytesUntilSnapshot -= line.length
  }

  /** Writes a snapshot of `dump`. It gets its final name only after it has been read back and verified. */
  addSnapshot(dump: Dump): Promise<void> {
    return writeDurably(this.directory, encodeSnapshot(dump), async (temporaryPath) =>
      formatJournalFileName('snapshot', await verifySnapshot(readFileChunks(temporaryPath))),
    )
  }

  /** Writes a snapshot of `dump`, and moves every other journal file to `quarantinePath`. */
  async replaceDamaged(dump: Dump, quarantinePath = getQuarantinePath(this.dataDirectory)): Promise<void> {
    await this.close()
    const { snapshots, segments } = await listJournalFiles(this.directory)
    const oldFileNames = new Set([...snapshots, ...segments].map((file) => path.basename(file.path)))
    const quarantineFile = async (name: string): Promise<void> => {
      await createDirectory(quarantinePath)
      await fs.rename(path.join(this.directory, name), path.join(quarantinePath, name))
    }
    await writeDurably(this.directory, encodeSnapshot(dump), async (temporaryPath) => {
      const name = formatJournalFileName('snapshot', await verifySnapshot(readFileChunks(temporaryPath)))
      if (oldFileNames.delete(name)) await quarantineFile(name)
      return name
    })
    for (const name of oldFileNames) await quarantineFile(name)
  }

  /** Replaces every file with one snapshot of `image`, which must be at the journal's last position. */
  async compact(image: StoreImage): Promise<void> {
    await this.addSnapshot(createDump(image))
    await this.close()
    const { snapshots, segments } = await listJournalFiles(this.directory)
    // In this order the remaining files are a valid journal after each removal.
    for (const file of [...snapshots, ...segments]) {
      if (path.basename(file.path) !== formatJournalFileName('snapshot', image.position)) await removeDurably(file.path)
    }
    await removeTemporaryFiles(this.directory)
    await this.trim()
  }

  /** Deletes all but two snapshots and the saves since the older one, and computes when the next snapshot is due. */
  async trim(): Promise<void> {
    const { snapshots, segments } = await listJournalFiles(this.directory)
    const newer = snapshots.at(-1)
    const older = snapshots.at(-2) ?? newer
    if (!newer || !older) return
    const retained = new Set([newer, older, ...filterSegmentsAfter(segments, older.seq)])
    for (const file of [...snapshots, ...segments]) if (!retained.has(file)) await fs.rm(file.path, { force: true })

    // A threshold of at least the snapshot's size keeps the cost of snapshots proportional to the bytes appended.
    let bytesUntilSnapshot = Math.max(minBytesBetweenSnapshots, await getFileSize(newer.path))
    for (const segment of segments) if (segment.seq > newer.seq) bytesUntilSnapshot -= await getFileSize(segment.path)
    this.#bytesUntilSnapshot = bytesUntilSnapshot
  }

  verify(head: Position): Promise<void> {
    return verifyJournal(this.directory, head, this.#segment?.path)
  }

  async close(): Promise<void> {
    const handle = this.#segment?.handle
    this.#segment = undefined
    await handle?.close()
  }
}
