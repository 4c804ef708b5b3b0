import fs from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'
import { expect, onTestFinished, test, vi } from 'vitest'
import { planSchema } from '../../../test-plans/model/plan'
import { hasPendingErasure } from '../../storage/erasure-intent'
import { openTestStore } from '../../storage/store.testing'
import { setFinished, startRun } from '../../workspace/run-commands'
import { listTrash, setTrashed } from '../../workspace/trash'
import { Workspace } from '../../workspace/workspace'
import { attachFile } from '../attachments/attach'
import { addBackup, getBackupPath, listBackups } from '../backups/backup-directory'
import { readBackup } from '../backups/backup-file'
import { createRestoreCandidate, restoreCandidate } from '../backups/restore-candidates'
import { commitErasure } from './commit'
import { findFilesContaining } from './erasure.testing'
import { listRemovedFiles } from './file-usage'
import { planErasure } from './plan'
import { purgeErasedData } from './purge'

const task = { signal: new AbortController().signal, progress() {} }
const openFile = fs.promises.open

async function createFixture() {
  const opened = openTestStore()
  const { store, dataDirectory } = opened
  const workspace = new Workspace(store, () => {})
  const addGame = (id) =>
    workspace.transact((transaction) =>
      workspace.saveGame(transaction, { id, name: `name-of-${id}`, liveExperienceId: '', testExperienceId: '' }),
    )
  async function addPlan(gameId, caseTitle) {
    const plan = v.parse(planSchema, { title: 'Plan', cases: [{ id: 'c', title: caseTitle }] })
    return (await workspace.transact((transaction) => workspace.plans.create(transaction, gameId, plan))).id
  }
  const edit = (runId, edit) =>
    workspace.transact((transaction) => workspace.runs.edit(transaction, runId, [{ caseId: 'c', edit }]))
  async function addRun(planId, note, build = '1') {
    const details = { release: '1.0', build, place: '', tester: '', environment: 'studio' as const, variables: {} }
    const { runId } = await startRun(workspace, planId, details)
    await edit(runId, { kind: 'notes', text: note })
    return runId
  }
  async function addFile(runId, content) {
    await attachFile(workspace, { runId, caseId: 'c', name: `${content}.txt` }, Buffer.from(content))
    return (await workspace.runs.readContent(runId)).results[0].attachments.at(-1).hash
  }
  const trash = (kind, id) => setTrashed(workspace, { kind, id, trashed: true })
  async function erase(target) {
    const plan = await planErasure(store, workspace, target)
    await commitErasure(store, workspace, plan)
    await purgeErasedData(store)
    return plan.summary
  }
  const find = (text) => findFilesContaining(dataDirectory, text)
  await addGame('game')
  const planId = await addPlan('game', 'shared-case')
  return { ...opened, workspace, planId, addGame, addPlan, addRun, addFile, edit, trash, erase, find }
}

test('erasing a run removes its records and files everywhere, and each backup keeps the rest', async () => {
  const { store, put, readAllRecords, planId, addRun, addFile, edit, trash, erase, find } = await createFixture()
  const keptId = await addRun(planId, 'kept-note')
  await addFile(keptId, 'shared-file')
  const keptRemovedHash = await addFile(keptId, 'kept-removed-file')
  await edit(keptId, { kind: 'detach', hash: keptRemovedHash })
  const runId = await addRun(planId, 'secret-old-note')
  await addFile(runId, 'shared-file')
  await addFile(runId, 'secret-file')
  await put({ [`digest/game/notes/${runId}`]: '"secret-digest"', [`drill-lines/game/${runId}/1`]: '"secret-line"' })
  await addBackup(store, 'automatic')
  await edit(runId, { kind: 'detach', hash: await addFile(runId, 'secret-removed-file') })
  await edit(runId, { kind: 'notes', text: 'secret-new-note' })
  await trash('run', runId)
  const [backup] = await listBackups(store)
  const backupBefore = await readBackup(getBackupPath(store, backup))
  const recordsBefore = await readAllRecords()
  expect(new Set(find('secret').map((file) => path.dirname(file)))).toEqual(new Set(['backups', 'files', 'journal']))

  const summary = await erase({ kind: 'run', id: runId })
  expect(summary).toMatchObject({ counts: { game: 0, plan: 0, run: 1 }, sharedFileCount: 1 })
  expect(summary.fileNames.toSorted()).toEqual(['secret-file.txt', 'secret-removed-file.txt'])
  expect(find('secret')).toEqual([])
  const omitRun = (entries) => Object.fromEntries([...entries].filter(([key]) => !key.includes(runId)))
  expect(await readAllRecords()).toEqual(omitRun(Object.entries(recordsBefore)))
  const backupAfter = await readBackup(getBackupPath(store, backup))
  expect(Object.fromEntries(backupAfter.records)).toEqual(omitRun(backupBefore.records))
  expect(backupAfter.position).toEqual(backupBefore.position)
  expect(await store.listFileHashes()).toHaveLength(2)
  expect(await listRemovedFiles(store)).toMatchObject([{ hash: keptRemovedHash }])
})

test('erasing a plan keeps the revision that a run pins, until that run is erased too', async () => {
  const { store, put, workspace, addPlan, addRun, trash, erase, find } = await createFixture()
  const planId = await addPlan('game', 'pinned-case')
  const runId = await addRun(planId, '')
  const draft = await workspace.plans.getDraft(planId)
  const edited = { ...draft, cases: [{ ...draft.cases[0], title: 'secret-case' }] }
  await workspace.transact((transaction) => workspace.plans.replace(transaction, planId, edited))
  await workspace.transact((transaction) => workspace.plans.pin(transaction, planId))
  await put({ 'design-plan/game': JSON.stringify({ planId, base: edited }) })
  await addBackup(store, 'automatic')
  await trash('plan', planId)
  await erase({ kind: 'plan', id: planId })
  expect(find('secret')).toEqual([])
  expect((await new Workspace(store, () => {}).runs.readContent(runId)).plan.cases[0].title).toBe('pinned-case')

  await trash('run', runId)
  await erase({ kind: 'run', id: runId })
  expect(find('pinned-case')).toEqual([])
})

test('erasing a game removes its plans, runs, sheets and unassigned traces, and nothing of another game', async () => {
  const { store, put, readAllRecords, workspace, planId, addGame, addPlan, addRun, trash, erase, find } =
    await createFixture()
  await addRun(planId, 'kept-note')
  const recordsBefore = await readAllRecords()
  await addGame('secret')
  await addRun(await addPlan('secret', 'secret-case'), 'secret-note')
  await addPlan('secret', 'shared-case')
  const trace = await store.putFile(Buffer.from('trace-content'))
  const keys = [
    'design/secret',
    'design-earlier/secret/1',
    'design-plan/secret',
    'rehearsal/secret',
    'digest/secret/a/b',
  ]
  await put(Object.fromEntries(keys.map((key) => [key, '{"text":"secret-text"}'])))
  await put({ 'probe/secret': JSON.stringify({ held: [{ evidence: { trace } }] }) })
  await addBackup(store, 'before-restore')
  await trash('game', 'secret')

  expect((await erase({ kind: 'game', id: 'secret' })).counts).toEqual({ game: 1, plan: 2, run: 1 })
  expect(['secret-', 'name-of-secret', 'trace-content'].flatMap(find)).toEqual([])
  expect(await readAllRecords()).toEqual(recordsBefore)
  expect(await listTrash(workspace)).toEqual([])
})

test('an attachment is erased from a finished run, and its file stays while another run uses it', async () => {
  const { store, workspace, planId, addRun, addFile, erase, find } = await createFixture()
  const firstId = await addRun(planId, 'first')
  const secondId = await addRun(planId, 'second')
  const hash = await addFile(firstId, 'secret-file')
  await addFile(secondId, 'secret-file')
  await addFile(secondId, 'kept-file')
  await setFinished(workspace, secondId, true)
  await addBackup(store, 'automatic')

  const summary = await erase({ kind: 'attachment', runId: firstId, hash })
  expect(summary).toMatchObject({ fileNames: [], sharedFileCount: 1, sharingRunTitles: ['1.0 · Plan'] })
  expect((await workspace.runs.getEvaluation(firstId)).cases[0].result.attachments).toEqual([])
  expect(await store.readFile(hash)).toBeDefined()

  await erase({ kind: 'attachment', runId: secondId, hash })
  expect(find('secret')).toEqual([])
  expect((await workspace.runs.readContent(secondId)).results[0].attachments).toMatchObject([{ name: 'kept-file.txt' }])
})

test('a removed attachment is listed and erased; a file of a run that only a backup holds is not', async () => {
  const { store, put, planId, addRun, addFile, edit, erase, find } = await createFixture()
  const runId = await addRun(planId, '')
  const replacedId = await addRun(planId, '')
  const hash = await addFile(runId, 'secret-file')
  const neededHash = await addFile(replacedId, 'needed-file')
  await addBackup(store, 'before-restore')
  const replacedRows = (await store.list('')).filter(([key]) => key.includes(replacedId))
  await put(Object.fromEntries(replacedRows.map(([key]) => [key, undefined])))
  await edit(runId, { kind: 'detach', hash })

  expect(await listRemovedFiles(store)).toMatchObject([{ hash, name: 'secret-file.txt', size: 11 }])
  await expect(erase({ kind: 'removedFile', hash: neededHash })).rejects.toThrow('Nothing was erased')
  await erase({ kind: 'trash' })
  expect(find('secret')).toEqual([])
  expect(await store.listFileHashes()).toEqual([neededHash])
})

test('an item that was restored, or a file that was attached again, after the preview is not erased', async () => {
  const { store, workspace, planId, addRun, addFile, trash, erase } = await createFixture()
  const runId = await addRun(planId, '')
  const keptId = await addRun(planId, '')
  await expect(erase({ kind: 'run', id: runId })).rejects.toThrow('Nothing was erased')
  const hash = await addFile(runId, 'file')
  await trash('run', runId)
  const plan = await planErasure(store, workspace, { kind: 'trash' })
  expect(plan.fileHashes).toEqual([hash])
  await setTrashed(workspace, { kind: 'run', id: runId, trashed: false })
  await expect(commitErasure(store, workspace, plan)).rejects.toThrow('Nothing was erased')

  await trash('run', runId)
  await addFile(keptId, 'file')
  await commitErasure(store, workspace, plan)
  await purgeErasedData(store)
  expect(await store.listFileHashes()).toEqual([hash])
})

test('edits made during an erasure are saved to both replicas', async () => {
  const { store, dataDirectory, database, planId, addRun, edit, trash, erase } = await createFixture()
  const runId = await addRun(planId, '')
  const keptId = await addRun(planId, '')
  await trash('run', runId)
  let isErasing = true
  const erasure = erase({ kind: 'trash' }).finally(() => (isErasing = false))
  let editCount = 0
  while (isErasing) {
    await edit(keptId, { kind: 'addSeconds', seconds: 1 })
    editCount++
  }
  await erasure
  await store.close()
  expect(editCount).toBeGreaterThan(2)
  const fromJournal = await openTestStore(dataDirectory).readAllRecords()
  expect(fromJournal).toEqual(Object.fromEntries(database.records))
  expect(JSON.parse(fromJournal[`result/${keptId}/000000`])[0].seconds).toBe(editCount)
})

test('a purge that failed stays pending, and is completed before a restore', async () => {
  const { store, planId, addRun, trash, erase, find } = await createFixture()
  const runId = await addRun(planId, 'secret-note')
  await addBackup(store, 'automatic')
  await trash('run', runId)
  const candidate = await createRestoreCandidate(store, getBackupPath(store, (await listBackups(store))[0]))
  const open = vi.spyOn(fs.promises, 'open').mockImplementation(async (file, flags) => {
    if (flags === 'wx') throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' })
    return openFile(file, flags)
  })
  onTestFinished(() => open.mockRestore())
  await expect(erase({ kind: 'trash' })).rejects.toThrow('ENOSPC')
  open.mockRestore()
  expect(await hasPendingErasure(store)).toBe(true)

  await restoreCandidate(store, candidate.id, task, purgeErasedData)
  expect(await hasPendingErasure(store)).toBe(false)
  expect(find('secret')).toEqual([])
})

test('damaged backups and quarantined copies are counted and deleted, with the log and the startup cache', async () => {
  const { dataDirectory, planId, addRun, trash, erase, find } = await createFixture()
  await trash('run', await addRun(planId, ''))
  const damagedBackup = 'backups/2027-01-01T000000.000Z-automatic-1.storeproof-backup'
  for (const name of [damagedBackup, 'set-aside/1/old.segment', 'logs/storeproof.old.log', 'head-start']) {
    fs.mkdirSync(path.dirname(path.join(dataDirectory, name)), { recursive: true })
    fs.writeFileSync(path.join(dataDirectory, name), 'secret')
  }
  expect((await erase({ kind: 'trash' })).damagedCopyCount).toBe(2)
  expect(find('secret')).toEqual([])
})
