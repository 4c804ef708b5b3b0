/** `null` removes the record. */
export type Write = [key: string, json: string | null]
export type Row = [key: string, json: string]

/** A point in the workspace's history. */
export interface Position {
  /** Changes only with a restore: changes of one epoch are never replayed onto another. */
  epoch: string
  /** The save's sequence number. It keeps increasing across epochs. */
  seq: number
  /** When that save was made, in milliseconds since 1970. */
  at: number
}

/** Every record as of a position. */
export interface StoreImage {
  records: Map<string, string>
  position: Position
}

/**
 * Batches of writes followed by a position. Applied in order to an empty map, they produce every record at that
 * position.
 */
export type Dump = AsyncIterable<Write[] | Position> | Iterable<Write[] | Position>

export interface RecordSource {
  read(key: string): Promise<string | undefined>
  list(prefix: string): Promise<Row[]>
  /** The next batch in key order; empty at the end. */
  scan(after: string | undefined): Promise<Row[]>
}

/** The number of characters in one batch: small enough not to block the event loop noticeably. */
export const batchSize = 512 * 1024

export const compareKeys = ([a]: Row, [b]: Row): number => (a < b ? -1 : 1)

export function applyWrites(records: Map<string, string>, writes: Iterable<Write>): void {
  for (const [key, json] of writes) {
    if (json === null) records.delete(key)
    else records.set(key, json)
  }
}

export function* splitIntoBatches<T extends Write>(writes: Iterable<T>): Generator<T[]> {
  let batch: T[] = []
  let size = 0
  for (const write of writes) {
    batch.push(write)
    size += write[0].length + (write[1]?.length ?? 0)
    if (size < batchSize) continue
    yield batch
    batch = []
    size = 0
  }
  if (batch.length > 0) yield batch
}

export async function* scanAll(scan: RecordSource['scan']): AsyncGenerator<Row[]> {
  let rows = await scan(undefined)
  while (rows.length > 0) {
    yield rows
    rows = await scan(rows.at(-1)?.[0])
  }
}

export function* createDump({ records, position }: StoreImage): Generator<Write[] | Position> {
  yield* splitIntoBatches(records)
  yield position
}

export function createMemorySource(records: Map<string, string>): RecordSource {
  const rows = [...records].sort(compareKeys)
  return {
    read: async (key) => records.get(key),
    list: async (prefix) => rows.filter(([key]) => key.startsWith(prefix)),
    async scan(after) {
      const [batch = []] = splitIntoBatches(rows.filter(([key]) => after === undefined || key > after))
      return batch
    },
  }
}
