// SIGKILL cannot reveal a missing fsync, because the OS still flushes its page cache. These tests record the calls.
import { expect, test, type App } from '../support/app'
import { addRuns, attachFile, generateNoise, openNotes, writeNote } from './support'

/**
 * Records each step of a write in main when it completes. Each step is delayed, so a step that does not await its
 * predecessor is recorded out of order.
 */
async function watchWrites(app: App) {
  await app.electron.evaluate(({ webContents }) => {
    const fs = process.getBuiltinModule('node:fs/promises')
    const path = process.getBuiltinModule('node:path')
    const steps = (globalThis.steps = [])
    const pause = () => globalThis.gate ?? new Promise((resolve) => setTimeout(resolve, 40))
    const formatPath = (file) => {
      const directory = path.basename(path.dirname(file))
      const name = path.basename(file)
      if (directory === 'data') return `${name}/`
      return path.extname(name) ? `${directory}/*${path.extname(name)}` : `${directory}/HASH`
    }
    const watch = (owner, method, step, wait = async () => {}) => {
      const original = owner[method].bind(owner)
      owner[method] = async (...args) => {
        const result = await original(...args)
        await wait()
        steps.push(step(...args))
        return result
      }
    }

    const { open } = fs
    fs.open = async (file, ...rest) => {
      const handle = await open(file, ...rest)
      watch(handle, 'write', () => `write ${formatPath(file)}`)
      for (const method of ['sync', 'datasync']) watch(handle, method, () => `sync ${formatPath(file)}`, pause)
      return handle
    }
    watch(fs, 'rename', (_from, to) => `name ${formatPath(to)}`)
    watch(fs, 'rm', (file) => `remove ${formatPath(file)}`)

    const page = webContents.getAllWebContents().find((contents) => contents.getURL() === 'storeproof://storage/')!
    const send = page.send.bind(page)
    const sendWithDelay = async (channel, request) => {
      // In birpc's frames, `m` is the method.
      if (request.m !== 'commit') return send(channel, request)
      steps.push('begin IndexedDB commit')
      await pause()
      page.ipc.prependOnceListener(channel, () => steps.push('end IndexedDB commit'))
      send(channel, request)
    }
    Object.assign(page, { send: sendWithDelay })
  })
  const steps = (): Promise<string[]> => app.electron.evaluate(() => globalThis.steps)
  return { steps, clear: () => app.electron.evaluate(() => void (globalThis.steps.length = 0)) }
}

/** Omits directory syncs on Windows, which does not support them. */
const filterForPlatform = (steps: string[]) =>
  steps.filter((step) => process.platform !== 'win32' || !step.endsWith('/'))

/** A screen with verdicts saves digests in the background, and these tests assert on the steps of a single save. */
const openScreenWithoutSaves = (app: App) => app.goTo('/data')

const saveSteps = [
  'write journal/*.segment',
  'sync journal/*.segment',
  'begin IndexedDB commit',
  'end IndexedDB commit',
]

test('the order of a write: attachment, journal, IndexedDB, then the response', async ({ app }) => {
  await openScreenWithoutSaves(app)
  const { gameId, runIds } = await addRuns(app, ['1.0.0'])
  const [runId] = runIds
  await attachFile(app, runId, 'first.txt', Buffer.from('creates the directory'))
  // Fills the segment, so that the next save opens a new, instrumented file handle.
  await writeNote(app, runId, generateNoise('large', 600_000), 'c29')
  const { steps, clear } = await watchWrites(app)

  await expect(writeNote(app, runId, 'rejected', 'no such case')).rejects.toThrow('no case')
  expect(await steps()).toEqual([])

  await attachFile(app, runId, 'output.txt', Buffer.from('paid once'))
  expect(await steps()).toEqual(
    filterForPlatform(['sync files/*.unfinished', 'name files/HASH', 'sync files/', 'sync journal/', ...saveSteps]),
  )

  // Otherwise the large note's digest would fill the new segment too.
  await writeNote(app, runId, 'short', 'c29')
  const notes = await openNotes(app, runId)
  // The run screen saves digests in the background. `runStatus` queues them, and a later save completes after them.
  await app.call('releases.runStatus', { runId })
  await app.call('plans.create', { gameId, plan: { title: 'Write barrier', cases: [] } })
  await clear()
  await app.electron.evaluate(() => void (globalThis.gate = new Promise((resolve) => (globalThis.openGate = resolve))))
  await notes.fill('blocked at the sync')
  try {
    await expect.poll(steps).toEqual(saveSteps.slice(0, 1))
    await expect(app.page.locator('[data-save-state]')).toHaveAttribute('data-save-state', 'saving')
  } finally {
    // The app cannot quit while the sync is blocked.
    await app.electron.evaluate(() => globalThis.openGate())
  }
  await app.waitUntilSaved()
  expect((await steps()).slice(0, saveSteps.length)).toEqual(saveSteps)
})

test('IndexedDB applies each change in one strict transaction', async ({ app }) => {
  await openScreenWithoutSaves(app)
  const [runId] = (await addRuns(app, ['1.0.0'])).runIds
  const evaluateInStoragePage = (code: string) =>
    app.electron.evaluate(({ webContents }, code) => {
      const page = webContents.getAllWebContents().find((contents) => contents.getURL() === 'storeproof://storage/')!
      const preloadWorld = 999
      return page.executeJavaScriptInIsolatedWorld(preloadWorld, [{ code }])
    }, code)
  await evaluateInStoragePage(`{
    globalThis.used = new Set()
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (...args) {
      used.add(this.transaction)
      return put.apply(this, args)
    }
    undefined
  }`)
  await writeNote(app, runId, 'one change')
  const transactions = await evaluateInStoragePage(
    '[...used].map((transaction) => [transaction.durability, ...transaction.objectStoreNames])',
  )
  expect(transactions).toEqual([['strict', 'meta', 'records', 'stretches']])
})

test('a snapshot is synced and named before anything older is removed', async ({ app }) => {
  const [runId] = (await addRuns(app, ['1.0.0'])).runIds
  const { steps } = await watchWrites(app)
  const getMaintenanceSteps = async () =>
    (await steps()).filter((step) => /journal\/\*\.(unfinished|snapshot)|^remove journal/.test(step))
  const snapshot = ['sync journal/*.unfinished', 'name journal/*.snapshot']
  for (let index = 0; !(await getMaintenanceSteps()).some((step) => step.startsWith('remove')); index++) {
    expect(index, 'expected a snapshot within 100 saves').toBeLessThan(100)
    await writeNote(app, runId, generateNoise(String(index), 900_000))
  }
  expect((await getMaintenanceSteps()).slice(0, 5)).toEqual([...snapshot, ...snapshot, 'remove journal/*.snapshot'])
})
