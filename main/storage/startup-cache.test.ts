import fs from 'node:fs'
import path from 'node:path'
import { expect, test, vi } from 'vitest'
import { StartupCache, writeStartupCache } from './startup-cache'
import { flipByte, openTestStore } from './store.testing'

async function quitWithStartupCache() {
  const { store, put, dataDirectory, database, listJournalPaths } = openTestStore()
  await put({ 'run/1': 'old', 'plan/1': 'plan' })
  await writeStartupCache(store, ['run/'])
  await store.close()
  return { dataDirectory, database, listJournalPaths, file: path.join(dataDirectory, 'head-start') }
}

function launch(dataDirectory: string) {
  const store = { read: async () => 'stored', list: async () => 'stored', commit: async () => {} }
  const startupCache = new StartupCache(dataDirectory)
  const onReleased = vi.fn()
  void startupCache.released.then(onReleased)
  return { onReleased, cachedStore: startupCache.wrapStore(store) }
}

test('the startup cache serves its prefixes until the first commit, for one launch only', async () => {
  const { dataDirectory } = await quitWithStartupCache()
  const { cachedStore, onReleased } = launch(dataDirectory)
  expect(await cachedStore.list('run/')).toEqual([['run/1', 'old']])
  expect([await cachedStore.read('run/1'), await cachedStore.read('plan/1')]).toEqual(['old', 'stored'])
  expect(await cachedStore.list('run/1')).toBe('stored')
  expect(onReleased).not.toHaveBeenCalled()

  await cachedStore.commit(new Map())
  expect(await cachedStore.read('run/1')).toBe('stored')
  expect(onReleased).toHaveBeenCalled()
  expect(await launch(dataDirectory).cachedStore.read('run/1')).toBe('stored')
})

const invalidations = {
  'a later save': async ({ dataDirectory, database }) => {
    const { store, put } = openTestStore(dataDirectory, database)
    await put({ 'run/1': 'new' })
    await store.close()
  },
  'a damaged copy': ({ file }) => flipByte(file),
  'a torn journal': ({ listJournalPaths }) => fs.appendFileSync(listJournalPaths('.segment')[0], '1234'),
  'a missing journal': ({ dataDirectory }) => fs.rmSync(path.join(dataDirectory, 'journal'), { recursive: true }),
}

test.each(Object.entries(invalidations))(
  'after %s the cache is ignored, and the store opens immediately',
  async (_, invalidate) => {
    const fixture = await quitWithStartupCache()
    await invalidate(fixture)
    const { cachedStore, onReleased } = launch(fixture.dataDirectory)
    expect(await cachedStore.read('run/1')).toBe('stored')
    expect(onReleased).toHaveBeenCalled()
  },
)
