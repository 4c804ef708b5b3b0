import { expect, test } from 'vitest'
import { openSimulation } from '../../../tests/support/simulation'
import { createProjectDirectory } from './project-directory.testing'
import { writeBinaryTree } from './roblox-file/binary-writer.testing'

test('scripts see the values, tags, references and data modules of project files', async () => {
  const keypoints = [
    { time: 0, value: 5, envelope: 2 },
    { time: 1, value: 7, envelope: 0 },
  ]
  const directory = createProjectDirectory({
    'default.project.json': { tree: { $path: 'src' } },
    'src/Coin.model.json': {
      className: 'Part',
      id: 'coin',
      properties: { Size: [1, 2, 3], Material: 'Grass', Tags: ['Pickup'] },
      attributes: {
        Curve: { NumberSequence: { keypoints } },
        Shape: { EnumItem: { type: 'PartType', value: 0 } },
        Range: { Vector3: [1e300, 0, 0] },
      },
    },
    'src/Link.model.json': { className: 'ObjectValue', attributes: { Rojo_Target_Value: 'coin' } },
    'src/Prices.toml': 'sword = 5\nlimit = inf\nname = "검 ]] \\"a\\""',
    'src/Shop.rbxm': writeBinaryTree({ Shop: 'ModuleScript:return "open"' }),
  })
  const simulation = await openSimulation({ mounts: { ServerStorage: directory } })
  simulation.startServer('A')
  simulation.run(
    'A',
    `local storage = game.ServerStorage
    local coin, prices = storage.Link.Value, require(storage.Prices)
    print(coin.Size, coin.Material, game:GetService("CollectionService"):GetTagged("Pickup")[1])
    local keypoint = coin:GetAttribute("Curve").Keypoints[1]
    print(keypoint.Value, keypoint.Envelope, coin:GetAttribute("Shape"), coin:GetAttribute("Range").X)
    print(prices.sword, prices.limit, prices.name, require(storage.Shop))`,
  )
  await simulation.advance(1)
  expect(simulation.output()).toEqual([
    '1, 2, 3 Enum.Material.Grass Coin',
    '5 2 Enum.PartType.Ball inf',
    '5 inf 검 ]] "a" open',
  ])
})
