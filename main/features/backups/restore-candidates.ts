// A restore requires a preview: previewing registers a candidate, and `restoreCandidate` accepts only a candidate's id.
import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { UserError } from '../../../test-plans/common/user-error'
import { log } from '../../platform/logger'
import { createErasureRunningError, hasPendingErasure } from '../../storage/erasure-intent'
import { isDerivedKey } from '../../storage/file-references'
import { readIntactEntries, replayJournal } from '../../storage/journal-files'
import type { DurableStore } from '../../storage/open-store'
import { applyWrites, type Row, type StoreImage } from '../../storage/records'
import type { DataLossError } from '../../storage/replicated-store'
import { addBackup, getBackupPath, listBackups, withBackupLock } from './backup-directory'
import { readBackup, type CancellableTask } from './backup-file'
import { messages } from './messages'
import { keepLocalProbeSecrets, probePrefix } from './probe-secrets'
import { itemKinds, previewRestore, type RestorePreview } from './restore-preview'

export interface RestoreCandidate extends RestorePreview {
  id: string
  /** The backup's file name; missing for what was salvaged from the damaged copies. */
  fileName?: string
  attachmentCount: number
  /** Set after data loss: the number of later saves that the candidate is known to lack. */
  missingSaveCount?: number
}

export interface Recovery {
  /** The timestamp of the last lost save, if any file records it. */
  lastSavedAt?: number
  /** The newest valid backup. */
  backup?: RestoreCandidate
  /** Only when it is newer than that backup. */
  salvage?: RestoreCandidate
}

type RecordLoader = (task: CancellableTask) => Promise<Map<string, string>>

const loadersByCandidateId = new Map<string, RecordLoader>()

/**
 * Estimates the records before the data loss: the newer of `image` and `salvagedImage`, plus every later readable
 * entry.
 */
async function estimateLatestRecords(
  store: DurableStore,
  { salvagedImage }: DataLossError,
  image: StoreImage,
): Promise<Iterable<Row>> {
  const base = salvagedImage && salvagedImage.position.seq > image.position.seq ? salvagedImage : image
  const records = new Map(base.records)
  for await (const { writes } of readIntactEntries(store.journalDirectory, base.position)) applyWrites(records, writes)
  return records
}

/** Counts the saves after `image`, except those that the journal shows to contain only derived records. */
async function countLostSaves(store: DurableStore, { lastSave }: DataLossError, image: StoreImage): Promise<number> {
  let saveCount = lastSave.seq - image.position.seq
  for await (const { writes } of readIntactEntries(store.journalDirectory, image.position)) {
    if (writes.every(([key]) => isDerivedKey(key))) saveCount--
  }
  return Math.max(0, saveCount)
}

async function registerCandidate(
  store: DurableStore,
  image: StoreImage,
  load: RecordLoader,
): Promise<RestoreCandidate> {
  const { loss } = store
  const currentRows = loss
    ? await estimateLatestRecords(store, loss, image)
    : (await Promise.all(itemKinds.map((kind) => store.list(`${kind}/`)))).flat()
  const id = randomUUID()
  loadersByCandidateId.set(id, load)
  const lackedSaves = loss && (await countLostSaves(store, loss, image))
  return { id, attachmentCount: 0, missingSaveCount: lackedSaves, ...previewRestore(image, currentRows) }
}

/** The restore reads `file` again, so an open preview keeps no copy of it in memory. */
export async function createRestoreCandidate(
  store: DurableStore,
  file: string,
  task?: CancellableTask,
): Promise<RestoreCandidate> {
  const { attachmentCount, ...image } = await readBackup(file, task)
  const { epoch, seq } = image.position
  const load = createBackupLoader(store, file, epoch, seq)
  return { ...(await registerCandidate(store, image, load)), attachmentCount, fileName: path.basename(file) }
}

function createBackupLoader(store: DurableStore, file: string, epoch: string, seq: number): RecordLoader {
  return async (task) => {
    const { records, position } = await readBackup(file, task, (bytes) => store.putFile(bytes))
    if (position.epoch === epoch && position.seq === seq) return records
    throw new UserError(messages.fileChangedSincePreview)
  }
}

export async function findRecoveryCandidates(store: DurableStore, loss: DataLossError): Promise<Recovery> {
  const recovery: Recovery = { lastSavedAt: loss.lastSave.at }
  let salvage = loss.salvagedImage
  let backupSeq = 0
  for (const stored of await listBackups(store)) {
    try {
      const file = getBackupPath(store, stored)
      recovery.backup = await createRestoreCandidate(store, file)
      backupSeq = stored.seq
      // The journal may have lost only its snapshots, and still hold the saves since this backup.
      const replayed = await replayJournal(store.journalDirectory, await readBackup(file))
      if (replayed.position.seq > (salvage?.position.seq ?? 0)) salvage = replayed
      break
    } catch (error) {
      log.warn('A backup cannot be read.', error)
    }
  }
  if (salvage && salvage.position.seq > backupSeq) {
    const { records } = salvage
    recovery.salvage = await registerCandidate(store, salvage, async () => records)
  }
  return recovery
}

/** `purgeErasedData` completes a pending erasure. It is called with the backup lock held. */
export async function restoreCandidate(
  store: DurableStore,
  candidateId: string,
  task: CancellableTask,
  purgeErasedData: (store: DurableStore) => Promise<void>,
): Promise<void> {
  const load = loadersByCandidateId.get(candidateId)
  if (!load) throw new UserError(messages.unknownCandidate)
  await withBackupLock(async () => {
    // A restore replaces the intent of an incomplete erasure too, so that erasure is completed first.
    if (!store.loss) await purgeErasedData(store)
    const records = await load(task)
    if (store.loss) keepLocalProbeSecrets(records, store.loss.salvagedImage?.records ?? [])
    await store.replace(records, async () => {
      await addBackup(store, 'before-restore')
      keepLocalProbeSecrets(records, await store.list(probePrefix))
      if (await hasPendingErasure(store)) throw createErasureRunningError()
      task.signal.throwIfAborted()
    })
  })
  loadersByCandidateId.clear()
}
