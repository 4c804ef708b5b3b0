import { createBirpc } from 'birpc'
import type { MessagePort, Worker } from 'node:worker_threads'
import type { Message } from '../../test-plans/common/language'
import { getErrorMessage, UserError } from '../../test-plans/common/user-error'
import { messages } from './messages'

/** Calls a method that the other end of a channel serves. */
export type RemoteCall<Methods> = <Name extends keyof Methods & string>(
  method: Name,
  ...args: Methods[Name] extends (...args: infer Args) => unknown ? Args : never
) => Promise<Methods[Name] extends (...args: never) => infer Result ? Awaited<Result> : never>

/** birpc's frame: a request carries `a` (arguments), and a response `r` (result) or `e` (error). */
export interface RpcFrame {
  a?: unknown[]
  r?: unknown
  e?: unknown
}

export interface RpcChannel {
  send(frame: RpcFrame): void
  listen(listener: (frame: RpcFrame) => void): unknown
}

export interface RpcConnection<Methods> {
  call: RemoteCall<Methods>
  /** Rejects pending and later calls with `reason`. The first reason stays. */
  close(reason: Error): void
}

/** Serves `localMethods` over `channel`. An error that the other end throws arrives as a `UserError`. */
export function connectChannel<Methods>(channel: RpcChannel, localMethods: object): RpcConnection<Methods> {
  let closeReason: Error | undefined
  const rpc = createBirpc<Record<string, (...args: unknown[]) => unknown>, object, false>(localMethods, {
    post: (frame: RpcFrame) => channel.send(frame),
    on: (listener) => channel.listen(listener),
    // Structured cloning drops an error's class and its Korean text.
    serialize: (frame: RpcFrame) => (frame.e ? { ...frame, e: getErrorMessage(frame.e) } : frame),
    deserialize: (frame: RpcFrame) => (frame.e ? { ...frame, e: new UserError(frame.e as Message) } : frame),
    bind: 'functions',
    proxify: false,
    timeout: -1,
  })
  const call = (method: string, ...args: unknown[]): Promise<unknown> =>
    closeReason ? Promise.reject(closeReason) : rpc.$call(method, ...args)
  return {
    call: call as RemoteCall<Methods>,
    close(reason) {
      closeReason ??= reason
      rpc.$close(closeReason)
    },
  }
}

/**
 * Connects to a worker, or from a worker to its parent. Calls reject when the worker fails or exits.
 * `getTransferList` selects the buffers of an argument or result that are transferred instead of copied.
 */
export function connectThread<Methods>(
  port: MessagePort | Worker,
  localMethods: object,
  getTransferList: (value: unknown) => ArrayBuffer[] = () => [],
): RemoteCall<Methods> {
  const events: Pick<NodeJS.EventEmitter, 'on'> = port as Worker
  const connection = connectChannel<Methods>(
    {
      send: (frame) => port.postMessage(frame, (frame.a ?? [frame.r]).flatMap(getTransferList)),
      listen: (listener) => void events.on('message', listener),
    },
    localMethods,
  )
  events.on('error', (error: Error) => connection.close(error))
  events.on('exit', () => connection.close(new UserError(messages.cancelled)))
  return connection.call
}
