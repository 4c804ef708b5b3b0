import { UserError } from '../../test-plans/common/user-error'
import type { ChangeEvent } from './events'
import { messages } from './messages'
import type { RecordReader, Trashable } from './records'
import type { Transaction } from './transaction'

/** The small records under one key prefix. Each is read on first access and then cached. */
export class TableReader<Row extends { id: string } & Trashable> {
  protected readonly rows = new Map<string, Row>()
  private allRowsLoaded: Promise<void> | undefined

  constructor(
    private readonly store: RecordReader,
    protected readonly prefix: string,
  ) {}

  /** A row that was written during the read is newer than `json`, so it is not overwritten. */
  private cacheIfAbsent(id: string, json: string | undefined): void {
    if (json !== undefined && !this.rows.has(id)) this.rows.set(id, JSON.parse(json) as Row)
  }

  /** Includes trashed rows. */
  async listAll(): Promise<Row[]> {
    this.allRowsLoaded ??= this.store.list(this.prefix).then(
      (entries) => entries.forEach(([key, json]) => this.cacheIfAbsent(key.slice(this.prefix.length), json)),
      (error: unknown) => {
        this.allRowsLoaded = undefined
        throw error
      },
    )
    await this.allRowsLoaded
    return [...this.rows.values()]
  }

  async listActive(): Promise<Row[]> {
    return (await this.listAll()).filter(({ trashedAt }) => trashedAt === undefined)
  }

  async find(id: string): Promise<Row | undefined> {
    if (!this.rows.has(id)) this.cacheIfAbsent(id, await this.store.read(this.prefix + id))
    return this.rows.get(id)
  }

  async get(id: string): Promise<Row> {
    const row = await this.find(id)
    if (!row) throw new UserError(messages.itemNotFound)
    return row
  }
}

/** A writable table, which calls `emitChange` for each committed row. */
export class RecordTable<Row extends { id: string } & Trashable, Delta = never> extends TableReader<Row> {
  constructor(
    store: RecordReader,
    prefix: string,
    private readonly emitChange: (event: ChangeEvent<Row, Delta>) => void,
  ) {
    super(store, prefix)
  }

  put(transaction: Transaction, row: Row, delta?: Delta): Row {
    transaction.put(this.prefix + row.id, row)
    transaction.afterCommit(() => {
      this.rows.set(row.id, row)
      this.emitChange({ record: row, delta })
    })
    return row
  }

  /** Removes an erased row from the cache. */
  evict(id: string): void {
    this.rows.delete(id)
  }

  async setTrashed(transaction: Transaction, id: string, isTrashed: boolean): Promise<Row> {
    return this.put(transaction, { ...(await this.get(id)), trashedAt: isTrashed ? Date.now() : undefined })
  }
}
