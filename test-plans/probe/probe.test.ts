import { describe, expect, test } from 'vitest'
import { openSimulation } from '../../tests/support/simulation'
import { checkTraceText, createProbeMounts, listRules, openGame, runShop, testGameId } from '../checkers/drills.testing'
import { robloxLimits } from '../roblox/limits'
import { readDrills, serializeTrace } from '../trace/reader'
import { generateProbeFiles } from './files'

async function runScript(source: string, gameId: number, files?: Map<string, string>) {
  const mounts = files ? { 'ServerScriptService.Storeproof': files } : createProbeMounts({ port: 1 })
  const simulation = await openSimulation({ gameId, mounts })
  simulation.startServer('A', { isStudio: true, runScripts: true })
  simulation.run('A', `local Storeproof = require(game.ServerScriptService.Storeproof)\n${source}`)
  await simulation.advance(60)
  expect(simulation.problems()).toEqual([])
  return simulation.output('A')
}

describe('outside a test experience', () => {
  const untouched = `
    print(Storeproof.DataStoreService == game:GetService("DataStoreService"))
    print(Storeproof.MemoryStoreService == game:GetService("MemoryStoreService"))
    local store = {}
    print(Storeproof.hookProfileStore(store) == store and getmetatable(store) == nil)
    Storeproof.hookLapis({ setConfig = error })
    Storeproof.acknowledge("job")
    print(pcall(Storeproof.run, "all"))`

  test.each([999, 0])('experience %i gets the real services and no drill', async (gameId) => {
    const files = generateProbeFiles({ testExperienceIds: [testGameId, '0', ''], port: 1, token: 'a"b', salt: 's' })
    const [runError, ...rest] = (await runScript(untouched, gameId, files)).reverse()
    expect(rest).toEqual(['true', 'true', 'true'])
    expect(runError).toMatch(/^false.*is not listed/)
  })

  test('the probe as it is shipped lists no experience', async () => {
    const simulation = await openSimulation({ mounts: { 'ServerScriptService.Storeproof': 'test-plans/probe/luau' } })
    simulation.startServer('A', { runScripts: true })
    simulation.run('A', 'print(require(game.ServerScriptService.Storeproof).isActive)')
    expect(simulation.output('A')).toEqual(['false'])
  })
})

test('in a test experience, store names are prefixed and an unreachable app logs one line', async () => {
  const output = await runScript(
    `local long = string.rep("n", 50)
    Storeproof.DataStoreService:GetDataStore("Coins"):SetAsync("key", 1)
    Storeproof.DataStoreService:GetDataStore(long):SetAsync("key", 2)
    local real = game:GetService("DataStoreService")
    print((real:GetDataStore("Coins"):GetAsync("key")), (real:GetDataStore(long):GetAsync("key")), (real:GetDataStore("sp_Coins"):GetAsync("key")))`,
    testGameId,
  )
  expect(output).toEqual([expect.stringContaining('The app cannot be reached'), 'nil nil 1'])
})

test('during a drill the services give the same results and errors as the real ones', async () => {
  const source = `
    local function callEveryMethod(DataStores, MemoryStores, name)
      local results = {}
      local function record(...)
        local all = table.pack(...)
        for index = 1, all.n do
          local kind = typeof(all[index])
          table.insert(results, if kind == "number" or kind == "boolean" then tostring(all[index]) else kind)
        end
        table.insert(results, "|")
      end
      local data, queue = DataStores:GetDataStore(name), MemoryStores:GetQueue(name)
      local sorted, hash = MemoryStores:GetSortedMap(name), MemoryStores:GetHashMap(name)
      record(data == DataStores:GetDataStore(name, "global"), type(DataStores:GetRequestBudgetForRequestType(Enum.DataStoreRequestType.GetAsync)))
      record(data:GetAsync("k")) record(data:SetAsync("k", 1, { 5 })) record(data:IncrementAsync("k"))
      record(data:UpdateAsync("k", function(old, info) return old + 1, { 7 }, { note = 1 } end))
      record(select(2, data:GetAsync("k")):GetUserIds()[1]) record(data:UpdateAsync("k", function() end)) record(data:RemoveAsync("k"))
      table.insert(results, select(2, pcall(data.GetAsync, data, "")))
      record(sorted:SetAsync("k", 1, 60, 9)) record(sorted:GetAsync("k")) record(#sorted:GetRangeAsync(Enum.SortDirection.Ascending, 5))
      record(sorted:UpdateAsync("k", function(value, sortKey) return value + 1, sortKey + 1 end, 60)) record(sorted:RemoveAsync("k"))
      record(hash:SetAsync("k", 1, 60)) record(hash:GetAsync("k")) record(#hash:ListItemsAsync(5):GetCurrentPage())
      record(queue:AddAsync(1, 60)) record(queue:AddAsync(2, 60, 5)) record(queue:GetSizeAsync())
      local items, id = queue:ReadAsync(2, true, 0)
      record(items[1], id) record(queue:RemoveAsync(id)) record(queue:GetSizeAsync())
      return table.concat(results, " ")
    end
    function parts.shown(userId)
      local real = callEveryMethod(game:GetService("DataStoreService"), game:GetService("MemoryStoreService"), "a")
      local traced = callEveryMethod(Storeproof.DataStoreService, Storeproof.MemoryStoreService, "b_dev")
      error(if real == traced then "the same" else real .. " ~= " .. traced, 0)
    end`
  const { findings, trace } = await runShop(source, 'isolation')
  expect(findings.map(({ sentence }) => sentence.en)).toEqual(["The adapter's shown threw: the same"])
  expect(trace).toContain('"op":"ListItemsAsync"')
})

test('a trace contains no stored value, key or user id, and unusual names are truncated', async () => {
  const source = `
    local cache = Storeproof.MemoryStoreService:GetHashMap('{"sp":1}\\\\\\n' .. string.rep("한", 40))
    Storeproof.MemoryStoreService:GetHashMap("guild_12345678_dev")
    function grant(job)
      cache:SetAsync("private key", "private value", 60)
      payOnce(job)
      error("failed for " .. job.userId .. string.rep('"}', 400))
    end`
  const { trace } = await runShop(source, 'duplicateJob', { settings: { jobs: 4 } })
  expect(trace).not.toMatch(/private|12345678|9\d{12}/)
  expect(Math.max(...trace.split('\n').map((line) => Buffer.byteLength(line)))).toBeLessThan(600)
  expect(listRules(checkTraceText(serializeTrace(readDrills(trace)[0])))).toEqual(['warning game-threw'])
})

test('Limits.luau matches robloxLimits', async () => {
  const limits = 'print(game:GetService("HttpService"):JSONEncode(require(game.ServerScriptService.Storeproof.Limits)))'
  expect(JSON.parse((await runScript(limits, 0))[0])).toEqual({
    bindToClose: robloxLimits.bindToClose.seconds,
    defaultInvisibility: robloxLimits.queue.defaultInvisibilityTimeout,
    nameLength: robloxLimits.dataStore.maxNameLength,
    throttleQueue: robloxLimits.dataStore.throttleQueueLength,
  })
})

describe.each([
  ['profile-store', 'ProfileStore', ['fail retries-beyond-bound']],
  ['lapis', 'Lapis', ['fail retries-beyond-bound', 'warning retry-without-delay']],
])('%s, unmodified from npm', (game, library, retryRules) => {
  test('used correctly, it passes durability and idempotency', async () => {
    const run = await openGame(game)
    for (const drill of ['contention', 'duplicateJob', 'commitThenError', 'exitDuringRetry']) {
      expect(run(drill).verdict, drill).toBe('pass')
      for (let seed = 2; seed < 8; seed++) expect(run(drill, { seed, faults: undefined }).verdict).not.toBe('fail')
    }
  })

  test('its retries are reported under its name, and can be accepted', async () => {
    const result = (await openGame(game))('throttling')
    expect(listRules(result)).toEqual(retryRules)
    expect(result.findings.map((finding) => finding.library)).toEqual(retryRules.map(() => library))
    const checkWithAcceptance = (name: string) =>
      checkTraceText(result.trace, {
        accepted: [{ rule: 'retries-beyond-bound', library: name, reason: 'It backs off.' }],
      })
    expect(checkWithAcceptance(library)).toMatchObject({
      verdict: 'pass',
      findings: { 0: { accepted: 'It backs off.' } },
    })
    expect(checkWithAcceptance('Another').verdict).toBe('fail')
  })
})
