import { BrowserWindow } from 'electron'
import { channels } from '../platform/bridge'

/** Sends an event to every window. A window that is still loading misses it, so each requests the state at startup. */
export type Broadcaster<Events> = <Name extends keyof Events & string>(name: Name, payload: Events[Name]) => void

/** `Events` maps event names to payload types, and must be part of `Events` in `main/ipc/contract.ts`. */
export function createBroadcaster<Events>(): Broadcaster<Events> {
  return (name, payload) => {
    const json = JSON.stringify({ payload })
    for (const { webContents } of BrowserWindow.getAllWindows()) {
      if (!webContents.isDestroyed() && !webContents.isCrashed()) webContents.send(channels.event, name, json)
    }
  }
}
