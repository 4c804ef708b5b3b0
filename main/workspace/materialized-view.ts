import { version as appVersion } from '../../package.json'
import type { RecordStore } from '../storage/record-store'

type Entry<Value> = [stamp: string, value: Value]

/** Includes the app version, because another version may evaluate by different rules. */
const getVersionStamp = (sourceVersion: string): string => `${appVersion} ${sourceVersion}`

/** Values derived from other records. They are stored so that the next launch need not read the source records. */
export class MaterializedView<Value> {
  private readonly entries = new Map<string, Entry<Value>>()
  private isFullyLoaded = false

  constructor(
    private readonly store: RecordStore,
    private readonly prefix: string,
  ) {}

  private cacheIfAbsent(id: string, json: string | undefined): void {
    if (json && !this.entries.has(id)) this.entries.set(id, JSON.parse(json) as Entry<Value>)
  }

  /** Loads the entries for `ids`, or all entries if `ids` is omitted. */
  async load(ids?: readonly string[]): Promise<void> {
    if (this.isFullyLoaded) return
    if (ids) {
      const missingIds = new Set(ids.filter((id) => !this.entries.has(id)))
      await Promise.all(
        Array.from(missingIds, async (id) => this.cacheIfAbsent(id, await this.store.read(this.prefix + id))),
      )
    } else {
      for (const [key, json] of await this.store.list(this.prefix))
        this.cacheIfAbsent(key.slice(this.prefix.length), json)
      this.isFullyLoaded = true
    }
  }

  /** Returns `undefined` if the value was computed from another `sourceVersion`. */
  get(id: string, sourceVersion = ''): Value | undefined {
    const entry = this.entries.get(id)
    return entry?.[0] === getVersionStamp(sourceVersion) ? entry[1] : undefined
  }

  /** Caches `value`, and returns the record that the caller must store. */
  set(id: string, value: Value, sourceVersion = ''): [key: string, json: string] {
    const entry: Entry<Value> = [getVersionStamp(sourceVersion), value]
    this.entries.set(id, entry)
    return [this.prefix + id, JSON.stringify(entry)]
  }
}
