import { describe, expect, test } from 'vitest'
import { openSimulation } from '../../../tests/support/simulation'

const prelude = `
local service = game:GetService("DataStoreService")
local store, ordered = service:GetDataStore("Players"), service:GetOrderedDataStore("Scores")
local memory = game:GetService("MemoryStoreService")
local function getBudget(name) return service:GetRequestBudgetForRequestType(Enum.DataStoreRequestType[name]) end
local function joinField(pages, field)
  local values = {}
  for index, item in pages:GetCurrentPage() do values[index] = tostring(item[field]) end
  return table.concat(values, ",")
end
`

/** Runs each script on its own server, and returns the output of all. */
async function runScripts(sources: string[], { seed = 1, seconds = 200 } = {}) {
  const simulation = await openSimulation({ seed })
  for (const [index, source] of sources.entries()) {
    simulation.startServer(`Server${index}`)
    simulation.run(`Server${index}`, prelude + source)
  }
  await simulation.advance(seconds)
  expect(simulation.problems()).toEqual([])
  return simulation.output()
}

describe('DataStore', () => {
  test('ordered stores have their own, smaller write budget', async () => {
    const output = await runScripts([
      `print(getBudget("StandardWrite"), getBudget("OrderedWrite"), getBudget("OrderedRemove"), getBudget("OrderedRead"))
      for index = 1, 30 do task.spawn(ordered.SetAsync, ordered, index, index) end
      print(getBudget("StandardWrite"), getBudget("OrderedWrite"), getBudget("SetIncrementSortedAsync"))
      local startedAt = os.clock()
      ordered:SetAsync("queued", 1)
      print(os.clock() - startedAt >= 2)`,
    ])
    expect(output).toEqual(['60 30 30 60', '60 0 0', expect.stringContaining('added to queue'), 'true'])
  })

  test('the 31st queued request is dropped, and spends no other budget', async () => {
    const output = await runScripts([
      `for index = 1, 60 do task.spawn(ordered.SetAsync, ordered, index, index) end
      print(select(2, pcall(ordered.UpdateAsync, ordered, "key", tonumber)), getBudget("OrderedRead"))`,
    ])
    expect(output.at(-1)).toMatch(/^304: UpdateAsync request dropped.* 60$/)
  })

  test('refuses invalid arguments with the documented codes', async () => {
    const errorsByCall = {
      'store:GetAsync("")': '101',
      'store:GetAsync(nil)': 'Argument 1 missing',
      'store:GetAsync("key", { UseCache = false })': 'Unable to cast',
      'store:SetAsync("key", nil)': 'Argument 2 missing',
      'store:SetAsync("key", 1, { "1" })': '513',
      'store:SetAsync("key", 1, { 1, 2, 3, 4, 5 })': '512',
      'store:UpdateAsync("key", function() return 1, {}, "text" end)': '513',
      'store:UpdateAsync("key", function() return 1, {}, { note = string.rep("x", 251) } end)': '511',
      'store:UpdateAsync("key", 1)': 'Unable to cast',
      'store:IncrementAsync("key", 0.5)': '103',
      'store:BatchGetAsync({ "key" })': 'only on an OrderedDataStore',
      'store:GetVersionAtTimeAsync("key", 0)': 'InvalidTimestamp',
      'ordered:SetAsync("key", 1.5)': '103',
      'ordered:BatchGetAsync({})': '1 to 100',
      'ordered:BatchGetAsync(table.create(101, "key"))': '1 to 100',
      'ordered:GetSortedAsync(true, 0)': '106',
      'ordered:GetSortedAsync(true, 101)': '106',
      'ordered:GetSortedAsync(true, 10, 0.5)': '106',
      'ordered:GetSortedAsync(true, 10, 2, 1)': '107',
      'service:SetRateLimitForRequestType(Enum.DataStoreRequestType.UpdateAsync, 1, 1)': 'cannot be configured',
      'service:SetRateLimitForRequestType(Enum.DataStoreRequestType.GetAsync, 61, 1)': '[0, 60]',
      'memory:GetSortedMap("Map"):GetRangeAsync(10)': 'Unable to cast',
      'memory:GetQueue("Queue"):ReadAsync(101)': 'between 1 and 100',
    }
    const source = Object.keys(errorsByCall).map((call) => `print(select(2, pcall(function() ${call} end)))`)
    expect(await runScripts([source.join('\n')])).toEqual(
      Object.values(errorsByCall).map((text) => expect.stringContaining(text)),
    )
  })

  test('BatchGetAsync omits missing keys, and costs one read for each key', async () => {
    const output = await runScripts([
      `ordered:SetAsync("coins", 100)
      task.spawn(function()
        local result = ordered:BatchGetAsync({ "coins", "gems", "keys" })
        print(result.coins.value, result.gems)
      end)
      print(getBudget("OrderedRead"))`,
    ])
    expect(output).toEqual(['57', '100 nil'])
  })

  test('retains one version for each UTC hour, and a tombstone after RemoveAsync', async () => {
    const source = `local overwritten = store:SetAsync("key", "first")
      local retained = store:SetAsync("key", "second")
      task.wait(3600)
      local timestamp = DateTime.now().UnixTimestampMillis
      store:SetAsync("key", "third")
      store:RemoveAsync("key")
      print(joinField(store:ListVersionsAsync("key", Enum.SortDirection.Descending), "IsDeleted"))
      print((store:GetVersionAsync("key", overwritten)), (store:GetVersionAsync("key", retained)))
      print((store:GetVersionAtTimeAsync("key", timestamp)), (store:GetAsync("key")))
      store:RemoveVersionAsync("key", retained)
      print(joinField(store:ListVersionsAsync("key"), "IsDeleted"))`
    expect(await runScripts([source], { seconds: 3700 })).toEqual([
      'true,false,false',
      'nil second',
      'second nil',
      'false,true',
    ])
  })

  test('lists keys across scopes, removed keys unless excluded, and stores that hold data', async () => {
    const output = await runScripts([
      `service:SetRateLimitForRequestType(Enum.DataStoreRequestType.StandardList, 100, 0)
      local options = Instance.new("DataStoreOptions")
      options.AllScopes = true
      local allScopes = service:GetDataStore("Players", "", options)
      service:GetDataStore("Empty"):GetAsync("key")
      store:SetAsync("a", 1)
      store:SetAsync("b", 2)
      store:RemoveAsync("b")
      allScopes:SetAsync("gold/c", 3)
      print((service:GetDataStore("Players", "gold"):GetAsync("c")), (pcall(allScopes.GetAsync, allScopes, "c")))
      print(joinField(store:ListKeysAsync(), "KeyName"), joinField(store:ListKeysAsync("", 0, "", true), "KeyName"))
      local pages = allScopes:ListKeysAsync("", 2)
      print(joinField(pages, "KeyName"), joinField(allScopes:ListKeysAsync("", 2, pages.Cursor), "KeyName"))
      print(joinField(service:ListDataStoresAsync(), "DataStoreName"))`,
    ])
    expect(output).toEqual(['3 false', 'a,b a', 'global/a,global/b gold/c', 'Players'])
  })

  test("OnUpdate reports this server's write at once, and another's at the next one-minute poll", async () => {
    const output = await runScripts([
      `local startedAt = os.clock()
      store:OnUpdate("key", function(value) print(value, math.round((os.clock() - startedAt) / 10) * 10) end)
      store:SetAsync("key", "local")`,
      'task.wait(10) store:SetAsync("key", "remote")',
    ])
    expect(output).toEqual(['local 0', 'remote 60'])
  })

  test('a failed transform throws under some seeds, and is only logged under the others', async () => {
    const outcomes = new Set()
    for (let seed = 1; seed <= 8; seed++) {
      const source = 'print(pcall(store.UpdateAsync, store, "key", function() error("broken", 0) end))'
      outcomes.add((await runScripts([source], { seed })).join('|'))
    }
    expect(outcomes).toEqual(
      new Set(['false Transform function error broken', 'Transform function error broken|true nil nil']),
    )
  })
})

describe('MemoryStoreQueue', () => {
  // A round trip takes at most 1.02 s, so the quotient identifies the poll.
  const read = (parameters: string) => `local startedAt = os.clock()
    local items = memory:GetQueue("Jobs", 30):ReadAsync(${parameters})
    print(items and #items or 0, (os.clock() - startedAt) // 2 * 2)`
  const add = (delay: number) => `task.wait(${delay}) memory:GetQueue("Jobs"):AddAsync("job", 600)`

  test.each([
    ['an added item', [read('1'), add(151)], ['1 152']],
    ['enough items for allOrNothing', [read('2, true'), add(5), add(21)], ['2 22']],
    ['an item that becomes visible again', [`${add(0)} ${read('1')} task.wait(1) ${read('1')}`], ['1 0', '1 30']],
    ['its timeout', [read('1, false, 90')], ['0 90']],
  ])('a waiting ReadAsync returns at the first poll after %s', async (_, sources, expected) => {
    expect(await runScripts(sources)).toEqual(expected)
  })

  test('waiting readers spend request units', async () => {
    const waitWithReaders = (count: number) => `for _ = 1, ${count} do
        task.spawn(function() if not pcall(function() memory:GetQueue("Jobs"):ReadAsync(1) end) then print("failed") end end)
      end`
    expect(await runScripts([waitWithReaders(30)], { seconds: 600 })).toEqual([])
    expect(await runScripts([waitWithReaders(50)], { seconds: 600 })).toContain('failed')
  })
})
