import fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import { findFilesContaining } from '../../main/features/erasure/erasure.testing'
import { expect, test, type App } from '../support/app'
import {
  addRuns,
  attachFile,
  expectOpened,
  generateNoise,
  getJournalDirectory,
  killApp,
  readResult,
  writeNote,
} from './support'

const roundCount = Math.max(4, Math.ceil(Number(process.env.FAULT_ROUNDS ?? 9) / 4))
const seed = process.env.FAULT_SEED ?? '1'

const getRandomDelayMs = (round: number, limit: number) =>
  Buffer.from(generateNoise(`${seed} ${round}`, 8), 'base64').readUInt32BE() % limit

/** Resolves at the first change to a file in `directory` whose name matches `pattern`. */
function waitForFileEvent(directory: string, pattern: RegExp) {
  return new Promise<void>((resolve) => {
    const watcher = fs.watch(directory, (_event, name) => {
      if (!pattern.test(name ?? '')) return
      watcher.close()
      resolve()
    })
  })
}

/** Stores a copy of the current data under an automatic backup's name, without the 15-minute wait. */
async function addAutomaticBackup(app: App, round: number) {
  const time = new Date().toISOString().replaceAll(':', '')
  const file = join(app.dataDirectory, 'backups', `${time}-automatic-${round}.storeproof-backup`)
  await app.chooseToSaveAs(file)
  await app.call('data.backUpEverything')
  return file
}

test(`SIGKILL during an erasure leaves it complete or not begun, in ${roundCount} rounds`, async ({ launch }) => {
  test.setTimeout(60_000 + roundCount * 60_000)
  let app = await launch()
  const dataDirectory = app.dataDirectory
  const { planId, runIds } = await addRuns(app, ['writer', 'large'])
  const [writerId, largeId] = runIds
  // Makes each stage last long enough for the kill to interrupt it.
  const largeNote = generateNoise('large', 3_000_000)
  await writeNote(app, largeId, largeNote)
  const sharedFile = Buffer.from(generateNoise('shared', 1000))
  await attachFile(app, writerId, 'shared.txt', sharedFile)
  const stages: [name: string, waitForStage: () => Promise<unknown>, maxDelayMs: number][] = [
    ['commit', async () => {}, 100],
    ['backup rewrite', () => waitForFileEvent(join(dataDirectory, 'backups'), /\.unfinished$/), 60],
    ['journal compaction', () => waitForFileEvent(getJournalDirectory(dataDirectory), /\.unfinished$/), 30],
    ['IndexedDB rebuild', () => waitForFileEvent(getJournalDirectory(dataDirectory), /\.snapshot$/), 300],
  ]
  const outcomes: { stage: string; outcome: string }[] = []
  let savedCount = 0

  for (let round = 0; round < roundCount; round++) {
    const [stage, waitForStage, maxDelayMs] = stages[round % stages.length]
    const runId = await app.startRun(planId)
    const note = generateNoise(`note ${round}`, 24)
    const file = generateNoise(`file ${round}`, 24)
    await writeNote(app, runId, note)
    const backupFile = await addAutomaticBackup(app, round)
    await attachFile(app, runId, 'own.txt', Buffer.from(file))
    await attachFile(app, runId, 'shared.txt', sharedFile)
    await app.call('trash.set', { kind: 'run', id: runId, trashed: true })
    const findSecrets = () => [note, file].flatMap((secret) => findFilesContaining(dataDirectory, secret))
    const { previewId } = await app.call('data.previewErasure', { target: { kind: 'run', id: runId } })

    let isKilled = false
    const ignoreAfterKill = (error: unknown) => {
      if (!isKilled) throw error
    }
    const writeUntilKilled = async () => {
      for (;;) {
        await app.call('runs.edit', {
          runId: writerId,
          edits: [{ caseId: 'c0', edit: { kind: 'addSeconds', seconds: 1 } }],
        })
        savedCount++
      }
    }
    const stageReached = waitForStage()
    const writing = writeUntilKilled().catch(ignoreAfterKill)
    const erasing = app.call('data.erase', { previewId }).catch(ignoreAfterKill)
    await Promise.race([stageReached, writing])
    await sleep(getRandomDelayMs(round, maxDelayMs))
    isKilled = true
    await killApp(app)
    await Promise.all([writing, erasing])
    const hadCopies = findSecrets().length > 0

    app = await launch()
    await expectOpened(app)
    await expect.poll(() => app.call('data.isErasurePending'), { timeout: 60_000 }).toBe(false)
    const label = `round ${round + 1}, killed during the ${stage}`
    const backupText = gunzipSync(fs.readFileSync(backupFile)).toString()
    if ((await app.call('trash.list')).some(({ id }) => id === runId)) {
      expect(stage, 'a later stage comes after the commit').toBe('commit')
      const { notes, attachments } = await readResult(app, runId)
      expect(notes, label).toBe(note)
      expect(await app.call('runs.missingFiles', { hashes: attachments.map(({ hash }) => hash) }), label).toEqual([])
      expect(backupText.includes(note), label).toBe(true)
      outcomes.push({ stage, outcome: 'not begun' })
    } else {
      expect(findSecrets(), label).toEqual([])
      outcomes.push({ stage, outcome: hadCopies ? 'completed at launch' : 'no copy left at the kill' })
    }

    const { seconds, attachments } = await readResult(app, writerId)
    expect([savedCount, savedCount + 1], label).toContain(seconds)
    savedCount = seconds
    expect(await app.call('runs.missingFiles', { hashes: [attachments[0].hash] }), label).toEqual([])
    expect((await readResult(app, largeId)).notes === largeNote, label).toBe(true)
    expect(backupText.includes(largeNote), label).toBe(true)
    for (const { name } of await app.call('data.listBackups')) {
      expect((await app.call('data.previewBackup', { name })).counts.run, label).toBeGreaterThanOrEqual(2)
    }
  }

  console.table(outcomes)
  expect(outcomes.map(({ outcome }) => outcome)).toContain('completed at launch')
})
