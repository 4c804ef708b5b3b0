import { robloxDocumentationUrls } from '../../roblox/limits'
import { storeNames } from '../messages'
import { getMemoryKind, getStore, isShared, lacksPermanentSource, structureForRead } from '../recommend'
import type { DataKind } from '../sheet'
import { messages } from './messages'
import type { Advice } from './rule'

const storeAdviceFields = { field: 'store', link: robloxDocumentationUrls.choosingAStore } as const

export function* checkLifetime(data: DataKind): Iterable<Advice> {
  const store = getStore(data)
  if (lacksPermanentSource(data)) {
    const storeName = store === 'table' ? messages.luauTable : messages.memoryStore
    yield {
      ...storeAdviceFields,
      rule: 'no-permanent-source',
      severity: 'error',
      field: store === 'queue' ? 'dataStoreName' : 'store',
      sentence: messages.noPermanentSource(storeName),
      fix: store === 'queue' ? messages.noPermanentSourceQueueFix : messages.noPermanentSourceFix,
    }
  }
  const isInDataStore = store === 'dataStore' || store === 'cachedDataStore'
  if (isInDataStore && data.nextRead === 'inOrder' && isShared(data) && data.lifetime !== 'permanent') {
    yield {
      ...storeAdviceFields,
      rule: 'waiting-list-in-data-store',
      severity: 'error',
      sentence: messages.waitingListInDataStore,
      fix: messages.waitingListInDataStoreFix,
    }
  }
  if (store === 'table' && isShared(data)) {
    yield {
      ...storeAdviceFields,
      rule: 'shared-table',
      severity: 'error',
      sentence: messages.sharedTable,
      fix: messages.sharedTableFix,
    }
  }
  if (store === 'dataStore' && data.sharing === 'often' && data.nextRead === 'byKey') {
    yield {
      ...storeAdviceFields,
      rule: 'no-cache',
      severity: 'warning',
      sentence: messages.noCache,
      fix: messages.noCacheFix,
    }
  }
  if (getMemoryKind(data) && !lacksPermanentSource(data) && !isInDataStore && data.sharing === 'oneServer') {
    yield {
      ...storeAdviceFields,
      rule: 'needless-memory-store',
      severity: 'warning',
      sentence: messages.needlessMemoryStore,
      fix: messages.needlessMemoryStoreFix,
    }
  }
}

export function* checkStructure(data: DataKind): Iterable<Advice> {
  const kind = getMemoryKind(data)
  if (!data.nextRead || !kind || kind !== data.store || kind === structureForRead[data.nextRead]) return

  yield {
    rule: 'wrong-structure',
    severity: 'warning',
    field: 'store',
    sentence: messages.wrongStructure(storeNames[kind].en),
    fix: messages.wrongStructureFix(storeNames[structureForRead[data.nextRead]].en),
    link: robloxDocumentationUrls.memoryStores,
  }
}
