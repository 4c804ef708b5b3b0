import * as fc from 'fast-check'
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { encodeLine } from '../../storage/record-codec'
import { flipByte, openTestStore, createTemporaryDirectory } from '../../storage/store.testing'
import { purgeErasedData } from '../erasure/purge'
import { addBackup, getBackupPath, listBackups } from './backup-directory'
import { readBackup, writeFullBackup } from './backup-file'
import { createRestoreCandidate, findRecoveryCandidates, restoreCandidate } from './restore-candidates'
import { findExpiredBackups } from './rotation'

const task = { signal: new AbortController().signal, progress() {} }
const createRunJson = (release, version = 1) => JSON.stringify({ run: { release }, planTitle: '저장', version })

async function createBackedUpStore() {
  const opened = openTestStore()
  const file = path.join(createTemporaryDirectory(), '백업.storeproof-backup')
  await opened.put({ 'run/1': createRunJson('1.0'), 'run/2': createRunJson('2.0') })
  await writeFullBackup(opened.store, file, task)
  return { ...opened, file }
}

test('a full backup restores every record and attachment into another store', async () => {
  const { store, put, file, readAllRecords } = await createBackedUpStore()
  const attachments = [0, 1, 384 * 1024, 1_000_000].map((size) => randomBytes(size))
  const hashes = await Promise.all(attachments.map((bytes) => store.putFile(bytes)))
  await put({ 'result/1/0': JSON.stringify([{ attachments: hashes.map((hash) => ({ hash })) }]) })
  await store.putFile(Buffer.from('a removed attachment'))
  expect(await writeFullBackup(store, file, task)).toBe(0)

  const other = openTestStore()
  const candidate = await createRestoreCandidate(other.store, file)
  expect(candidate).toMatchObject({ attachmentCount: 4, counts: { run: 2 } })
  expect(await other.store.listFileHashes()).toEqual([])
  await restoreCandidate(other.store, candidate.id, task, purgeErasedData)
  expect(await other.readAllRecords()).toEqual(await readAllRecords())
  for (const [index, hash] of hashes.entries()) {
    expect(attachments[index].equals(await other.store.readFile(hash))).toBe(true)
  }
})

test('the preview lists what a restore changes, and the restore backs up the replaced data', async () => {
  const { store, put, file, readAllRecords } = await createBackedUpStore()
  await put({ 'run/1': createRunJson('1.0', 2), 'run/2': undefined, 'run/3': createRunJson('3.0') })
  const currentRecords = await readAllRecords()
  const candidate = await createRestoreCandidate(store, file)
  expect(candidate.differences.map(({ title, effect }) => `${title} ${effect}`)).toEqual([
    '1.0 · 저장 reverted',
    '3.0 · 저장 removed',
    '2.0 · 저장 returned',
  ])
  await restoreCandidate(store, candidate.id, task, purgeErasedData)
  const [kept] = await listBackups(store)
  expect(kept.kind).toBe('before-restore')
  await restoreCandidate(
    store,
    (await createRestoreCandidate(store, getBackupPath(store, kept))).id,
    task,
    purgeErasedData,
  )
  expect(await readAllRecords()).toEqual(currentRecords)
})

test('backups carry no probe secret, and a restore keeps the local one', async () => {
  const { store, put, file, readAllRecords } = await createBackedUpStore()
  const createProbeJson = (token, logFolder) =>
    JSON.stringify({ version: 1, port: 1, logFolder, secret: { token, salt: 's' } })
  await put({ 'probe/g': createProbeJson('first-token', 'before') })
  await writeFullBackup(store, file, task)
  await addBackup(store, 'automatic')
  await put({ 'probe/g': createProbeJson('second-token', 'after'), 'probe/newer': createProbeJson('third-token', '') })
  await restoreCandidate(store, (await createRestoreCandidate(store, file)).id, task, purgeErasedData)

  const backups = await listBackups(store)
  expect(backups).toHaveLength(2)
  for (const backupPath of [file, ...backups.map((backup) => getBackupPath(store, backup))]) {
    const text = gunzipSync(fs.readFileSync(backupPath)).toString()
    expect(text).toContain('probe/g')
    expect(text).not.toMatch(/token|salt/)
  }
  const records = await readAllRecords()
  expect(JSON.parse(records['probe/g'])).toMatchObject({ logFolder: 'before', secret: { token: 'second-token' } })

  await restoreCandidate(
    store,
    (await createRestoreCandidate(store, getBackupPath(store, backups[0]))).id,
    task,
    purgeErasedData,
  )
  expect(JSON.parse(await store.read('probe/newer')).secret.token).toBe('third-token')
})

test('a truncated, altered or unrelated file is rejected with its name in the error', async () => {
  const { file } = await createBackedUpStore()
  const originalBytes = fs.readFileSync(file)
  const altered = Buffer.from(originalBytes).fill(0, 60, 64)
  const headerOnly = gzipSync(encodeLine({ storeproof: 'snapshot', format: 1 }))
  for (const content of [
    '',
    'plain text',
    gzipSync('plain text'),
    originalBytes.subarray(0, -9),
    altered,
    headerOnly,
  ]) {
    fs.writeFileSync(file, content)
    await expect(readBackup(file)).rejects.toThrow('백업.storeproof-backup is not a Storeproof backup')
  }
  fs.writeFileSync(file, gzipSync(encodeLine({ storeproof: 'snapshot', format: 99 })))
  await expect(readBackup(file)).rejects.toThrow('newer Storeproof')
})

test('a file that changed after its preview is not restored', async () => {
  const { store, put, file } = await createBackedUpStore()
  const candidate = await createRestoreCandidate(store, file)
  await put({ 'run/3': createRunJson('3.0') })
  await writeFullBackup(store, file, task)
  await expect(restoreCandidate(store, candidate.id, task, purgeErasedData)).rejects.toThrow(
    'changed since its preview',
  )
})

test('a cancelled backup leaves the existing file unchanged and no temporary file', async () => {
  const { store, put, file } = await createBackedUpStore()
  const before = fs.readFileSync(file)
  await put({ 'result/1/0': JSON.stringify([{ attachments: [{ hash: await store.putFile(randomBytes(1000)) }] }]) })
  const controller = new AbortController()
  const cancelling = { signal: controller.signal, progress: () => controller.abort() }
  await expect(writeFullBackup(store, file, cancelling)).rejects.toThrow('aborted')
  expect(fs.readdirSync(path.dirname(file))).toHaveLength(1)
  expect(fs.readFileSync(file)).toEqual(before)
})

test('without the database and the snapshots, a backup and the later journal entries recover every record', async () => {
  const { store, put, dataDirectory, listJournalPaths } = await createBackedUpStore()
  await addBackup(store, 'automatic')
  await put({ 'run/3': createRunJson('3.0') })
  // A save of derived records only is not counted as a lost change.
  await put({ 'digest/game/run/3': '[]' })
  await store.close()
  flipByte(listJournalPaths('.snapshot')[0])

  const reopened = openTestStore(dataDirectory)
  expect(await reopened.readAllRecords()).toBeUndefined()
  const { backup, salvage } = await findRecoveryCandidates(reopened.store, reopened.store.loss)
  expect(backup).toMatchObject({ missingSaveCount: 1, differences: [{ title: '3.0 · 저장', effect: 'removed' }] })
  expect(salvage).toMatchObject({ missingSaveCount: 0, counts: { run: 3 } })
})

test('rotation keeps the last four, seven days and six months', () => {
  const hourly = Array.from({ length: 24 * 365 }, (_, hour) => ({ at: Date.UTC(2027, 0, 1, hour) }))
  let kept = []
  for (const backup of hourly) {
    const expired = findExpiredBackups([...kept, backup])
    kept = [...kept, backup].filter((keptBackup) => !expired.includes(keptBackup))
  }
  expect(kept.map(({ at }) => new Date(at).toISOString().slice(5, 13))).toEqual([
    ...['07-31', '08-31', '09-30', '10-31', '11-30'].map((day) => `${day}T23`),
    ...[25, 26, 27, 28, 29, 30].map((day) => `12-${day}T23`),
    ...[20, 21, 22, 23].map((hour) => `12-31T${hour}`),
  ])
})

test('rotation never expires the newest backup, and keeps at most 15', async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 0, max: 4e10 }), { minLength: 1, size: 'medium' }), (times) => {
      const expired = findExpiredBackups(times.map((at) => ({ at })))
      expect(expired).not.toContainEqual({ at: Math.max(...times) })
      expect(times.length - expired.length).toBeLessThanOrEqual(15)
    }),
  )
})
