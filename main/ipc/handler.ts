import * as v from 'valibot'
import type { FeatureContext } from '../features/context'
import type { DurableStore } from '../storage/open-store'

export interface HandlerContext extends FeatureContext {
  store: DurableStore
  /** File content, sent separately from the JSON arguments. Empty for most calls. */
  bytes: Uint8Array
}

export interface IpcHandler<Args = never, Reply = unknown> {
  /** Validates `args` first, whatever their declared type. */
  handle: (args: Args, context: HandlerContext) => Promise<Reply>
}

/** Arguments and replies cross the bridge as JSON. */
export function defineHandler<Entries extends v.ObjectEntries, Reply>(
  entries: Entries,
  handle: (args: v.InferOutput<v.ObjectSchema<Entries, undefined>>, context: HandlerContext) => Reply | Promise<Reply>,
): IpcHandler<v.InferInput<v.ObjectSchema<Entries, undefined>>, Reply> {
  return { handle: async (args, context) => handle(v.parse(v.object(entries), args), context) }
}
