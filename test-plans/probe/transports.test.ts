import { readFileSync } from 'node:fs'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import * as v from 'valibot'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openSimulation, type Mount } from '../../tests/support/simulation'
import { checkTrace } from '../checkers/check-trace'
import { createGameMounts, createProbeMounts, createShopSource } from '../checkers/drills.testing'
import { drillIds, type DrillId } from '../model/plan'
import { readDrills, TraceReader } from '../trace/reader'
import { Dispatcher, probeRequestSchema } from './protocol'

const safe = { ServerScriptService: 'test-plans/examples/rewards-safe' }
const studio = { isStudio: true, runScripts: true }
const allPass = { durability: 'pass', idempotency: 'pass', recovery: 'pass', boundedRetries: 'pass' }
const formatRunCommand = (args: string) => `require(game.ServerScriptService.Storeproof).run(${args})`
const evaluateTrace = (trace: string) => checkTrace(readDrills(trace), { origin: 'log' })
const getVerdicts = (trace: string) =>
  Object.fromEntries(evaluateTrace(trace).drills.map((evidence) => [evidence.drill, evidence.verdict]))

/** A minimal listener on loopback. `getDropTarget` selects whether to drop a request or its reply. */
async function openApp(game: Record<string, Mount> = safe) {
  const app = { trace: '', requests: 0, getDropTarget: (): 'request' | 'reply' | undefined => undefined }
  const dispatcher = new Dispatcher(() => simulation.now() * 1000)
  async function handleRequest(request: IncomingMessage, response: ServerResponse) {
    const body = await text(request)
    const dropTarget = app.getDropTarget()
    app.requests++
    if (dropTarget === 'request' || request.headers.authorization !== 'Bearer token' || body.length > 256 * 1024) {
      return void response.writeHead(503).end()
    }
    const posted = v.parse(probeRequestSchema, JSON.parse(body))
    app.trace += `${posted.lines}\n`
    const reply = dispatcher.handleRequest(posted)
    response.writeHead(dropTarget ? 503 : 200).end(JSON.stringify(reply))
  }
  // Vitest fails the run on an unhandled rejection.
  const server = createServer((request, response) => void handleRequest(request, response))
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening))
  onTestFinished(() => void server.close())
  const { port } = server.address() as AddressInfo
  const simulation = await openSimulation({ mounts: { ...game, ...createProbeMounts({ port }) }, http: true })
  const stage = () => dispatcher.getStatus().drill?.stage
  const reach = (expected: string) => simulation.advanceUntil(() => stage() === expected, 900)
  async function drill(id: DrillId, jobs = 12) {
    await simulation.advance(3)
    dispatcher.start(id, { jobs })
    await reach('over')
  }
  return Object.assign(app, { simulation, dispatcher, reach, drill })
}

describe('over HTTP', () => {
  test('two Studio windows synchronize through the app, within the request limit', async () => {
    const app = await openApp()
    app.simulation.startServer('one', studio)
    app.simulation.startServer('two', studio)
    await app.drill('contention')
    await app.drill('ttlLoss')
    expect(getVerdicts(app.trace)).toEqual({ contention: 'pass', ttlLoss: 'pass' })
    expect((app.requests / 2 / app.simulation.now()) * 60).toBeLessThan(125)
    expect(app.simulation.output().join()).not.toContain('{"sp"')
  })

  test('lost requests and lost replies change nothing', async () => {
    const app = await openApp()
    app.getDropTarget = () => ([undefined, 'reply', undefined, 'request', 'reply'] as const)[app.requests % 5]
    app.simulation.startServer('one', studio)
    await app.drill('duplicateJob')
    const reader = new TraceReader()
    reader.add(app.trace)
    expect(reader.lineCount).toBeGreaterThan(reader.drills()[0].servers.get('A')!.length)
    expect(getVerdicts(app.trace)).toEqual({ duplicateJob: 'pass' })
  })

  test('with one Studio, Stop and Play again complete the exit drill', async () => {
    const app = await openApp()
    app.simulation.startServer('one', studio)
    await app.simulation.advance(3)
    app.dispatcher.start('exitDuringRetry', { jobs: 6 })
    await app.reach('awaitingClose')
    await app.simulation.advance(20)
    app.simulation.shutDown('one')
    await app.reach('awaitingAuditor')
    expect(getVerdicts(app.trace)).toEqual({ exitDuringRetry: 'inconclusive' })
    await app.simulation.advance(60)
    app.simulation.startServer('two', studio)
    await app.reach('over')
    expect(getVerdicts(app.trace)).toEqual({ exitDuringRetry: 'pass' })
  })

  test('contention on one server, a cancelled drill and a crash never pass', async () => {
    const app = await openApp()
    app.simulation.startServer('one', studio)
    await app.drill('contention')
    app.dispatcher.start('skippedRemove')
    await app.simulation.advance(15)
    expect(() => app.dispatcher.start('ttlLoss')).toThrow('busy')
    app.dispatcher.cancel()
    await app.simulation.advance(5)
    app.dispatcher.start('ttlLoss')
    await app.simulation.advance(30)
    app.simulation.crash('one')
    await app.reach('lost')
    expect(evaluateTrace(app.trace).drills.map(({ verdict, findings }) => [verdict, findings[0].rule])).toEqual([
      ['inconclusive', 'not-exercised'],
      ['inconclusive', 'drill-stopped'],
      ['inconclusive', 'trace-incomplete'],
    ])
  })

  test('when the app becomes unreachable, the drill continues and prints its lines', async () => {
    const app = await openApp()
    app.simulation.startServer('one', studio)
    await app.simulation.advance(3)
    app.dispatcher.start('duplicateJob', { jobs: 4 })
    await app.simulation.advance(8)
    app.getDropTarget = () => 'request'
    await app.simulation.advance(200)
    expect(getVerdicts(app.simulation.output().join('\n'))).toEqual({ duplicateJob: 'pass' })
    expect(app.simulation.uncaught()).toEqual([])
  })

  test.each([
    [{}, 'noAdapter', 'StoreproofAdapter'],
    [{ 'ServerScriptService.StoreproofAdapter': { source: 'return { sumbit = print }' } }, 'badAdapter', '"sumbit"'],
  ])('a missing or invalid adapter is reported to the app', async (game, state, problem) => {
    const app = await openApp(game)
    app.simulation.startServer('one', studio)
    await app.simulation.advance(3)
    expect(app.dispatcher.getStatus().servers).toMatchObject([{ state, problem: expect.stringContaining(problem) }])
    expect(() => app.dispatcher.start('isolation')).toThrow('No server is ready')
  })

  test('two published servers run every drill, and Studio collects their traces', async () => {
    const app = await openApp()
    const { simulation } = app
    for (const [name, userId] of [
      ['one', 101],
      ['two', 102],
    ] as const) {
      simulation.startServer(name, { runScripts: true })
      simulation.join(name, userId)
    }
    await simulation.advance(5)
    simulation.run('one', formatRunCommand('"all", { jobs = 12 }'))
    const waitFor = (server: string, expectedText: string) =>
      simulation.advanceUntil(() => simulation.output(server).join().includes(expectedText), 3000)
    await waitFor('one', 'Running exitDuringRetry')
    await simulation.advance(60)
    simulation.shutDown('one')
    await waitFor('two', 'exitDuringRetry is over')
    expect(app.requests).toBe(0)

    simulation.startServer('studio', studio)
    await simulation.advance(3)
    app.dispatcher.collect()
    await simulation.advanceUntil(() => !app.dispatcher.getStatus().collecting)
    expect(getVerdicts(app.trace)).toEqual(Object.fromEntries(drillIds.map((id) => [id, 'pass'])))
    expect(evaluateTrace(app.trace).criteria).toEqual(allPass)
    expect(readDrills(app.trace).map(({ begin }) => begin?.where)).toEqual(drillIds.map(() => 'published'))
  })
})

describe('from a console', () => {
  test('Studio prints short lines, and the next playtest audits the exit drill', async () => {
    const simulation = await openSimulation({ mounts: { ...safe, ...createProbeMounts() } })
    simulation.startServer('one', studio)
    await simulation.advance(1)
    simulation.run('one', formatRunCommand('"all", { jobs = 8 }'))
    await simulation.advanceUntil(() => simulation.output().join().includes('Press Stop'), 3000, 5)
    simulation.shutDown('one')
    await simulation.advance(30)
    simulation.startServer('two', studio)
    await simulation.advanceUntil(() => simulation.output('two').join().includes('is over'))
    const output = simulation.output().join('\n')
    expect(evaluateTrace(output).criteria).toEqual(allPass)
    expect(Math.max(...simulation.output().map((line) => line.length))).toBeLessThan(600)

    const incompleteOutput = simulation.output().filter((line) => !line.includes('"d":"duplicateJob.'))
    expect(Object.values(evaluateTrace(incompleteOutput.join('\n')).criteria)).toEqual(Array(4).fill('inconclusive'))
  })

  test.each([
    ['"duplicate"', 'no drill named "duplicate"'],
    ['"throttling", { maxAtempts = 3 }', 'maxAtempts = 3 is not understood'],
  ])('an invalid argument in run(%s) is reported', async (args, expectedMessage) => {
    const simulation = await openSimulation({ mounts: { ...safe, ...createProbeMounts() } })
    simulation.startServer('one', studio)
    await simulation.advance(1)
    simulation.run('one', formatRunCommand(args))
    await simulation.advance(1)
    expect(simulation.output().join()).toContain(expectedMessage)
  })
})

/** Runs one drill from a console in Studio, and returns its evidence. */
async function runInStudio(game: Record<string, Mount>, adapter: string, args: string) {
  const mounts = { ...game, ...createProbeMounts(), 'ServerScriptService.StoreproofAdapter': { source: adapter } }
  const simulation = await openSimulation({ mounts })
  simulation.startServer('one', studio)
  await simulation.advance(3)
  simulation.run('one', formatRunCommand(args))
  await simulation.advanceUntil(() => simulation.output().at(-1)?.includes('is over'), 2000)
  return evaluateTrace(simulation.output().join('\n')).drills[0]
}

test.each(['profile-store', 'lapis'])(
  'the hook of %s works in Studio, and without it no drill starts',
  async (game) => {
    const adapter = readFileSync(`tests/fixtures/library-games/${game}/StoreproofAdapter.luau`, 'utf8')
    const run = (source: string) => runInStudio(createGameMounts(game), source, '"duplicateJob", { jobs = 4 }')
    expect((await run(adapter)).verdict).toBe('pass')
    const { findings } = await run(adapter.replace(/Storeproof\.hook\w+/, 'assert'))
    expect(findings.map(({ sentence }) => sentence.en)).toEqual(['A clean job was saved, but not through the probe.'])
  },
)

test('real throttling counts as a real fault, and passes only if the retries were observed to end', async () => {
  const throttle = (body: string) => runInStudio({}, createShopSource(body), '"throttling", { realThrottling = true }')
  const bounded = await throttle('')
  expect(bounded.criteria.boundedRetries).toBe('pass')
  expect(bounded.faults).toEqual({ injected: 1, real: expect.toSatisfy((count) => count >= 5) })
  const endless = await throttle('function retry(call) while not pcall(call) do task.wait(25) end return true end')
  expect(endless.criteria.boundedRetries).toBe('inconclusive')
})
