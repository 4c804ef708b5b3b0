import { expect, test } from 'vitest'
import { loadSimulatorRuntime } from '../../../tests/support/simulation'
import { SimulationHost } from '../host/simulation-host'
import { createNode, type ProjectNode } from '../project/tree'

const createScript = (name: string, className: string, source: string) => ({ ...createNode(name, className), source })

/** Boots a game whose ServerScriptService holds `children`, and returns the host before any time has passed. */
function bootGame(children: ProjectNode[], stubs?: string[]): SimulationHost {
  const game = createNode('Game', 'DataModel', [createNode('ServerScriptService', 'ServerScriptService', children)])
  const cluster = { workload: 'boot' as const, entryModulePaths: { stubs }, roster: ['A'] }
  const host = new SimulationHost(loadSimulatorRuntime(), game, { gameId: 1, placeId: 1, http: false }, cluster)
  host.begin({ seed: 1, order: {} })
  return host
}

test('stubs supply an asset and replace a default global, but not the clock', () => {
  const stubs = 'return { ["require(123)"] = "asset", version = function() return "stub" end, os = {} }'
  const host = bootGame(
    [
      createScript('StoreproofStubs', 'ModuleScript', stubs),
      createScript('Main', 'Script', 'error(`{require(123)} {version()} {type(os.time())}`, 0)'),
    ],
    ['ServerScriptService', 'StoreproofStubs'],
  )
  host.runCommand('advance', 1)
  expect(host.simulationOutput.uncaught[0].text).toBe('asset stub number')
})

test.each(['script.Parent.Packages', '"./Packages/Promise"'])('require(%s) names the missing directory', (target) => {
  const packages: ProjectNode = {
    ...createNode('Packages', 'Folder'),
    missingPath: { path: 'Packages', advice: 'wally' },
  }
  const host = bootGame([packages, createScript('Main', 'Script', `task.wait(1) pcall(require, ${target})`)])
  expect(() => host.runCommand('advance', 5)).toThrow('Packages')
  expect(host.simulationOutput.problems).toEqual([
    { kind: 'missingCode', name: 'Packages', script: 'ServerScriptService.Main', line: 1 },
  ])
})

test('a boot continues after a Script with a syntax error', () => {
  const host = bootGame([
    createScript('Broken', 'Script', '\nlocal = 1'),
    createScript('Main', 'Script', 'print("ran")'),
  ])
  host.runCommand('advance', 1)
  const { problems, uncaught, output } = host.simulationOutput
  expect(problems).toEqual([])
  expect(uncaught).toMatchObject([
    { text: expect.stringMatching(/^ServerScriptService\.Broken:2: Expected identifier/) },
  ])
  expect(output.map(({ text }) => text)).toContain('ran')
})
