import fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, type App } from '../support/app'
import {
  addRuns,
  expectOpened,
  generateNoise,
  getIndexedDbDirectory,
  getJournalDirectory,
  killApp,
  listFiles,
  removePath,
  writeNote,
} from './support'

const roundCount = Number(process.env.FAULT_ROUNDS ?? 9)
const seed = process.env.FAULT_SEED ?? '1'
const activities = ['writing', 'snapshotting', 'restoring'] as const

let drawCount = 0
function getRandomInteger(limit: number) {
  const noise = generateNoise(`${seed} ${drawCount}`, 8)
  drawCount++
  return Buffer.from(noise, 'base64').readUInt32BE() % limit
}

/** One writer to one run. Its changes are numbered, so what is stored shows how many were applied. */
interface Writer {
  runId: string
  sentCount: number
  acknowledgedCount: number
}

/** Each change touches two results, the history and the run's own record. */
async function writeNext(app: App, writer: Writer, size: number) {
  writer.sentCount++
  const changeNumber = writer.sentCount
  await app.call('runs.edit', {
    runId: writer.runId,
    edits: [
      { caseId: 'c0', edit: { kind: 'addSeconds', seconds: 1 } },
      { caseId: 'c29', edit: { kind: 'notes', text: `${changeNumber} ${generateNoise(String(changeNumber), size)}` } },
      { caseId: 'c29', edit: { kind: 'mark', status: changeNumber % 2 ? 'failed' : 'passed' } },
    ],
  })
  writer.acknowledgedCount = changeNumber
}

/** Returns the number of changes in the run, after asserting that each was applied atomically and once. */
async function countApplied(app: App, runId: string): Promise<number> {
  const { record, results } = await app.call('runs.open', { runId })
  const history = await app.call('runs.history', { runId })
  const [first, last] = ['c0', 'c29'].map((id) => results.find(({ caseId }) => caseId === id))
  const [changeNumber, text] = last.notes.split(' ')
  expect(text === generateNoise(changeNumber, text.length), 'the note is complete').toBe(true)
  expect({
    seconds: first.seconds,
    marks: history.filter(({ what }) => what.en.startsWith('Case:')).length,
    historyLength: record.historyLength,
    failed: record.summary.counts.failed,
  }).toEqual({ seconds: +changeNumber, marks: +changeNumber, historyLength: history.length, failed: +changeNumber % 2 })
  return +changeNumber
}

/** Resolves when a new file whose name matches `pattern` is created in `directory`, or renamed into it. */
function waitForNewFile(directory: string, pattern: RegExp) {
  const before = new Set(fs.readdirSync(directory))
  return new Promise<void>((resolve) => {
    const watcher = fs.watch(directory, (_event, name) => {
      if (!name || before.has(name) || !pattern.test(name)) return
      watcher.close()
      resolve()
    })
  })
}

const listTemporaryFiles = (dataDirectory: string) => listFiles(getJournalDirectory(dataDirectory), /\.unfinished$/)

const isTorn = (dataDirectory: string) =>
  listFiles(getJournalDirectory(dataDirectory), /\.segment$/).some((file) =>
    /[^\n]/.test(fs.readFileSync(file, 'utf8').slice(-1)),
  )

async function killWhileWriting(app: App, writers: Writer[], size: number, waitForKillTime: () => Promise<unknown>) {
  await writeNext(app, writers[0], size)
  let isKilled = false
  const killTime = waitForKillTime()
  const writing = writers.map(async (writer) => {
    try {
      for (;;) await writeNext(app, writer, getRandomInteger(size) + 1)
    } catch (error) {
      if (!isKilled) throw error
    }
  })
  await Promise.race([killTime, ...writing])
  isKilled = true
  await killApp(app)
  await Promise.all(writing)
}

/** Returns each writer's change count in the backup, which differs from its current count. */
async function killWhileRestoring(app: App, writers: Writer[], file: string) {
  const backupCounts = writers.map(({ acknowledgedCount }) => acknowledgedCount)
  await app.chooseToSaveAs(file)
  await app.call('data.backUpEverything')
  for (const writer of writers) await writeNext(app, writer, 100)
  await app.chooseToOpen(file)
  const candidate = await app.call('data.previewFile')

  const backups = join(app.dataDirectory, 'backups')
  fs.mkdirSync(backups, { recursive: true })
  const stages = [
    () => waitForNewFile(backups, /\.unfinished$/),
    () => waitForNewFile(getJournalDirectory(app.dataDirectory), /\.unfinished$/),
    () => waitForNewFile(getJournalDirectory(app.dataDirectory), /\.snapshot$/),
  ]
  const killTime = stages[getRandomInteger(stages.length)]()
  app.call('data.restore', { offerId: candidate.id }).catch(() => {})
  await killTime
  await sleep(getRandomInteger(60))
  await killApp(app)
  return backupCounts
}

test(`SIGKILL at a random time loses no acknowledged change, in ${roundCount} rounds`, async ({
  launch,
  directory,
}) => {
  test.setTimeout(60_000 + roundCount * 60_000)
  const counts = new Map<string, number>()
  const incrementCount = (label: string, increment = 1) => counts.set(label, (counts.get(label) ?? 0) + increment)

  let app = await launch()
  const dataDirectory = app.dataDirectory
  const { runIds } = await addRuns(app, ['1', '2', '3', '4', 'ballast'])
  // Makes a snapshot or a restore last long enough for the kill to interrupt it.
  await writeNote(app, runIds.pop()!, generateNoise('ballast', 3_000_000))
  const writers = runIds.map((runId) => ({ runId, sentCount: 0, acknowledgedCount: 0 }))
  for (const writer of writers) await writeNext(app, writer, 100)
  const countAcknowledged = () => writers.reduce((sum, { acknowledgedCount }) => sum + acknowledgedCount, 0)

  for (let round = 0; round < roundCount; round++) {
    const activity = activities[round % activities.length]
    const savedBefore = countAcknowledged()
    const temporaryFilesBefore = listTemporaryFiles(dataDirectory)
    let backupCounts: number[] | undefined
    incrementCount(`kills while ${activity}`)

    if (activity === 'writing') {
      await killWhileWriting(app, writers, 20_000, () => sleep(getRandomInteger(400)))
      // Each replica must contain every saved change by itself. A torn journal without IndexedDB is a different fault.
      const getDeletedDirectory = [getIndexedDbDirectory, getJournalDirectory, undefined][
        (round / activities.length) % 3
      ]
      if (getDeletedDirectory && !isTorn(dataDirectory)) {
        removePath(getDeletedDirectory(dataDirectory))
        incrementCount(
          `of those, also with ${getDeletedDirectory === getJournalDirectory ? 'the journal' : 'IndexedDB'} deleted`,
        )
      }
    } else if (activity === 'snapshotting') {
      const waitForSnapshotStart = () =>
        waitForNewFile(getJournalDirectory(dataDirectory), /\.unfinished$/).then(() => sleep(getRandomInteger(50)))
      await killWhileWriting(app, writers, 400_000, waitForSnapshotStart)
      if (listTemporaryFiles(dataDirectory).some((file) => !temporaryFilesBefore.includes(file)))
        incrementCount('interrupted snapshots')
    } else {
      backupCounts = await killWhileRestoring(app, writers, join(directory, 'all.storeproof-backup'))
    }
    incrementCount('changes shown as saved', countAcknowledged() - savedBefore)
    incrementCount(
      'changes in flight at a kill',
      writers.filter(({ sentCount, acknowledgedCount }) => sentCount > acknowledgedCount).length,
    )

    app = await launch()
    await expectOpened(app)
    const applied = []
    for (const { runId } of writers) applied.push(await countApplied(app, runId))
    const label = `round ${round + 1}, killed while ${activity}`

    if (backupCounts && applied[0] === backupCounts[0]) {
      expect(applied, label).toEqual(backupCounts)
      const kept = (await app.call('data.listBackups')).find(({ kind }) => kind === 'before-restore')
      const { differences } = await app.call('data.previewBackup', { name: kept.name })
      expect(differences, 'what the restore replaced was kept').toHaveLength(writers.length)
      incrementCount('restores committed')
    } else {
      for (const [index, { sentCount, acknowledgedCount }] of writers.entries()) {
        expect(applied[index], label).toBeGreaterThanOrEqual(acknowledgedCount)
        expect(applied[index], label).toBeLessThanOrEqual(sentCount)
      }
      if (backupCounts) incrementCount('restores not committed')
    }
    for (const [index, writer] of writers.entries()) {
      writer.sentCount = applied[index]
      writer.acknowledgedCount = applied[index]
    }
  }

  console.table(Object.fromEntries(counts))
  expect(counts.get('changes in flight at a kill')).toBeGreaterThan(0)
  expect(counts.get('interrupted snapshots')).toBeGreaterThan(0)
})
