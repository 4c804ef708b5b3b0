import { expect, test } from 'vitest'
import { openSimulation } from '../../tests/support/simulation'
import { generateConformanceScript, readConformance } from './conformance'
import { assumptions } from './conformance-messages'

async function runConformanceScript(options, testExperienceId = '1234') {
  const simulation = await openSimulation(options)
  simulation.startServer('A')
  simulation.run('A', generateConformanceScript(testExperienceId))
  await simulation.advance(120)
  expect(simulation.problems()).toEqual([])
  return simulation.output('A')
}

test('the simulator agrees with every assumption, however a seed resolves the unspecified behaviors', async () => {
  const emptyReads = new Set()
  for (let seed = 1; seed <= 12; seed++) {
    const output = await runConformanceScript({ seed })
    const results = readConformance(output.join('\n'))
    expect(results.filter(({ outcome }) => outcome !== 'agrees')).toEqual([])
    expect(output.filter((line) => line.startsWith('sp-conformance'))).toHaveLength(assumptions.size + 1)
    emptyReads.add(results.find(({ id }) => id === 'emptyRead').seen)
  }
  expect(emptyReads).toEqual(new Set(['nil', 'table']))
})

test.each([
  ['another experience', 999, '1234'],
  ['an unpublished place when no test experience is set', 0, ''],
])('the script refuses to run in %s', async (_, gameId, testExperienceId) => {
  expect(await runConformanceScript({ gameId }, testExperienceId)).toEqual([
    expect.stringContaining('only in your test experience'),
  ])
})

test('parses Studio output with timestamps, sorts disagreements first, and reports missing lines', () => {
  const results = readConformance(
    [
      '  12:00:01.100  sp-conformance 1 queueOrder agrees seen <high,first,second> simulated <high,first,second>  -  서버 - Script:31',
      '  12:00:02.000  Hello from the game  -  Server',
      '  12:00:03.100  sp-conformance 1 setResult agrees seen <false true> simulated <false true>',
      '  12:05:03.100  sp-conformance 1 setResult differs seen <true false> simulated <false true> (x2)  -  Server',
    ].join('\r\n'),
  )
  expect(results[0]).toMatchObject({
    id: 'setResult',
    outcome: 'differs',
    seen: 'true false',
    simulated: ['false true'],
  })
  expect(results.at(-1)).toMatchObject({ id: 'queueOrder', outcome: 'agrees' })
  expect(results.filter(({ outcome }) => outcome === 'missing')).toHaveLength(assumptions.size - 2)
  expect(readConformance('Hello')).toEqual([])
})
