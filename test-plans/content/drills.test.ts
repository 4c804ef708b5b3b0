import { expect, test } from 'vitest'
import { rehearseInProcess } from '../../main/simulator/runner/rehearse.testing'
import { createRehearsalRun } from '../../main/simulator/runner/rehearsed-run'
import { evaluateRun } from '../verdicts/run'
import { createBuiltinPlan } from './builtin-plans'

test.each([
  ['studio-checklist', 'rewards-safe'],
  ['matchmaking', 'matchmaking'],
  ['leaderboard', 'leaderboard'],
  ['profile-cache', 'profile-cache'],
] as const)('the drills fill and pass the cases of %s that name them, on the %s example', async (id, example) => {
  const plan = createBuiltinPlan(id, 'en')
  const rehearsal = await rehearseInProcess(`test-plans/examples/${example}`, { seeds: [1, 2, 3] })
  const { cases } = evaluateRun(createRehearsalRun(rehearsal, plan, { startedAt: 0 }, 'en'))
  const drillCases = cases.slice(0, plan.cases.length).filter(({ testCase }) => testCase.drill)
  expect(drillCases.map(({ testCase, outcome }) => [testCase.id, outcome])).toEqual(
    plan.cases.filter(({ drill }) => drill).map((testCase) => [testCase.id, 'passed']),
  )
})
