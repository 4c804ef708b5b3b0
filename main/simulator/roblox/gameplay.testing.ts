// Runs Luau on one simulated server, for the tests of the gameplay services.
import { expect } from 'vitest'
import { openSimulation, type SimulationOptions } from '../../../tests/support/simulation'

const prelude = 'local Players, Storage = game:GetService("Players"), game:GetService("ReplicatedStorage");'

/** Starts server A, runs `source` on it, and joins user 5. */
export async function startGame(source: string, options: SimulationOptions = {}) {
  const simulation = await openSimulation(options)
  simulation.startServer('A')
  simulation.run('A', prelude + source)
  simulation.join('A', 5)
  return simulation
}

/** Returns what `source` prints within a minute. It starts once `player` has a character, and must not throw. */
export async function getOutput(source: string, options: SimulationOptions = {}) {
  const simulation = await startGame(`local player = Players.PlayerAdded:Wait() task.wait(1);${source}`, options)
  await simulation.advance(60)
  expect([...simulation.problems(), ...simulation.uncaught()]).toEqual([])
  return simulation.output()
}
