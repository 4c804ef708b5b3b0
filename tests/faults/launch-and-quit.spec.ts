import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test, type App } from '../support/app'
import { addRuns, expectStartupError, listFiles, openNotes, readResult, spawnApp } from './support'

test('a second instance passes its file to the first and focuses it', async ({ app, directory }) => {
  await app.addGame()
  const file = join(directory, '넘겨준 계획.yaml')
  fs.writeFileSync(file, 'title: Handed over\ncases:\n  - id: a\n    title: First\n    steps: []\n')
  // A test display may have no window manager to grant focus, so the test records the request.
  await app.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    const focus = window.focus.bind(window)
    window.focus = () => {
      globalThis.wasFocused = true
      focus()
    }
  })

  expect(await spawnApp({ dataDirectory: app.dataDirectory, args: [file] }).exited).toEqual([0, null])
  await expect(app.page.getByText('Handed over').first()).toBeVisible()
  expect(await app.electron.evaluate(() => globalThis.wasFocused)).toBe(true)
  expect((await app.call('data.getState')).notices).toEqual([])
})

test('data in a newer format is rejected with a message, and is not modified', async ({ launch }) => {
  const app = await launch()
  await addRuns(app, ['1.0.0'])
  await app.close()
  fs.writeFileSync(join(app.dataDirectory, 'format.json'), '{"format":99}')
  const listFileStats = () =>
    listFiles(app.dataDirectory).map((file) => [file, fs.statSync(file).mtimeMs, fs.statSync(file).size])
  const before = listFileStats()

  await expectStartupError(app.dataDirectory, 'saved by a newer Storeproof (format 99')
  expect(listFileStats()).toEqual(before)
})

const quitMethods: Record<string, (app: App) => Promise<unknown>> = {
  quitting: (app) => app.electron.evaluate(({ app }) => app.quit()),
  'closing the window': (app) =>
    app.electron.evaluate(({ app, BrowserWindow }) => {
      // macOS keeps an app open without windows.
      if (process.platform === 'darwin') app.once('window-all-closed', () => app.quit())
      BrowserWindow.getAllWindows()[0].close()
    }),
}

for (const [methodName, quit] of Object.entries(quitMethods)) {
  test(`${methodName} in the middle of typing saves the text, its unfinished syllable too`, async ({ launch }) => {
    const app = await launch()
    const [runId] = (await addRuns(app, ['1.0.0'])).runIds
    const notes = await openNotes(app, runId)
    // A slow disk, so that the text is certain to be unsaved when the quit comes.
    await app.electron.evaluate(async () => {
      const handle = await process.getBuiltinModule('node:fs/promises').open(process.execPath)
      const prototype = Object.getPrototypeOf(handle)
      const { datasync } = prototype
      await handle.close()
      const quitting = new Promise((resolve) => (globalThis.unblockDisk = resolve))
      prototype.datasync = function () {
        return quitting.then(() => datasync.call(this))
      }
    })
    await app.electron.evaluate(({ app }) => void app.once('will-quit', () => setTimeout(globalThis.unblockDisk, 300)))
    await notes.pressSequentially('typing 안')
    const input = await app.page.context().newCDPSession(app.page)
    await input.send('Input.imeSetComposition', { text: '녕', selectionStart: 1, selectionEnd: 1 })
    await expect(app.page.locator('[data-save-state]')).toHaveAttribute('data-save-state', 'saving')

    await Promise.all([app.electron.waitForEvent('close'), quit(app)])
    expect((await readResult(await launch(), runId)).notes).toBe('typing 안녕')
  })
}
