import type { Message } from '../../../test-plans/common/language'
import { createBroadcaster } from '../../desktop/broadcaster'
import type { Shortcut } from './companion'
import type { EvidenceAssignment, StudioState } from './state'

export interface StudioEvents {
  studioChanged: StudioState
  /** The id of the game whose probe record changed. */
  probeChanged: string
  evidenceAssigned: EvidenceAssignment[]
  studioNotice: Message
  studioProblem: Message
  globalShortcut: Shortcut['letter']
}

export const broadcastStudioEvent = createBroadcaster<StudioEvents>()
