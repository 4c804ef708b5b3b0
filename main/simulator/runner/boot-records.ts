// Interprets the records of workloads/Boot.luau.
import type { SourceLocation } from '../host/simulation-host'
import type { BootPhase, BootReport, FileLocation, StoreAccess, UncaughtError } from './boot-report'

interface CallRecord extends SourceLocation {
  type: 'call'
  /** The order in which calls started. */
  index: number
  phase: BootPhase
  storeKind: 'dataStore' | 'orderedDataStore' | 'hashMap' | 'sortedMap' | 'queue'
  storeName: string
  scope?: string
  operation: string
  key?: string
  outcome: 'pending' | 'ok' | 'error'
  errorText?: string
  /** True if the call committed a write other than a removal. */
  hasStoredValue: boolean
}

interface ErrorRecord extends SourceLocation {
  type: 'error'
  phase: BootPhase
  text: string
}

export type BootRecord =
  CallRecord | ErrorRecord | { type: 'script'; fullName: string } | { type: 'kick'; message: string }

export type SourceFileResolver = (fullName: string) => string | undefined

type AccessReport = Pick<BootReport, 'loaded' | 'saved' | 'loads' | 'saves' | 'otherCalls'>

const readOperations = new Set(['GetAsync', 'BatchGetAsync', 'GetSortedAsync', 'GetVersionAsync', 'UpdateAsync'])

const isDataStoreCall = ({ storeKind }: CallRecord): boolean =>
  storeKind === 'dataStore' || storeKind === 'orderedDataStore'

function getStoreLabel({ storeName, scope }: CallRecord): string {
  return scope === undefined || scope === 'global' ? storeName : `${storeName}/${scope}`
}

function toFileLocation({ script, line }: SourceLocation, resolveFile: SourceFileResolver): FileLocation {
  return script === undefined ? {} : { file: resolveFile(script) ?? script, line }
}

function groupCalls(calls: CallRecord[], resolveFile: SourceFileResolver): StoreAccess[] {
  const accesses = calls.map((call): Omit<StoreAccess, 'count'> => {
    const { operation, key, phase, errorText: error } = call
    const service = isDataStoreCall(call) ? 'DataStore' : 'MemoryStore'
    return { service, store: getStoreLabel(call), operation, key, phase, ...toFileLocation(call, resolveFile), error }
  })
  const groups = Map.groupBy(accesses, (access) => JSON.stringify(access))
  return [...groups.values()].map((group) => ({ ...group[0]!, count: group.length }))
}

/**
 * A call is the player's if its store name, scope or key contains `userId`, which is also part of the player's name.
 * The first UpdateAsync of an unread key is a load and not a save: libraries use it to read and take a session lock.
 */
export function classifyCalls(records: BootRecord[], userId: number, resolveFile: SourceFileResolver): AccessReport {
  const calls = records.filter((record) => record.type === 'call').sort((a, b) => a.index - b.index)
  const loadedKeys = new Set<string>()

  function classifyCall(call: CallRecord): 'load' | 'save' | 'other' {
    const keyPath = `${getStoreLabel(call)}/${call.key ?? ''}`
    if (!isDataStoreCall(call) || !keyPath.includes(String(userId))) return 'other'
    const isRead = call.outcome === 'ok' && call.phase === 'session' && readOperations.has(call.operation)
    if (isRead && (call.operation !== 'UpdateAsync' || !loadedKeys.has(keyPath))) {
      loadedKeys.add(keyPath)
      return 'load'
    }
    return call.hasStoredValue ? 'save' : 'other'
  }

  const { load: loads = [], save: saves = [], other: otherCalls = [] } = Object.groupBy(calls, classifyCall)
  // A write to a leaderboard does not show that the loaded data was saved.
  const isSaveOfLoadedData = (save: CallRecord): boolean =>
    loads.some((load) => load.index < save.index && getStoreLabel(load) === getStoreLabel(save))
  return {
    loaded: loads.length > 0,
    saved: saves.some(isSaveOfLoadedData),
    loads: groupCalls(loads, resolveFile),
    saves: groupCalls(saves, resolveFile),
    otherCalls: groupCalls(otherCalls, resolveFile),
  }
}

/** A message's own "Script:line: " prefix is the preferred location, since a failed module's stack has unwound. */
export function listUncaughtErrors(records: BootRecord[], resolveFile: SourceFileResolver): UncaughtError[] {
  return records
    .filter((record) => record.type === 'error')
    .map(({ phase, text, ...stackLocation }) => {
      const [prefix = '', script = '', line] = /^([^:\n]+):(\d+): /.exec(text) ?? []
      const file = resolveFile(script)
      if (file === undefined) return { ...toFileLocation(stackLocation, resolveFile), phase, text }
      return { file, line: Number(line), phase, text: text.slice(prefix.length) }
    })
}
