import type { RunCursor } from '../../test-plans/model/run-cursor'
import { createBroadcaster } from './broadcaster'

export interface RunSessionEvents {
  /** `actionId` tells the window that sent the action that its prediction is superseded. */
  cursorChanged: { cursor: RunCursor | undefined; actionId?: string }
}

const broadcastEvent = createBroadcaster<RunSessionEvents>()

export function broadcastCursor(cursor: RunCursor | undefined, actionId?: string): void {
  broadcastEvent('cursorChanged', { cursor, actionId })
}
