import fs from 'node:fs'
import { join } from 'node:path'
import { addWork, getNotice, readAllRecords, readResult, writeNote } from '../faults/support'
import { expect, test, type App } from '../support/app'

const getButton = (app: App, name: string) => app.page.getByRole('button', { name, exact: true })

test('Back up everything moves a workspace to a new computer, attachments included', async ({
  app,
  launch,
  directory,
}) => {
  const { runId } = await addWork(app)
  const file = join(directory, '내 백업.storeproof-backup')
  await app.goTo('/data')
  await app.chooseToSaveAs(file)
  await getButton(app, 'Back up everything…').click()
  await expect(app.page.getByText('Backed up to 내 백업.storeproof-backup')).toBeVisible()

  const other = await launch({ dataDirectory: join(directory, 'other') })
  await other.goTo('/data')
  await other.chooseToOpen(file)
  await getButton(other, 'Restore from a file…').click()
  await expect(other.page.getByRole('dialog')).toContainText('1 game, 2 plans, 1 run, 1 attached file')
  expect(await other.call('games.list')).toEqual([])
  await getButton(other, 'Restore').click()
  await expect(getNotice(other, 'restored')).toBeVisible()
  expect(await readAllRecords(other)).toEqual(await readAllRecords(app))

  const [{ hash, name }] = (await readResult(other, runId)).attachments
  await other.chooseToSaveAs(join(directory, name))
  await other.call('runs.saveAttachment', { hash, name })
  expect(fs.readFileSync(join(directory, name), 'utf8')).toBe('paid once')
})

test('a restore previews what it changes, and can be reverted', async ({ app, directory }) => {
  const { runId, planId } = await addWork(app)
  const file = join(directory, 'earlier.storeproof-backup')
  await app.chooseToSaveAs(file)
  await app.call('data.backUpEverything')
  await writeNote(app, runId, 'written later')
  await app.startRun(planId, { release: '2.0.0' })
  const currentRecords = await readAllRecords(app)

  await app.goTo('/data')
  await app.chooseToOpen(file)
  await getButton(app, 'Restore from a file…').click()
  await expect(app.page.locator('[data-effect=removed]')).toContainText('2.0.0')
  await expect(app.page.locator('[data-effect=reverted]')).toContainText('1.0.0')
  await getButton(app, 'Restore').click()
  await expect(getNotice(app, 'restored')).toBeVisible()
  expect((await readAllRecords(app)).runs).toHaveLength(1)

  await app.page.getByRole('row', { name: 'Before a restore' }).getByRole('button').click()
  await expect(app.page.locator('[data-effect=returned]')).toContainText('2.0.0')
  await getButton(app, 'Restore').click()
  await expect(app.page.getByRole('row', { name: 'Before a restore' })).toHaveCount(2)
  expect(await readAllRecords(app)).toEqual(currentRecords)
})

test('a file that is not a backup is rejected; the data directory and the log can be shown', async ({
  app,
  directory,
}) => {
  const file = join(directory, 'notes.storeproof-backup')
  fs.writeFileSync(file, 'just text')
  await app.goTo('/data')
  await app.chooseToOpen(file)
  await getButton(app, 'Restore from a file…').click()
  await expect(app.page.getByText('notes.storeproof-backup is not a Storeproof backup')).toBeVisible()

  await app.electron.evaluate(({ shell }) => {
    globalThis.openedPaths = []
    const recordPath = async (path) => {
      globalThis.openedPaths.push(path)
      return ''
    }
    Object.assign(shell, { openPath: recordPath, showItemInFolder: recordPath })
  })
  await getButton(app, 'Open data folder').click()
  await getButton(app, 'Show log file').click()
  const logFile = join(app.dataDirectory, 'logs', 'storeproof.log')
  await expect.poll(() => app.electron.evaluate(() => globalThis.openedPaths)).toEqual([app.dataDirectory, logFile])
  expect(fs.readFileSync(logFile, 'utf8')).toMatch(/Storeproof \d.*Electron \d/)
})
