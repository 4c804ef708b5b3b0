import { BrowserWindow, ipcMain, type IpcMainInvokeEvent } from 'electron'
import { LRUCache } from 'lru-cache'
import { getErrorMessage, UserError } from '../../test-plans/common/user-error'
import { appOrigin } from '../desktop/protocol'
import { channels, type BridgeRequest, type BridgeResponse } from '../platform/bridge'
import { log } from '../platform/logger'
import type { DurableStore } from '../storage/open-store'
import { getCurrentWorkspace } from '../workspace/current'
import { handlers } from './contract'
import type { HandlerContext, IpcHandler } from './handler'
import { JsonText } from './json-text'

const maxCachedResponses = 1000
const maxCachedResponseLength = 20_000
const handlersByName = new Map<string, IpcHandler>(
  Object.entries(handlers).flatMap(([group, members]) =>
    Object.entries<IpcHandler>(members).map(([name, member]) => [`${group}.${name}`, member] as const),
  ),
)

function getSenderWindow({ sender, senderFrame }: IpcMainInvokeEvent): BrowserWindow {
  const window = BrowserWindow.fromWebContents(sender)
  if (!window || senderFrame !== sender.mainFrame || senderFrame.origin !== appOrigin) {
    throw new Error(`The IPC sender (origin ${senderFrame?.origin}) is not the main frame of a window at ${appOrigin}.`)
  }
  return window
}

async function handleRequest(
  { name, args, bytes }: BridgeRequest,
  context: Omit<HandlerContext, 'bytes'>,
): Promise<string> {
  try {
    const handler = handlersByName.get(name)
    if (!handler) throw new Error(`Unknown call ${name}: no IPC handler has that name.`)
    const reply = await handler.handle(JSON.parse(args) as never, { ...context, bytes: bytes ?? new Uint8Array() })
    return reply instanceof JsonText ? `{"reply":${reply.text}}` : JSON.stringify({ reply } satisfies BridgeResponse)
  } catch (error) {
    if (!(error instanceof UserError)) log.error(name, error)
    return JSON.stringify({ problem: getErrorMessage(error) } satisfies BridgeResponse)
  }
}

/** Requests are idempotent by id: a repeated request receives the first response, and is not handled again. */
export function startGateway(store: DurableStore): void {
  const responseCache = new LRUCache<string, Promise<string>>({ max: maxCachedResponses })
  ipcMain.handle(channels.call, async (event, request: BridgeRequest) => {
    const window = getSenderWindow(event)
    const response =
      responseCache.get(request.id) ?? handleRequest(request, { workspace: getCurrentWorkspace(), store, window })
    responseCache.set(request.id, response)
    const json = await response
    // Only reads have long responses, and repeating a read is harmless.
    if (json.length > maxCachedResponseLength) responseCache.delete(request.id)
    return json
  })
}
