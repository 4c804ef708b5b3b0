// The commit point of an erasure: one transaction removes the records and stores the intent to purge their copies.
import { randomUUID } from 'node:crypto'
import { intentPrefix } from '../../storage/erasure-intent'
import type { DurableStore } from '../../storage/open-store'
import type { Transaction } from '../../workspace/transaction'
import type { Workspace } from '../../workspace/workspace'
import { computeErasureWrites, resolveOwnerIds, type ErasureFilter, type OwnerIds } from './filter'
import { createStaleTargetError, type ErasureIntent, type ErasurePlan } from './plan'

async function assertStillTrashed({ games, plans, runs }: Workspace, filter: ErasureFilter): Promise<void> {
  const records = await Promise.all([
    ...filter.gameIds.map((id) => games.find(id)),
    ...filter.planIds.map((id) => plans.table.find(id)),
    ...filter.runIds.map((id) => runs.table.find(id)),
  ])
  if (records.some((record) => record?.trashedAt === undefined)) throw createStaleTargetError()
}

function evictItems(workspace: Workspace, ids: OwnerIds): void {
  const { games, plans, runs } = workspace
  for (const id of ids.game) games.evict(id)
  for (const id of ids.plan) {
    plans.table.evict(id)
    plans.evictDraft(id)
  }
  for (const id of ids.run) {
    runs.table.evict(id)
    runs.evictRun(id)
  }
  workspace.erasureCount++
}

/** Invalidates the cached run whose chunk at `key` was rewritten, and increments its version so that the windows reload it. */
async function publishChunk(workspace: Workspace, transaction: Transaction, key: string): Promise<void> {
  const { runs } = workspace
  const [, runId = ''] = key.split('/')
  transaction.afterCommit(() => runs.evictRun(runId))
  const record = await runs.table.get(runId)
  runs.table.put(transaction, { ...record, version: record.version + 1 })
}

/** Other edits wait in the workspace's queue meanwhile, and then apply to the filtered records. */
export function commitErasure(store: DurableStore, workspace: Workspace, plan: ErasurePlan): Promise<void> {
  const { filter, fileHashes, plannedAt } = plan
  return workspace.transact(async (transaction) => {
    await assertStillTrashed(workspace, filter)
    const { records } = await store.readImage(true)
    for (const [key, json] of computeErasureWrites(records, filter)) {
      transaction.change.set(key, json ?? undefined)
      if (json !== null) await publishChunk(workspace, transaction, key)
    }
    transaction.put(intentPrefix + randomUUID(), { filter, fileHashes, plannedAt } satisfies ErasureIntent)
    const ids = resolveOwnerIds(records, filter)
    transaction.afterCommit(() => evictItems(workspace, ids))
  })
}
