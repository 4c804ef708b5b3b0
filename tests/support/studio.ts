// Runs the real probe, as the app saves it, in simulated servers that send real HTTP requests to the app.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { openGame, testGameId } from '../../test-plans/checkers/drills.testing'
import { evaluateRun } from '../../test-plans/verdicts/run'
import type { App } from './app'
import { findFreePort } from './ports'
import { openSimulation, type Mount } from './simulation'

/** Creates a game with a free listener port, and opens a run of its checklist. */
export async function openRun(app: App, details = {}) {
  const { gameId, planId } = await app.addGame({ testExperienceId: String(testGameId) })
  const port = await findFreePort()
  await app.call('studio.setPort', { gameId, port })
  const runId = await app.startRun(planId, details)
  await showCase(app, runId)
  return { gameId, planId, runId, port }
}

export async function showCase(app: App, runId: string, caseId = '') {
  await app.goTo(`/runs/${runId}/${caseId}`)
  await app.page.locator(caseId ? '[data-case-status]' : '[data-readiness]').waitFor()
}

/** Saves the probe for Rojo, configured to print its lines as well as send them. */
export async function saveProbe(app: App, gameId: string, directory: string) {
  await app.chooseToOpen(directory)
  const probe = await app.call('studio.saveProbe', { gameId, as: 'rojo' })
  const config = join(probe, 'Config.luau')
  writeFileSync(config, readFileSync(config, 'utf8').replace('alwaysPrint = false', 'alwaysPrint = true'))
  return probe as string
}

export async function openPlace(game: Mount, probe: Mount, { seed = 1 } = {}) {
  const mounts = { ServerScriptService: game, 'ServerScriptService.Storeproof': probe }
  const simulation = await openSimulation({ mounts, gameId: testGameId, http: true, seed })
  return {
    ...simulation,
    play: (server: string, isStudio = true) => simulation.startServer(server, { isStudio, runScripts: true }),
    /** Advances virtual time slowly enough that two busy servers stay under the listener's rate limit. */
    async waitUntil(isDone: () => unknown) {
      let pendingDelay
      await simulation.advanceUntil(async () => {
        await pendingDelay
        pendingDelay = setTimeout(22)
        return isDone()
      }, 5000)
    },
  }
}

export type SimulatedPlace = Awaited<ReturnType<typeof openPlace>>

/** Simulates until the app has no drill left, stopping and restarting a server when the probe requests it. */
export async function playDrills(app: App, place: SimulatedPlace) {
  const restarted = new Set<string>()
  await place.waitUntil(async () => {
    const { listening, arriving } = await app.call('studio.state')
    const stopRequest = place
      .lines()
      .find(({ text, server }) => text.includes('Press Stop now') && !restarted.has(server))
    if (stopRequest && listening.phase === 'awaitingClose') {
      restarted.add(stopRequest.server)
      place.shutDown(stopRequest.server)
    }
    if (listening.phase === 'awaitingAuditor' && !restarted.has('again')) {
      restarted.add('again')
      place.play('again')
    }
    return listening.drills.length + arriving.length === 0
  })
}

/** Returns the run as the app evaluates it. */
export async function readEvaluatedRun(app: App, runId: string) {
  const { record, plan, results } = await app.call('runs.open', { runId })
  const { criteria, cases, readiness } = evaluateRun({ run: record.run, plan, results })
  return {
    readiness,
    criteria: Object.fromEntries(criteria.map(({ criterion, verdict }) => [criterion.id, verdict])),
    cases: Object.fromEntries(cases.map((evaluation) => [evaluation.testCase.id, evaluation])),
    evidence: cases.flatMap(({ result }) => result.evidence),
  }
}

const games = new Map<string, ReturnType<typeof openGame>>()

export async function createRehearsalTrace(example: string, drill: string) {
  if (!games.has(example)) games.set(example, openGame(example))
  return (await games.get(example))(drill).trace
}

/** Converts a rehearsal's trace into a Studio trace, for tests that need a trace without a playtest. */
export async function createStudioTrace(example: string, drill: string, id = 'abc') {
  const trace = await createRehearsalTrace(example, drill)
  return trace
    .replaceAll('"where":"simulation"', '"where":"studio"')
    .replaceAll(`"d":"${drill}.1"`, `"d":"${drill}.${id}"`)
}

/** Formats `lines` as copied from the Output window of a Korean Studio. */
export const formatAsOutput = (lines: string[]) =>
  lines.map((text) => `  15:42:02.149  ${text}  -  서버 - AppLink:31\r\n`).join('')

/** Formats `lines` as in Studio's log file, including its line length limit. */
export const formatAsLog = (lines: string[]) =>
  lines
    .map(
      (text) =>
        `${new Date().toISOString()},140.207382,012c,6,Info [FLog::CreatorOutput] ${text}`.slice(0, 1022) + '\r\n',
    )
    .join('')

export async function pasteText(app: App, text: string) {
  await app.page.evaluate((text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', text)
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    )
  }, text)
}
