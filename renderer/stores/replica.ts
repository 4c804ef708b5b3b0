import { shallowRef, type ShallowRef } from 'vue'
import type { ChangeEvent } from '../../main/ipc/contract'

interface VersionedRecord {
  id: string
  version: number
  trashedAt?: number
}

interface ReplicaOptions<Snapshot, Delta> {
  fetchSnapshot: (id: string) => Promise<Snapshot>
  /** Replaces the content. `isUnchanged` is true if the replica already had this item at this version. */
  applySnapshot: (snapshot: Snapshot, isUnchanged: boolean) => void
  applyDelta?: (delta: Delta) => void
}

export interface Replica<Row, Delta> {
  record: ShallowRef<Row | undefined>
  /** Whether the item is loaded, and no other item has been requested since. */
  isCurrent: (id: string) => boolean
  load: (id: string) => Promise<void>
  handleChange: (event: ChangeEvent<Row, Delta>) => void
  /** Records an edit that the window has applied optimistically, so that its change event causes no reload. */
  recordLocalEdit: () => void
}

/** Keeps a window's copy of one plan or run synchronized with main, by the versions in its change events. */
export function createReplica<Snapshot extends { record: VersionedRecord }, Delta = never>({
  fetchSnapshot,
  applySnapshot,
  applyDelta,
}: ReplicaOptions<Snapshot, Delta>): Replica<Snapshot['record'], Delta> {
  type Row = Snapshot['record']
  const record = shallowRef<Row>()
  let requestedId = ''
  /** The version of the content. It is below `record.version` during a reload, and above it after a local edit. */
  let contentVersion = 0
  let localEditCount = 0
  let lastEventRecord: Row | undefined

  async function load(id: string): Promise<void> {
    requestedId = id
    const editCountBefore = localEditCount
    const eventRecordBefore = lastEventRecord
    const snapshot = await fetchSnapshot(id)
    if (requestedId !== id) return

    // An event can overtake the reply, in which case its record is at least as recent as the snapshot's.
    const eventRecord =
      lastEventRecord !== eventRecordBefore && lastEventRecord?.id === id ? lastEventRecord : undefined
    const { version } = snapshot.record
    if (localEditCount !== editCountBefore || (eventRecord && eventRecord.version > version)) return load(id)

    const isUnchanged = record.value?.id === id && contentVersion === version
    record.value = eventRecord?.version === version ? eventRecord : snapshot.record
    contentVersion = version
    applySnapshot(snapshot, isUnchanged)
  }

  function handleChange({ record: changedRecord, delta }: ChangeEvent<Row, Delta>): void {
    const { id, version } = changedRecord
    if (id !== requestedId) return
    lastEventRecord = changedRecord
    if (id !== record.value?.id) return

    // A trashed item may have been erased and imported again under its id, which restarts its versions.
    const wasTrashed = record.value.trashedAt !== undefined
    record.value = changedRecord
    if (applyDelta && delta !== undefined && version === contentVersion + 1) {
      contentVersion = version
      applyDelta(delta)
    } else if (version > contentVersion || wasTrashed) {
      // The global rejection handler shows a failure.
      void load(id)
    }
  }

  return {
    record,
    isCurrent: (id) => requestedId === id && record.value?.id === id,
    load,
    handleChange,
    recordLocalEdit() {
      contentVersion++
      localEditCount++
    },
  }
}
