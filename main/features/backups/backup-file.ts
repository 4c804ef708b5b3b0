import { createReadStream, existsSync } from 'node:fs'
import fs from 'node:fs/promises'
import path from 'node:path'
import { pipeline, Readable, type Transform } from 'node:stream'
import { createGunzip, createGzip } from 'node:zlib'
import { UserError } from '../../../test-plans/common/user-error'
import { withFileErrorContext } from '../../platform/file-error-context'
import { writeDurably } from '../../storage/disk'
import { intentPrefix } from '../../storage/erasure-intent'
import { findReferencedHashes } from '../../storage/file-references'
import type { DurableStore } from '../../storage/open-store'
import type { Dump, Position, StoreImage, Write } from '../../storage/records'
import { decodeSnapshot, encodeSnapshot, verifySnapshot, type AttachmentChunk } from '../../storage/snapshot'
import { messages } from './messages'
import { removeProbeSecret } from './probe-secrets'

export const backupExtension = 'storeproof-backup'

const attachmentChunkBytes = 384 * 1024
const chunkSize = 256 * 1024

/** A long-running operation that reports progress and that the user can cancel. */
export interface CancellableTask {
  signal: AbortSignal
  progress(fraction: number): void
}

export interface Backup extends StoreImage {
  attachmentCount: number
}

class DamagedBackupError extends UserError {}

/** Pipes `source` into `transform`. An error in either destroys `transform`, and so reaches its reader. */
const pipeThrough = (source: Readable, transform: Transform): Transform => pipeline(source, transform, () => {})

/** Omits probe secrets and erasure intents, which a backup must not contain. */
async function* filterForBackup(dump: Dump): AsyncGenerator<Write[] | Position> {
  for await (const part of dump) {
    yield Array.isArray(part) ? part.filter(([key]) => !key.startsWith(intentPrefix)).map(removeProbeSecret) : part
  }
}

/**
 * Compression runs off the main thread. The temporary file is renamed only after it has been read back and verified.
 */
export function writeBackup(
  directory: string,
  getFileName: (position: Position) => string,
  content: { dump: Dump; attachmentChunks?: AsyncIterable<AttachmentChunk>; signal?: AbortSignal },
): Promise<void> {
  const { dump, attachmentChunks, signal } = content
  const lines = Readable.from(encodeSnapshot(filterForBackup(dump), attachmentChunks), { signal, highWaterMark: 1 })
  return writeDurably(directory, pipeThrough(lines, createGzip({ level: 1, chunkSize })), async (temporaryPath) =>
    getFileName(
      await verifySnapshot(pipeThrough(createReadStream(temporaryPath, { signal }), createGunzip({ chunkSize }))),
    ),
  )
}

/** Returns the number of attachments that were omitted because their files are damaged. */
export async function writeFullBackup(store: DurableStore, file: string, task: CancellableTask): Promise<number> {
  let omittedCount = 0
  const hashesByKey = new Map<string, string[]>()
  // Includes unsaved changes, so that the user can back them up to another disk when this one is full.
  async function* dumpRecords(): AsyncGenerator<Write[] | Position> {
    for await (const part of store.dump(true)) {
      if (Array.isArray(part))
        for (const [key, json] of part) hashesByKey.set(key, findReferencedHashes(key, json ?? ''))
      yield part
    }
  }
  // Runs after the records have been written, and takes only the files that they refer to.
  async function* readAttachmentChunks(): AsyncGenerator<AttachmentChunk> {
    const referencedHashes = new Set([...hashesByKey.values()].flat())
    const hashes = (await store.listFileHashes()).filter((hash) => referencedHashes.has(hash))
    for (const [index, hash] of hashes.entries()) {
      task.progress(index / hashes.length)
      const bytes = await store.readFile(hash)
      if (!bytes) omittedCount++
      for (let start = 0; bytes && start <= bytes.length; start += attachmentChunkBytes) {
        const base64 = Buffer.from(bytes.subarray(start, start + attachmentChunkBytes)).toString('base64')
        yield { file: hash, base64, last: start + attachmentChunkBytes > bytes.length }
      }
    }
  }
  const content = { dump: dumpRecords(), attachmentChunks: readAttachmentChunks(), signal: task.signal }
  await withFileErrorContext(file, () => writeBackup(path.dirname(file), () => path.basename(file), content))
  return omittedCount
}

/** Reads and validates all of `file`, and calls `onAttachment` with the bytes of each attachment. */
export async function readBackup(
  file: string,
  task?: CancellableTask,
  onAttachment?: (bytes: Uint8Array) => Promise<unknown>,
): Promise<Backup> {
  let attachmentCount = 0
  let parts: Buffer[] = []
  async function onChunk({ base64, last: isLast }: AttachmentChunk): Promise<void> {
    if (onAttachment) parts.push(Buffer.from(base64, 'base64'))
    if (!isLast) return
    attachmentCount++
    await onAttachment?.(Buffer.concat(parts))
    parts = []
  }

  const { size } = await withFileErrorContext(file, () => fs.stat(file))
  const compressedStream = createReadStream(file, { signal: task?.signal })
  const lines = pipeThrough(compressedStream, createGunzip({ chunkSize }))
  compressedStream.on('data', () => task?.progress(compressedStream.bytesRead / size))
  try {
    return { ...(await decodeSnapshot(lines, onChunk)), attachmentCount }
  } catch (cause) {
    if (cause instanceof UserError || (cause as NodeJS.ErrnoException).syscall) throw cause
    const name = path.basename(file)
    throw new DamagedBackupError(messages.invalidBackup(name), { cause })
  }
}

/** `undefined` when the content of `file` is damaged or the file was removed. Any other error is thrown. */
export async function readBackupIfValid(file: string): Promise<Backup | undefined> {
  if (!existsSync(file)) return undefined
  return readBackup(file).catch((error: unknown) => {
    if (error instanceof DamagedBackupError) return undefined
    throw error
  })
}
