import { describe, expect, test } from 'vitest'
import { loadSimulatorRuntime, openSimulation } from '../../../tests/support/simulation'
import { createNode } from '../project/tree'
import { SimulationHost } from './simulation-host'

async function runScript(source: string) {
  const simulation = await openSimulation()
  simulation.startServer('A')
  simulation.run('A', source)
  return simulation
}

function createMonitoredHost(loopTimeoutMs: number): SimulationHost {
  const runtime = { ...loadSimulatorRuntime(), loopTimeoutMs }
  const host = new SimulationHost(runtime, createNode('Game', 'DataModel'), { gameId: 1, placeId: 1, http: false })
  host.begin({ seed: 1 })
  host.runCommand('startServer', 'A', false, false)
  return host
}

describe('loop monitoring', () => {
  test.each([
    ['an empty loop', '\nwhile true do end', 2],
    ['a loop inside pcall', 'while true do\npcall(function()\nrepeat until false\nend) end', 3],
    ['the outer loop', 'local n = 0\nwhile n >= 0 do\nfor _ = 1, 1000 do n += 1 end\nend', 2],
    ['the inner loop', 'for _ = 1, 3 do\nlocal n = 0\nwhile n < 1 do end\nend', 3],
    ['the caller', 'local function spin() local n = 0 while n < 99 do n += 1 end end\nrepeat spin() until false', 2],
    ['a loop after a long one', 'for _ = 1, 1e4 do end --[[\n]] for _ = 1, math.huge do end', 2],
  ])('finds %s', (_, source, line) => {
    const host = createMonitoredHost(150)
    expect(() => host.run('A', source)).toThrow('loopTimeoutMs')
    expect(host.simulationOutput.problems).toEqual([{ kind: 'endlessLoop', name: '', script: 'CommandBar', line }])
  })

  test('keywords in strings and comments are unchanged', () => {
    const host = createMonitoredHost(60_000)
    host.run(
      'A',
      `-- for don't
      for _ = 1, 1 do do print("\\" for do", 'repeat', [=[while ]] do]=], \`for \\u{41} {#{ "do" }} do {\`repeat\`}\`) end end`,
    )
    expect(host.simulationOutput.output.map(({ text }) => text)).toEqual([
      '" for do repeat while ]] do for A 1 do repeat',
    ])
  })
})

describe('sources', () => {
  test('literals keep NUL and invalid UTF-8, and later lines keep their numbers', async () => {
    const simulation = await runScript(
      '-- \0\nprint(string.byte("\0' + '1\udcff", 1, -1)) print([[\n"\0\\\n]]) print(debug.info(1, "l"))',
    )
    expect(simulation.output()).toEqual(['0 49 255', '"\0\\\n', '4'])
  })

  test.each([
    ['NUL between statements', 'print(1)\n\0print(2)', { line: 2 }],
    ['too many locals', `local ${Array.from({ length: 300 }, (_, index) => `v${index}`)} = f()`, {}],
    ['deep nesting', `return ${'('.repeat(5000)}1${')'.repeat(5000)}`, {}],
    ['deeply nested functions', `${'return function() '.repeat(2000)}${' end'.repeat(2000)}`, {}],
    ['many errors', 'local = \n'.repeat(500), {}],
  ])('%s is a syntax error that names the script', async (_, source, location) => {
    const simulation = await runScript(source)
    expect(simulation.problems()).toMatchObject([{ kind: 'syntaxError', script: 'CommandBar', ...location }])
    simulation.run('A', 'print("still running")')
    expect(simulation.output().at(-1)).toBe('still running')
  })
})
