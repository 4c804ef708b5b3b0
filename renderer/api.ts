import { getCurrentScope, onScopeDispose } from 'vue'
import type { Bridge, BridgeResponse, Events, Handlers, IpcHandler, Parsed } from '../main/ipc/contract'
import { UserError } from '../test-plans/common/user-error'

type Caller<Target> =
  Target extends IpcHandler<infer Args, infer Reply>
    ? (args: Args, bytes?: Uint8Array) => Promise<Parsed<Reply>>
    : never
type Api = { [Group in keyof Handlers]: { [Name in keyof Handlers[Group]]: Caller<Handlers[Group][Name]> } }

const bridge = (window as unknown as { storeproof: Bridge }).storeproof

async function callHandler(name: string, args: unknown, bytes?: Uint8Array): Promise<unknown> {
  const json = await bridge.call({ id: crypto.randomUUID(), name, args: JSON.stringify(args), bytes })
  const response = JSON.parse(json) as BridgeResponse
  if (response.problem) throw new UserError(response.problem)
  return response.reply
}

const createProxy = (getMember: (name: string) => unknown): object =>
  new Proxy({}, { get: (_target, name: string) => getMember(name) })

/** Main's handlers, called as `api.runs.list({ gameId })`. An unhandled rejection is shown as a toast. */
export const api = createProxy((group) =>
  createProxy((name) => (args: unknown, bytes?: Uint8Array) => callHandler(`${group}.${name}`, args, bytes)),
) as Api

const listeners = new Set<{ name: string; listener: (payload: never) => void }>()

bridge.listen((name, json) => {
  const matchingListeners = [...listeners].filter((entry) => entry.name === name)
  if (matchingListeners.length === 0) return
  const { payload } = JSON.parse(json) as { payload: never }
  for (const { listener } of matchingListeners) listener(payload)
})

/** Subscribes until the calling component or store is disposed. */
export function onEvent<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): void {
  const entry = { name, listener }
  listeners.add(entry)
  if (getCurrentScope()) onScopeDispose(() => listeners.delete(entry))
}
