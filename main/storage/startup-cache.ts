// The storage page is a second renderer process, which slows the window's startup. So quitting caches the few records
// that the next launch shows first, and the page starts after the window's first paint.
import fs from 'node:fs/promises'
import path from 'node:path'
import { Journal } from './journal'
import { decodeLine, encodeLine } from './record-codec'
import type { RecordStore } from './record-store'
import { batchSize, type Position, type Row } from './records'
import type { DurableStore } from './store'

/** Every record under each of these prefixes. */
type RowsByPrefix = Map<string, Row[]>

const maxCacheLifetimeMs = 500
export const getStartupCachePath = (dataDirectory: string): string => path.join(dataDirectory, 'head-start')

/** Caches the records under `prefixes`. `store` must have no unsaved changes. */
export async function writeStartupCache(store: DurableStore, prefixes: string[]): Promise<void> {
  const { dataDirectory, position } = store
  const lists = await Promise.all(prefixes.map(async (prefix) => [prefix, await store.list(prefix)]))
  const line = encodeLine({ position, lists })
  if (line.length <= batchSize) await fs.writeFile(getStartupCachePath(dataDirectory), line)
}

/** Reads and deletes the cache file. Returns `undefined` unless the journal still ends at the cached position. */
async function consumeCacheFile(dataDirectory: string): Promise<RowsByPrefix | undefined> {
  const [line, journalEnd] = await Promise.all([
    fs.readFile(getStartupCachePath(dataDirectory)),
    new Journal(dataDirectory).open(),
  ])
  await fs.rm(getStartupCachePath(dataDirectory))
  const { position, lists } = decodeLine(line) as { position: Position; lists: [string, Row[]][] }
  const isCurrent =
    journalEnd?.head.epoch === position.epoch &&
    journalEnd.head.seq === position.seq &&
    !journalEnd.damaged &&
    !journalEnd.torn
  return isCurrent ? new Map(lists) : undefined
}

export class StartupCache {
  /** Resolves when the storage page should start. */
  readonly released: Promise<void>
  #lists: Promise<RowsByPrefix | undefined> | undefined
  readonly #resolveReleased: () => void

  constructor(dataDirectory: string) {
    const { promise, resolve } = Promise.withResolvers<void>()
    this.released = promise
    this.#resolveReleased = resolve
    this.#lists = consumeCacheFile(dataDirectory).catch(() => undefined)
    void this.#lists.then((lists) => (lists ? setTimeout(() => this.release(), maxCacheLifetimeMs) : this.release()))
  }

  release(): void {
    this.#lists = undefined
    this.#resolveReleased()
  }

  /** Wraps `store` so that reads are served from the cache until `release`. */
  wrapStore(store: RecordStore): RecordStore {
    return {
      read: (key) =>
        this.#readThrough(
          (lists) => new Map([...lists.values()].flat()).get(key),
          () => store.read(key),
        ),
      list: (prefix) =>
        this.#readThrough(
          (lists) => lists.get(prefix),
          () => store.list(prefix),
        ),
      commit: (change) => {
        this.release()
        return store.commit(change)
      },
      putFile: (bytes) => store.putFile(bytes),
      readFile: (hash) => store.readFile(hash),
    }
  }

  async #readThrough<Result>(
    readCached: (lists: RowsByPrefix) => Result | undefined,
    readStored: () => Promise<Result>,
  ): Promise<Result> {
    const lists = this.#lists && (await this.#lists)
    return (this.#lists && lists && readCached(lists)) ?? readStored()
  }
}
