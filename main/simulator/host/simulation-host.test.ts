import { describe, expect, test } from 'vitest'
import { openSimulation, type SimulationOptions } from '../../../tests/support/simulation'

const services = `
local DataStores, Memory = game:GetService("DataStoreService"), game:GetService("MemoryStoreService")
local Http, Players = game:GetService("HttpService"), game:GetService("Players")
local store = DataStores:GetDataStore("Wallets");`.replaceAll('\n', ' ')

/** Runs each of `scripts` concurrently, on the server that its key names. */
async function runScripts(scripts: Record<string, string>, options: SimulationOptions = {}, seconds = 300) {
  const simulation = await openSimulation(options)
  for (const name of Object.keys(scripts)) simulation.startServer(name)
  for (const [name, source] of Object.entries(scripts)) simulation.run(name, services + source)
  await simulation.advance(seconds)
  return simulation
}

const getOutput = async (source: string, options?: SimulationOptions) =>
  (await runScripts({ A: source }, options)).output()

describe('scripts', () => {
  test('each server has its own modules, globals and _G, even when a module yields as it loads', async () => {
    const mounts = {
      'ServerScriptService.Counter': {
        source: 'owner = _G.name; task.wait(1); count = 0; return function() count += 1; return owner, count end',
      },
    }
    const script = (name: string) => `_G.name = "${name}"
      task.spawn(function() print(require(game.ServerScriptService.Counter)()) end)
      print(require(game.ServerScriptService.Counter)()) print(count)`
    const simulation = await runScripts({ A: script('A'), B: script('B') }, { mounts })
    expect([simulation.output('A'), simulation.output('B')]).toEqual([
      ['A 1', 'A 2', 'nil'],
      ['B 1', 'B 2', 'nil'],
    ])
  })

  test('require takes strings, and errors name the script and line', async () => {
    const mounts = {
      'ReplicatedStorage.Shared': { source: 'export type Name = string\nreturn "shared"' },
      'ServerScriptService.Game': { source: 'return require("@self/Inner") .. require("./Other")' },
      'ServerScriptService.Game.Inner': {
        source: 'return require("../Other") .. require("@game/ReplicatedStorage/Shared")',
      },
      'ServerScriptService.Other': { source: 'return "-"' },
      'ServerScriptService.Broken': { source: '\n\nerror("no")' },
    }
    const source = 'print(require(game.ServerScriptService.Game)) pcall(require, game.ServerScriptService.Broken)'
    expect(await getOutput(source, { mounts })).toEqual(['-shared-', 'ServerScriptService.Broken:3: no'])
  })

  test('tasks run in order on the virtual clock, and pcall works across a yield', async () => {
    const simulation = await runScripts({
      A: `task.delay(2, print, "late") task.cancel(task.delay(1, print, "cancelled")) task.defer(print, "deferred")
        task.spawn(print, "now") print(pcall(function() task.wait(100) error("caught", 0) end))`,
    })
    expect(simulation.lines().map(({ at, text }) => [at, text])).toEqual([
      [0, 'now'],
      [0, 'deferred'],
      [2, 'late'],
      [100, 'false caught'],
    ])
  })

  test('a seed fixes every clock and random number', async () => {
    const source = `store:GetAsync("k")
      print(os.clock(), os.time(), tick(), math.random(), Random.new():NextInteger(1, 1e6), Http:GenerateGUID(), {})`
    expect(await getOutput(source, { seed: 7 })).toEqual(await getOutput(source, { seed: 7 }))
    expect(await getOutput(source, { seed: 8 })).not.toEqual(await getOutput(source, { seed: 7 }))
  })

  test('JSON survives a round trip, and bad JSON is an error', async () => {
    const value = { text: '한글 "😀"\n\u0001\\', list: [1, -2.5e-7, true, false, { deep: [] }] }
    const ascii = JSON.stringify(value).replace(/[^ -~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`)
    const [encoded, ...refusals] = await getOutput(`print(Http:JSONEncode(Http:JSONDecode([==[ ${ascii} ]==])))
      for _, bad in { "", "{", "[1,]", '{"a" 1}', "1 2", "nope" } do print((pcall(Http.JSONDecode, Http, bad))) end`)
    expect(JSON.parse(encoded)).toEqual(value)
    expect(refusals).toEqual(Array(6).fill('false'))
  })

  test("a game reaches no file, network or host object, nor the simulation's own globals", async () => {
    const output = await getOutput(`print(io, package, host, Simulation, debug.getupvalue, os.execute, os.getenv)
      print(getfenv(store.GetAsync) == getfenv(1), getfenv(0).script, (pcall(setfenv, store.GetAsync, {})))
      print((pcall(function() string.format = nil end)), select(2, pcall(Http.GetAsync, Http, "http://127.0.0.1:1")))`)
    expect(output).toEqual([
      'nil nil nil nil nil nil nil',
      'true CommandBar false',
      'false HTTP requests are not enabled. Enable via Experience Settings',
    ])
  })

  test.each([
    ['require("./Absent")', 'require("./Absent")'],
    ['require("@packages/Promise")', 'require("@packages/Promise")'],
  ])('%s is reported even inside pcall', async (code, name) => {
    const simulation = await runScripts({ A: `\npcall(function() ${code} end)` })
    expect(simulation.problems()).toEqual([{ kind: 'notSimulated', name, script: 'CommandBar', line: 2 }])
  })
})

describe('stores shared by two servers', () => {
  test('UpdateAsync runs again after a conflict, where GetAsync and SetAsync lose an update', async () => {
    const script = `local runs = 0
      for _ = 1, 10 do store:UpdateAsync("safe", function(n) runs += 1 return (n or 0) + 1 end) end
      task.wait(60 - time())
      for _ = 1, 10 do store:SetAsync("racy", (store:GetAsync("racy") or 0) + 1) end
      task.wait(60) print(store:GetAsync("safe"), store:GetAsync("racy"), runs)`
    const rows = (await runScripts({ A: script, B: script })).output().map((line) => line.split(' ').map(Number))
    expect(rows[0][0]).toBe(20)
    expect(rows[0][1]).toBeLessThan(20)
    expect(rows[0][2] + rows[1][2]).toBeGreaterThan(20)
  })

  test("the read cache hides another server's write for four seconds", async () => {
    const simulation = await runScripts({
      A: `local fresh = Instance.new("DataStoreGetOptions") fresh.UseCache = false
        store:GetAsync("k") store:GetAsync("j") task.wait(3.5 - time())
        print((store:GetAsync("k")), (store:GetAsync("j", fresh))) task.wait(4) print((store:GetAsync("k")))`,
      B: 'task.wait(1.5) task.spawn(store.SetAsync, store, "j", "new") store:SetAsync("k", "new")',
    })
    expect(simulation.output()).toEqual(['nil new', 'new'])
  })

  test("a waiting ReadAsync gets another server's item, and messages cross servers", async () => {
    const simulation = await runScripts({
      A: `game.MessagingService:SubscribeAsync("t", function(message) print(message.Data.n) end)
        print(Memory:GetQueue("q"):ReadAsync(5)[1])`,
      B: 'task.wait(9) Memory:GetQueue("q"):AddAsync("job", 60) task.wait(9) game.MessagingService:PublishAsync("t", { n = 4 })',
    })
    expect(simulation.output()).toEqual(['job', '4'])
  })

  test('ranges take exclusive bounds, and lists come in pages', async () => {
    const output = await getOutput(`local map, ranks = Memory:GetSortedMap("m"), DataStores:GetOrderedDataStore("r")
      for n = 1, 5 do map:SetAsync("k" .. n, n, 100, n) ranks:SetAsync("k" .. n, n) end
      for _, item in map:GetRangeAsync(Enum.SortDirection.Descending, 2, { sortKey = 1 }, { sortKey = 5 }) do print(item.key) end
      local pages = ranks:GetSortedAsync(false, 3)
      print(pages:GetCurrentPage()[1].key, pages.IsFinished) pages:AdvanceToNextPageAsync()
      print(#pages:GetCurrentPage(), pages.IsFinished)`)
    expect(output).toEqual(['k4', 'k3', 'k5 false', '2 true'])
  })
})

describe('quotas', () => {
  test('past its budget a server queues 30 writes and drops the rest', async () => {
    const output = await getOutput(`local done, dropped = 0, {}
      for n = 1, 100 do task.spawn(function()
        local ok, problem = pcall(store.SetAsync, store, "k" .. n, n)
        if ok then done += 1 else table.insert(dropped, problem) end
      end) end
      task.wait(0.9) print(done) task.wait(40) print(done, #dropped, dropped[1])`)
    expect(output.filter((line) => !line.includes('added to queue'))).toEqual([
      '60',
      '90 10 302: SetAsync request dropped. Request was throttled but queue was full.',
    ])
  })

  test('MemoryStore runs out of request units, and of memory until items expire', async () => {
    const output = await getOutput(`local map, big, refused = Memory:GetHashMap("m"), string.rep("x", 30000), 0
      map:SetAsync("a", big, 10) map:SetAsync("b", big, 10) print(select(2, pcall(map.SetAsync, map, "c", big, 10)))
      task.wait(70) print((pcall(map.SetAsync, map, "c", big, 10)))
      for _ = 1, 1100 do task.spawn(function() if not pcall(map.GetAsync, map, "a") then refused += 1 end end) end
      task.wait(5) print(refused > 80 and refused <= 101)`)
    expect(output).toEqual([expect.stringContaining('TotalMemoryOverLimit'), 'true', 'true'])
  })
})

describe('servers and players', () => {
  const closing = `Players.PlayerRemoving:Connect(function(player) print("left", player.UserId) end)
    game:BindToClose(function(reason) task.wait(20) print(reason) task.wait(20) print("too late") end)
    game:BindToClose(function() task.wait(20) print("side by side") end)`

  test.each([
    ['shutDown', ['left 5', 'Enum.CloseReason.DeveloperShutdown', 'side by side']],
    ['crash', []],
  ] as const)('%s', async (how, expected) => {
    const simulation = await runScripts({ A: closing })
    simulation.join('A', 5)
    simulation[how]('A')
    await simulation.advance(100)
    expect(simulation.output()).toEqual(expected)
  })

  test('a server with no BindToClose does not wait for a save', async () => {
    const simulation = await runScripts({
      A: 'Players.PlayerRemoving:Connect(function() store:SetAsync("k", 1) end)',
      B: '',
    })
    simulation.join('A', 5)
    simulation.shutDown('A')
    simulation.run('B', `${services} task.wait(40) print((store:GetAsync("k")))`)
    await simulation.advance(100)
    expect(simulation.output()).toEqual(['nil'])
  })

  test('a receipt comes again when its player rejoins, until it is granted', async () => {
    const handler = (decision: string) => `game.MarketplaceService.ProcessReceipt = function(receipt)
      print(receipt.ProductId) return Enum.ProductPurchaseDecision.${decision} end`
    const simulation = await runScripts({ A: handler('NotProcessedYet'), B: handler('PurchaseGranted') })
    simulation.join('A', 5)
    simulation.run('A', 'game.MarketplaceService:PromptProductPurchase(game.Players:GetPlayers()[1], 77)')
    await simulation.advance(5)
    simulation.leave('A', 5)
    for (const step of ['join', 'leave', 'join'] as const) simulation[step]('B', 5)
    expect([simulation.output('A'), simulation.output('B')]).toEqual([['77'], ['77']])
  })

  test('a teleport needs a real reservation, and takes the player away', async () => {
    const simulation = await runScripts({ A: '' })
    simulation.join('A', 5)
    simulation.run(
      'A',
      `local Teleports, options = game:GetService("TeleportService"), Instance.new("TeleportOptions")
      options.ReservedServerAccessCode = "made up"
      print((pcall(Teleports.TeleportAsync, Teleports, 1, game.Players:GetPlayers(), options)))
      options.ReservedServerAccessCode = Teleports:ReserveServerAsync(1)
      Teleports:TeleportAsync(1, game.Players:GetPlayers(), options) task.wait(5) print(#game.Players:GetPlayers())`,
    )
    await simulation.advance(30)
    expect(simulation.output()).toEqual(['false', '0'])
  })
})
