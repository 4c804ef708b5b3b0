import { log } from '../../platform/logger'
import { getCurrentWorkspace } from '../../workspace/current'
import { readStoredDrills } from './drill-lines'

/** Finalizes the drills that were open when the app was killed. If there are none, no other Studio module is loaded. */
export async function recoverDrills(): Promise<void> {
  try {
    const drills = await readStoredDrills(getCurrentWorkspace().store)
    if (drills.length > 0) await (await import('./studio')).finalizeStoredDrills(drills)
  } catch (error) {
    log.warn('Stored drill lines could not be converted to evidence. They are kept for the next launch.', error)
  }
}
