import { expect, test } from '@playwright/test'
import { runCli } from '../support/cli'

const fixtures = 'tests/fixtures/regressions'

for (const [name, expectedLine] of [
  ['jest-load', 'wallet.spec.luau > saves once: Passed → –; Not run because of a suite error'],
  ['jest-init', 'wallet/init.spec.luau > saves once: Passed → Failed'],
]) {
  test(`compare exits 1 on ${name}`, () => {
    const files = [`${fixtures}/${name}-old.json`, `${fixtures}/${name}-new.json`]
    const { code, stdout } = runCli(['compare', ...files])
    expect([code, stdout]).toEqual([1, expect.stringContaining(`Regressed (1)\n  ${expectedLine}`)])
    expect(JSON.parse(runCli(['compare', ...files, '--json']).stdout).hasRegression).toBe(true)
  })
}

test('rehearse and check exit 1 when a drill fails and all four criteria pass', () => {
  const trace = test.info().outputPath('trace.jsonl')
  for (const args of [
    ['rehearse', `${fixtures}/game-logged-user-id`, '--seed', '3', '--trace', trace],
    ['check', trace],
  ]) {
    expect(runCli(args)).toMatchObject({ code: 1, stdout: expect.stringMatching(/Log hygiene.*: Fail/) })
    const { code, stdout } = runCli([...args, '--json'])
    const { verdict, criteria } = JSON.parse(stdout)
    expect([code, verdict]).toEqual([1, 'fail'])
    expect(Object.values(criteria)).toEqual(Array(4).fill({ verdict: 'pass' }))
  }
})
