import { timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, STATUS_CODES, type IncomingMessage } from 'node:http'
import { UserError } from '../../../test-plans/common/user-error'
import { probePath } from '../../../test-plans/probe/protocol'
import { messages } from './messages'

/**
 * Documented in docs/evidence.md. HttpService allows a server 500 requests a minute, and the probe sends up to 256 KB.
 */
export const listenerLimits = {
  maxBodyBytes: 1024 * 1024,
  maxRequestsPerSecond: 200,
  maxConnections: 64,
  timeoutMs: 10_000,
}

const loopback = '127.0.0.1'

export interface ListenerOptions {
  port: number
  token: string
  /** Returns the reply to a request's JSON body. A thrown `UserError` becomes status 400. */
  handleRequest(body: unknown): Promise<unknown>
  onWrongToken(): void
}

export interface Listener {
  close(): Promise<void>
}

class HttpError extends Error {
  constructor(readonly status: number) {
    super(STATUS_CODES[status])
  }
}

/** A web page can reach loopback too: directly, which sends `Origin`, or by DNS rebinding, which changes `Host`. */
function isFromBrowser({ headers }: IncomingMessage, port: number): boolean {
  const allowedHosts = [`${loopback}:${port}`, `localhost:${port}`]
  return 'origin' in headers || 'sec-fetch-site' in headers || !allowedHosts.includes(headers.host?.toLowerCase() ?? '')
}

function hasToken({ headers }: IncomingMessage, token: string): boolean {
  const actual = Buffer.from(headers.authorization ?? '')
  const expected = Buffer.from(`Bearer ${token}`)
  return actual.length === expected.length && timingSafeEqual(actual, expected)
}

function createRateLimiter(): () => boolean {
  let second = 0
  let count = 0
  return () => {
    const now = Math.floor(performance.now() / 1000)
    count = now === second ? count + 1 : 1
    second = now
    return count <= listenerLimits.maxRequestsPerSecond
  }
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  if (Number(request.headers['content-length']) > listenerLimits.maxBodyBytes) throw new HttpError(413)
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > listenerLimits.maxBodyBytes) throw new HttpError(413)
    chunks.push(chunk)
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString())
  } catch {
    throw new HttpError(400)
  }
}

function translateListenError(error: unknown, port: number): unknown {
  const { code } = error as NodeJS.ErrnoException
  // Windows reports EACCES for the port ranges that Hyper-V reserves.
  if (code !== 'EADDRINUSE' && code !== 'EACCES') return error
  return new UserError(messages.portInUse(port))
}

/** Serves the probe's `POST /probe` on loopback, and rejects every other request. */
export async function startListener({ port, token, handleRequest, onWrongToken }: ListenerOptions): Promise<Listener> {
  const tryConsumeQuota = createRateLimiter()

  // The rate limit applies after the token check, so that unauthorized clients cannot exhaust the probe's quota.
  async function serveRequest(request: IncomingMessage): Promise<unknown> {
    if (isFromBrowser(request, port)) throw new HttpError(403)
    if (request.url !== probePath) throw new HttpError(404)
    if (request.method !== 'POST') throw new HttpError(405)
    if (!hasToken(request, token)) {
      onWrongToken()
      throw new HttpError(401)
    }
    if (!tryConsumeQuota()) throw new HttpError(429)
    return handleRequest(await readJson(request))
  }

  const { timeoutMs, maxConnections } = listenerLimits
  const timeouts = { requestTimeout: timeoutMs, headersTimeout: timeoutMs, connectionsCheckingInterval: 1000 }
  const server = createServer(timeouts, (request, response) => {
    const sendJson = (status: number, body: unknown): unknown =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
    serveRequest(request).then(
      (reply) => sendJson(200, reply),
      (error: Error) => {
        request.resume()
        sendJson(error instanceof HttpError ? error.status : error instanceof UserError ? 400 : 500, {
          error: error.message,
        })
      },
    )
  })
  server.maxConnections = maxConnections
  await once(server.listen(port, loopback), 'listening').catch((error: unknown) => {
    throw translateListenError(error, port)
  })

  return {
    async close() {
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  }
}
