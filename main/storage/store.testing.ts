import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { DatabaseError, StoragePageClosedError, type Database } from './database-contract'
import { applyWrites, createMemorySource, type Position } from './records'
import { DurableStore } from './store'

/** An in-memory fake of IndexedDB, for tests that open the store thousands of times. tests/faults uses the real one. */
export class MemoryDatabase implements Database {
  records = new Map<string, string>()
  position: Position | undefined
  unreadable = false
  /** Simulates Chromium failing to open or recreate the database. */
  unavailable = false
  /** Simulates a crash of the storage page at the next commit, before or after the transaction. */
  crash: 'before' | 'after' | undefined

  #getSource() {
    if (this.unreadable || !this.position) throw new DatabaseError('NotReadableError')
    return createMemorySource(this.records)
  }
  read = async (key) => this.#getSource().read(key)
  list = async (prefix) => this.#getSource().list(prefix)
  scan = async (after) => this.#getSource().scan(after)
  open = async () => (this.unavailable ? Promise.reject(new DatabaseError('UnknownError')) : this.position)
  copyTo = async () => {}
  close() {}

  async commit(position, writes) {
    const { crash } = this
    this.crash = undefined
    if (crash === 'before') throw new StoragePageClosedError('crashed')
    if (this.position?.epoch !== position.epoch || this.position.seq !== position.seq - 1) {
      throw new DatabaseError('Out of order')
    }
    applyWrites(this.records, writes)
    this.position = position
    if (crash === 'after') throw new StoragePageClosedError('crashed')
  }

  async replace(dump) {
    await this.open()
    Object.assign(this, { records: new Map(), position: undefined, unreadable: false })
    for await (const part of dump) {
      if (Array.isArray(part)) applyWrites(this.records, part)
      else this.position = part
    }
  }
}

export function createTemporaryDirectory() {
  const dataDirectory = fs.mkdtempSync(path.join(os.tmpdir(), 'storeproof-'))
  onTestFinished(() => fs.rmSync(dataDirectory, { recursive: true, force: true, maxRetries: 3 }))
  return dataDirectory
}

export function openTestStore(dataDirectory = createTemporaryDirectory(), database = new MemoryDatabase()) {
  const events = { saveProblem: vi.fn(), replaced: vi.fn() }
  const store = new DurableStore(dataDirectory, database, events)
  const listJournalPaths = (extension = '') =>
    (fs.existsSync(store.journalDirectory) ? fs.readdirSync(store.journalDirectory) : [])
      .filter((name) => name.endsWith(extension))
      .sort()
      .map((name) => path.join(store.journalDirectory, name))
  const put = (records) => store.commit(new Map(Object.entries(records)))
  /** Every record, or `undefined` if the store reports data loss. */
  const readAllRecords = () =>
    new Promise((resolve, reject) => {
      const check = () => {
        if (store.loss) resolve(undefined)
      }
      store.on('health', check)
      check()
      store.list('').then((rows) => resolve(Object.fromEntries(rows)), reject)
    })
  return { store, dataDirectory, database, events, listJournalPaths, put, readAllRecords }
}

export function flipByte(file, fraction = 0.5) {
  const bytes = fs.readFileSync(file)
  bytes[Math.floor(fraction * bytes.length)] ^= 0x55
  fs.writeFileSync(file, bytes)
}
