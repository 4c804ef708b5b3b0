import { UserError } from '../../test-plans/common/user-error'
import { messages } from './messages'
import type { RecordStore } from './record-store'

export const intentPrefix = 'erasure/'

export async function hasPendingErasure(store: RecordStore): Promise<boolean> {
  return (await store.list(intentPrefix)).length > 0
}

export function createErasureRunningError(): UserError {
  return new UserError(messages.erasureInProgress)
}
