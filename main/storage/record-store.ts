import type { Message } from '../../test-plans/common/language'

/** JSON text by key; `undefined` removes the record. A change is applied atomically. */
export type Change = ReadonlyMap<string, string | undefined>

export interface StoreEvents {
  /** Called with `cause` when saves start to fail, and with `undefined` when they succeed again. */
  saveProblem(cause: Message | undefined): void
  /** A restore replaced the records, so every cache of them is stale. */
  replaced(): void
}

/** Durable records and files, independent of the plan and run models. */
export interface RecordStore {
  read(key: string): Promise<string | undefined>
  /** In key order. */
  list(prefix: string): Promise<[key: string, json: string][]>
  /**
   * Reads see `change` immediately. Resolves once it is in the journal and in IndexedDB; while writes fail, it stays
   * pending and is retried.
   */
  commit(change: Change): Promise<void>
  /** Returns the SHA-256 of `bytes`. They reach the disk before any change that is committed afterwards. */
  putFile(bytes: Uint8Array): Promise<string>
  /** `undefined` when the file is missing or altered. */
  readFile(hash: string): Promise<Uint8Array | undefined>
}
