// Decides which records an erasure removes or rewrites. The same filter runs on the workspace and on each backup.
import type { CaseResult, HistoryEntry } from '../../../test-plans/model/run'
import { redactMessage } from '../../files/redact'
import { computeSha256 } from '../../platform/hash'
import { findReferencedHashes } from '../../storage/file-references'
import type { Write } from '../../storage/records'

export interface ErasedAttachment {
  runId: string
  hash: string
  /** SHA-256 of the file name, to find it in the run's history without storing the name. */
  nameHash?: string
}

/** Holds only ids and hashes, because it is stored until the erasure is complete. */
export interface ErasureFilter {
  gameIds: string[]
  planIds: string[]
  runIds: string[]
  attachments: ErasedAttachment[]
}

type Records = ReadonlyMap<string, string>
export type OwnerIds = Record<'game' | 'plan' | 'run', Set<string>>

/** The kind of item whose id is the second segment of a key, by the key's first segment. */
const ownerKinds = new Map<string, keyof OwnerIds>([
  ...['game', 'design', 'design-earlier', 'design-plan', 'probe', 'rehearsal', 'digest', 'drill-lines'].map(
    (prefix) => [prefix, 'game'] as const,
  ),
  ...['plan', 'draft'].map((prefix) => [prefix, 'plan'] as const),
  ...['run', 'result', 'history'].map((prefix) => [prefix, 'run'] as const),
])

const attachedPrefix = 'Attached '

/** The key of the game, plan or run that the record at `key` belongs to. */
export function getOwnerKey(key: string): string | undefined {
  const [prefix = '', id] = key.split('/')
  const kind = ownerKinds.get(prefix)
  return kind && `${kind}/${id}`
}

export function hasItems({ gameIds, planIds, runIds }: ErasureFilter): boolean {
  return gameIds.length + planIds.length + runIds.length > 0
}

/** The ids in `filter`, plus the plans and runs that its games have in `records`. */
export function resolveOwnerIds(records: Records, filter: ErasureFilter): OwnerIds {
  const ids = { game: new Set(filter.gameIds), plan: new Set(filter.planIds), run: new Set(filter.runIds) }
  for (const [key, json] of records) {
    const [prefix, id = ''] = key.split('/')
    if (prefix !== 'plan' && prefix !== 'run') continue
    if (ids.game.has((JSON.parse(json) as { gameId: string }).gameId)) ids[prefix].add(id)
  }
  return ids
}

function isOwned(key: string, json: string, ids: OwnerIds): boolean {
  const [prefix = '', id = '', ...rest] = key.split('/')
  const kind = ownerKinds.get(prefix)
  if (kind && ids[kind].has(id)) return true
  if (prefix === 'drill-lines') return ids.run.has(rest[0] ?? '')
  if (prefix === 'digest') return ids.run.has(rest[1] ?? '') || ids.plan.has(rest[1] ?? '')
  // This record holds a copy of the plan that was generated from the design sheet.
  return prefix === 'design-plan' && ids.plan.has((JSON.parse(json) as { planId: string }).planId)
}

/** The keys of the filter's items, and of the revisions that no remaining plan or run refers to. */
function findErasedKeys(records: Records, filter: ErasureFilter): string[] {
  if (!hasItems(filter)) return []
  const ids = resolveOwnerIds(records, filter)
  const erasedKeys = new Set<string>()
  const referencedHashes = new Set<string>()
  for (const [key, json] of records) {
    if (isOwned(key, json, ids)) erasedKeys.add(key)
    else if (/^(plan|run)\//.test(key)) for (const hash of findReferencedHashes(key, json)) referencedHashes.add(hash)
  }
  for (const key of records.keys()) {
    const revisionHash = /^(?:revision|digest\/[^/]+\/outline)\/([^/]+)/.exec(key)?.[1]
    if (revisionHash && !referencedHashes.has(revisionHash)) erasedKeys.add(key)
  }
  return [...erasedKeys]
}

function removeAttachments(json: string, erased: ErasedAttachment[]): string {
  const results = (JSON.parse(json) as CaseResult[]).map((result) => ({
    ...result,
    attachments: result.attachments.filter(({ hash }) => !erased.some((attachment) => attachment.hash === hash)),
  }))
  return JSON.stringify(results)
}

function removeFileNames(json: string, erased: ErasedAttachment[]): string {
  const entries = (JSON.parse(json) as HistoryEntry[]).map((entry) => {
    if (!entry.what.en.startsWith(attachedPrefix)) return entry
    const entryNameHash = computeSha256(entry.what.en.slice(attachedPrefix.length))
    return erased.some(({ nameHash }) => nameHash === entryNameHash)
      ? { ...entry, what: redactMessage(entry.what) }
      : entry
  })
  return JSON.stringify(entries)
}

/**
 * The writes that apply `filter` to `records`. Idempotent: after they are applied, the same filter produces no writes.
 */
export function computeErasureWrites(records: Records, filter: ErasureFilter): Write[] {
  const writes = new Map<string, string | null>(findErasedKeys(records, filter).map((key) => [key, null]))
  const attachmentsByRun = Map.groupBy(filter.attachments, ({ runId }) => runId)
  for (const [key, json] of records) {
    const [prefix, runId = ''] = key.split('/')
    const erased = attachmentsByRun.get(runId)
    if (!erased || writes.has(key) || (prefix !== 'result' && prefix !== 'history')) continue
    const rewritten = prefix === 'result' ? removeAttachments(json, erased) : removeFileNames(json, erased)
    if (rewritten !== json) writes.set(key, rewritten)
  }
  return [...writes]
}
