// Tests the functions that workloads call. Game code cannot reach them, so a test-only method returns them.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { loadSimulatorRuntime } from '../../../tests/support/simulation'
import { getOutput, startGame } from './gameplay.testing'

const registryPath = 'roblox/Services.luau'
const { sources } = loadSimulatorRuntime()
const registrySource = sources[registryPath]!
const imports = 'local server, Remotes, Interactions, Receipts, Sessions = game:GetService("TestService"):GetModules();'

beforeAll(() => {
  const extension = `
    local modules = { require("./Remotes"), require("./Interactions"), require("./Receipts"), (require("./Players")) }
    require("../runtime/Instances").define("TestService").GetModules = function(self) return self._server, unpack(modules) end
    return true`
  sources[registryPath] = registrySource.replace('return true', extension)
})
afterAll(() => {
  sources[registryPath] = registrySource
})

describe('remotes', () => {
  test('events queue in order until a handler connects, except unreliable ones', async () => {
    const output = await getOutput(`${imports}
      for _, className in { "RemoteEvent", "UnreliableRemoteEvent" } do
        local remote = Instance.new(className, Storage)
        Remotes.fireServer(remote, player, 1) Remotes.fireServer(remote, player, 2) task.wait(1)
        remote.OnServerEvent:Connect(print) Remotes.fireServer(remote, player, 3) task.wait(1)
      end
      Instance.new("RemoteFunction", Storage) print(unpack(Remotes.listHandled(server)))`)
    expect(output).toEqual(['Player5 1', 'Player5 2', 'Player5 3', 'Player5 3', 'RemoteEvent UnreliableRemoteEvent'])
  })

  test('a client gets copies, with nil for functions and for instances that do not replicate', async () => {
    const output = await getOutput(`${imports} local remote, data = Instance.new("RemoteEvent", Storage), { coins = 1 }
      remote:FireClient(player, data, print, Instance.new("Part", game:GetService("ServerStorage")), remote) data.coins = 2
      local arguments = Remotes.getClientMessages(player)[1].arguments print(arguments[1].coins, unpack(arguments, 2, 4))
      for n = 1, 100 do remote:FireAllClients(n) end
      local messages = Remotes.getClientMessages(player) print(#messages, messages[#messages].arguments[1])
      print((pcall(remote.FireClient, remote, 5)))`)
    expect(output).toEqual(['1 nil nil RemoteEvent', '64 100', 'false'])
  })

  test('an invocation waits for the callback, and carries its result or its error', async () => {
    const simulation = await startGame(`${imports} local player = Players.PlayerAdded:Wait()
      local remote = Instance.new("RemoteFunction", Storage)
      local valid, invalid = Remotes.invokeServer(remote, player, 1), Remotes.invokeServer(remote, player)
      task.wait(1) print(valid.status)
      remote.OnServerInvoke = function(_, n) task.wait(1) return n or error("no number", 0) end
      task.wait(2) print(valid.status, valid.results[1], invalid.status, invalid.errorMessage)`)
    await simulation.advance(5)
    expect(simulation.output()).toEqual(['pending', 'no number', 'returned 1 failed no number'])
    expect(simulation.uncaught()).toHaveLength(1)
  })
})

test('interactions with a listener are listed, and fire only while enabled', async () => {
  const output = await getOutput(`${imports} local part = Instance.new("Part", workspace)
    Instance.new("Part", workspace) Instance.new("Part").Touched:Connect(print)
    part.Touched:Connect(function(hit) print("touch", Players:GetPlayerFromCharacter(hit.Parent)) end)
    local prompt = Instance.new("ProximityPrompt", part) prompt.Triggered:Connect(function(who) print("prompt", who) end)
    Instance.new("ClickDetector", part).MouseClick:Connect(function(who) print("click", who) end)
    local tool = Instance.new("Tool", player.Backpack) tool.Activated:Connect(function() print("tool", tool.Parent) end)
    local interactions = Interactions.list(server)
    for _, interaction in interactions do Interactions.trigger(interaction, player) task.wait() end
    prompt.Enabled = false print(#interactions, Interactions.trigger(interactions[2], player))`)
  expect(output).toEqual(['touch Player5', 'prompt Player5', 'click Player5', 'tool Player5', '4 false'])
})

test('a workload can force a granted receipt to be delivered again', async () => {
  const output = await getOutput(`${imports} print(Receipts.hasHandler(server))
    game:GetService("MarketplaceService").ProcessReceipt = function() return Enum.ProductPurchaseDecision.PurchaseGranted end
    local purchaseId = Receipts.purchase(server, 5, 7)
    for _ = 1, 2 do Receipts.redeliver(server, purchaseId) end
    print(Receipts.list()[1].grantCount, Receipts.list()[1].isResolved)`)
  expect(output).toEqual(['false', '3 true'])
})

test('with deferRemoval the Player exists until the caller of leave yields, and can rejoin at once', async () => {
  const output = await getOutput(`${imports} local first = Sessions.join(server, 6, { deferRemoval = true })
    Sessions.leave(server, 6) print(Players:GetPlayerByUserId(6)) task.wait() print(Players:GetPlayerByUserId(6))
    first = Sessions.join(server, 6, { deferRemoval = true }) Sessions.leave(server, 6)
    local second = Sessions.join(server, 6) task.wait(1) print(first.Parent, second.Parent, #Players:GetPlayers())`)
  expect(output).toEqual(['Player6', 'nil', 'nil Players 2'])
})
