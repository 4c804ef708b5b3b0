// Computes what an erasure removes, for the user to confirm. It changes nothing.
import { UserError } from '../../../test-plans/common/user-error'
import type { CaseResult } from '../../../test-plans/model/run'
import { computeSha256 } from '../../platform/hash'
import { getQuarantineDirectory, listDirectory } from '../../storage/disk'
import type { DurableStore } from '../../storage/open-store'
import type { RunRecord } from '../../workspace/records'
import { formatRunTitle, listTrash, type TrashItem, type TrashKind } from '../../workspace/trash'
import type { Workspace } from '../../workspace/workspace'
import { isActiveUse, scanFileUsage, type FileUse } from './file-usage'
import { hasItems, resolveOwnerIds, type ErasedAttachment, type ErasureFilter } from './filter'
import { messages } from './messages'
import type { ErasureTarget } from './target'

export interface ErasureSummary {
  items: Pick<TrashItem, 'kind' | 'title'>[]
  /** Includes the plans and runs of an erased game. */
  counts: Record<TrashKind, number>
  /** One entry for each erased file; empty for a trace, or when no record has the name any more. */
  fileNames: string[]
  /** How many of those files no record attributes to a run. */
  unattributedFileCount: number
  /** Files that stay because a remaining run, or a backup of one, uses them. */
  sharedFileCount: number
  sharingRunTitles: string[]
  /** Damaged backups and quarantined copies. They cannot be filtered, so they are deleted. */
  damagedCopyCount: number
}

export interface ErasurePlan {
  filter: ErasureFilter
  fileHashes: string[]
  /** A file that is stored again after this time is in use, and is not deleted. */
  plannedAt: number
  summary: ErasureSummary
}

type Records = ReadonlyMap<string, string>

/** At `erasure/ID`, from the commit of an erasure until every copy has been purged. */
export type ErasureIntent = Omit<ErasurePlan, 'summary'>

export function createStaleTargetError(): UserError {
  return new UserError(messages.staleTarget)
}

async function selectItems(workspace: Workspace, target: ErasureTarget): Promise<TrashItem[]> {
  if (target.kind === 'attachment' || target.kind === 'removedFile') return []
  const items = await listTrash(workspace)
  if (target.kind === 'trash') return items
  const item = items.find(({ kind, id }) => kind === target.kind && id === target.id)
  if (!item) throw createStaleTargetError()
  return [item]
}

/**
 * History entries identify a file only by `name`, so `nameHash` is omitted if another attachment of the run has that
 * name.
 */
function createErasedAttachment(records: Records, runId: string, hash: string, name: string): ErasedAttachment {
  const isNameShared = [...records]
    .filter(([key]) => key.startsWith(`result/${runId}/`))
    .flatMap(([, json]) => (JSON.parse(json) as CaseResult[]).flatMap(({ attachments }) => attachments))
    .some((attachment) => attachment.name === name && attachment.hash !== hash)
  return { runId, hash, nameHash: isNameShared ? undefined : computeSha256(name) }
}

export async function planErasure(
  store: DurableStore,
  workspace: Workspace,
  target: ErasureTarget,
): Promise<ErasurePlan> {
  const plannedAt = Date.now()
  const items = await workspace.read(() => selectItems(workspace, target))
  const getIds = (kind: TrashKind): string[] => items.filter((item) => item.kind === kind).map(({ id }) => id)
  const filter: ErasureFilter = {
    gameIds: getIds('game'),
    planIds: getIds('plan'),
    runIds: getIds('run'),
    attachments: [],
  }
  const { records } = await store.readImage(true)
  const ids = resolveOwnerIds(records, filter)
  const { usesByHash, damagedBackupCount } = await scanFileUsage(store, records)

  const erasedOwnerKeys = new Set(Object.entries(ids).flatMap(([kind, set]) => [...set].map((id) => `${kind}/${id}`)))
  const isOwnerErased = ({ ownerKey, gameId = '' }: FileUse): boolean =>
    erasedOwnerKeys.has(ownerKey) || ids.game.has(gameId)
  const targetRunKey = target.kind === 'attachment' ? `run/${target.runId}` : undefined
  // Erasing one item leaves the files that other runs had removed; the other targets include removed files.
  const blocksDeletion = (use: FileUse): boolean =>
    !isOwnerErased(use) && use.ownerKey !== targetRunKey && ('id' in target || isActiveUse(use, records))

  function isCandidate(hash: string, uses: FileUse[]): boolean {
    if ('hash' in target) return hash === target.hash
    if (uses.some(isOwnerErased)) return true
    if (target.kind === 'trash') return !uses.some((use) => isActiveUse(use, records))
    // A removed file that no record mentions may have belonged to the erased run.
    return uses.length === 0 && target.kind !== 'plan'
  }

  const candidates = [...usesByHash].filter(([hash, uses]) => isCandidate(hash, uses))
  const erasedFiles = candidates.filter(([, uses]) => !uses.some(blocksDeletion))
  if (target.kind === 'removedFile' && erasedFiles.length === 0) throw createStaleTargetError()
  for (const [hash, uses] of erasedFiles) {
    for (const use of uses) {
      if (use.name === undefined || isOwnerErased(use)) continue
      filter.attachments.push(createErasedAttachment(records, use.ownerKey.slice('run/'.length), hash, use.name))
    }
  }
  if (target.kind === 'attachment') {
    const { results } = await workspace.read(() => workspace.runs.readContent(target.runId))
    const attachments = results.flatMap((result) => result.attachments).filter(({ hash }) => hash === target.hash)
    if (attachments.length === 0) throw createStaleTargetError()
    for (const { hash, name } of attachments) {
      filter.attachments.push(createErasedAttachment(records, target.runId, hash, name))
    }
  }

  const sharingKeys = new Set(candidates.flatMap(([, uses]) => uses.filter(blocksDeletion).map((use) => use.ownerKey)))
  const quarantinedCount = (await listDirectory(getQuarantineDirectory(store.dataDirectory))).length
  const summary: ErasureSummary = {
    items: items.map(({ kind, title }) => ({ kind, title })),
    counts: { game: ids.game.size, plan: ids.plan.size, run: ids.run.size },
    fileNames: erasedFiles.map(([, uses]) => uses.find(({ name }) => name)?.name ?? ''),
    unattributedFileCount: 'id' in target ? erasedFiles.filter(([, uses]) => uses.length === 0).length : 0,
    sharedFileCount: candidates.length - erasedFiles.length,
    sharingRunTitles: [...sharingKeys].flatMap((key) => {
      const json = key.startsWith('run/') && records.get(key)
      return json ? formatRunTitle(JSON.parse(json) as RunRecord) : []
    }),
    damagedCopyCount: hasItems(filter) ? damagedBackupCount + quarantinedCount : 0,
  }
  return { filter, fileHashes: erasedFiles.map(([hash]) => hash), plannedAt, summary }
}
