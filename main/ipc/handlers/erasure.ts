import { session } from 'electron'
import { randomUUID } from 'node:crypto'
import * as v from 'valibot'
import { getErrorMessage, UserError } from '../../../test-plans/common/user-error'
import { createBroadcaster } from '../../desktop/broadcaster'
import { withBackupLock } from '../../features/backups/backup-directory'
import { commitErasure } from '../../features/erasure/commit'
import { listRemovedFiles } from '../../features/erasure/file-usage'
import { messages } from '../../features/erasure/messages'
import { createStaleTargetError, planErasure, type ErasurePlan } from '../../features/erasure/plan'
import { purgeErasedData } from '../../features/erasure/purge'
import { erasureTargetSchema } from '../../features/erasure/target'
import { log } from '../../platform/logger'
import { hasPendingErasure } from '../../storage/erasure-intent'
import type { DurableStore } from '../../storage/open-store'
import type { Workspace } from '../../workspace/workspace'
import { defineHandler } from '../handler'

export interface ErasureEvents {
  /** An erasure was committed, completed or interrupted. */
  erasureChanged: undefined
}

const broadcastEvent = createBroadcaster<ErasureEvents>()

/** Only a previewed plan can be erased. A restore replaces the workspace, which discards its plans. */
const previewedPlans = new WeakMap<Workspace, Map<string, ErasurePlan>>()

async function completeErasure(store: DurableStore): Promise<void> {
  try {
    await session.defaultSession.clearCache()
    await withBackupLock(() => purgeErasedData(store))
  } catch (cause) {
    log.error('The purge after an erasure failed.', cause)
    throw new UserError(messages.purgeFailed(getErrorMessage(cause)), { cause })
  } finally {
    broadcastEvent('erasureChanged', undefined)
  }
}

export async function resumeErasure(store: DurableStore): Promise<void> {
  if (await hasPendingErasure(store)) await completeErasure(store)
}

export const erasureHandlers = {
  listTrashRows: defineHandler({}, async (_args, { workspace }) =>
    (await import('../../features/erasure/trash-rows')).listTrashRows(workspace),
  ),
  listRemovedFiles: defineHandler({}, (_args, { store }) => listRemovedFiles(store)),
  isErasurePending: defineHandler({}, (_args, { store }) => hasPendingErasure(store)),
  resumeErasure: defineHandler({}, (_args, { store }) => resumeErasure(store)),
  previewErasure: defineHandler({ target: erasureTargetSchema }, async ({ target }, { store, workspace }) => {
    const plan = await planErasure(store, workspace, target)
    const previewId = randomUUID()
    previewedPlans.set(workspace, (previewedPlans.get(workspace) ?? new Map()).set(previewId, plan))
    return { previewId, ...plan.summary }
  }),
  erase: defineHandler({ previewId: v.string() }, async ({ previewId }, { store, workspace }) => {
    const plan = previewedPlans.get(workspace)?.get(previewId)
    if (!plan) throw createStaleTargetError()
    previewedPlans.delete(workspace)
    await commitErasure(store, workspace, plan)
    await completeErasure(store)
  }),
}
