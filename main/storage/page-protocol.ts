// The RPC protocol between main and the storage page (preload/storage-page.ts). It must not import Node or Electron.
import type { Position, RecordSource, Write } from './records'

/** `rpc` carries the frames in both directions. The page sends `ready` once it listens for them. */
export const pageChannels = { rpc: 'storage', ready: 'listening' } as const

export interface StoragePageMethods extends RecordSource {
  /** Returns the stored position, or `undefined` if the database is empty or has lost transactions. */
  open(): Promise<Position | undefined>
  isEmpty(): Promise<boolean>
  /** Buffers `writes` for the next `commit`, because one large message would block main. */
  stage(writes: Write[]): Promise<void>
  /** Applies the staged writes and `lastWrites` in one transaction. Rejects unless `position` is the next one. */
  commit(position: Position, lastWrites: Write[]): Promise<void>
  /** Adds one part of a dump to an empty database. The position comes last, so an interrupted rebuild has none. */
  fill(part: Write[] | Position): Promise<void>
}
