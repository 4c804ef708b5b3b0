import { rmSync } from 'node:fs'
import fs from 'node:fs/promises'
import path from 'node:path'
import { setImmediate } from 'node:timers/promises'
import {
  createDirectory,
  getQuarantinePath,
  isNotFoundError,
  listDirectory,
  removeTemporaryFiles,
  syncDirectory,
  writeDurably,
} from './disk'

const maxPendingBytes = 500 * 2 ** 20

const isHash = (text: string): boolean => /^[0-9a-f]{64}$/.test(text)

async function computeHash(bytes: Uint8Array): Promise<string> {
  return Buffer.from(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>)).toString('hex')
}

/** Attachments, each named by its SHA-256 and with no extension, so that none can be run by opening it. */
export class BlobStore {
  readonly directory: string
  readonly #pendingBlobs = new Map<string, Uint8Array>()
  readonly #lastPutTimes = new Map<string, number>()

  constructor(private readonly dataDirectory: string) {
    this.directory = path.join(dataDirectory, 'files')
  }

  /** If the write fails, `bytes` stay in memory until `flushPending`, so a pasted screenshot survives a full disk. */
  async put(bytes: Uint8Array): Promise<string> {
    const hash = await computeHash(bytes)
    this.#lastPutTimes.set(hash, Date.now())
    try {
      await this.#write(hash, bytes)
    } catch (error) {
      const pendingBytes = this.#pendingBlobs.values().reduce((sum, { length }) => sum + length, bytes.length)
      if (pendingBytes > maxPendingBytes) throw error
      this.#pendingBlobs.set(hash, bytes)
    }
    return hash
  }

  async flushPending(): Promise<void> {
    for (const [hash, bytes] of this.#pendingBlobs) {
      await this.#write(hash, bytes)
      this.#pendingBlobs.delete(hash)
    }
  }

  /** Returns `undefined` if the file is missing or its content no longer matches `hash`. */
  async read(hash: string): Promise<Uint8Array | undefined> {
    const bytes = this.#pendingBlobs.get(hash) ?? (isHash(hash) ? await this.#readStoredBytes(hash) : undefined)
    return bytes && (await computeHash(bytes)) === hash ? bytes : undefined
  }

  async listHashes(): Promise<string[]> {
    return [...new Set([...this.#pendingBlobs.keys(), ...(await listDirectory(this.directory)).filter(isHash)])]
  }

  /** Skips a file that was put after `unusedSince`: the record that refers to it may not be committed yet. */
  async remove(hashes: string[], unusedSince: number): Promise<void> {
    await createDirectory(this.directory)
    for (const hash of hashes.filter(isHash)) {
      if ((this.#lastPutTimes.get(hash) ?? 0) > unusedSince) continue
      this.#pendingBlobs.delete(hash)
      // Synchronous, so that no `put` runs between the check and the removal.
      rmSync(path.join(this.directory, hash), { force: true, recursive: true, maxRetries: 5 })
      await setImmediate()
    }
    await removeTemporaryFiles(this.directory)
    await syncDirectory(this.directory)
  }

  async #write(hash: string, bytes: Uint8Array): Promise<void> {
    const stored = await this.#readStoredBytes(hash)
    if (stored?.equals(bytes)) return syncDirectory(this.directory)
    if (stored) {
      const quarantinePath = getQuarantinePath(this.dataDirectory)
      await createDirectory(quarantinePath)
      await fs.rename(path.join(this.directory, hash), path.join(quarantinePath, hash))
    }
    await writeDurably(this.directory, bytes, () => hash)
  }

  async #readStoredBytes(hash: string): Promise<Buffer | undefined> {
    try {
      return await fs.readFile(path.join(this.directory, hash))
    } catch (error) {
      if (isNotFoundError(error)) return undefined
      throw error
    }
  }
}
