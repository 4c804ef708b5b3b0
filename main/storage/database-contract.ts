import type { Dump, Position, RecordSource, Write } from './records'

/** The storage page crashed, timed out or was closed. This does not imply that the data is damaged. */
export class StoragePageClosedError extends Error {}

/** IndexedDB itself reported an error. */
export class DatabaseError extends Error {}

/** The replica that serves reads. Calls take effect in the order in which they are made. */
export interface Database extends RecordSource {
  /** Opens a new connection. Returns the stored position, or `undefined` if the database is empty. */
  open(): Promise<Position | undefined>
  /** Applies `writes` in one strict transaction. Rejects unless `position` directly follows the stored position. */
  commit(position: Position, writes: Write[]): Promise<void>
  replace(dump: Dump): Promise<void>
  /** Copies the database's files, unmodified, into `directory`. */
  copyTo(directory: string): Promise<void>
  close(): void
}
