import { randomUUID } from 'node:crypto'
import { callMain, expect, test, type App } from '../support/app'
import { addRuns, openNotes, readResult } from './support'

const createAddSecondEdit = (runId: string) => ({
  runId,
  edits: [{ caseId: 'c0', edit: { kind: 'addSeconds', seconds: 1 } }],
})

/**
 * Kills the storage page just before or after its next call of `method`. Returns a function that waits for its exit.
 */
async function crashStoragePageAt(app: App, method: string, when: 'before' | 'after') {
  await app.electron.evaluate(
    ({ webContents }, { method, when }) => {
      const page = webContents.getAllWebContents().find((contents) => contents.getURL() === 'storeproof://storage/')!
      globalThis.exitReason = new Promise((resolve) =>
        page.once('render-process-gone', (_event, { reason }) => resolve(reason)),
      )
      const crash = () => process.kill(page.getOSProcessId(), 'SIGKILL')
      const send = page.send.bind(page)
      page.send = (channel, request) => {
        // In birpc's frames, `m` is the method and `i` is the call's id.
        if (request.m !== method) return send(channel, request)
        if (when === 'before') return void crash()
        // The transaction completes, and its response never reaches the store.
        page.ipc.removeAllListeners(channel).on(channel, (_event, response) => {
          if (response.i === request.i) crash()
        })
        send(channel, request)
      }
    },
    { method, when },
  )
  return () => app.electron.evaluate(() => globalThis.exitReason)
}

test('the storage page restarts after a crash, and each pending call completes and applies once', async ({
  launch,
}) => {
  const app = await launch()
  const [runId] = (await addRuns(app, ['1.0.0'])).runIds
  for (const when of ['before', 'after'] as const) {
    const waitForExit = await crashStoragePageAt(app, 'commit', when)
    await Promise.all([
      app.call('runs.edit', createAddSecondEdit(runId)),
      app.call('runs.edit', createAddSecondEdit(runId)),
    ])
    expect(await waitForExit()).toBe('killed')
  }
  const waitForExit = await crashStoragePageAt(app, 'list', 'before')
  expect(await app.call('runs.history', { runId })).toHaveLength(1)
  expect(await waitForExit()).toBe('killed')
  expect((await readResult(app, runId)).seconds).toBe(4)
  expect((await app.call('data.getState')).notices).toEqual([])

  await app.close()
  expect((await readResult(await launch(), runId)).seconds).toBe(4)
})

test('a command that is sent twice applies once', async ({ app }) => {
  const [runId] = (await addRuns(app, ['1.0.0'])).runIds
  const id = randomUUID()
  const send = () => callMain(app.page, 'runs.edit', createAddSecondEdit(runId), id)
  await Promise.all([send(), send()])
  await send()
  expect((await readResult(app, runId)).seconds).toBe(1)
  await app.call('runs.edit', createAddSecondEdit(runId))
  expect((await readResult(app, runId)).seconds).toBe(2)
})

test('a window reloads after a crash, with its route and the typed text', async ({ app }) => {
  const [runId] = (await addRuns(app, ['1.0.0'])).runIds
  await (await openNotes(app, runId)).pressSequentially('before the crash')
  await app.waitUntilSaved()

  const reason = await app.electron.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    return new Promise((resolve) => webContents.once('render-process-gone', (_event, { reason }) => resolve(reason)))
  })
  expect(reason).toBe('killed')

  // Playwright cannot drive a page after it has crashed, so main reads it.
  const readTextAreas = () =>
    app.electron.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      if (webContents.isCrashed() || webContents.isLoading()) return []
      return webContents.executeJavaScript('[...document.querySelectorAll("textarea")].map(({ value }) => value)')
    })
  await expect.poll(readTextAreas).toContain('before the crash')
})
