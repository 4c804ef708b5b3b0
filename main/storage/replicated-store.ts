import { randomBytes } from 'node:crypto'
import { log } from '../platform/logger'
import { DatabaseError, StoragePageClosedError, type Database } from './database-contract'
import { getBackupDirectory, getQuarantinePath, listDirectory } from './disk'
import { formatVersion, readFormatVersion, writeFormat } from './format'
import { readHighWaterMark } from './high-water-mark'
import { Journal, JournalModifiedError, type JournalEnd } from './journal'
import { loadNewestImage, readEntriesAfter, replayJournal } from './journal-files'
import {
  applyWrites,
  createDump,
  createMemorySource,
  scanAll,
  splitIntoBatches,
  type Position,
  type RecordSource,
  type StoreImage,
  type Write,
} from './records'
import { getStateAfterError, type RecoveryState, type StorageComponent } from './recovery-state'

/** The replica that was damaged. */
export type ReplicaName = 'database' | 'journal'

/** Neither replica contains every save. */
export class DataLossError extends Error {
  constructor(
    /** The newest save that is known to have been made; `at` is missing if no file records it. */
    readonly lastSave: { seq: number; at?: number },
    /** The newest consistent state that can still be read from either replica. */
    readonly salvagedImage: StoreImage | undefined,
  ) {
    super('IndexedDB and the journal are both damaged.')
  }
}

const createEpochPosition = (seq: number): Position => ({ epoch: randomBytes(4).toString('hex'), seq, at: Date.now() })

/**
 * Keeps the journal and IndexedDB equal, and repairs either from the other. `save`, `recoverReplicas`,
 * `rebuildDatabase`, `compact` and `replace` must not overlap.
 */
export class ReplicatedStore {
  readonly journal: Journal
  /** The position of the newest save in the journal. */
  position: Position = { epoch: '', seq: 0, at: 0 }

  #state: RecoveryState = { kind: 'disconnected' }
  readonly #damagedReplicas = new Set<ReplicaName>()
  /** Writes that are in the journal, and that IndexedDB has not acknowledged. */
  #unacknowledgedWrites: Write[] = []
  /** For each dump in progress, the writes that were saved since it started. */
  readonly #concurrentWritesByDump = new Set<Map<string, string | null>>()

  constructor(
    private readonly dataDirectory: string,
    private readonly database: Database,
    private readonly onRepair: (repair: ReplicaName) => void,
  ) {
    this.journal = new Journal(dataDirectory)
  }

  /** Serves reads; `undefined` until `recoverReplicas` has found a complete replica. */
  get source(): RecordSource | undefined {
    return this.#state.kind === 'disconnected' ? undefined : this.#state.source
  }

  /** The records that IndexedDB must be rebuilt from, if a rebuild is pending. */
  get #rebuildImage(): StoreImage | undefined {
    return 'image' in this.#state ? this.#state.image : undefined
  }

  /** Whether `save` may be called. */
  get isInSync(): boolean {
    return this.#state.kind === 'inSync' || this.#state.kind === 'journalOnly'
  }

  /** IndexedDB could not be rebuilt, so saves go only to the journal. */
  get isJournalOnly(): boolean {
    return this.#state.kind === 'journalOnly' || this.#state.kind === 'journalOnlyRecovering'
  }

  /** Marks a replica, or only the connection to IndexedDB, as unusable until the next `recoverReplicas`. */
  reportError(component: StorageComponent, cause: unknown): void {
    log.warn(`Recovery is required after a ${component} error.`, cause)
    if (component !== 'connection') this.#damagedReplicas.add(component)
    this.#state = getStateAfterError(this.#state, component)
  }

  /** Writes the journal first, so IndexedDB never contains a save that the journal lacks. */
  async save(writes: Write[]): Promise<void> {
    const position = { epoch: this.position.epoch, seq: this.position.seq + 1, at: Date.now() }
    try {
      await this.journal.append(position, writes)
    } catch (error) {
      if (error instanceof JournalModifiedError) this.reportError('journal', error)
      throw error
    }
    this.position = position
    for (const concurrentWrites of this.#concurrentWritesByDump)
      for (const [key, json] of writes) concurrentWrites.set(key, json)
    if ('image' in this.#state) {
      const { image } = this.#state
      applyWrites(image.records, writes)
      image.position = position
      this.#state = { ...this.#state, source: createMemorySource(image.records) }
      return
    }
    this.#unacknowledgedWrites = writes
    try {
      await this.database.commit(position, writes)
    } catch (error) {
      this.reportError('connection', error)
      throw error
    }
    this.#unacknowledgedWrites = []
  }

  /** Yields every record without blocking saves: writes made during the scan are yielded after it. */
  async *dump(scan: RecordSource['scan'], getUnsavedWrites?: () => Write[]): AsyncGenerator<Write[] | Position> {
    const { epoch } = this.position
    const concurrentWrites = new Map(this.#unacknowledgedWrites)
    this.#concurrentWritesByDump.add(concurrentWrites)
    try {
      yield* scanAll(scan)
    } finally {
      this.#concurrentWritesByDump.delete(concurrentWrites)
    }
    const { position } = this
    if (position.epoch !== epoch) throw new Error(`The epoch changed from ${epoch} to ${position.epoch} during a dump.`)
    yield* splitIntoBatches([...concurrentWrites, ...(getUnsavedWrites?.() ?? [])])
    yield position
  }

  /**
   * Brings both replicas to the newest save. Throws `DataLossError` or a file system error. After a full disk, Chromium
   * can fail every IndexedDB call until the next launch; `allowJournalOnly` then continues without IndexedDB.
   */
  async recoverReplicas(allowJournalOnly: boolean): Promise<void> {
    if (!this.#rebuildImage) await this.#compareReplicas()
    if (this.#damagedReplicas.has('journal')) {
      try {
        const dump = this.#rebuildImage ? createDump(this.#rebuildImage) : this.dump(this.database.scan)
        await this.journal.replaceDamaged(dump)
      } catch (error) {
        if (error instanceof StoragePageClosedError) this.reportError('connection', error)
        if (error instanceof DatabaseError) this.reportError('database', error)
        throw error
      }
      this.#damagedReplicas.delete('journal')
      this.onRepair('journal')
    }
    if (readFormatVersion(this.dataDirectory) !== formatVersion) await writeFormat(this.dataDirectory)
    try {
      await this.rebuildDatabase()
    } catch (error) {
      if (!allowJournalOnly) throw error
      log.error('IndexedDB cannot be rebuilt, so changes are saved to the journal alone.', error)
      if ('image' in this.#state) this.#state = { ...this.#state, kind: 'journalOnly' }
    }
    if (this.#state.kind === 'readable') this.#state = { ...this.#state, kind: 'inSync' }
  }

  /** Does nothing unless a rebuild is pending. */
  async rebuildDatabase(): Promise<void> {
    if (!this.#rebuildImage) return
    await this.database.replace(createDump(this.#rebuildImage))
    this.#damagedReplicas.delete('database')
    this.#readFromDatabase()
  }

  /**
   * Starts a new epoch with `records`. The snapshot's rename is the commit point; `recoverReplicas` then rebuilds
   * IndexedDB.
   */
  async replace(records: Map<string, string>, loss?: DataLossError): Promise<void> {
    const image = { records, position: createEpochPosition((loss?.lastSave ?? this.position).seq + 1) }
    if (loss) {
      const quarantinePath = getQuarantinePath(this.dataDirectory)
      await this.database.copyTo(quarantinePath)
      await this.journal.replaceDamaged(createDump(image), quarantinePath)
      this.#damagedReplicas.clear()
    } else {
      await this.journal.addSnapshot(createDump(image))
      await this.journal.close()
    }
    this.#rebuildFrom(image)
  }

  /**
   * Rewrites both replicas from `image` and the saves after it, so that neither contains an overwritten or removed
   * value.
   */
  async compact(image: StoreImage): Promise<void> {
    const { epoch, seq } = (await replayJournal(this.journal.directory, image)).position
    if (epoch !== this.position.epoch || seq !== this.position.seq) {
      throw new Error(`Compaction reached save ${seq}, but the last save is ${this.position.seq}.`)
    }
    await this.journal.compact(image)
    // LevelDB keeps deleted values in its log and table files, so the database is deleted and rebuilt.
    this.#rebuildFrom(image)
    await this.recoverReplicas(false)
  }

  async close(): Promise<void> {
    this.database.close()
    await this.journal.close()
  }

  /** Finds the newest save, and which replicas lack it. */
  async #compareReplicas(): Promise<void> {
    this.#state = { kind: 'disconnected' }
    const [databasePosition, journalEnd, highWaterMark] = await Promise.all([
      this.#openDatabase(),
      this.journal.open().catch((error) => {
        this.reportError('journal', error)
        return undefined
      }),
      readHighWaterMark(this.dataDirectory),
    ])
    if (!databasePosition && !journalEnd && !highWaterMark && (await this.#isUnused())) return this.#initializeEmpty()

    const newestSeq = Math.max(
      this.position.seq,
      databasePosition?.seq ?? 0,
      journalEnd?.head.seq ?? 0,
      highWaterMark?.seq ?? 0,
    )
    if (!journalEnd || journalEnd.damaged || journalEnd.head.seq < newestSeq) this.#damagedReplicas.add('journal')

    const usablePosition = this.#damagedReplicas.has('database') ? undefined : databasePosition
    const storedPosition =
      usablePosition && journalEnd ? await this.#catchUp(usablePosition, journalEnd) : usablePosition
    const journalHasNewerEpoch = journalEnd?.head.seq === newestSeq && journalEnd.head.epoch !== storedPosition?.epoch
    if (storedPosition?.seq === newestSeq && !journalHasNewerEpoch) {
      // A crash between the two writes leaves IndexedDB one unacknowledged save behind, which is not reported as a
      // repair.
      if (usablePosition && (usablePosition.seq < newestSeq - 1 || usablePosition.seq < (highWaterMark?.seq ?? 0)))
        this.onRepair('database')
      this.position = storedPosition
      return this.#readFromDatabase()
    }

    const image = await loadNewestImage(this.journal.directory)
    const tornSaveMayBeAcknowledged = journalEnd?.torn && databasePosition?.seq !== newestSeq
    if (image?.position.seq !== newestSeq || tornSaveMayBeAcknowledged) {
      const timestamp = [this.position, databasePosition, highWaterMark].find(
        (position) => position?.seq === newestSeq,
      )?.at
      const isDatabaseAhead = storedPosition && storedPosition.seq > (image?.position.seq ?? -1)
      const salvagedImage = (isDatabaseAhead && (await this.#readDatabaseImage(storedPosition))) || image
      throw new DataLossError({ seq: newestSeq, at: timestamp || undefined }, salvagedImage)
    }
    this.#rebuildFrom(image)
    if (newestSeq > 0) this.onRepair('database')
  }

  /** Returns `undefined` if IndexedDB is empty or fails to open. */
  async #openDatabase(): Promise<Position | undefined> {
    for (let attempt = 1; attempt <= 3; attempt++) {
      try {
        return await this.database.open()
      } catch (error) {
        log.warn('IndexedDB did not open.', error)
      }
    }
    return undefined
  }

  /**
   * Replays the consecutive journal entries that IndexedDB lacks. Returns its new position, or `undefined` on an error.
   */
  async #catchUp(storedPosition: Position, { head }: JournalEnd): Promise<Position | undefined> {
    if (storedPosition.epoch !== head.epoch || storedPosition.seq >= head.seq) return storedPosition
    let reachedPosition = storedPosition
    try {
      for await (const { seq, at, writes } of readEntriesAfter(this.journal.directory, storedPosition)) {
        reachedPosition = { epoch: storedPosition.epoch, seq, at }
        await this.database.commit(reachedPosition, writes)
      }
      return reachedPosition
    } catch (error) {
      log.warn('Replaying the journal into IndexedDB failed.', error)
      return undefined
    }
  }

  async #readDatabaseImage(position: Position): Promise<StoreImage | undefined> {
    const records = new Map<string, string>()
    try {
      for await (const rows of scanAll(this.database.scan)) applyWrites(records, rows)
      return { records, position }
    } catch {
      return undefined
    }
  }

  /** A format file or a backup shows earlier use, in which case missing replicas are data loss. */
  async #isUnused(): Promise<boolean> {
    return (
      readFormatVersion(this.dataDirectory) === undefined &&
      (await listDirectory(getBackupDirectory(this.dataDirectory))).length === 0
    )
  }

  async #initializeEmpty(): Promise<void> {
    const image = { records: new Map(), position: createEpochPosition(0) }
    await this.journal.addSnapshot(createDump(image))
    this.#rebuildFrom(image)
  }

  #rebuildFrom(image: StoreImage): void {
    this.#unacknowledgedWrites = []
    this.position = image.position
    const kind = this.isJournalOnly ? 'journalOnlyRecovering' : 'rebuilding'
    this.#state = { kind, image, source: createMemorySource(image.records) }
  }

  /** Creates a new `source` object for each connection, so that callers can ignore a late error from an earlier one. */
  #readFromDatabase(): void {
    const { read, list, scan } = this.database
    this.#unacknowledgedWrites = []
    this.#state = { kind: this.isInSync ? 'inSync' : 'readable', source: { read, list, scan } }
  }
}
