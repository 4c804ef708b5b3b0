import type { ListenerState } from '../../../main/ipc/contract'
import type { Message } from '../../../test-plans/common/language'
import { api } from '../../api'
import { evidence } from '../../locales/evidence'
import { studio as studioMessages } from '../../locales/studio'
import { useStudio } from '../../stores/studio-store'

const phaseMessages = new Map(Object.entries(evidence.phases))

/** Runs the drills of `caseId`, or all drills. Opens the setup tab instead if no probe is saved or connected. */
export async function runDrills(caseId?: string): Promise<void> {
  const studio = useStudio()
  if (studio.setUp?.probe !== 'saved' && studio.listening?.connection !== 'connected') studio.tab = 'setUp'
  else await api.studio.runDrills({ runId: studio.runId, caseId })
}

/** Whether the running drill is blocked until the user presses Stop or Play in Studio. */
export const needsUserAction = (listening?: ListenerState): boolean =>
  listening?.phase === 'awaitingClose' || listening?.phase === 'awaitingAuditor'

export function describeDrillProgress({ connection, phase }: ListenerState): Message {
  const phaseMessage = phaseMessages.get(phase ?? '')
  if (connection === 'connected') return phaseMessage ?? evidence.receiving
  return phaseMessage && phase === 'awaitingAuditor' ? phaseMessage : studioMessages.connections[connection]
}
