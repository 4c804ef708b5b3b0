import { app, protocol, type ProtocolResponse } from 'electron'
import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { scheme } from './scheme'

const developmentServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const appOrigin = developmentServer ?? `${scheme}://app`

const contentTypes = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.woff', 'font/woff'],
  ['.woff2', 'font/woff2'],
])

const notFound = { statusCode: 404, data: Buffer.alloc(0) }

export interface ProtocolContent {
  content: string | Uint8Array
  type: string
  headers?: Record<string, string>
}

type HostHandler = (url: URL) => ProtocolContent | undefined | Promise<ProtocolContent | undefined>

// `pathname` is normalized (no `..`) and is not percent-decoded, so it cannot escape the renderer directory.
const serveApp: HostHandler = ({ pathname }) => ({
  content: readFileSync(join(import.meta.dirname, '../renderer', pathname)),
  type: contentTypes.get(extname(pathname)) ?? 'application/octet-stream',
})

const handlersByHost = new Map([['app', serveApp]])

/** Registers `handler` for `storeproof://NAME/…` requests from the app's windows. */
export function serveHost(name: string, handler: HostHandler): void {
  handlersByHost.set(name, handler)
}

async function handleRequest(url: URL): Promise<ProtocolResponse> {
  const response = await handlersByHost.get(url.host)?.(url)
  if (!response) return notFound
  return { data: Buffer.from(response.content), mimeType: response.type, charset: 'utf-8', headers: response.headers }
}

export function servePages(): void {
  // Its successor, protocol.handle, loads Node's whole fetch stack, which adds about 50 ms to every launch.
  protocol.registerBufferProtocol(scheme, ({ url }, respond) => {
    handleRequest(new URL(url)).then(respond, () => respond(notFound))
  })
}
