import type { Message } from '../../test-plans/common/language'

export const channels = { call: 'call', event: 'event' } as const

// A string crosses the context bridge in one copy; an object is copied property by property, which is many times
// slower.
export interface BridgeRequest {
  id: string
  /** Such as `runs.edit`: see main/ipc/contract.ts. */
  name: string
  /** JSON. */
  args: string
  bytes?: Uint8Array
}

export type BridgeResponse = { reply: unknown; problem?: undefined } | { problem: Message }

/** The only API that main exposes to a window, as `window.storeproof`. */
export interface Bridge {
  /** Resolves with a `BridgeResponse` as JSON. */
  call(request: BridgeRequest): Promise<string>
  listen(listener: (name: string, json: string) => void): void
}
