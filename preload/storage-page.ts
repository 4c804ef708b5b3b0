// Runs in a hidden, sandboxed page, because the main process has no IndexedDB. Main is its only client.
import { Dexie, type Table } from 'dexie'
import { ipcRenderer } from 'electron'
import { connectChannel, type RpcFrame } from '../main/platform/rpc'
import { pageChannels, type StoragePageMethods } from '../main/storage/page-protocol'
import { batchSize, type Position, type Row, type Write } from '../main/storage/records'
import { TransactionRanges, type TransactionRange } from '../main/storage/transaction-ranges'

interface StoredRecord {
  key: string
  json: string
  sum: number
}

// A lost connection must fail its calls: opening another from the same page can hang.
const db = new Dexie('storeproof', { autoOpen: false, chromeTransactionDurability: 'strict', cache: 'disabled' })
db.version(1).stores({ records: 'key', meta: '', stretches: 'first' })
const records: Table<StoredRecord, string> = db.table('records')
const meta: Table<Position, 'position'> = db.table('meta')
const rangeTable: Table<TransactionRange, number> = db.table('stretches')
let ranges = new TransactionRanges()
const staged: Write[][] = []

/** FNV-1a. Chromium stores a large value in a blob file, and does not detect changes to its bytes. */
function computeChecksum(text: string): number {
  let sum = 0x811c9dc5 | 0
  // V8 has many string representations, so looking these up in each iteration is several times slower.
  const { length } = text
  const { charCodeAt } = String.prototype
  for (let index = 0; index < length; index++) sum = Math.imul(sum ^ charCodeAt.call(text, index), 0x01000193)
  return sum
}

function toVerifiedRow({ key, json, sum }: StoredRecord): Row {
  if (computeChecksum(key) + computeChecksum(json) !== sum)
    throw new Error(`A record of ${json.length} characters does not match its checksum.`)
  return [key, json]
}

/**
 * Runs `read` in a transaction. Throws if there is no position: Chromium replaces a damaged database with an empty one,
 * which must not be mistaken for an empty workspace.
 */
function runReadTransaction<T>(read: () => Promise<T>): Promise<T> {
  return db.transaction('r', records, meta, async () => {
    const [position, result] = await Promise.all([meta.get('position'), read()])
    if (!position) throw new Error('The database has been emptied.')
    return result
  })
}

function storeWrites(writes: Write[]): Promise<unknown> {
  const { put, remove } = ranges.advance(writes)
  return Promise.all([
    rangeTable.put(put),
    rangeTable.bulkDelete(remove),
    records.bulkPut(
      writes.flatMap(([key, json]) =>
        json === null ? [] : [{ key, json, sum: computeChecksum(key) + computeChecksum(json) }],
      ),
    ),
    records.bulkDelete(writes.flatMap(([key, json]) => (json === null ? [key] : []))),
  ])
}

const methods: StoragePageMethods = {
  async open(): Promise<Position | undefined> {
    const [position, rows] = await Promise.all([meta.get('position'), rangeTable.toArray()])
    ranges = new TransactionRanges(rows)
    return ranges.isContiguous ? position : undefined
  },

  isEmpty: async (): Promise<boolean> =>
    (await Promise.all(db.tables.map((table) => table.count()))).every((count) => count === 0),

  read: (key: string): Promise<string | undefined> =>
    runReadTransaction(async () => {
      // An undecodable value may be returned as null, which must throw instead of being treated as a missing record.
      const stored = await records.get(key)
      return stored === undefined ? undefined : toVerifiedRow(stored)[1]
    }),

  list: (prefix: string): Promise<Row[]> =>
    runReadTransaction(async () => {
      const stored = await (prefix ? records.where('key').startsWith(prefix) : records).toArray()
      return stored.map(toVerifiedRow)
    }),

  scan: (after: string | undefined): Promise<Row[]> =>
    runReadTransaction(async () => {
      const stored: StoredRecord[] = []
      let size = 0
      await (after === undefined ? records.toCollection() : records.where('key').above(after))
        .until(() => size >= batchSize)
        .each((record) => {
          stored.push(record)
          size += record.key.length + record.json.length
        })
      return stored.map(toVerifiedRow)
    }),

  async stage(writes: Write[]): Promise<void> {
    staged.push(writes)
  },

  commit(position: Position, lastWrites: Write[]): Promise<void> {
    const writes = [...staged.splice(0), lastWrites].flat()
    return db.transaction('rw', db.tables, async () => {
      const [previousPosition] = await Promise.all([
        meta.get('position'),
        storeWrites(writes),
        meta.put(position, 'position'),
      ])
      if (previousPosition?.epoch !== position.epoch || previousPosition.seq !== position.seq - 1) {
        throw new Error(`Save ${position.seq} does not follow save ${previousPosition?.seq}.`)
      }
    })
  },

  fill: (part: Write[] | Position): Promise<void> =>
    db.transaction('rw', db.tables, async () => {
      await (Array.isArray(part) ? storeWrites(part) : Promise.all([storeWrites([]), meta.put(part, 'position')]))
    }),
}

connectChannel(
  {
    send: (frame) => ipcRenderer.send(pageChannels.rpc, frame),
    listen(listener) {
      ipcRenderer.on(pageChannels.rpc, (_event, frame: RpcFrame) => listener(frame))
    },
  },
  methods,
)
// An open error reaches main through the calls that wait for the connection.
db.open().catch(() => {})
ipcRenderer.send(pageChannels.ready)
