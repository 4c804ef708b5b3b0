import { expect, test, vi } from 'vitest'
import { createComparedRun, game } from '../../../test-plans/releases/runs.testing'
import { markCase, createMemoryWorkspace } from '../../workspace/workspace.testing'
import { getGameDigests } from './digests'

/** Simulates an app launch on the `records` that the previous launch stored. */
function launchApp(records) {
  const workspace = createMemoryWorkspace(records)
  const list = vi.spyOn(workspace.store, 'list')
  return {
    workspace,
    countResultReads: () => list.mock.calls.filter(([prefix]) => prefix.startsWith('result/')).length,
    getReadiness: async () => (await getGameDigests(workspace, game.id).getHistory()).getReleases()[0].readiness,
    mark: (status) => markCase(workspace, 'run', 'a', status),
  }
}

async function createPassedRunRecords() {
  const records = new Map()
  const { workspace, getReadiness } = launchApp(records)
  await workspace.transact((transaction) =>
    workspace.runs.add(transaction, game.id, createComparedRun({ a: 'passed' }), []),
  )
  expect(await getReadiness()).toBe('ready')
  return records
}

test('a later launch evaluates releases without reading any results', async () => {
  const { getReadiness, countResultReads } = launchApp(await createPassedRunRecords())
  expect([await getReadiness(), countResultReads()]).toEqual(['ready', 0])
})

test('a run that changed since its digest was stored is digested again', async () => {
  const records = await createPassedRunRecords()
  await launchApp(records).mark('failed')
  expect(await launchApp(records).getReadiness()).toBe('notReady')
})

test('a change made while the digest is being rebuilt is not missed', async () => {
  const { mark, getReadiness } = launchApp(await createPassedRunRecords())
  await mark('blocked')
  await Promise.all([getReadiness(), mark('failed')])
  expect(await getReadiness()).toBe('notReady')
})

test('a digest stored by another app version is recomputed', async () => {
  const records = await createPassedRunRecords()
  const key = `digest/${game.id}/run/run`
  records.set(key, records.get(key).replace(/^\["\S+/, '["0.0.0'))
  const { getReadiness, countResultReads } = launchApp(records)
  expect([await getReadiness(), countResultReads()]).toEqual(['ready', 1])
})

test('a digest that is being rebuilt during an erasure is not stored', async () => {
  const records = await createPassedRunRecords()
  const { workspace, mark, getReadiness } = launchApp(records)
  await mark('failed')
  const key = `digest/${game.id}/run/run`
  records.delete(key)
  const pending = getReadiness()
  workspace.erasureCount++
  expect([await pending, records.has(key)]).toEqual(['notReady', false])
  expect([await getReadiness(), records.has(key)]).toEqual(['notReady', true])
})
