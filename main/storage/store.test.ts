import * as fc from 'fast-check'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test, vi } from 'vitest'
import { loadNewestImage } from './journal-files'
import { flipByte, MemoryDatabase, openTestStore, createTemporaryDirectory } from './store.testing'

const noBackup = async () => {}

test('reads see a change before it is saved, in key order', async () => {
  const { store, put } = openTestStore()
  await put({ 'a/2': '2', 'a/3': '3', b: '0' })
  const saving = put({ 'a/1': '1', 'a/3': undefined })
  const reads = Promise.all([store.list('a/'), store.read('a/1'), store.read('a/3')])
  expect(store.position.seq).toBe(1)
  expect(await reads).toEqual([
    [
      ['a/1', '1'],
      ['a/2', '2'],
    ],
    '1',
    undefined,
  ])
  await saving
  await store.close()
})

test('queued changes are saved as one group, and the last value wins', async () => {
  const { store, put, database } = openTestStore()
  await Promise.all(Array.from({ length: 100 }, (_, index) => put({ note: String(index) })))
  expect(database.position.seq).toBe(1)
  expect(database.records.get('note')).toBe('99')
  await store.close()
})

test('snapshots taken during saves are exact, and two are kept', async () => {
  const { store, put, database, listJournalPaths } = openTestStore()
  const names = new Set()
  for (let index = 0; names.size < 4; index++) {
    await put({ [`key/${index % 40}`]: String(index).padEnd(100_000), [`key/${(index * 7 + 1) % 40}`]: undefined })
    for (const name of listJournalPaths('.snapshot')) names.add(name)
  }
  await vi.waitFor(() => expect(listJournalPaths('.snapshot')).toHaveLength(2), 10_000)
  await store.close()

  expect(listJournalPaths('.segment')[0]).not.toMatch(/0{11}1-/)
  expect((await loadNewestImage(store.journalDirectory)).records).toEqual(database.records)
  flipByte(listJournalPaths('.snapshot')[1])
  expect((await loadNewestImage(store.journalDirectory)).records).toEqual(database.records)
})

test('a journal that is deleted while the app runs is rewritten before the next save', async () => {
  const { store, put } = openTestStore()
  await put({ a: '1' })
  fs.rmSync(store.journalDirectory, { recursive: true })
  await put({ b: '2' })
  expect([...store.repairs]).toEqual(['journal'])
  expect(Object.fromEntries((await loadNewestImage(store.journalDirectory)).records)).toEqual({ a: '1', b: '2' })
  await store.close()
})

test('while IndexedDB is unavailable saves go to the journal only, and the next launch updates IndexedDB', async () => {
  const { store, dataDirectory, database, put, readAllRecords } = openTestStore()
  await put({ a: '1', b: '2' })
  Object.assign(database, { unavailable: true, crash: 'before' })
  await put({ c: '3' })
  fs.rmSync(store.journalDirectory, { recursive: true })
  await put({ a: undefined })
  expect(store.isJournalOnly).toBe(true)
  expect(await readAllRecords()).toEqual({ b: '2', c: '3' })
  await store.close()

  database.unavailable = false
  const next = openTestStore(dataDirectory, database)
  await next.put({ d: '4' })
  expect(Object.fromEntries(database.records)).toEqual({ b: '2', c: '3', d: '4' })
  await next.store.close()
})

test('IndexedDB is rebuilt once it is available again', { timeout: 20_000 }, async () => {
  const { store, database, put } = openTestStore(undefined, Object.assign(new MemoryDatabase(), { unavailable: true }))
  await put({ a: '1' })
  database.unavailable = false
  await vi.waitFor(() => expect(store.isJournalOnly).toBe(false), 15_000)
  await put({ b: '2' })
  expect(Object.fromEntries(database.records)).toEqual({ a: '1', b: '2' })
  await store.close()
})

test('a save problem is reported while a retry is still blocked on IndexedDB', { timeout: 20_000 }, async () => {
  const { store, database, put, events } = openTestStore()
  await put({ a: '1' })
  const { promise: unblocked, resolve: unblock } = Promise.withResolvers<void>()
  const { open } = database
  database.open = () => unblocked.then(open)
  database.crash = 'before'
  const saving = put({ b: '2' })
  await vi.waitFor(() => expect(store.saveProblem?.en).toContain('cannot be written'), 10_000)
  unblock()
  await saving
  await store.close()
  expect(events.saveProblem).toHaveBeenLastCalledWith(undefined)
})

test('a change that is committed during a restore is rejected, never acknowledged and then lost', async () => {
  const { store, put, readAllRecords, events } = openTestStore()
  await put({ old: '1' })
  let concurrentCommit: Promise<unknown> | undefined
  await store.replace(new Map([['restored', '1']]), async () => {
    concurrentCommit = put({ late: '1' }).catch((error) => error.message)
    await new Promise((resolve) => setTimeout(resolve, 50))
  })
  expect(await concurrentCommit).toMatch(/backup was restored/)
  expect(await readAllRecords()).toEqual({ restored: '1' })
  expect(events.replaced).toHaveBeenCalledOnce()
  await store.close()
})

test('a restore whose backup of the current data fails changes nothing', async () => {
  const { store, put, readAllRecords } = openTestStore()
  await put({ old: '1' })
  await expect(store.replace(new Map(), () => Promise.reject(new Error('disk full')))).rejects.toThrow('disk full')
  await put({ later: '2' })
  expect(await readAllRecords()).toEqual({ old: '1', later: '2' })
  await store.close()
})

test('a data directory that contains only a backup reports data loss', async () => {
  const dataDirectory = createTemporaryDirectory()
  fs.mkdirSync(path.join(dataDirectory, 'backups'))
  fs.writeFileSync(path.join(dataDirectory, 'backups', 'any'), '')
  expect(await openTestStore(dataDirectory).readAllRecords()).toBeUndefined()
})

test('an altered attachment counts as missing, and attaching it again repairs it', async () => {
  const { store, dataDirectory } = openTestStore()
  const bytes = Buffer.from('screenshot')
  const hash = await store.putFile(bytes)
  flipByte(path.join(dataDirectory, 'files', hash))
  expect(await store.readFile(hash)).toBeUndefined()
  await store.putFile(bytes)
  expect(await store.readFile(hash)).toEqual(bytes)
  expect(fs.readdirSync(path.join(dataDirectory, 'set-aside'))).toHaveLength(1)
  expect(await store.readFile('../format.json')).toBeUndefined()
  await store.close()
})

const text = fc.string({ unit: fc.constantFrom('a', '\n', '"', '\\', '똠', '\ud800', '\0') })
const change = fc.dictionary(fc.constantFrom('a', 'b', 'c', '한'), fc.option(text, { nil: undefined }), { minKeys: 1 })
const fraction = fc.double({ min: 0, max: 0.999, noNaN: true })
const session = fc.record({
  steps: fc.array(fc.record({ change, event: fc.constantFrom('none', 'none', 'none', 'before', 'after', 'restore') }), {
    minLength: 1,
    maxLength: 4,
  }),
  database: fc.constantFrom('intact', 'intact', 'emptied', 'behind', 'unreadable', 'unavailable'),
  journal: fc.constantFrom('intact', 'intact', 'deleted', 'file deleted', 'flipped', 'truncated', 'garbage'),
  file: fraction,
  offset: fraction,
})

test('after any damage the store opens with every saved change, or reports data loss', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const property = fc.asyncProperty(fc.array(session, { minLength: 1, maxLength: 4 }), async (sessions) => {
    const database = new MemoryDatabase()
    let opened = openTestStore(undefined, database)
    let saved = {}
    // Damage before the journal's end is detected by a delayed verification, which these short sessions never reach.
    let journalTouched = false
    for (const damage of sessions) {
      const earlier = { records: new Map(database.records), position: database.position }
      for (const { change, event } of damage.steps) {
        saved = JSON.parse(JSON.stringify(event === 'restore' ? change : { ...saved, ...change }))
        if (event === 'before' || event === 'after') database.crash = event
        if (event === 'restore') await opened.store.replace(new Map(Object.entries(saved)), noBackup)
        else await opened.put(change)
      }
      expect(await opened.readAllRecords()).toEqual(saved)
      await opened.store.close()

      // After a journal-only session, IndexedDB is stale at the start of the next.
      const databaseTouched = database.unavailable || damage.database !== 'intact'
      database.unavailable = damage.database === 'unavailable'
      if (damage.database === 'emptied') await database.replace([])
      if (damage.database === 'behind') Object.assign(database, earlier)
      if (damage.database === 'unreadable') database.unreadable = true
      const files = opened.listJournalPaths()
      const file = files[Math.floor(damage.file * files.length)]
      if (damage.journal === 'deleted') fs.rmSync(opened.store.journalDirectory, { recursive: true })
      if (damage.journal === 'file deleted') fs.rmSync(file)
      if (damage.journal === 'flipped') flipByte(file, damage.offset)
      if (damage.journal === 'truncated') fs.truncateSync(file, Math.floor(damage.offset * fs.statSync(file).size))
      if (damage.journal === 'garbage') fs.appendFileSync(file, 'garbage\n')
      journalTouched ||= damage.journal !== 'intact'

      opened = openTestStore(opened.dataDirectory, database)
      const actual = await opened.readAllRecords()
      if (actual === undefined && journalTouched && databaseTouched) break
      expect(actual).toEqual(saved)
    }
    await opened.store.close()
  })
  await fc.assert(property, { numRuns: 150 }).finally(() => vi.useRealTimers())
})
