import { expect } from 'vitest'
import { openSimulation } from '../../../../tests/support/simulation'

const prelude = `local Http = game:GetService("HttpService")
local function getError(callback, ...)
  local succeeded, message = pcall(callback, ...)
  return if succeeded then "no error" else (string.gsub(message, "^.-:%d+: ", ""))
end
`

/** Runs `source` on a new server, with the locals `Http` and `getError`, and returns the lines that it prints. */
export async function runLuau(source: string, seed = 1): Promise<string[]> {
  const simulation = await openSimulation({ seed })
  simulation.startServer('A')
  simulation.run('A', prelude + source)
  await simulation.advance(60)
  expect([...simulation.problems(), ...simulation.uncaught()]).toEqual([])
  return simulation.output()
}

/** Asserts what each expression, a key of `expected`, prints. */
export async function expectPrinted(expected: Record<string, string>): Promise<void> {
  const expressions = Object.keys(expected)
  const lines = await runLuau(expressions.map((expression) => `print(${expression})`).join('\n'))
  expect(Object.fromEntries(expressions.map((expression, index) => [expression, lines[index]]))).toEqual(expected)
}
