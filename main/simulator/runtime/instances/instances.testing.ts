import { loadSimulatorRuntime } from '../../../../tests/support/simulation'
import { SimulationHost } from '../../host/simulation-host'
import type { ProjectNode } from '../../project/tree'

export function createTestNode(name: string, className: string, fields: Partial<ProjectNode> = {}): ProjectNode {
  return { name, className, children: [], ...fields }
}

export function createService(name: string, ...children: ProjectNode[]): ProjectNode {
  return createTestNode(name, name, { children })
}

export function createWorkspace(signalBehavior: string, ...children: ProjectNode[]): ProjectNode {
  return { ...createService('Workspace', ...children), properties: { SignalBehavior: signalBehavior } }
}

const prelude = 'local function printError(f) print((string.gsub(select(2, pcall(f)), "^.-:%d+: ", ""))) end '

/** Starts the Scripts in `services`, then runs `source` for 60 virtual seconds. Signals are immediate by default. */
export function runInGame(source: string, services = [createWorkspace('Immediate')], seed = 1) {
  const game = createTestNode('Game', 'DataModel', { children: services })
  const host = new SimulationHost(loadSimulatorRuntime(), game, { gameId: 1, placeId: 2, http: false })
  host.begin({ seed })
  host.runCommand('startServer', 'A', false, true)
  host.run('A', prelude + source)
  host.runCommand('advance', 60)
  const { output, problems, substitutes } = host.simulationOutput
  return { lines: output.map(({ text }) => text), problems, substitutes }
}
