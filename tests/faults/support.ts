import { spawn, spawnSync } from 'node:child_process'
import { createHash, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import { join } from 'node:path'
import { expect, getAppCommand, type App, type LaunchOptions } from '../support/app'

export const getJournalDirectory = (dataDirectory: string) => join(dataDirectory, 'journal')
export const getIndexedDbDirectory = (dataDirectory: string) => join(dataDirectory, 'Partitions/storage/IndexedDB')

export function listFiles(directory: string, pattern = /./) {
  if (!fs.existsSync(directory)) return []
  return fs
    .readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .map((name) => join(directory, name))
    .filter((file) => pattern.test(file) && fs.lstatSync(file, { throwIfNoEntry: false })?.isFile())
    .sort()
}

/** Fails unless there is something to delete. */
export function removePath(path: string) {
  fs.rmSync(path, { recursive: true, maxRetries: 3 })
}

export function overwriteMiddle(file: string) {
  const bytes = fs.readFileSync(file)
  const middle = Math.floor(bytes.length / 2)
  fs.writeFileSync(file, bytes.fill(0xff, middle, middle + 8))
}

/** Incompressible text that is deterministic for `seed`. */
export const generateNoise = (seed: string, length: number) =>
  createHash('shake256', { outputLength: length }).update(seed).digest('base64').slice(0, length)

/** Kills every process of the app at once, so that no cleanup runs. */
export async function killApp(app: App) {
  const child = app.electron.process()
  const exited = once(child, 'exit')
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'])
  // Playwright starts the app as the leader of its own process group.
  else process.kill(-child.pid!, 'SIGKILL')
  const [code, signal] = await exited
  expect(process.platform === 'win32' ? code : signal).toBe(process.platform === 'win32' ? 1 : 'SIGKILL')
}

/** Starts the app without Playwright, for launches that never open a window. */
export function spawnApp(options: LaunchOptions) {
  const { executablePath, args, env } = getAppCommand(options)
  const child = spawn(executablePath, args, { env, stdio: ['ignore', 'ignore', 'pipe'], timeout: 60_000 })
  let stderr = ''
  child.stderr.on('data', (text) => (stderr += text))
  return { child, exited: once(child, 'exit'), getStderr: () => stderr }
}

export async function expectStartupError(dataDirectory: string, message: string) {
  const { child, exited, getStderr } = spawnApp({ dataDirectory })
  try {
    await expect.poll(getStderr).toContain(message)
  } finally {
    // The process blocks until its message box is closed.
    child.kill('SIGKILL')
    await exited
  }
}

/** A plan of 30 cases, whose first and last results are stored in different records. */
export async function addRuns(app: App, releases: string[]) {
  const { gameId } = await app.addGame()
  const cases = Array.from({ length: 30 }, (_, index) => ({
    id: `c${index}`,
    title: `Case ${index}`,
    steps: [{ action: 'Send the job twice', expected: 'Paid once' }],
  }))
  const { id: planId } = await app.call('plans.create', { gameId, plan: { title: '보상 지급', cases } })
  const runIds: string[] = []
  for (const release of releases) runIds.push(await app.startRun(planId, { release }))
  return { gameId, planId, runIds }
}

export const writeNote = (app: App, runId: string, text: string, caseId = 'c0') =>
  app.call('runs.edit', { runId, edits: [{ caseId, edit: { kind: 'notes', text } }] })

export async function readResult(app: App, runId: string, caseId = 'c0') {
  return (await app.call('runs.open', { runId })).results.find((result) => result.caseId === caseId)
}

export async function attachFile(app: App, runId: string, name: string, bytes: Uint8Array, caseId = 'c0') {
  const args = JSON.stringify({ runId, caseId, name })
  const request = { id: randomUUID(), name: 'runs.attach', args, bytes: new Uint8Array(bytes) }
  const { problem } = JSON.parse(await app.page.evaluate((request) => window.storeproof.call(request), request))
  if (problem) throw new Error(problem.en)
}

/** Adds a run that is large enough to need a blob file in IndexedDB and a second journal segment. */
export async function addWork(app: App) {
  const { runIds, ...ids } = await addRuns(app, ['1.0.0'])
  const [runId] = runIds
  await writeNote(app, runId, generateNoise('large', 600_000), 'c29')
  await writeNote(app, runId, '중복 jobId 똠')
  await attachFile(app, runId, 'output.txt', Buffer.from('paid once'))
  await app.call('runs.edit', { runId, edits: [{ caseId: 'c1', edit: { kind: 'mark', status: 'failed' } }] })
  return { ...ids, runId }
}

/** Every game, plan, run and history, as the window gets them. */
export async function readAllRecords(app: App) {
  const games = await app.call('games.list')
  const plans = []
  const runs = []
  for (const { id: gameId } of games) {
    for (const { id } of await app.call('plans.list', { gameId }))
      plans.push(await app.call('plans.open', { planId: id }))
    for (const { id: runId } of await app.call('runs.list', { gameId })) {
      runs.push({ ...(await app.call('runs.open', { runId })), history: await app.call('runs.history', { runId }) })
    }
  }
  plans.sort((a, b) => a.record.id.localeCompare(b.record.id))
  return { games, plans, runs }
}

export const getNotice = (app: App, kind?: string) => app.page.locator(kind ? `[data-notice=${kind}]` : '[data-notice]')

export const getRecoveryScreen = (app: App) => app.page.getByRole('dialog', { name: 'Your data is damaged' })

/**
 * Waits for the store to open. Fails immediately on data loss, where a read would block until the user chose a
 * recovery.
 */
export async function expectOpened(app: App) {
  // The first screen is rendered from the startup cache, which has no history, so this read waits for the store.
  const opened = app.call('runs.history', { runId: 'none' }).then(() => 'opened')
  const dataLossShown = getRecoveryScreen(app)
    .waitFor({ timeout: 0 })
    .then(() => 'both copies are damaged')
  expect(await Promise.race([opened, dataLossShown])).toBe('opened')
}

export async function openNotes(app: App, runId: string) {
  await app.goTo(`/runs/${runId}/c0`)
  const notes = app.page.getByRole('textbox', { name: 'Notes' })
  await notes.click()
  return notes
}
