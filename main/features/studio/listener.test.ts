import { Agent, request, Server, type IncomingMessage } from 'node:http'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { defineMessage } from '../../../test-plans/common/language'
import { UserError } from '../../../test-plans/common/user-error'
import { findFreePort, reservePort } from '../../../tests/support/ports'
import { listenerLimits, startListener } from './listener'

const token = 'right-token'
let port, listener, bodies, wrongTokenCount, listenSpy, agent

beforeEach(async () => {
  listenSpy = vi.spyOn(Server.prototype, 'listen')
  port = await findFreePort()
  bodies = []
  wrongTokenCount = 0
  agent = new Agent({ keepAlive: true })
  async function handleRequest(body) {
    if (body.reject) throw new UserError(defineMessage('Not that.', '안 됩니다.'))
    return { count: bodies.push(body) }
  }
  listener = await startListener({ port, token, handleRequest, onWrongToken: () => wrongTokenCount++ })
})

afterEach(async () => {
  vi.restoreAllMocks()
  await listener.close()
})

async function sendRequest({ headers = {}, body = '{}', method = 'POST', path = '/probe' } = {}) {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const options = {
      host: '127.0.0.1',
      port,
      method,
      path,
      agent,
      headers: { authorization: `Bearer ${token}`, ...headers },
    }
    request(options, resolve).on('error', reject).end(body)
  })
  return {
    status: response.statusCode,
    headers: response.headers,
    body: JSON.parse((await response.toArray()).join('')),
  }
}

test('responds to the probe, on loopback only', async () => {
  expect(await sendRequest({ body: '{"lines":"한글"}' })).toMatchObject({ status: 200, body: { count: 1 } })
  expect(await sendRequest({ headers: { host: `localhost:${port}` } })).toMatchObject({ status: 200 })
  expect(bodies[0]).toEqual({ lines: '한글' })
  expect(listenSpy.mock.results[0].value.address()).toMatchObject({ address: '127.0.0.1', port })
})

test.each([
  ['a web page', { headers: { origin: 'https://page.example' } }, 403],
  ['a sandboxed page', { headers: { origin: 'null' } }, 403],
  ['a browser request without an Origin header', { headers: { 'sec-fetch-site': 'cross-site' } }, 403],
  ['a foreign Host header', { headers: { host: 'page.example' } }, 403],
  ['no token', { headers: { authorization: '' } }, 401],
  ['another token', { headers: { authorization: 'Bearer wrong-token' } }, 401],
  ['another path', { path: '/' }, 404],
  ['a preflight', { method: 'OPTIONS', body: '' }, 405],
  ['a body that is not JSON', { body: '{' }, 400],
  ['a body that the handler rejects', { body: '{"reject":true}' }, 400],
  ['a body that is too large', { body: `"${'x'.repeat(listenerLimits.maxBodyBytes)}"` }, 413],
  [
    'an oversized body without Content-Length',
    { headers: { 'transfer-encoding': 'chunked' }, body: `"${'x'.repeat(listenerLimits.maxBodyBytes)}"` },
    413,
  ],
])('rejects %s, and keeps serving', async (_, options, status) => {
  const response = await sendRequest(options)
  expect(response.status).toBe(status)
  expect(response.headers).not.toHaveProperty('access-control-allow-origin')
  expect([bodies, wrongTokenCount]).toEqual([[], status === 401 ? 1 : 0])
  expect((await sendRequest()).status).toBe(200)
})

test('limits the request rate, without counting unauthorized requests', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(5000)
  for (let count = 0; count < listenerLimits.maxRequestsPerSecond; count++) {
    await sendRequest({ headers: { authorization: '' } })
    expect((await sendRequest()).status).toBe(200)
  }
  expect((await sendRequest()).status).toBe(429)
  clock.mockReturnValue(6000)
  expect((await sendRequest()).status).toBe(200)
})

test('reports a port that is in use', async () => {
  const reservation = await reservePort()
  await expect(startListener({ port: reservation.port, token })).rejects.toThrow(
    `Port ${reservation.port} is taken by another program`,
  )
  await reservation.release()
})

test('releases the port while the probe keeps its connection open', async () => {
  await sendRequest()
  await listener.close()
  listener = await startListener({ port, token, handleRequest: async () => ({ again: true }) })
  agent = new Agent()
  expect((await sendRequest()).body).toEqual({ again: true })
})
