// Removes the copies of erased data from the data directory. Every step is idempotent, and the intent is removed
// last, so a purge that was interrupted runs again from the start.
import { existsSync } from 'node:fs'
import fs from 'node:fs/promises'
import path from 'node:path'
import { getLogPath } from '../../platform/logger'
import {
  getBackupDirectory,
  getQuarantineDirectory,
  listDirectory,
  removeDurably,
  removeTemporaryFiles,
} from '../../storage/disk'
import { intentPrefix } from '../../storage/erasure-intent'
import { collectReferencedHashes } from '../../storage/file-references'
import type { DurableStore } from '../../storage/open-store'
import { applyWrites, createDump } from '../../storage/records'
import { getStartupCachePath } from '../../storage/startup-cache'
import { getBackupPath, listBackups } from '../backups/backup-directory'
import { readBackupIfValid, writeBackup } from '../backups/backup-file'
import { computeErasureWrites, hasItems, type ErasureFilter } from './filter'
import type { ErasureIntent } from './plan'

/** Each backup keeps its name and position, and is replaced only by a copy that has been read back and verified. */
async function rewriteBackups(store: DurableStore, filters: ErasureFilter[]): Promise<void> {
  const directory = getBackupDirectory(store.dataDirectory)
  await removeTemporaryFiles(directory)
  for (const stored of await listBackups(store)) {
    const backup = await readBackupIfValid(getBackupPath(store, stored))
    if (backup) {
      for (const filter of filters) applyWrites(backup.records, computeErasureWrites(backup.records, filter))
      await writeBackup(directory, () => stored.name, { dump: createDump(backup) })
    } else if (filters.some(hasItems)) await removeDurably(getBackupPath(store, stored))
  }
}

async function removeFiles(store: DurableStore, intents: ErasureIntent[]): Promise<void> {
  const referencedHashes = collectReferencedHashes((await store.readImage(true)).records)
  for (const { fileHashes, plannedAt } of intents) {
    const unreferencedHashes = fileHashes.filter((hash) => !referencedHashes.has(hash))
    await store.removeFiles(unreferencedHashes, plannedAt)
  }
}

/** Damaged records cannot be filtered. A damaged attachment is named by its hash. */
async function removeQuarantinedCopies(store: DurableStore, intents: ErasureIntent[]): Promise<void> {
  const directory = getQuarantineDirectory(store.dataDirectory)
  if (intents.some(({ filter }) => hasItems(filter))) return removeDurably(directory)
  const hashes = new Set(intents.flatMap(({ fileHashes }) => fileHashes))
  if (!existsSync(directory)) return
  for (const file of await fs.readdir(directory, { recursive: true })) {
    if (hashes.has(path.basename(file))) await removeDurably(path.join(directory, file))
  }
}

/** The caller must hold the backup lock. */
export async function purgeErasedData(store: DurableStore): Promise<void> {
  const rows = await store.list(intentPrefix)
  if (rows.length === 0) return
  // `list` includes unsaved changes. No copy may be removed before the intent is durable.
  await store.commit(new Map())
  const intents = rows.map(([, json]) => JSON.parse(json) as ErasureIntent)
  // Files go first, which frees disk space for the rewrites.
  await removeFiles(store, intents)
  await rewriteBackups(
    store,
    intents.map(({ filter }) => filter),
  )
  await store.compact()
  await removeQuarantinedCopies(store, intents)
  await removeDurably(getStartupCachePath(store.dataDirectory))
  // An error message in the log may quote a file name or a value.
  const logDirectory = path.dirname(getLogPath(store.dataDirectory))
  for (const name of await listDirectory(logDirectory)) await removeDurably(path.join(logDirectory, name))
  await store.commit(new Map(rows.map(([key]) => [key, undefined])))
}
