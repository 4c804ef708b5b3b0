import { EventEmitter, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Message } from '../../test-plans/common/language'
import { getErrorMessage, UserError } from '../../test-plans/common/user-error'
import { log } from '../platform/logger'
import { createSerialQueue } from '../platform/serial-queue'
import { BlobStore } from './blob-store'
import { DatabaseError, StoragePageClosedError, type Database } from './database-contract'
import { removeTemporaryFiles } from './disk'
import { HighWaterMark } from './high-water-mark'
import { messages } from './messages'
import type { Change, RecordStore, StoreEvents } from './record-store'
import { applyWrites, compareKeys, type Position, type RecordSource, type StoreImage, type Write } from './records'
import { DataLossError, ReplicatedStore, type ReplicaName } from './replicated-store'

const maxChangeLength = 100_000_000
/** The first retries are quick and unreported, because a crashed storage page restarts within them. */
const retryDelaysMs = [0, 50, 250, 500, 1000]
const maxRetryDelayMs = 2000
const silentRetries = 2
/** One retry can take much longer: Chromium needs 16 s to fail to open IndexedDB in a read-only directory. */
const maxSilentRetryMs = 3000
const maxReadRetries = 5
const verifyAfterMs = 3000
const snapshotRetryMs = 60_000
const rebuildRetryMs = 5000

type StoreState =
  | { kind: 'open' }
  /** Neither replica is complete. Reads and saves wait for `replace`. */
  | { kind: 'dataLoss'; loss: DataLossError }
  /** `replace` is running, so changes are queued but not saved. */
  | { kind: 'replacing'; loss?: DataLossError }
  | { kind: 'closed'; loss?: DataLossError }

const createIdleState = (loss: DataLossError | undefined): StoreState =>
  loss ? { kind: 'dataLoss', loss } : { kind: 'open' }

interface UnsavedChange {
  writes: Write[]
  resolve(): void
  reject(error: Error): void
}

function getSaveProblem(error: unknown): Message {
  if (!(error instanceof DatabaseError || error instanceof StoragePageClosedError)) return getErrorMessage(error)
  return messages.databaseNotWritable
}

/** Queues changes, saves them in groups, and retries until the writes succeed. */
export class DurableStore extends EventEmitter<{ health: []; attempted: [] }> implements RecordStore {
  /** The replicas that were repaired since the user last dismissed the notice. */
  readonly repairs = new Set<ReplicaName>()
  /** Why saves are currently failing. */
  saveProblem: Message | undefined

  readonly #replicas: ReplicatedStore
  readonly #blobs: BlobStore
  readonly #highWaterMark: HighWaterMark
  readonly #runExclusive = createSerialQueue()
  #state: StoreState = { kind: 'open' }
  #unsavedChanges: UnsavedChange[] = []
  #maintenanceQueue: Promise<unknown> = Promise.resolve()
  #isSaveLoopRunning = false
  #isRebuildLoopRunning = false
  #snapshotNotBefore = 0
  #problemTimer: NodeJS.Timeout | undefined

  constructor(
    readonly dataDirectory: string,
    database: Database,
    private readonly events: StoreEvents,
  ) {
    super()
    this.setMaxListeners(0)
    this.#blobs = new BlobStore(dataDirectory)
    this.#highWaterMark = new HighWaterMark(dataDirectory)
    this.#replicas = new ReplicatedStore(dataDirectory, database, (repair) => {
      log.warn(`The ${repair} was repaired.`)
      this.repairs.add(repair)
      this.emit('health')
    })
    void this.#runSaveLoop()
    setTimeout(() => this.#queueMaintenance(() => this.#verifyJournal()), verifyAfterMs).unref()
  }

  /** While this is set, reads and saves wait for `replace`. */
  get loss(): DataLossError | undefined {
    return this.#state.kind === 'open' ? undefined : this.#state.loss
  }

  get position(): Position {
    return this.#replicas.position
  }

  get isJournalOnly(): boolean {
    return this.#replicas.isJournalOnly
  }

  get journalDirectory(): string {
    return this.#replicas.journal.directory
  }

  get filesDirectory(): string {
    return this.#blobs.directory
  }

  read(key: string): Promise<string | undefined> {
    return this.#query(async (source) => {
      const write = this.#getUnsavedWrites().findLast(([writtenKey]) => writtenKey === key)
      return write ? (write[1] ?? undefined) : source.read(key)
    })
  }

  list(prefix: string): Promise<[key: string, json: string][]> {
    return this.#query(async (source) => {
      const writes = this.#getUnsavedWrites().filter(([key]) => key.startsWith(prefix))
      const rows = await source.list(prefix)
      if (writes.length === 0) return rows
      const records = new Map(rows)
      applyWrites(records, writes)
      return [...records].sort(compareKeys)
    })
  }

  async commit(change: Change): Promise<void> {
    const writes = [...change].map(([key, json]): Write => [key, json ?? null])
    if (this.#isClosed) throw new UserError(messages.storeClosed)
    if (writes.reduce((size, [, json]) => size + (json?.length ?? 0), 0) > maxChangeLength) {
      throw new UserError(messages.changeTooLarge)
    }
    if (writes.length === 0 && this.#unsavedChanges.length === 0) return
    return new Promise((resolve, reject) => {
      this.#unsavedChanges.push({ writes, resolve, reject })
      void this.#runSaveLoop()
    })
  }

  putFile(bytes: Uint8Array): Promise<string> {
    return this.#blobs.put(bytes)
  }

  readFile(hash: string): Promise<Uint8Array | undefined> {
    return this.#blobs.read(hash)
  }

  listFileHashes(): Promise<string[]> {
    return this.#blobs.listHashes()
  }

  /** Skips a file that was put again after `unusedSince`. */
  removeFiles(hashes: string[], unusedSince: number): Promise<void> {
    return this.#blobs.remove(hashes, unusedSince)
  }

  /** Every record as of one position. `withUnsaved` adds the queued changes. */
  async *dump(withUnsaved = false): AsyncGenerator<Write[] | Position> {
    await this.#query(async () => {})
    const unsaved = withUnsaved ? (): Write[] => this.#getUnsavedWrites() : undefined
    yield* this.#replicas.dump((after) => this.#query((source) => source.scan(after)), unsaved)
  }

  /** The result of `dump`, in memory. */
  async readImage(withUnsaved = false): Promise<StoreImage> {
    const image = { records: new Map<string, string>(), position: this.position }
    for await (const part of this.dump(withUnsaved)) {
      if (Array.isArray(part)) applyWrites(image.records, part)
      else image.position = part
    }
    return image
  }

  /** Drops every overwritten and removed value from the journal and IndexedDB. Changes made meanwhile are queued. */
  compact(): Promise<void> {
    // Runs after any snapshot in progress, which may hold such values.
    const compaction = this.#maintenanceQueue.then(async () => {
      const image = await this.readImage()
      try {
        await this.#runExclusive(async () => {
          if (this.#isClosed || this.loss) throw new Error(`Cannot compact in state ${this.#state.kind}.`)
          await this.#replicas.compact(image)
        })
      } finally {
        this.emit('attempted')
        void this.#runSaveLoop()
      }
    })
    this.#maintenanceQueue = compaction.catch(() => undefined)
    return compaction
  }

  /** Replaces every record atomically. Saves are paused from the start of `backUpCurrentData` until the replacement. */
  async replace(records: Map<string, string>, backUpCurrentData: () => Promise<unknown>): Promise<void> {
    await this.#runExclusive(async () => {
      if (!this.#isClosed) this.#state = { kind: 'replacing', loss: this.loss }
    })
    try {
      if (!this.loss) await backUpCurrentData()
      await this.#commitReplacement(records)
    } finally {
      if (!this.#isClosed) this.#state = createIdleState(this.loss)
      void this.#runSaveLoop()
    }
  }

  #commitReplacement(records: Map<string, string>): Promise<void> {
    return this.#runExclusive(async () => {
      await this.#blobs.flushPending()
      await this.#replicas.replace(records, this.loss)
      // The queued changes were computed from the replaced records.
      const supersededError = new UserError(messages.changeSupersededByRestore)
      for (const { reject } of this.#unsavedChanges.splice(0)) reject(supersededError)
      this.#highWaterMark.record(this.position)
      this.#setLoss(undefined)
      this.events.replaced()
      this.emit('health')
    })
  }

  /** Retries the unsaved changes up to `silentRetries + 1` times. Resolves to whether every change is saved. */
  async flush(): Promise<boolean> {
    for (
      let failureCount = 0;
      failureCount <= silentRetries && this.#unsavedChanges.length > 0 && !this.loss;
      failureCount++
    ) {
      await this.#attemptSave(failureCount)
    }
    return this.#unsavedChanges.length === 0
  }

  /** Flushes the unsaved changes if possible, then closes both replicas. */
  async close(): Promise<void> {
    await this.flush()
    this.#state = { kind: 'closed', loss: this.loss }
    await this.#runExclusive(() => this.#replicas.close())
    await this.#highWaterMark.write()
  }

  get #isClosed(): boolean {
    return this.#state.kind === 'closed'
  }

  #setLoss(loss: DataLossError | undefined): void {
    const { kind } = this.#state
    this.#state = kind === 'replacing' || kind === 'closed' ? { kind, loss } : createIdleState(loss)
  }

  get #hasChangesToSave(): boolean {
    return this.#unsavedChanges.length > 0 && this.#state.kind !== 'replacing'
  }

  #getUnsavedWrites(): Write[] {
    return this.#unsavedChanges.flatMap(({ writes }) => writes)
  }

  async #query<T>(read: (source: RecordSource) => Promise<T>): Promise<T> {
    let failureCount = 0
    for (;;) {
      const { source } = this.#replicas
      if (!source || this.#isClosed) {
        await once(this, 'attempted')
        continue
      }
      try {
        return await read(source)
      } catch (error) {
        failureCount++
        if (failureCount > maxReadRetries) throw error
        if (source !== this.#replicas.source || this.#isClosed) continue
        this.#replicas.reportError(error instanceof StoragePageClosedError ? 'connection' : 'database', error)
        void this.#runSaveLoop()
      }
    }
  }

  async #runSaveLoop(): Promise<void> {
    if (this.#isSaveLoopRunning) return
    this.#isSaveLoopRunning = true
    let failureCount = 0
    while (!this.#isClosed && !this.loss && (this.#hasChangesToSave || !this.#replicas.isInSync)) {
      const error = await this.#attemptSave(failureCount)
      if (!error) {
        failureCount = 0
        continue
      }
      if (failureCount >= silentRetries) this.#reportProblem(error)
      else this.#problemTimer ??= setTimeout(() => this.#reportProblem(error), maxSilentRetryMs).unref()
      await sleep(retryDelaysMs[failureCount] ?? maxRetryDelayMs)
      failureCount++
    }
    this.#cancelProblemTimer()
    this.#isSaveLoopRunning = false
  }

  /** Recovers the replicas if necessary, and saves the queued changes. Resolves to the error, or `undefined`. */
  #attemptSave(failureCount: number): Promise<unknown> {
    return this.#runExclusive(async () => {
      if (this.#isClosed || this.loss) return undefined
      try {
        if (!this.#replicas.isInSync) await this.#replicas.recoverReplicas(failureCount >= silentRetries)
        if (this.isJournalOnly) void this.#runRebuildLoop()
        if (this.#replicas.isInSync && this.#hasChangesToSave) await this.#saveGroup()
        this.#reportProblem(undefined)
        return undefined
      } catch (error) {
        if (!(error instanceof DataLossError)) return error
        log.error(error)
        this.#setLoss(error)
        this.emit('health')
        return undefined
      } finally {
        this.emit('attempted')
      }
    })
  }

  async #runRebuildLoop(): Promise<void> {
    if (this.#isRebuildLoopRunning) return
    this.#isRebuildLoopRunning = true
    this.emit('health')
    while (this.isJournalOnly && !this.#isClosed) {
      await sleep(rebuildRetryMs)
      // A failure is retried in the next iteration.
      await this.#runExclusive(async () => {
        if (!this.#isClosed) await this.#replicas.rebuildDatabase()
      }).catch(() => {})
    }
    this.#isRebuildLoopRunning = false
    this.emit('health')
  }

  async #saveGroup(): Promise<void> {
    const count = this.#unsavedChanges.length
    const writes = [...new Map(this.#getUnsavedWrites())]
    await this.#blobs.flushPending()
    if (writes.length > 0) await this.#replicas.save(writes)
    for (const { resolve } of this.#unsavedChanges.splice(0, count)) resolve()
    this.#highWaterMark.record(this.position)
    if (this.#replicas.journal.isSnapshotDue && Date.now() > this.#snapshotNotBefore) {
      this.#snapshotNotBefore = Infinity
      this.#queueMaintenance(() => this.#writeSnapshot())
    }
  }

  #cancelProblemTimer(): void {
    clearTimeout(this.#problemTimer)
    this.#problemTimer = undefined
  }

  #reportProblem(error: unknown): void {
    this.#cancelProblemTimer()
    const problem = error === undefined ? undefined : getSaveProblem(error)
    if (problem?.en === this.saveProblem?.en) return
    if (problem) log.error('Changes cannot be saved.', error)
    else log.info('Changes are being saved again.')
    this.saveProblem = problem
    this.events.saveProblem(problem)
  }

  #queueMaintenance(task: () => Promise<void>): void {
    this.#maintenanceQueue = this.#maintenanceQueue
      .then(task)
      .catch((error) => log.warn('Journal maintenance failed.', error))
  }

  async #writeSnapshot(): Promise<void> {
    try {
      await this.#replicas.journal.addSnapshot(this.dump())
      await this.#runExclusive(() => this.#trimJournal())
      this.#snapshotNotBefore = 0
    } catch (error) {
      this.#snapshotNotBefore = Date.now() + snapshotRetryMs
      throw error
    }
  }

  async #trimJournal(): Promise<void> {
    if (this.#replicas.isInSync) await this.#replicas.journal.trim()
  }

  /** Startup reads only the journal's last segment. This verifies the rest, while IndexedDB can still repair it. */
  async #verifyJournal(): Promise<void> {
    while (!this.#replicas.isInSync) await once(this, 'attempted')
    const { journal } = this.#replicas
    try {
      await journal.verify(this.position)
    } catch {
      // A concurrent restore or repair may have moved the files, so verify again with exclusive access.
      await this.#runExclusive(() =>
        journal.verify(this.position).catch((error) => this.#replicas.reportError('journal', error)),
      )
      void this.#runSaveLoop()
    }
    await this.#runExclusive(() => this.#trimJournal())
    for (const directory of [this.dataDirectory, journal.directory, this.#blobs.directory])
      await removeTemporaryFiles(directory)
  }
}
