import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Message } from '../../../test-plans/common/language'
import { getErrorMessage } from '../../../test-plans/common/user-error'
import { log } from '../../platform/logger'
import type { DurableStore } from '../../storage/open-store'
import { addBackup, listBackups, rotateBackups, withBackupLock } from './backup-directory'

const intervalMs = 15 * 60_000
/** Delays a backup until the launch, or a burst of changes, has ended. */
const idleMs = 10_000
const maxIdleChecks = 12

const wait = (ms: number): Promise<void> => sleep(ms, undefined, { ref: false })

/** Waits for `idleMs` without a save, at most `maxIdleChecks` times, because a large backup takes seconds. */
async function waitForIdleStore(store: DurableStore): Promise<void> {
  for (let checkCount = 0; checkCount < maxIdleChecks; checkCount++) {
    if (Math.abs(Date.now() - store.position.at) >= idleMs) return
    await wait(idleMs)
  }
}

/** Writes a backup every `intervalMs` if the store has changed. Runs until the app exits, and never rejects. */
export async function runAutomaticBackups(
  store: DurableStore,
  reportProblem: (problem: Message | undefined) => void,
): Promise<void> {
  for (;;) {
    await wait(idleMs)
    try {
      const newest = (await listBackups(store)).find(({ kind }) => kind === 'automatic')
      if (store.loss || store.position.seq === (newest?.seq ?? 0)) {
        await once(store, 'attempted')
        continue
      }
      // Capped at `intervalMs`, in case the system clock was set back.
      await wait(Math.max(0, Math.min(intervalMs, (newest?.at ?? 0) + intervalMs - Date.now())))
      await waitForIdleStore(store)
      await withBackupLock(async () => {
        await addBackup(store, 'automatic')
        await rotateBackups(store)
      })
      reportProblem(undefined)
    } catch (error) {
      log.error('An automatic backup failed.', error)
      reportProblem(getErrorMessage(error))
      await wait(intervalMs / 3)
    }
  }
}
