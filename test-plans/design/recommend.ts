import type { StructureUse } from '../model/evidence'
import { answers, type DataKind, type Question, type StoreKind } from './sheet'

export type StructureKind = StructureUse['kind']
type MemoryKind = Exclude<StructureKind, 'dataStore'>

export const questions = Object.keys(answers) as Question[]

export const structureForRead = { byKey: 'hashMap', topRange: 'sortedMap', inOrder: 'queue' } as const

export const isShared = ({ sharing }: DataKind): boolean => sharing === 'sometimes' || sharing === 'often'

/** True if losing the data is a defect, so that MemoryStore or a table may hold only a copy. */
function requiresPersistence({ valuable, lifetime, rebuildable }: DataKind): boolean {
  return valuable === 'yes' || lifetime === 'permanent' || (lifetime === 'hours' && rebuildable === 'no')
}

/** Undefined until every question is answered. */
export function recommendStore(data: DataKind): StoreKind | undefined {
  if (!data.nextRead || questions.some((question) => !data[question])) return undefined
  if (data.nextRead === 'inOrder' && isShared(data) && data.lifetime !== 'permanent') return 'queue'
  if (requiresPersistence(data)) {
    const needsCache = data.nextRead === 'topRange' || (data.nextRead === 'byKey' && data.sharing === 'often')
    return needsCache ? 'cachedDataStore' : 'dataStore'
  }
  return isShared(data) ? structureForRead[data.nextRead] : 'table'
}

export const getStore = (data: DataKind): StoreKind | undefined => data.store || recommendStore(data)

export function getMemoryKind(data: DataKind): MemoryKind | undefined {
  const store = getStore(data)
  if (store === 'cachedDataStore') return data.nextRead === 'topRange' ? 'sortedMap' : 'hashMap'
  return store === 'dataStore' || store === 'table' ? undefined : store
}

/** A queue has a DataStore if `dataStoreName` is set, meaning that its jobs are recorded there. */
export function hasDataStore(data: DataKind): boolean {
  const store = getStore(data)
  return store === 'dataStore' || store === 'cachedDataStore' || (store === 'queue' && data.dataStoreName.trim() !== '')
}

export const lacksPermanentSource = (data: DataKind): boolean =>
  requiresPersistence(data) && getStore(data) !== undefined && !hasDataStore(data)

export interface Structure {
  kind: StructureKind
  /** Empty until the user enters a name. */
  name: string
  field: 'dataStoreName' | 'memoryStoreName'
}

export function listStructures(data: DataKind): Structure[] {
  const kind = getMemoryKind(data)
  const structures: Structure[] = []
  if (kind) structures.push({ kind, name: data.memoryStoreName.trim(), field: 'memoryStoreName' })
  if (hasDataStore(data))
    structures.push({ kind: 'dataStore', name: data.dataStoreName.trim(), field: 'dataStoreName' })
  return structures
}
