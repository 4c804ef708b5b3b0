import { describe, expect, test } from 'vitest'
import { getOutput, startGame } from './gameplay.testing'

describe('bindables', () => {
  test('tables are copied without metatables, and keys become strings', async () => {
    const output = await getOutput(`local bindable = Instance.new("BindableFunction")
      local original = setmetatable({ [7] = "sparse", mixed = { 1, key = 2 }, callback = print }, { __index = { inherited = 1 } })
      bindable.OnInvoke = function(copy) print(copy == original, copy.inherited, copy["7"], copy.mixed.key, copy.callback == print) end
      bindable:Invoke(original) original.cycle = original print(pcall(bindable.Invoke, bindable, original))`)
    expect(output).toEqual(['false nil sparse nil true', 'false tables cannot be cyclic'])
  })

  test('a listener gets the table as it was when fired, and cannot change it', async () => {
    const output = await getOutput(`local event, data = Instance.new("BindableEvent"), { coins = 1 }
      for _ = 1, 2 do event.Event:Connect(function(copy) print(copy.coins) copy.coins = 9 end) end
      event:Fire(data) data.coins += 1 task.wait() print(data.coins)`)
    expect(output).toEqual(['1', '1', '2'])
  })

  test('Invoke waits for a callback', async () => {
    const output = await getOutput(`local bindable = Instance.new("BindableFunction")
      task.delay(3, function() bindable.OnInvoke = function(n) return n + 1, nil, "x" end end) print(bindable:Invoke(1))`)
    expect(output).toEqual(['2 nil x'])
  })
})

describe('tweens and Debris', () => {
  const setup = `local value = Instance.new("NumberValue")
    local function createTween(info, goal) return game:GetService("TweenService"):Create(value, info, { Value = goal }) end;`

  test('a paused tween resumes, sets its goal and completes', async () => {
    const output = await getOutput(`${setup} local tween, startedAt = createTween(TweenInfo.new(4), 10), os.clock()
      tween:Play() task.wait(1) tween:Pause() task.wait(5) tween:Play()
      print(tween.Completed:Wait(), math.round(os.clock() - startedAt), value.Value)`)
    expect(output).toEqual(['Enum.PlaybackState.Completed 9 10'])
  })

  test('a tween cancels an earlier one on the same property', async () => {
    const output = await getOutput(`${setup} local first = createTween(TweenInfo.new(4), 10)
      first.Completed:Connect(print) first:Play() createTween(TweenInfo.new(1), 20):Play() task.wait(9) print(value.Value)`)
    expect(output).toEqual(['Enum.PlaybackState.Cancelled', '20'])
  })

  test('Debris destroys an item after its lifetime', async () => {
    const output = await getOutput(`local part = Instance.new("Part", workspace) game:GetService("Debris"):AddItem(part)
      task.wait(9) print(part.Parent) task.wait(2) print(part.Parent)`)
    expect(output).toEqual(['Workspace', 'nil'])
  })
})

describe('logging', () => {
  test('Info renders its template and passes the context to MessageOut', async () => {
    const output = await getOutput(`local Log, received = game:GetService("LogService"), nil
      Log.MessageOut:Once(function(...) received = { ... } end)
      Log:Info("Value = {{result}}: {val}", { val = 42, who = player }) task.wait() print(received[2], received[3].who)`)
    expect(output).toEqual(['Value = {result}: 42', 'Enum.MessageType.MessageInfo Players.Player5'])
  })

  test('Error throws a structured error', async () => {
    const output = await getOutput(`local Log = game:GetService("LogService")
      local _, problem = pcall(Log.Error, Log, "Failed: {reason}", { reason = "timeout" }) print(problem, problem.context.reason)`)
    expect(output).toEqual(['Failed: timeout', 'Failed: timeout timeout'])
  })

  test('ScriptContext.Error receives an uncaught error', async () => {
    const simulation = await startGame(
      'game:GetService("ScriptContext").Error:Connect(function(text) print("got", text) end) error("boom", 0)',
    )
    await simulation.advance(1)
    expect(simulation.output()).toContain('got boom')
  })
})

test('frame events fire in frame order, and restart after the last listener disconnects', async () => {
  const output = await getOutput(`local Run = game:GetService("RunService")
    for _, name in { "Heartbeat", "PreSimulation", "PostSimulation" } do Run[name]:Once(function() print(name) end) end
    task.wait(5) print(Run.Heartbeat:Wait() <= 0.5)`)
  expect(output).toEqual(['PreSimulation', 'PostSimulation', 'Heartbeat', 'true'])
})

test('a teleport to a JobId delivers a copy of its data', async () => {
  const simulation =
    await startGame(`local player, options = Players.PlayerAdded:Wait(), Instance.new("TeleportOptions")
    game:GetService("MessagingService"):SubscribeAsync("jobId", function(message)
      local data = { round = 3 } options.ServerInstanceId = message.Data options:SetTeleportData(data) data.round = 4
      game:GetService("TeleportService"):TeleportAsync(1, { player }, options)
    end)`)
  simulation.startServer('B')
  simulation.run(
    'B',
    `task.wait(2) game:GetService("MessagingService"):PublishAsync("jobId", game.JobId)
    print(game:GetService("Players").PlayerAdded:Wait():GetJoinData().TeleportData.round)`,
  )
  await simulation.advance(10)
  expect(simulation.output()).toEqual(['3'])
})

test('services that are not simulated give usable results', async () => {
  const output =
    await getOutput(`local Badges, Physics = game:GetService("BadgeService"), game:GetService("PhysicsService")
    print(Badges:GetBadgeInfoAsync(1).IsEnabled, Badges:AwardBadge(5, 1), Badges:UserHasBadgeAsync(5, 1))
    print(game:GetService("TextService"):FilterStringAsync("Rex", 5):GetNonChatStringForBroadcastAsync())
    Physics:RegisterCollisionGroup("Pets") Physics:CollisionGroupSetCollidable("Pets", "Default", false)
    print(Physics:CollisionGroupsAreCollidable("Default", "Pets"), Players:GetFriendsAsync(5).IsFinished)
    local path = game:GetService("PathfindingService"):CreatePath() path:ComputeAsync(Vector3.zero, Vector3.xAxis)
    print(path.Status, path:GetWaypoints()[2].Position)
    local track = player.Character.Humanoid.Animator:LoadAnimation(Instance.new("Animation"))
    track:Play() track.Stopped:Wait() print(track.IsPlaying)`)
  expect(output).toEqual(['true true true', 'Rex', 'false true', 'Enum.PathStatus.Success 1, 0, 0', 'false'])
})
