import { randomUUID } from 'node:crypto'
import { createReadStream } from 'node:fs'
import fs from 'node:fs/promises'
import path from 'node:path'

const temporaryExtension = '.unfinished'

export const isNotFoundError = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT'

export const readFileChunks = (file: string): AsyncIterable<Buffer> =>
  createReadStream(file, { highWaterMark: 256 * 1024 })

/** Formats `timestamp` so that it sorts as text and is valid in a file name on every platform. */
export const formatFileTimestamp = (timestamp: number): string => new Date(timestamp).toISOString().replaceAll(':', '')

/** The sorted entry names; empty if `directory` does not exist. */
export async function listDirectory(directory: string): Promise<string[]> {
  try {
    return (await fs.readdir(directory)).sort()
  } catch (error) {
    if (isNotFoundError(error)) return []
    throw error
  }
}

/** Fsyncs `directory`, so that its entries survive a power failure. Windows cannot sync a directory. */
export async function syncDirectory(directory: string): Promise<void> {
  if (process.platform === 'win32') return
  const handle = await fs.open(directory, 'r')
  await handle.sync().finally(() => handle.close())
}

export async function createDirectory(directory: string): Promise<void> {
  const created = await fs.mkdir(directory, { recursive: true })
  if (created) await syncDirectory(path.dirname(directory))
}

/**
 * Writes and syncs `content` to a temporary file in `directory`, then atomically renames it to the result of
 * `getFileName`, which may validate the temporary file and throw.
 */
export async function writeDurably(
  directory: string,
  content: string | Uint8Array | AsyncIterable<Uint8Array>,
  getFileName: (temporaryPath: string) => string | Promise<string>,
): Promise<void> {
  await createDirectory(directory)
  const temporaryPath = path.join(directory, randomUUID() + temporaryExtension)
  try {
    const handle = await fs.open(temporaryPath, 'wx')
    try {
      await fs.writeFile(handle, content)
      await handle.sync()
    } finally {
      await handle.close()
    }
    await fs.rename(temporaryPath, path.join(directory, await getFileName(temporaryPath)))
  } catch (error) {
    await fs.rm(temporaryPath, { force: true }).catch(() => {})
    throw error
  }
  await syncDirectory(directory)
}

/** Removes a file or a directory, if it exists. Retries because a virus scanner on Windows may lock it briefly. */
export async function removeDurably(target: string): Promise<void> {
  await fs.rm(target, { recursive: true, force: true, maxRetries: 5 })
  await syncDirectory(path.dirname(target))
}

/** Removes the temporary files that an earlier process left when it was killed. */
export async function removeTemporaryFiles(directory: string): Promise<void> {
  for (const name of await listDirectory(directory)) {
    if (!name.endsWith(temporaryExtension)) continue
    const file = path.join(directory, name)
    const stats = await fs.stat(file).catch(() => undefined)
    if (stats && stats.mtimeMs < performance.timeOrigin) await fs.rm(file, { force: true })
  }
}

export const getBackupDirectory = (directory: string): string => path.join(directory, 'backups')

/** Holds damaged files. Only an erasure deletes them. */
export const getQuarantineDirectory = (dataDirectory: string): string => path.join(dataDirectory, 'set-aside')

export const getQuarantinePath = (directory: string): string =>
  path.join(getQuarantineDirectory(directory), formatFileTimestamp(Date.now()))
