// Finds which runs use each stored file: now, in a backup, or earlier in the journal.
import fs from 'node:fs/promises'
import path from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { CaseResult } from '../../../test-plans/model/run'
import { findReferencedHashes } from '../../storage/file-references'
import { readIntactEntries } from '../../storage/journal-files'
import type { DurableStore } from '../../storage/open-store'
import { splitIntoBatches, type Write } from '../../storage/records'
import { getBackupPath, listBackups } from '../backups/backup-directory'
import { readBackupIfValid } from '../backups/backup-file'
import { getOwnerKey } from './filter'

export interface FileUse {
  source: 'workspace' | 'backup' | 'journal'
  /** `run/ID`, or `game/ID` for unassigned evidence. */
  ownerKey: string
  /** The owner's game, if `source` has the run's record. */
  gameId?: string
  /** The attachment's name; a trace has none. */
  name?: string
}

export interface FileUsage {
  /** Has an entry for every stored file. */
  usesByHash: Map<string, FileUse[]>
  damagedBackupCount: number
}

export interface RemovedFile {
  hash: string
  name?: string
  size: number
  storedAt: number
}

function findAttachmentName(key: string, json: string, hash: string): string | undefined {
  if (!key.startsWith('result/')) return undefined
  const attachments = (JSON.parse(json) as CaseResult[]).flatMap((result) => result.attachments)
  return attachments.find((attachment) => attachment.hash === hash)?.name
}

/** `records` is the workspace's current state. */
export async function scanFileUsage(store: DurableStore, records: ReadonlyMap<string, string>): Promise<FileUsage> {
  const usesByHash = new Map((await store.listFileHashes()).map((hash): [string, FileUse[]] => [hash, []]))

  async function addUses(source: FileUse['source'], writes: Iterable<Write>, owners = records): Promise<void> {
    for (const batch of splitIntoBatches(writes)) {
      for (const [key, json] of batch) {
        if (json === null) continue
        const ownerKey = getOwnerKey(key) ?? key
        for (const hash of findReferencedHashes(key, json)) {
          const uses = usesByHash.get(hash)
          if (!uses || uses.some((use) => use.source === source && use.ownerKey === ownerKey)) continue
          const { gameId } = JSON.parse(owners.get(ownerKey) ?? '{}') as { gameId?: string }
          uses.push({ source, ownerKey, gameId, name: findAttachmentName(key, json, hash) })
        }
      }
      await setImmediate()
    }
  }

  await addUses('workspace', records)
  let damagedBackupCount = 0
  for (const stored of await listBackups(store)) {
    const backup = await readBackupIfValid(getBackupPath(store, stored))
    if (backup) await addUses('backup', backup.records, backup.records)
    else damagedBackupCount++
  }
  for await (const { writes } of readIntactEntries(store.journalDirectory, { epoch: store.position.epoch, seq: 0 })) {
    await addUses('journal', writes)
  }
  return { usesByHash, damagedBackupCount }
}

/** False for a use that the user removed. A run that exists only in a backup still needs its files. */
export function isActiveUse({ source, ownerKey }: FileUse, records: ReadonlyMap<string, string>): boolean {
  return source === 'workspace' || (source === 'backup' && !records.has(ownerKey))
}

/** The files that were removed from every run and are still on disk, newest first. */
export async function listRemovedFiles(store: DurableStore): Promise<RemovedFile[]> {
  const { records } = await store.readImage(true)
  const removedFiles: RemovedFile[] = []
  for (const [hash, uses] of (await scanFileUsage(store, records)).usesByHash) {
    if (uses.some((use) => isActiveUse(use, records))) continue
    const stats = await fs.stat(path.join(store.filesDirectory, hash)).catch(() => undefined)
    const name = uses.findLast((use) => use.name)?.name
    if (stats) removedFiles.push({ hash, name, size: stats.size, storedAt: stats.mtimeMs })
  }
  return removedFiles.sort((a, b) => b.storedAt - a.storedAt)
}
