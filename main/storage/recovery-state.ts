import type { RecordSource, StoreImage } from './records'

/** `source` serves reads. `image` holds every record in memory until IndexedDB has been rebuilt from it. */
export type RecoveryState =
  /** No replica is known to be complete. Reads and saves wait for recovery. */
  | { kind: 'disconnected' }
  /** IndexedDB is complete and serves reads. Saves wait for recovery. */
  | { kind: 'readable'; source: RecordSource }
  /** Both replicas are at the same position. */
  | { kind: 'inSync'; source: RecordSource }
  /** `image` serves reads, even on a full disk. Saves wait for the rebuild. */
  | { kind: 'rebuilding'; source: RecordSource; image: StoreImage }
  /** The rebuild failed. Saves go to the journal and to `image`. */
  | { kind: 'journalOnly'; source: RecordSource; image: StoreImage }
  /** `journalOnly` after another error or a restore. Saves wait for recovery. */
  | { kind: 'journalOnlyRecovering'; source: RecordSource; image: StoreImage }

export type StorageComponent = 'database' | 'journal' | 'connection'

/** The state after an error in `component`. It never accepts saves. */
export function getStateAfterError(state: RecoveryState, component: StorageComponent): RecoveryState {
  switch (state.kind) {
    case 'readable':
    case 'inSync':
      return component === 'journal' ? { ...state, kind: 'readable' } : { kind: 'disconnected' }
    case 'journalOnly':
      return { ...state, kind: 'journalOnlyRecovering' }
    default:
      return state
  }
}
