import { describe, expect, test } from 'vitest'
import { createService, createTestNode, createWorkspace, runInGame } from './instances.testing'

describe('the published API', () => {
  test.each([
    ['return Instance.new("Part").Colour', 'Colour is not a valid member of Part "Part"'],
    ['Instance.new("IntValue").value = 1', 'value is not a valid member of IntValue "IntValue"'],
    ['Instance.new("Part").Destroy = 1', 'Destroy is not a valid member of Part "Part"'],
    ['workspace:FindFirstChlid("A")', 'FindFirstChlid is not a valid member of Workspace "Workspace"'],
    ['Instance.new("Model"):MoveTo()', 'Argument 1 missing or nil'],
    ['Instance.new("Prat")', 'Unable to create an Instance of type "Prat"'],
    ['Instance.new("Player")', 'Unable to create an Instance of type "Player"'],
    ['game:GetService("DatastoreService")', "'DatastoreService' is not a valid Service name"],
    ['return Enum.Material.Plastik', 'Plastik is not a valid member of "Enum.Material"'],
    ['return Enum.Materal', 'Materal is not a valid member of "Enum"'],
    ['Instance.new("Part"):GetPropertyChangedSignal("Nmae")', 'Nmae is not a valid property name.'],
    ['Instance.new("Part").Position = 1', 'Unable to assign property Position. Vector3 expected, got number'],
    ['Instance.new("StringValue").Value = nil', 'Unable to assign property Value. string expected, got nil'],
    ['Instance.new("Part"):SetAttribute("Items", {})', 'Array is not a supported attribute type'],
    ['return script.Source', "The current thread cannot access 'Source' (lacking capability PluginOrOpenCloud)"],
    [
      'game:GetService("DataStoreService"):GetDataStore("A"):GetAsnyc("k")',
      expect.stringContaining('GetAsnyc is not a valid member'),
    ],
  ])('%s throws', (code, message) => {
    expect(runInGame(`printError(function() ${code} end)`)).toMatchObject({ lines: [message], problems: [] })
  })

  test.each([
    ['part:IsA("BasePart"), part:IsA("PVInstance"), part:IsA("Object"), part:IsA("Model")', 'true true true false'],
    ['part.Anchored, part.CanCollide, part.Transparency, part.Material', 'false true 0 Enum.Material.Plastic'],
    ['part.className, part:isA("Part"), part:findFirstChild("A"), #part:children()', 'Part true nil 0'],
    ['Instance.new("Hint"):IsA("Message"), Instance.new("Hint").Text == ""', 'true true'],
    ['Enum.KeyCode.A.Value, Enum.KeyCode.A.EnumType, typeof(Enum.KeyCode.A)', '97 KeyCode EnumItem'],
    ['Enum.Axis:FromValue(1), Enum.Axis:FromName("W"), #Enum.Axis:GetEnumItems()', 'Enum.Axis.Y nil 3'],
    ['Enum.Axis.Top == Enum.Axis.Y, workspace.Terrain.ClassName, game.Lighting.ClockTime', 'true Terrain 14'],
  ])('%s', (expressions, expected) => {
    expect(runInGame(`local part = Instance.new("Part") print(${expressions})`).lines).toEqual([expected])
  })

  test('a method without a model returns a typed default and is reported', () => {
    const { lines, substitutes } = runInGame(`
      print(game:GetService("AssetService"):GetBundleDetailsAsync(1).Id)
      print(workspace:Raycast(), #workspace:GetPartsInPart())`)
    expect(lines).toEqual(['0', 'nil 0'])
    expect(substitutes).toContainEqual({ kind: 'default', name: 'WorldRoot.Raycast' })
  })

  test('a storage member without a model aborts, even inside pcall', () => {
    const { problems } = runInGame(
      'pcall(function() game:GetService("MemoryStoreService"):GetDistributedCounter("A") end)',
    )
    expect(problems).toMatchObject([{ kind: 'notSimulated', name: 'MemoryStoreService.GetDistributedCounter' }])
  })
})

describe('properties', () => {
  test.each([
    ['IntValue', '2.5', '3'],
    ['IntValue', '-2.5', '-3'],
    ['IntValue', '"12"', '12'],
    ['IntValue', 'nil', '0'],
    ['NumberValue', '"1.5"', '1.5'],
    ['StringValue', '7', '7'],
    ['BoolValue', 'nil', 'false'],
  ])('%s converts %s to %s', (className, value, expected) => {
    const source = `local object = Instance.new("${className}") object.Value = ${value} print(object.Value)`
    expect(runInGame(source).lines).toEqual([expected])
  })

  test('signals fire for a change only, and a value object passes its value', () => {
    const { lines } = runInGame(`
      local coins, part = Instance.new("IntValue"), Instance.new("Part")
      coins.Changed:Connect(print)
      part.Changed:Connect(print)
      part:GetPropertyChangedSignal("Anchored"):Connect(function() print(part.Anchored) end)
      part.AttributeChanged:Connect(print)
      coins.Value = 5 coins.Value = 5.2 coins.Name = "Coins"
      part.Anchored = false part.Anchored = true
      part:SetAttribute("Level", 1) part:SetAttribute("Level", 1)`)
    expect(lines).toEqual(['5', 'Anchored', 'true', 'Level'])
  })

  test('BrickColor and Color follow each other', () => {
    const { lines } = runInGame(`
      local part = Instance.new("Part")
      print(part.BrickColor)
      part.BrickColor = BrickColor.new("Really red")
      print(part.Color)
      part.Color = Color3.new(0, 0, 1)
      print(part.BrickColor)`)
    expect(lines).toEqual(['Medium stone grey', '1, 0, 0', 'Really blue'])
  })

  test('a model moves its parts about its pivot', () => {
    const { lines } = runInGame(`
      local model = Instance.new("Model")
      local root, arm = Instance.new("Part", model), Instance.new("Part", model)
      arm.Position = Vector3.new(2, 0, 0)
      print(model:GetPivot().Position, model:GetExtentsSize().X)
      model.PrimaryPart = root
      model:PivotTo(CFrame.new(0, 10, 0) * CFrame.Angles(0, math.pi / 2, 0))
      print(root.Position, math.round(arm.CFrame.Z), math.round(arm.Orientation.Y))`)
    expect(lines).toEqual(['1, 0, 0 6', '0, 10, 0 -2 90'])
  })
})

describe('the hierarchy', () => {
  test('Destroy fires its events, locks Parent and disconnects', () => {
    const { lines } = runInGame(`
      local model = Instance.new("Model")
      local part = Instance.new("Part", model)
      for _, name in { "ChildAdded", "DescendantAdded", "DescendantRemoving", "ChildRemoved" } do
        workspace[name]:Connect(function(instance) print(name, instance) end)
      end
      local connection = part.Destroying:Connect(function() print("Destroying") end)
      model.Parent = workspace
      model:Destroy()
      print(connection.Connected, part.Parent)
      printError(function() part.Parent = workspace end)`)
    expect(lines).toEqual([
      ...['ChildAdded Model', 'DescendantAdded Model', 'DescendantAdded Part'],
      ...['DescendantRemoving Model', 'DescendantRemoving Part', 'ChildRemoved Model', 'Destroying', 'false nil'],
      'The Parent property of Part is locked, current parent: NULL, new parent Workspace',
    ])
  })

  test('children are found by name after renames and removals in a large folder', () => {
    const { lines } = runInGame(`
      local folder = Instance.new("Folder")
      for index = 1, 40 do Instance.new("Folder", folder).Name = index end
      folder[7].Name = "Seven"
      folder[8]:Destroy()
      print(folder:FindFirstChild(7), folder:FindFirstChild(8), folder.Seven, folder[40])`)
    expect(lines).toEqual(['nil nil Seven 40'])
  })

  test('a clone has its own references, attributes and tags, and its scripts start in Workspace', () => {
    const template = createTestNode('Chest', 'Model', {
      properties: { PrimaryPart: { type: 'Ref', value: 9 } },
      attributes: { Coins: 5 },
      tags: ['Loot'],
      children: [
        createTestNode('Lid', 'Part', { referent: 9 }),
        createTestNode('Debug', 'Part', { properties: { Archivable: false } }),
        createTestNode('Open', 'Script', { source: 'print(script:GetFullName())' }),
      ],
    })
    const { lines } = runInGame(
      `local tags, template = game:GetService("CollectionService"), game.ServerStorage.Chest
      tags:GetInstanceAddedSignal("Loot"):Connect(function(chest) print("added", chest:GetFullName()) end)
      tags:GetInstanceRemovedSignal("Loot"):Connect(function() print("removed") end)
      local chest = template:Clone()
      chest:SetAttribute("Coins", chest:GetAttribute("Coins") + 1)
      print(chest.PrimaryPart == chest.Lid, chest:FindFirstChild("Debug"), template:GetAttribute("Coins"))
      print(#tags:GetTagged("Loot"))
      chest.Parent = workspace
      task.wait()
      print(#tags:GetTagged("Loot"))
      chest:Destroy()`,
      [createWorkspace('Immediate'), createService('ServerStorage', template)],
    )
    expect(lines).toEqual(['true nil 5', '1', 'added Workspace.Chest', 'Workspace.Chest.Open', '2', 'removed'])
  })

  test('Scripts start by container, RunContext and Enabled', () => {
    const createScript = (name: string, properties = {}) =>
      createTestNode(name, 'Script', { source: 'print(script.Name)', properties })
    const { lines } = runInGame('print("enabling") workspace.Off.Disabled = false', [
      createWorkspace('Immediate', createScript('Legacy'), createScript('Off', { Disabled: true })),
      createService('ServerScriptService', createScript('Client', { RunContext: { type: 'Enum', value: 2 } })),
      createService('ReplicatedStorage', createScript('Stored'), createScript('Server', { RunContext: 'Server' })),
    ])
    expect(lines).toEqual(['Legacy', 'Server', 'enabling', 'Off'])
  })
})

describe('deferred signals', () => {
  const source = 'local value = Instance.new("IntValue") value.Changed:Connect(print) value.Value = 1 print("set")'

  test('follow Workspace.SignalBehavior, or else the seed', () => {
    expect(runInGame(source, [createWorkspace('Deferred')]).lines).toEqual(['set', '1'])
    expect(runInGame(source, [createWorkspace('Default')]).lines).toEqual(['1', 'set'])
    const firstLines = [1, 2, 3, 4, 5, 6].map((seed) => runInGame(source, [], seed).lines[0])
    expect(new Set(firstLines)).toEqual(new Set(['set', '1']))
  })

  test('Disconnect drops pending invocations, Destroy does not, and Once runs once', () => {
    const { lines } = runInGame(
      `local value = Instance.new("IntValue")
      local connection = value.Changed:Connect(function() print("disconnected") end)
      value.Changed:Once(function(number) print("once", number) end)
      value.Changed:Connect(print)
      value.Value = 1 value.Value = 2
      connection:Disconnect()
      value:Destroy()`,
      [createWorkspace('Deferred')],
    )
    expect(lines).toEqual(['once 1', '1', '2'])
  })

  test('re-entrancy stops at a depth of 10', () => {
    const { lines } = runInGame(
      `local value = Instance.new("IntValue")
      value.Changed:Connect(function() value.Value += 1 end)
      value.Value = 1 task.wait() print(value.Value)`,
      [createWorkspace('Deferred')],
    )
    expect(lines).toEqual(['Maximum event re-entrancy depth exceeded', '11'])
  })
})

describe('placeholders', () => {
  test('a listed placeholder has one child in Workspace, once, and none elsewhere', () => {
    const { lines, substitutes } = runInGame(`
      local plots = workspace.Plots
      local plot = plots:GetChildren()[1]
      print(#plots:GetChildren(), #plot:GetChildren(), #game.ServerStorage.Modules:GetChildren())
      plot:Destroy()
      print(#plots:GetChildren())`)
    expect(lines).toEqual(['1 0 0', '0'])
    expect(substitutes).toContainEqual({ kind: 'placeholder', name: 'Workspace.Plots.1' })
  })

  test('WaitForChild returns the child that another script creates, when it does', () => {
    const { lines, substitutes } = runInGame(`
      task.delay(3, function() Instance.new("RemoteEvent", game.ReplicatedStorage).Name = "Buy" end)
      print(game.ReplicatedStorage:WaitForChild("Buy").ClassName, math.round(time()))`)
    expect([lines, substitutes]).toEqual([['RemoteEvent 3'], []])
  })

  test('take the class that their use implies, and are reported', () => {
    const { lines, substitutes } = runInGame(`
      local remotes = game.ReplicatedStorage:WaitForChild("Remotes")
      remotes:WaitForChild("Buy").OnServerEvent:Connect(print)
      remotes.Load.OnServerInvoke = print
      workspace.Map.Door.Touched:Connect(print)
      workspace.Status.Value = "Lobby"
      print(remotes.Buy.ClassName, remotes.Load.ClassName, workspace.Map.Door.ClassName, workspace.Status.Value)
      print(workspace:FindFirstChild("Optional"), workspace:WaitForChild("Optional", 1), math.round(time()))`)
    expect(lines).toEqual(['RemoteEvent RemoteFunction Part Lobby', 'nil nil 6'])
    expect(substitutes).toContainEqual({ kind: 'placeholder', name: 'ReplicatedStorage.Remotes.Buy' })
  })

  test('are created under a project node of any class, unless the name is a member in the wrong case', () => {
    const { lines } = runInGame(
      'print(workspace.Door.ClickDetector.ClassName) printError(function() return workspace.Door.Cancollide end)',
      [createWorkspace('Immediate', createTestNode('Door', 'Part'))],
    )
    expect(lines).toEqual(['ClickDetector', 'Cancollide is not a valid member of Part "Workspace.Door"'])
  })

  test('give way to a real instance of the same name', () => {
    const source =
      'local _ = workspace.Map Instance.new("Model", workspace).Name = "Map" print(workspace.Map.ClassName)'
    expect(runInGame(source).lines).toEqual(['Model'])
  })

  test('are not created under an instance that a script created', () => {
    const { lines, substitutes } = runInGame('print(Instance.new("Folder", workspace):WaitForChild("leaderstats"))')
    expect(lines).toEqual([`Infinite yield possible on 'Workspace.Folder:WaitForChild("leaderstats")'`])
    expect(substitutes).toEqual([])
  })

  test('are not created by indexing in a place file', () => {
    const workspace = { ...createWorkspace('Immediate'), isFromPlace: true }
    expect(runInGame('printError(function() return workspace.Map end)', [workspace]).lines).toEqual([
      'Map is not a valid member of Workspace "Workspace"',
    ])
  })

  test.each(['.Promise', ':WaitForChild("Promise")'])('Packages%s aborts if the directory is missing', (access) => {
    const packages = createTestNode('Packages', 'Folder', { missingPath: { path: 'Packages', advice: 'wally' } })
    const source = `pcall(function() return game.ReplicatedStorage.Packages${access} end)`
    expect(runInGame(source, [createService('ReplicatedStorage', packages)]).problems).toMatchObject([
      { kind: 'missingCode', name: 'Packages' },
    ])
  })
})
