import { UserError } from '../../../test-plans/common/user-error'
import type { Transaction } from '../../workspace/transaction'
import type { Workspace } from '../../workspace/workspace'
import { broadcastStudioEvent } from './events'
import { getStudioLogDirectory } from './log-follower'
import { messages } from './messages'
import { generateSecret, readProbeRecord, writeProbeRecord, type ProbeRecord } from './probe-record'

/** The renderer's view of a game's probe record, without the token. */
export interface ProbeSetup extends Pick<ProbeRecord, 'port' | 'accepted' | 'held'> {
  probe: 'unsaved' | 'stale' | 'tokenReplaced' | 'saved'
  logFolder?: string
}

export async function readProbeSetup(workspace: Workspace, gameId: string): Promise<ProbeSetup> {
  const { port, secret, saved, logFolder, accepted, held } = await readProbeRecord(workspace.store, gameId)
  const isCurrent = saved?.port === port && saved.testExperienceId === (await workspace.getTestExperienceId(gameId))
  return {
    port,
    probe: !saved ? 'unsaved' : saved.isTokenReplaced || !secret ? 'tokenReplaced' : isCurrent ? 'saved' : 'stale',
    logFolder: logFolder || getStudioLogDirectory(),
    accepted,
    held: held.filter(({ discarded }) => !discarded),
  }
}

export async function updateProbeRecord(
  workspace: Workspace,
  transaction: Transaction,
  gameId: string,
  getChanges: (record: ProbeRecord) => Partial<ProbeRecord>,
): Promise<ProbeRecord> {
  const before = await readProbeRecord(workspace.store, gameId)
  const record = { ...before, ...getChanges(before) }
  if (JSON.stringify(record) === JSON.stringify(before)) return before
  writeProbeRecord(transaction, gameId, record)
  transaction.afterCommit(() => broadcastStudioEvent('probeChanged', gameId))
  return record
}

export function updateProbeSetup(
  workspace: Workspace,
  gameId: string,
  getChanges: (record: ProbeRecord) => Partial<ProbeRecord>,
): Promise<ProbeRecord> {
  return workspace.transact((transaction) => updateProbeRecord(workspace, transaction, gameId, getChanges))
}

/** Keeps the salt, so that the hashed user ids of earlier traces stay comparable. */
export function rotateToken(workspace: Workspace, gameId: string): Promise<ProbeRecord> {
  return updateProbeSetup(workspace, gameId, ({ secret, saved }) => ({
    secret: { ...generateSecret(), ...(secret && { salt: secret.salt }) },
    saved: saved && { ...saved, isTokenReplaced: true },
  }))
}

export interface ProbeAccess {
  testExperienceId: string
  port: number
  token: string
  salt: string
}

/** Returns the settings that the probe and the listener share. Throws if the game has no safe test experience. */
export async function getProbeAccess(workspace: Workspace, gameId: string): Promise<ProbeAccess> {
  const testExperienceId = await workspace.getTestExperienceId(gameId)
  if (!testExperienceId) throw new UserError(messages.noTestExperience)
  const newSecret = generateSecret()
  // A record that was restored from a backup has `saved` but no `secret`.
  const { port, secret = newSecret } = await updateProbeSetup(workspace, gameId, ({ secret, saved }) =>
    secret ? {} : { secret: newSecret, saved: saved && { ...saved, isTokenReplaced: true } },
  )
  return { testExperienceId, port, ...secret }
}
