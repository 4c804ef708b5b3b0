import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test as base, type App } from '../support/app'
import { generateScreenshot } from '../support/screenshot'
import {
  addRuns,
  attachFile,
  expectOpened,
  expectStartupError,
  generateNoise,
  getIndexedDbDirectory,
  getNotice,
  killApp,
  openNotes,
  readAllRecords,
  readResult,
  removePath,
  writeNote,
} from './support'

const isRoot = process.getuid?.() === 0

/** `hasSmallDisk` is whether a 48 MB tmpfs could be mounted on the data directory, which requires root on Linux. */
const test = base.extend<{ hasSmallDisk: boolean }>({
  async hasSmallDisk({ directory }, use) {
    const dataDirectory = join(directory, 'data')
    fs.mkdirSync(dataDirectory)
    const isMounted =
      isRoot && spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=48m', 'tmpfs', dataDirectory]).status === 0
    await use(isMounted)
    if (isMounted) execFileSync('umount', ['--lazy', dataDirectory])
  },
  // Confirms the quit dialog, so that a test that fails with unsaved changes does not block on it.
  launch: ({ launch }, use) =>
    use(async (options) => {
      const app = await launch(options)
      await expectOpened(app)
      await app.electron.evaluate(({ dialog }) => void (dialog.showMessageBox = async () => ({ response: 1 })))
      return app
    }),
})

/** Returns a function that frees the space. */
function fillDisk(dataDirectory: string) {
  const filler = join(dataDirectory, 'filler')
  expect(() => fs.writeFileSync(filler, Buffer.alloc(64 * 2 ** 20))).toThrow('ENOSPC')
  return () => removePath(filler)
}

/** Simulates a full disk without a tmpfs: main's writes store half their bytes, then fail with ENOSPC. */
async function failWrites(app: App) {
  await app.electron.evaluate(async () => {
    const handle = await process.getBuiltinModule('node:fs/promises').open(process.execPath)
    const prototype = Object.getPrototypeOf(handle)
    const { write } = prototype
    await handle.close()
    prototype.write = async function (bytes, offset, length, position) {
      await write.call(this, bytes, offset, length >> 1, position)
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' })
    }
    globalThis.restoreWrites = () => void (prototype.write = write)
  })
  return () => app.electron.evaluate(() => globalThis.restoreWrites())
}

/** Returns a function that makes `directory` writable again. */
async function makeReadOnly(app: App, directory: string) {
  execFileSync('chmod', ['-R', 'a+rX,a-w', directory])
  // Root ignores permissions, so the app switches its effective user to nobody.
  if (isRoot) await app.electron.evaluate(() => process.seteuid(65534))
  const probe = app.electron.evaluate(
    (_electron, file) => process.getBuiltinModule('node:fs').writeFileSync(file, ''),
    join(app.dataDirectory, 'probe'),
  )
  await expect(probe).rejects.toThrow('EACCES')
  return async () => {
    if (isRoot) await app.electron.evaluate(() => process.seteuid(0))
    execFileSync('chmod', ['-R', 'u+w', directory])
  }
}

/** Longer than the unused space in a file's last block. */
const noteText = `디스크 ${generateNoise('typed', 10_000)}`

async function expectUnsavedUntilWritable(
  app: App,
  runId: string,
  cause: string,
  restoreWrites: () => unknown,
  text = noteText,
) {
  const notes = await openNotes(app, runId)
  await notes.fill(text)
  await expect(app.page.locator('[data-save-state]')).toHaveAttribute('data-save-state', 'notSaved')
  await expect(app.page.getByRole('alert')).toContainText(cause)
  await app.goTo('/data')
  await expect(await openNotes(app, runId)).toHaveValue(text)

  await restoreWrites()
  await app.waitUntilSaved()
  await expect(app.page.getByRole('alert')).toHaveCount(0)
}

test('disk full: the change shows as not saved, is retained, and is saved once space is freed', async ({
  hasSmallDisk,
  launch,
}) => {
  const app = await launch()
  const [runId] = (await addRuns(app, ['1.0.0'])).runIds
  const restoreWrites = hasSmallDisk ? fillDisk(app.dataDirectory) : await failWrites(app)
  await expectUnsavedUntilWritable(app, runId, 'the disk is full', restoreWrites)
  await app.close()

  removePath(getIndexedDbDirectory(app.dataDirectory))
  const relaunched = await launch()
  expect((await readResult(relaunched, runId)).notes).toBe(noteText)
  expect((await relaunched.call('data.getState')).notices, 'the failed appends left no trace').toEqual(['database'])
})

test('disk full: an attachment is retained, and is saved once space is freed', async ({ hasSmallDisk, launch }) => {
  test.skip(!hasSmallDisk, 'Needs a file system of its own.')
  const app = await launch()
  const [runId] = (await addRuns(app, ['1.0.0'])).runIds
  await openNotes(app, runId)
  const restoreWrites = fillDisk(app.dataDirectory)
  const attached = attachFile(app, runId, 'Studio.png', generateScreenshot(1))
  await expect(app.page.getByRole('alert')).toContainText('the disk is full')
  await expect(app.page.getByRole('button', { name: 'Studio.png', exact: true }).locator('img')).toBeVisible()
  restoreWrites()
  await attached
  const [{ hash }] = (await readResult(app, runId)).attachments
  expect(fs.readFileSync(join(app.dataDirectory, 'files', hash)).equals(generateScreenshot(1))).toBe(true)
})

test('directory read-only: the change shows as not saved, is retained, and is saved later', async ({
  directory,
  launch,
}) => {
  test.skip(process.platform === 'win32', 'A directory’s read-only flag does not stop writes on Windows.')
  const app = await launch()
  // A screen with verdicts would save digests after the note below, and so open the next segment.
  await app.goTo('/data')
  const [runId] = (await addRuns(app, ['1.0.0'])).runIds
  // An open file stays writable, so this fills the segment: the next save needs a new one.
  await writeNote(app, runId, generateNoise('large', 600_000), 'c29')
  await expectUnsavedUntilWritable(app, runId, 'permission was denied', await makeReadOnly(app, directory))
  await app.close()
  expect((await readResult(await launch(), runId)).notes).toBe(noteText)
})

test('directory read-only with an open journal segment: the IndexedDB failure is shown promptly', async ({
  directory,
  launch,
}) => {
  test.skip(process.platform === 'win32', 'A directory’s read-only flag does not stop writes on Windows.')
  const app = await launch()
  const [runId] = (await addRuns(app, ['1.0.0'])).runIds
  // The open segment stays writable, but IndexedDB needs a new blob file for a value over 64 KB.
  const largeNote = generateNoise('blob', 100_000)
  await expectUnsavedUntilWritable(
    app,
    runId,
    'the database cannot be written',
    await makeReadOnly(app, directory),
    largeNote,
  )
  await app.close()
  expect((await readResult(await launch(), runId)).notes).toBe(largeNote)
})

test('disk full at launch with IndexedDB gone: everything can be read and backed up', async ({
  hasSmallDisk,
  directory,
  launch,
}) => {
  test.skip(!hasSmallDisk, 'Needs a file system of its own.')
  const first = await launch()
  const [runId] = (await addRuns(first, ['1.0.0'])).runIds
  const before = await readAllRecords(first)
  await first.close()
  removePath(getIndexedDbDirectory(first.dataDirectory))
  const restoreWrites = fillDisk(first.dataDirectory)

  const app = await launch()
  expect(await readAllRecords(app)).toEqual(before)
  const file = join(directory, 'elsewhere.storeproof-backup')
  await expectUnsavedUntilWritable(app, runId, 'the disk is full', async () => {
    await app.chooseToSaveAs(file)
    await app.call('data.backUpEverything')
    restoreWrites()
  })
  await app.close()
  expect((await readResult(await launch(), runId)).notes).toBe(noteText)

  const other = await launch({ dataDirectory: join(directory, 'other') })
  await other.chooseToOpen(file)
  const reloaded = other.page.waitForEvent('load')
  other.call('data.restore', { offerId: (await other.call('data.previewFile')).id }).catch(() => {})
  await reloaded
  expect((await readResult(other, runId)).notes, 'the backup holds the change that was not saved').toBe(noteText)
})

test('disk full at launch and IndexedDB unavailable: saves go to the journal only', async ({
  hasSmallDisk,
  launch,
}) => {
  test.skip(!hasSmallDisk, 'Needs a file system of its own.')
  const first = await launch()
  const [runId] = (await addRuns(first, ['1.0.0'])).runIds
  await first.close()
  // Also deletes Chromium's list of stores. If it cannot recreate that list, IndexedDB fails until the next launch.
  removePath(join(first.dataDirectory, 'Partitions'))
  const restoreWrites = fillDisk(first.dataDirectory)

  const app = await launch()
  await expectUnsavedUntilWritable(app, runId, 'the disk is full', restoreWrites)
  await expect(getNotice(app, 'journalAlone')).toBeVisible()
  await killApp(app)

  const relaunched = await launch()
  await expect(getNotice(relaunched, 'database')).toBeVisible()
  expect((await readResult(relaunched, runId)).notes).toBe(noteText)
})

test('directory read-only at launch: the app shows a startup error', async ({ hasSmallDisk, directory }) => {
  test.skip(
    process.platform !== 'linux' || (isRoot && !hasSmallDisk),
    'Needs a directory in which the single-instance lock cannot be created.',
  )
  const dataDirectory = join(directory, 'data')
  if (hasSmallDisk) execFileSync('mount', ['-o', 'remount,ro', dataDirectory])
  else fs.chmodSync(dataDirectory, 0o555)
  expect(() => fs.writeFileSync(join(dataDirectory, 'probe'), '')).toThrow(/EROFS|EACCES/)
  await expectStartupError(dataDirectory, hasSmallDisk ? 'the folder is read-only' : 'permission was denied')
})

test('quitting with changes that cannot be saved asks for confirmation', async ({ app }) => {
  const [runId] = (await addRuns(app, ['1.0.0'])).runIds
  const restoreWrites = await failWrites(app)
  await (await openNotes(app, runId)).fill('not saved yet')
  await expect(app.page.getByRole('alert')).toContainText('the disk is full')

  const reopened = app.electron.waitForEvent('window')
  const question = await app.electron.evaluate(
    ({ app, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBox = async ({ message, defaultId }) => (resolve(message), { response: defaultId })
        app.quit()
      }),
  )
  expect(question).toContain('not saved')
  const page = await reopened
  await expect(page.getByRole('textbox', { name: 'Notes' })).toHaveValue('not saved yet')
  await restoreWrites()
  await expect(page.locator('[data-save-state]')).toHaveAttribute('data-save-state', 'saved')
})
