import { expect, test } from 'vitest'
import { loadSimulatorRuntime } from '../../../tests/support/simulation'
import { SimulationHost } from '../host/simulation-host'
import { createNode } from '../project/tree'

/** Does what a workload would: sets fault rules, and records each observed event with the stores' contents. */
const createWorkloadSource = (rules: string) => `
local Host, Json = require("../runtime/Host"), require("../runtime/Json")
local StoreContents = require("./StoreContents")
require("../faults/FaultPlan").setRules(${rules})
local function createRecorder(event)
  return function(call)
    local record = table.clone(call)
    record.event, record.server, record.contents = event, call.server.name, StoreContents.list()
    record.coins = StoreContents.read("dataStore", "Players", nil, "coins")
    Host.writeRecord(Json.encode(record))
  end
end
require("./StoreObserver").setObserver({ onCommit = createRecorder("commit"), onFinish = createRecorder("finish") })
return true`

function observeCalls(source: string, rules = '{}') {
  const runtime = loadSimulatorRuntime()
  const servicesFile = Object.keys(runtime.sources).find((file) => /\bServices\.luau$/.test(file))
  const servicesSource = runtime.sources[servicesFile].replace(/return true\s*$/, createWorkloadSource(rules))
  const host = new SimulationHost(
    { ...runtime, sources: { ...runtime.sources, [servicesFile]: servicesSource } },
    createNode('Game', 'DataModel'),
    { gameId: 1, placeId: 1, http: false },
  )
  host.begin({ seed: 1 })
  host.runCommand('startServer', 'A', false, false)
  host.run('A', `local store = game:GetService("DataStoreService"):GetDataStore("Players")\n${source}`)
  host.runCommand('advance', 100)
  expect(host.simulationOutput).toMatchObject({ problems: [], uncaught: [] })
  return host.simulationOutput.records.map((record) => JSON.parse(record))
}

test('the observer receives the location, the outcome and the commit of each call', () => {
  const records = observeCalls(`store:SetAsync("coins", 5)
    store:UpdateAsync("coins", function() return nil end)
    pcall(store.GetAsync, store, "")
    game:GetService("MemoryStoreService"):GetQueue("Jobs"):AddAsync("job", 60)`)
  const call = { server: 'A', storeKind: 'dataStore', storeName: 'Players', script: 'CommandBar' }
  expect(records).toMatchObject([
    { ...call, event: 'commit', operation: 'SetAsync', key: 'coins', line: 2, committedValue: 5, outcome: 'pending' },
    { ...call, event: 'finish', outcome: 'ok', hasCommitted: true, coins: 5 },
    { ...call, event: 'finish', operation: 'UpdateAsync', line: 3, outcome: 'ok', hasCommitted: false },
    { ...call, event: 'finish', line: 4, outcome: 'error', errorText: "101: Key name can't be empty." },
    { event: 'commit', storeKind: 'queue', operation: 'AddAsync' },
    { event: 'finish', storeKind: 'queue' },
  ])
  expect(records.at(-1).contents).toEqual([
    { storeKind: 'dataStore', storeName: 'Players', scope: 'global', key: 'coins', value: 5 },
    { storeKind: 'queue', storeName: 'Jobs', value: 'job' },
  ])
})

test('fault rules fail and delay exactly the calls that they name', () => {
  const records = observeCalls(
    'for value = 1, 5 do pcall(store.SetAsync, store, "coins", value) store:SetAsync("other", value) end',
    `{
      { kind = "errorBefore", operation = "DataStore.SetAsync", key = "coins", firstCall = 2, callCount = 2 },
      { kind = "errorAfter", storeName = "Players", key = "coins", firstCall = 4 },
      { kind = "latency", key = "other", firstCall = 4, delaySeconds = 40 },
      { kind = "throttle", serverName = "B" },
    }`,
  )
  const calls = records.filter(({ event, key }) => event === 'finish' && key === 'coins')
  expect(calls.map(({ outcome, coins, startedAt }) => [outcome, coins, startedAt > 40])).toEqual([
    ['ok', 1, false],
    ['error', 1, false],
    ['error', 1, false],
    ['error', 4, false],
    ['ok', 5, true],
  ])
})
