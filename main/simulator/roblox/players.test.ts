import { describe, expect, test } from 'vitest'
import { getOutput, startGame } from './gameplay.testing'

const seeds = [1, 2, 3, 4, 5, 6]

describe('Players', () => {
  test.each(seeds)('PlayerRemoving fires with a reason while the player is listed (seed %i)', async (seed) => {
    const output = await getOutput(
      `Players.PlayerRemoving:Connect(function(leaving, reason)
        print(reason, #Players:GetPlayers(), Players:GetPlayerByUserId(5) == leaving, leaving.Character ~= nil)
        task.wait() print(#Players:GetPlayers(), leaving.Parent, leaving.Character)
      end)
      player:Kick() player:Kick()`,
      { seed },
    )
    expect(output).toEqual(['Enum.PlayerExitReason.CreatorKick 1 true true', '0 nil nil'])
  })

  test('a kick does not end a later session of the same user', async () => {
    const simulation = await startGame('Players.PlayerAdded:Once(function(player) player:Kick() end)')
    await simulation.advance(0.01)
    simulation.leave('A', 5)
    simulation.join('A', 5)
    simulation.run('A', 'task.wait(1) print(#game.Players:GetPlayers())')
    await simulation.advance(2)
    expect(simulation.output()).toEqual(['1'])
  })

  test('a banned user leaves, and can join again when the ban ends', async () => {
    const simulation = await startGame(`Players.PlayerAdded:Connect(function() print("joined") end)
      task.wait(1) Players:BanAsync({ UserIds = { 5 }, Duration = 10, DisplayReason = "", PrivateReason = "" })
      task.wait(1) print(#Players:GetPlayers())`)
    for (const seconds of [5, 10]) {
      await simulation.advance(seconds)
      simulation.join('A', 5)
    }
    await simulation.advance(1)
    expect(simulation.output()).toEqual(['joined', '0', 'joined'])
  })

  test('names and ids convert both ways', async () => {
    const output = await getOutput(`print(Players:GetUserIdFromNameAsync(Players:GetNameFromUserIdAsync("77")))
      print((pcall(Players.GetUserIdFromNameAsync, Players, "nobody")), player:GetRoleInGroup(1))`)
    expect(output).toEqual(['77', 'false Guest'])
  })

  test('a joining player is assigned to a team, and can change it', async () => {
    const simulation = await startGame(`local red = Instance.new("Team", game:GetService("Teams"))
      local blue = Instance.new("Team", game.Teams) red.Name, blue.AutoAssignable = "Red", false
      task.wait(1) local player = Players:GetPlayers()[1] print(player.Team, player.Neutral)
      blue.PlayerAdded:Connect(print) player.Team = blue task.wait() print(#red:GetPlayers(), #blue:GetPlayers())`)
    await simulation.advance(2)
    expect(simulation.output()).toEqual(['Red false', 'Player5', '0 1'])
  })
})

describe('characters', () => {
  test('a character dies once, and respawns after RespawnTime with a new Backpack', async () => {
    const output = await getOutput(`local character = player.Character local humanoid = character.Humanoid
      print(character.Parent, Players:GetPlayerFromCharacter(character), Players:GetPlayerFromCharacter(workspace))
      Instance.new("Tool", game:GetService("StarterPack")).Name = "Sword" Instance.new("Tool", player.Backpack)
      humanoid.Died:Connect(function() print("died", humanoid.Health) end)
      player.CharacterRemoving:Connect(function(old) print("removing", old == character) end)
      local diedAt = os.clock() humanoid:TakeDamage(150) humanoid:TakeDamage(1)
      local respawned = player.CharacterAdded:Wait()
      print(math.round(os.clock() - diedAt), respawned.Humanoid.Health, unpack(player.Backpack:GetChildren()))`)
    expect(output).toEqual(['Workspace Player5 nil', 'died 0', 'removing true', '5 100 Sword'])
  })

  test('with CharacterAutoLoads off only LoadCharacter spawns, and StarterCharacterScripts are copied', async () => {
    const simulation = await startGame(`Players.CharacterAutoLoads = false
      local scripts = Instance.new("Folder", game:GetService("StarterPlayer")) scripts.Name = "StarterCharacterScripts"
      Instance.new("Folder", scripts).Name = "Copied" Instance.new("ScreenGui", game:GetService("StarterGui"))
      task.wait(9) local player = Players:GetPlayers()[1] print(player.Character)
      player:LoadCharacter() print(player.Character:FindFirstChild("Copied"), #player.PlayerGui:GetChildren())`)
    await simulation.advance(10)
    expect(simulation.output()).toEqual(['nil', 'Copied 1'])
  })

  test('a respawn replaces only the GUIs with ResetOnSpawn', async () => {
    const output = await getOutput(`Instance.new("ScreenGui", player.PlayerGui).Name = "Reset"
      local kept = Instance.new("ScreenGui", player.PlayerGui) kept.Name, kept.ResetOnSpawn = "Kept", false
      player:LoadCharacter() print(unpack(player.PlayerGui:GetChildren()))`)
    expect(output).toEqual(['Kept'])
  })

  test('an unobserved character is built on first access, without a late CharacterAdded', async () => {
    const simulation = await startGame(`task.wait(2) local player = Players:GetPlayers()[1]
      player.CharacterAdded:Connect(function() print("late") end) print(player.Character.Head:GetFullName())`)
    await simulation.advance(3)
    expect(simulation.output()).toEqual(['Workspace.Player5.Head'])
  })

  test('MoveTo arrives at WalkSpeed, or times out after 8 s', async () => {
    const output = await getOutput(`local humanoid = player.Character.Humanoid
      for _, x in { 32, 1000 } do
        local startedAt = os.clock() humanoid:MoveTo(Vector3.new(x, 0, 0))
        print(humanoid.MoveToFinished:Wait(), math.round(os.clock() - startedAt), math.round(humanoid.RootPart.Position.X))
      end`)
    expect(output).toEqual(['true 2 32', 'false 8 160'])
  })
})
