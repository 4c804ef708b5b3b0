import { describe, expect, test } from 'vitest'
import { openSimulation, type Mount } from '../../../tests/support/simulation'

/** Runs `source` with each of `modules` in ServerStorage, which the local `storage` refers to. */
async function runScript(source: string, modules: Record<string, string> = {}, mounts: Record<string, Mount> = {}) {
  for (const [name, moduleSource] of Object.entries(modules)) mounts[`ServerStorage.${name}`] = { source: moduleSource }
  const simulation = await openSimulation({ mounts })
  simulation.startServer('A')
  simulation.run('A', `local storage = game:GetService("ServerStorage"); ${source}`)
  await simulation.advance(10)
  return simulation
}

const getOutput = async (...args: Parameters<typeof runScript>) => (await runScript(...args)).output()

describe('require', () => {
  test('a clone is a separate module, and a moved module resolves paths from its new parent', async () => {
    const modules = { Counter: 'return { parent = script.Parent }', Moved: 'return require("./Sibling")' }
    const source = `local original = require(storage.Counter)
      local clone = require(storage.Counter:Clone())
      print(original == require(storage.Counter), original == clone, clone.parent)
      local moved = storage.Moved; moved.Parent = game.ReplicatedStorage; print(require(moved))`
    const mounts = { 'ReplicatedStorage.Sibling': { source: 'return "sibling"' } }
    expect(await getOutput(source, modules, mounts)).toEqual(['true false nil', 'sibling'])
  })

  test('a module that throws runs once, reports its own line, and fails every caller', async () => {
    const simulation = await runScript(
      'for _ = 1, 2 do task.spawn(function() print(pcall(require, storage.Broken)) end) end',
      { Broken: 'task.wait(1)\nerror("no")' },
    )
    expect(simulation.uncaught()).toEqual([
      { text: 'ServerStorage.Broken:2: no', script: 'ServerStorage.Broken', line: 2 },
    ])
    expect(simulation.output().slice(1)).toEqual(
      Array(2).fill('false Requested module experienced an error while loading'),
    )
  })

  test('a yielding module finishes although its first caller is cancelled', async () => {
    const source = 'task.cancel(task.spawn(require, storage.Slow)) print(require(storage.Slow), time())'
    expect(await getOutput(source, { Slow: 'task.wait(2) return "loaded"' })).toEqual(['loaded 2'])
  })

  test('a cycle throws, even across a yield', async () => {
    const output = await getOutput('require(storage.First)', {
      First: 'return require(script.Parent.Second)',
      Second: 'task.wait(1) return require(script.Parent.First)',
    })
    expect(output[0]).toMatch(/Requested module was required recursively$/)
  })

  test('a chain of 80 modules loads', async () => {
    const chain = Array.from({ length: 80 }, (_, index) => [`M${index}`, `return require("./M${index + 1}") + 1`])
    expect(await getOutput('print(require(storage.M0))', { ...Object.fromEntries(chain), M80: 'return 0' })).toEqual([
      '80',
    ])
  })

  test.each([
    ['nil', 'Attempted to call require with invalid argument(s).'],
    ['storage', 'Attempted to call require with invalid argument(s).'],
    ['storage.Empty', 'Module code did not return exactly one value'],
    ['storage.Pair', 'Module code did not return exactly one value'],
    ['Instance.new("ModuleScript")', 'Module code did not return exactly one value'],
  ])('require(%s) throws', async (target, message) => {
    expect(await getOutput(`print(pcall(require, ${target}))`, { Empty: '', Pair: 'return 1, 2' })).toEqual([
      `false ${message}`,
    ])
  })

  test('an asset id throws and is listed', async () => {
    const simulation = await runScript('print(pcall(require, 12345))')
    expect(simulation.output()).toEqual([expect.stringMatching(/^false Downloading asset failed for asset id 12345/)])
    expect(simulation.substitutes()).toEqual([{ kind: 'default', name: 'require(12345)' }])
  })

  test('an instance that the project lacks aborts the run, even inside pcall', async () => {
    const simulation = await runScript('pcall(require, storage:WaitForChild("Absent"))')
    await simulation.advance(60)
    expect(simulation.problems()).toMatchObject([{ kind: 'notSimulated', name: 'require(ServerStorage.Absent)' }])
  })

  test("roblox-ts's RuntimeLib imports modules and runs async functions", async () => {
    const header = 'local TS = require(game.ReplicatedStorage.include.RuntimeLib); '
    const source = `${header} TS.import(script, storage, "Wallet").load():andThen(print)`
    const modules = {
      Wallet: `local TS = _G[script]
        return { load = TS.async(function() return TS.await(TS.Promise.delay(1):andThenReturn(7)) end) }`,
    }
    const mounts = { 'ReplicatedStorage.include': 'node_modules/roblox-ts/include' }
    expect(await getOutput(source, modules, mounts)).toEqual(['7'])
  })
})

describe('globals', () => {
  test('a script can assign a built-in global without affecting another script', async () => {
    const modules = {
      Custom: 'tostring = function() return "custom" end return function() return tostring(1) end',
      Injected: 'getfenv().math = { floor = function() return "injected" end } return math.floor(1.5)',
    }
    const source = 'print(require(storage.Custom)(), require(storage.Injected), tostring(1), math.floor(1.5))'
    expect(await getOutput(source, modules)).toEqual(['custom injected 1 1'])
  })

  test("getfenv(2) gives the caller's environment", async () => {
    const modules = { Caller: 'return function() return getfenv(2).script.Name, getfenv(1).script.Name end' }
    expect(await getOutput('print(require(storage.Caller)())', modules)).toEqual(['CommandBar Caller'])
  })

  test('legacy globals', async () => {
    const output = await getOutput(`print(Game == game, Workspace == workspace, type(shared), type(game), plugin)
      print(pcall(loadstring, "return 1")) print(typeof(settings()), elapsedTime())
      delay(2, function(elapsed) print("delay", elapsed) end) spawn(function() print("spawn") end) print(wait(1))
      print(string.match(debug.traceback("message"), "^message\\nCommandBar:4") ~= nil)`)
    expect(output).toEqual([
      'true true table userdata nil',
      'false loadstring() is not available',
      'Instance 0',
      'spawn',
      '1 1',
      'true',
      'delay 2',
    ])
  })

  test('utf8 normalizes text and splits it into graphemes', async () => {
    const output = await getOutput(`print(utf8.nfcnormalize("e\\u{301}") == "\\u{E9}", #utf8.nfdnormalize("한"))
      for first, last in utf8.graphemes("xae\\u{301}🇰🇷", 2) do print(first, last) end`)
    expect(output).toEqual(['true 9', '2 2', '3 5', '6 13'])
  })
})
