import { openDatabase } from './database'
import type { StoreEvents } from './record-store'
import type { StartupCache } from './startup-cache'
import { DurableStore } from './store'

export type { DurableStore }

/**
 * Returns immediately; reads wait until the store is open. `dataDirectory` is Electron's userData, and `scheme` is the
 * registered URL scheme whose origin owns the IndexedDB database.
 */
export function openStore(
  dataDirectory: string,
  startupCache: StartupCache,
  events: StoreEvents,
  scheme: string,
): DurableStore {
  const database = openDatabase(scheme)
  return new DurableStore(dataDirectory, { ...database, open: () => startupCache.released.then(database.open) }, events)
}
