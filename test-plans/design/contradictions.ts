import type { Message } from '../common/language'
import type { StructureUse } from '../model/evidence'
import type { CaseResult } from '../model/run'
import { getDataNumber } from './fields'
import { messages, storeNames } from './messages'
import { formatDuration, readNumberField } from './numbers'
import { listStructures } from './recommend'
import { getInvisibilityTimeout } from './retries'
import type { DataKind, DesignSheet } from './sheet'

/** The data kinds that declare `observed`. An exact name match takes precedence over a shard's prefix match. */
function findDeclaringData(sheet: DesignSheet, observed: ObservedUsage): DataKind[] {
  const filterByName = (matches: (name: string, data: DataKind) => boolean): DataKind[] =>
    sheet.data.filter((data) =>
      listStructures(data).some(({ kind, name }) => kind === observed.kind && name !== '' && matches(name, data)),
    )
  const exactMatches = filterByName((name) => name === observed.name)
  if (exactMatches.length > 0 || observed.kind === 'dataStore') return exactMatches
  return filterByName((name, data) => (getDataNumber(data, 'shards') ?? 1) > 1 && observed.name.startsWith(name))
}

interface ObservedUsage extends Pick<StructureUse, 'kind' | 'name'> {
  maxAttempts: number
  maxTtl: number
  invisibilityTimeouts: number[]
}

/** Merges the drills' records of each structure, keeping the maximum TTL and attempt count and every timeout. */
function mergeStructureUses(results: readonly Pick<CaseResult, 'evidence'>[]): ObservedUsage[] {
  const uses = new Map<string, ObservedUsage>()
  for (const use of results.flatMap(({ evidence }) => evidence.flatMap(({ structures }) => structures))) {
    const { kind, name, longestTtl = 0, invisibilityTimeout = [], mostAttempts } = use
    const previous = uses.get(`${kind}/${name}`)
    uses.set(`${kind}/${name}`, {
      kind,
      name,
      maxTtl: Math.max(previous?.maxTtl ?? 0, longestTtl),
      invisibilityTimeouts: [previous?.invisibilityTimeouts ?? [], invisibilityTimeout].flat(),
      maxAttempts: Math.max(previous?.maxAttempts ?? 0, mostAttempts),
    })
  }
  return [...uses.values()]
}

function* checkStructureUsage(sheet: DesignSheet, observed: ObservedUsage): Iterable<Message> {
  const structureLabel = `${storeNames[observed.kind].en} “${observed.name}”`

  const owners = findDeclaringData(sheet, observed)
  if (owners.length === 0) yield messages.undeclaredStructure(structureLabel)

  const ttls = owners.flatMap((data) => getDataNumber(data, 'ttl') ?? [])
  if (ttls.length > 0 && observed.maxTtl > Math.max(...ttls))
    yield messages.valueMismatch(
      structureLabel,
      messages.ttlSubject,
      formatDuration(observed.maxTtl),
      formatDuration(Math.max(...ttls)),
    )

  const timeouts = owners.flatMap((data) => getInvisibilityTimeout(data) ?? [])
  const actualTimeout = observed.invisibilityTimeouts.find((timeout) => !timeouts.includes(timeout))
  const declaredTimeout = timeouts[0]
  if (actualTimeout !== undefined && declaredTimeout !== undefined)
    yield messages.valueMismatch(
      structureLabel,
      messages.invisibilityTimeoutSubject,
      formatDuration(actualTimeout),
      formatDuration(declaredTimeout),
    )

  const maxAttempts = readNumberField(sheet, 'maxAttempts')

  if (maxAttempts !== undefined && observed.maxAttempts > maxAttempts)
    yield messages.valueMismatch(
      structureLabel,
      messages.attemptCountSubject,
      messages.attemptCount(observed.maxAttempts),
      messages.attemptCount(maxAttempts),
    )
}

/** Lists the mismatches between the evidence in `results` and `sheet`. An empty sheet has none. */
export function findContradictions(sheet: DesignSheet, results: readonly Pick<CaseResult, 'evidence'>[]): Message[] {
  if (sheet.data.length === 0) return []
  return mergeStructureUses(results).flatMap((observed) => [...checkStructureUsage(sheet, observed)])
}
