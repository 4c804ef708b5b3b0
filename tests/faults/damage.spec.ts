import fs from 'node:fs'
import { basename, join } from 'node:path'
import { createTemporaryDirectory, expect, launchApp, test } from '../support/app'
import {
  addWork,
  expectOpened,
  generateNoise,
  getIndexedDbDirectory,
  getJournalDirectory,
  getNotice,
  getRecoveryScreen,
  listFiles,
  overwriteMiddle,
  readAllRecords,
  readResult,
  removePath,
  writeNote,
} from './support'

// One workspace, made by the app in two sessions, is copied for each test to damage.
let templateDirectory: string
let runId: string
let expected: Awaited<ReturnType<typeof readAllRecords>>

test.beforeAll(async () => {
  templateDirectory = createTemporaryDirectory()
  const dataDirectory = join(templateDirectory, 'data')
  const first = await launchApp({ dataDirectory })
  const work = await addWork(first)
  runId = work.runId
  // A screen with verdicts saves digests, which would add to the count of saves after the backup.
  await first.goTo('/data')
  await expect.poll(() => first.call('data.listBackups'), { timeout: 60_000 }).toHaveLength(1)
  await first.close()
  fs.cpSync(getIndexedDbDirectory(dataDirectory), join(templateDirectory, 'earlier'), { recursive: true })

  const second = await launchApp({ dataDirectory })
  await second.startRun(work.planId, { release: '1.1.0' })
  await writeNote(second, runId, 'the last change')
  expected = await readAllRecords(second)
  await second.close()
})
test.afterAll(() => removePath(templateDirectory))

function copyTemplateInto(directory: string) {
  fs.cpSync(join(templateDirectory, 'data'), join(directory, 'data'), { recursive: true })
  return join(directory, 'data')
}

function expectSingle(files: string[]) {
  expect(files).toHaveLength(1)
  return files[0]
}

/** The long note is also in the search digest, which has its own blob file. */
const findResultsBlobFile = (dataDirectory: string) =>
  expectSingle(
    listFiles(getIndexedDbDirectory(dataDirectory), /\.blob/).filter((file) =>
      fs.readFileSync(file).includes('result/'),
    ),
  )

const listSegments = (dataDirectory: string) => listFiles(getJournalDirectory(dataDirectory), /\.segment$/)

const databaseFaults: Record<string, (dataDirectory: string) => void> = {
  deleted: (dataDirectory) => removePath(getIndexedDbDirectory(dataDirectory)),
  damaged: (dataDirectory) =>
    fs.writeFileSync(expectSingle(listFiles(getIndexedDbDirectory(dataDirectory), /MANIFEST/)), 'overwritten'),
  behind(dataDirectory) {
    removePath(getIndexedDbDirectory(dataDirectory))
    fs.cpSync(join(templateDirectory, 'earlier'), getIndexedDbDirectory(dataDirectory), { recursive: true })
  },
  'altered inside one blob file'(dataDirectory) {
    const file = findResultsBlobFile(dataDirectory)
    const bytes = fs.readFileSync(file)
    // Replaces one letter with another, so that the value still decodes.
    const letter = bytes.indexOf('a', bytes.length >> 1)
    fs.writeFileSync(file, bytes.fill('b', letter, letter + 1))
  },
  'missing one blob file': (dataDirectory) => removePath(findResultsBlobFile(dataDirectory)),
}

/** Each returns the file that it damaged. */
const journalFaults: Record<string, (dataDirectory: string) => string | void> = {
  'torn at its end'(dataDirectory) {
    const file = listSegments(dataDirectory).at(-1)!
    fs.truncateSync(file, fs.statSync(file).size - 20)
    return file
  },
  'damaged in the middle'(dataDirectory) {
    expect(listSegments(dataDirectory).length).toBeGreaterThan(1)
    overwriteMiddle(listSegments(dataDirectory)[0])
    return listSegments(dataDirectory)[0]
  },
  'damaged in its snapshot'(dataDirectory) {
    const file = expectSingle(listFiles(getJournalDirectory(dataDirectory), /\.snapshot$/))
    overwriteMiddle(file)
    return file
  },
  deleted: (dataDirectory) => removePath(getJournalDirectory(dataDirectory)),
}

for (const [fault, damage] of Object.entries(databaseFaults)) {
  test(`IndexedDB ${fault}: rebuilt without loss, with a notice`, async ({ directory, launch }) => {
    damage(copyTemplateInto(directory))
    const app = await launch()
    await expectOpened(app)
    expect(await readAllRecords(app)).toEqual(expected)
    await expect(getNotice(app, 'database')).toContainText('rebuilt from the journal')
    await writeNote(app, runId, 'after the repair')
    await app.close()

    // Without the journal, these reads succeed only if IndexedDB was repaired.
    removePath(getJournalDirectory(app.dataDirectory))
    const relaunched = await launch()
    await expectOpened(relaunched)
    expect((await readResult(relaunched, runId)).notes).toBe('after the repair')
    expect(await readResult(relaunched, runId, 'c29')).toEqual(expected.runs[1].results.at(-1))
  })
}

test('IndexedDB silently loses its older transactions: rebuilt without loss', async ({ directory, launch }) => {
  const dataDirectory = copyTemplateInto(directory)
  const first = await launch()
  // Chromium moves its log into a table file at 4 MB. Without CURRENT it ignores that file, and keeps the new log.
  for (let index = 0; listFiles(getIndexedDbDirectory(dataDirectory), /\.ldb$/).length === 0; index++) {
    expect(index, 'expected a table file within 500 saves').toBeLessThan(500)
    await writeNote(first, runId, generateNoise(String(index), 50_000))
  }
  await writeNote(first, runId, 'in the new log')
  const before = await readAllRecords(first)
  await first.close()
  removePath(expectSingle(listFiles(getIndexedDbDirectory(dataDirectory), /CURRENT$/)))

  const app = await launch()
  expect(await readAllRecords(app)).toEqual(before)
  await expect(getNotice(app, 'database')).toBeVisible()
})

for (const [fault, damage] of Object.entries(journalFaults)) {
  test(`the journal ${fault}: repaired from IndexedDB, and nothing is deleted`, async ({ directory, launch }) => {
    const dataDirectory = copyTemplateInto(directory)
    const damaged = damage(dataDirectory)
    const damagedBytes = damaged && fs.readFileSync(damaged)
    const app = await launch()
    await expect(getNotice(app, 'journal')).toContainText('written anew from the database')
    expect(await readAllRecords(app)).toEqual(expected)
    await app.close()
    if (damaged) {
      const quarantinedFile = expectSingle(
        listFiles(join(dataDirectory, 'set-aside')).filter((file) => basename(file) === basename(damaged)),
      )
      expect(fs.readFileSync(quarantinedFile).equals(damagedBytes)).toBe(true)
    }

    // Without IndexedDB, these reads succeed only if the journal was repaired.
    removePath(getIndexedDbDirectory(dataDirectory))
    const relaunched = await launch()
    await expectOpened(relaunched)
    expect(await readAllRecords(relaunched)).toEqual(expected)
  })
}

test('nothing damaged: nothing is repaired', async ({ directory, launch }) => {
  const dataDirectory = copyTemplateInto(directory)
  const temporaryFile = join(getJournalDirectory(dataDirectory), 'killed.unfinished')
  fs.writeFileSync(temporaryFile, '')
  const app = await launch()
  expect(await readAllRecords(app)).toEqual(expected)
  // Removing temporary files is the last step of the journal's verification.
  await expect.poll(() => fs.existsSync(temporaryFile)).toBe(false)
  expect((await app.call('data.getState')).notices).toEqual([])
  expect(fs.existsSync(join(dataDirectory, 'set-aside'))).toBe(false)
})

test('both damaged: the newest good backup is offered, with what it lacks', async ({ directory, launch }) => {
  const dataDirectory = copyTemplateInto(directory)
  databaseFaults['missing one blob file'](dataDirectory)
  journalFaults.deleted(dataDirectory)
  const backup = expectSingle(listFiles(join(dataDirectory, 'backups')))
  fs.writeFileSync(
    join(dataDirectory, 'backups', '2999-01-01T000000.000Z-automatic-8.storeproof-backup'),
    'newer, but damaged',
  )

  const app = await launch()
  const candidate = getRecoveryScreen(app).getByRole('region', { name: 'The newest good backup' })
  await expect(candidate).toContainText('1 game, 2 plans, 1 run')
  await expect(candidate).toContainText('It lacks at least 2 later changes.')
  await app.page.keyboard.press('Escape')
  await candidate.getByRole('button', { name: 'Restore' }).click()
  await expect(getNotice(app, 'recovered')).toBeVisible()
  expect((await readResult(app, runId)).notes).toBe('중복 jobId 똠')
  expect(listFiles(join(dataDirectory, 'set-aside'), /MANIFEST/)).toHaveLength(1)
  expect(fs.existsSync(backup)).toBe(true)
})

test('both damaged at the end: the salvaged data is offered too, with the number of missing changes', async ({
  directory,
  launch,
}) => {
  const dataDirectory = copyTemplateInto(directory)
  databaseFaults.deleted(dataDirectory)
  const torn = journalFaults['torn at its end'](dataDirectory)!

  // Quitting without a choice must not turn the data loss into an empty workspace.
  const undecided = await launch()
  await expect(getRecoveryScreen(undecided)).toBeVisible()
  await undecided.close()

  const app = await launch()
  const backup = getRecoveryScreen(app).getByRole('region', { name: 'The newest good backup' })
  await expect(backup.locator('[data-effect=removed]')).toContainText('1.1.0 · 보상 지급')
  const salvage = getRecoveryScreen(app).getByRole('region', { name: 'What could be salvaged' })
  await expect(salvage).toContainText('It lacks at least 1 later change.')
  await salvage.getByRole('button', { name: 'Restore' }).click()
  await expect(getNotice(app, 'recovered')).toBeVisible()
  expect((await readAllRecords(app)).runs).toHaveLength(2)
  expect(listFiles(join(dataDirectory, 'set-aside')).map((file) => basename(file))).toContain(basename(torn))
})

test('both damaged and no backup: the workspace starts empty only on request', async ({ directory, launch }) => {
  const dataDirectory = copyTemplateInto(directory)
  for (const part of [
    getIndexedDbDirectory(dataDirectory),
    getJournalDirectory(dataDirectory),
    join(dataDirectory, 'backups'),
  ])
    removePath(part)
  const app = await launch()
  await expect(getRecoveryScreen(app)).toContainText('no good backup')
  const reloaded = app.page.waitForEvent('load')
  await getRecoveryScreen(app).getByRole('button', { name: 'Start empty' }).click()
  await reloaded
  await app.addGame()
  expect(await app.call('games.list')).toHaveLength(1)
})
