// Backups in the data directory. They omit attachments, whose files remain in the blob store until they are erased.
import fs from 'node:fs/promises'
import path from 'node:path'
import { createSerialQueue } from '../../platform/serial-queue'
import { formatFileTimestamp, getBackupDirectory, listDirectory, removeTemporaryFiles } from '../../storage/disk'
import type { DurableStore } from '../../storage/open-store'
import { backupExtension, writeBackup } from './backup-file'
import { findExpiredBackups } from './rotation'

export type BackupKind = 'automatic' | 'before-restore'

export interface StoredBackup {
  name: string
  kind: BackupKind
  at: number
  /** The sequence number of the last save that it contains. */
  seq: number
  size: number
}

const namePattern = /^([\d-]{10}T\d\d)(\d\d)(\d\d\.\d{3}Z)-(automatic|before-restore)-(\d+)\.storeproof-backup$/

/** Serializes automatic backups, restores and purges, so that none writes back what an erasure removes. */
export const withBackupLock = createSerialQueue()

export const getBackupPath = (store: DurableStore, { name }: StoredBackup): string =>
  path.join(getBackupDirectory(store.dataDirectory), name)

/** Newest first. */
export async function listBackups(store: DurableStore): Promise<StoredBackup[]> {
  const directory = getBackupDirectory(store.dataDirectory)
  const backups: StoredBackup[] = []
  for (const name of (await listDirectory(directory)).reverse()) {
    const [, hour, minute, second, kind, seq] = namePattern.exec(name) ?? []
    const timestamp = Date.parse(`${hour}:${minute}:${second}`)
    const stats = Number.isNaN(timestamp) ? undefined : await fs.stat(path.join(directory, name)).catch(() => undefined)
    if (stats) backups.push({ name, kind: kind as BackupKind, at: timestamp, seq: Number(seq), size: stats.size })
  }
  return backups
}

export async function addBackup(store: DurableStore, kind: BackupKind): Promise<void> {
  const directory = getBackupDirectory(store.dataDirectory)
  const content = { dump: store.dump(kind === 'before-restore') }
  await writeBackup(
    directory,
    ({ seq }) => `${formatFileTimestamp(Date.now())}-${kind}-${seq}.${backupExtension}`,
    content,
  )
}

/** Deletes expired automatic backups. A `before-restore` backup never expires. */
export async function rotateBackups(store: DurableStore): Promise<void> {
  const automatic = (await listBackups(store)).filter(({ kind }) => kind === 'automatic')
  for (const backup of findExpiredBackups(automatic)) await fs.rm(getBackupPath(store, backup), { force: true })
  await removeTemporaryFiles(getBackupDirectory(store.dataDirectory))
}
