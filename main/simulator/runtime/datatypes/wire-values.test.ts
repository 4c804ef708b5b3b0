import { expect, test } from 'vitest'
import { loadSimulatorRuntime } from '../../../../tests/support/simulation'
import { SimulationHost } from '../../host/simulation-host'
import { createNode, ensurePath } from '../../project/tree'

test("a project's attributes become data types, and a value that its constructor refuses becomes nil", () => {
  const game = createNode('Game', 'DataModel')
  const attributes = {
    offset: { type: 'Vector3', value: [1, 2, 1e39] },
    pivot: { type: 'CFrame', value: [1, 2, 3, 0, -1, 0, 1, 0, 0, 0, 0, 1] },
    size: { type: 'UDim2', value: [0.5, 1, 0, 2] },
    team: { type: 'BrickColor', value: 21 },
    limit: { type: 'Number', value: '-inf' },
    gradient: {
      type: 'ColorSequence',
      value: [
        [0, 1, 0, 0],
        [1, 0, 0, 1],
      ],
    },
    range: { type: 'NumberRange', value: [2, 1] },
  }
  Object.assign(ensurePath(game, ['ServerStorage', 'Settings']), { attributes })
  const host = new SimulationHost(loadSimulatorRuntime(), game, { gameId: 1, placeId: 2, http: false })
  host.begin({ seed: 1 })
  host.runCommand('startServer', 'A', false, false)
  host.run(
    'A',
    Object.keys(attributes)
      .map((name) => `print(game.ServerStorage.Settings:GetAttribute("${name}"))`)
      .join('\n'),
  )
  expect(host.simulationOutput.output.map((line) => line.text)).toEqual([
    '1, 2, inf',
    '1, 2, 3, 0, -1, 0, 1, 0, 0, 0, 0, 1',
    '{0.5, 1}, {0, 2}',
    'Bright red',
    '-inf',
    '0 1 0 0 0 1 0 0 1 0 ',
    'nil',
  ])
})
