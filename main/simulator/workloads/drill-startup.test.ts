import { expect, test } from 'vitest'
import { generateProbeFiles } from '../../../test-plans/probe/files'
import { readDrills } from '../../../test-plans/trace/reader'
import { openDrills } from '../../../tests/support/simulation'

const gameId = 1234

/** Runs one drill, and returns the names of the stores that the game opened on server A. */
async function listOpenedStores(adapterPrelude: string, adapterMembers: string): Promise<string[]> {
  const prelude = `
    local Storeproof = require(game.ServerScriptService.Storeproof)
    local function open(name) return Storeproof.DataStoreService:GetDataStore(name) end`
  const runDrill = await openDrills({
    gameId,
    mounts: {
      'ServerScriptService.Storeproof': generateProbeFiles({
        testExperienceIds: [gameId],
        port: 1,
        token: 'token',
        salt: 'salt',
      }),
      'ServerScriptService.Main': { className: 'Script', source: `${prelude} open("script") _G.isReady = true` },
      'ServerScriptService.StoreproofAdapter': {
        source: `${prelude}
          ${adapterPrelude}
          return Storeproof.adapter({ submit = function(job) Storeproof.happened(job.id) end, ${adapterMembers} })`,
      },
    },
  })
  const { trace, problems, finished } = runDrill({ drill: 'isolation', faults: [] })
  expect({ problems, finished }).toEqual({ problems: [], finished: true })
  return readDrills(trace)[0]
    .servers.get('A')!
    .flatMap((event) => (event.e === 'open' ? [event.store] : []))
}

test("an adapter's start replaces the game's Scripts", async () => {
  expect(await listOpenedStores('', 'start = function() open("start") end')).toEqual(['start'])
})

test('start replaces the Scripts even if the adapter yields while it loads', async () => {
  expect(await listOpenedStores('task.wait(5)', 'start = function() open("start") end')).toEqual(['start'])
})

test("without start, the game's Scripts run", async () => {
  expect(await listOpenedStores('', '')).toEqual(['script'])
})

test('an adapter can wait for a Script while it loads', async () => {
  expect(await listOpenedStores('repeat task.wait(1) until _G.isReady', '')).toEqual(['script'])
})
