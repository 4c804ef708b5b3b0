import * as v from 'valibot'
import { expect, test } from 'vitest'
import { placeholderPattern } from '../../model/placeholders'
import { planSchema } from '../../model/plan'
import { evaluateCriteria } from '../../verdicts/criteria'
import { storeKinds } from '../sheet'
import {
  createCoinsData,
  createRewardsData,
  createTestSheet,
  createMatchesData,
  createPreviewsData,
  createScoresData,
} from '../sheets.testing'
import { generatePlan } from './generate'

const generateTestPlan = (data, fields = {}) => generatePlan(createTestSheet(data, fields), 'en')
const getCaseIdsByDrill = (plan) =>
  Object.fromEntries(plan.cases.filter(({ drill }) => drill).map(({ drill, id }) => [drill, id]))

test("a queue's real names and numbers are in its steps, Luau, waits and drill settings", () => {
  const plan = generateTestPlan(createRewardsData({ memoryStoreName: 'dev_"보상"', invisibilityTimeout: '2 min' }), {
    maxAttempts: '3',
  })
  const { title, steps } = plan.cases.find(({ id }) => id === 'skipped-remove-rewards')!
  expect(title).toBe('Skipped RemoveAsync (Rewards)')
  expect(steps[0]?.action).toContain('GetDataStore("dev_Wallets_v1")')
  expect(steps[1]?.action).toContain('to `dev_"보상"`')
  expect(steps[1]?.action).toContain('GetQueue("dev_\\034보상\\034", 120)')
  expect(steps[2]).toMatchObject({ wait: '120', expected: 'The same jobId is read again after about 120 s.' })
  expect(plan.variables.map((variable) => `${variable.name}=${variable.default}`)).toEqual([
    'playerKey=player_1',
    'userId=1',
    'maxAttempts=3',
  ])
  expect(plan.cases[0]?.preconditions).toContain('- DataStore `dev_Wallets_v1`')
})

test("a leaderboard's row count is in its expectation", () => {
  const { measurements } = generateTestPlan(createScoresData({ readCount: '50' })).cases.find(
    ({ id }) => id === 'top-range-scores',
  )!
  expect(measurements[0]?.expect).toBe('= 50')
})

test('a number that the sheet omits remains a variable', () => {
  expect(generateTestPlan(createScoresData({ ttl: '' })).variables.map(({ name }) => name)).toContain('ttl')
  expect(generateTestPlan(createScoresData()).variables.map(({ name }) => name)).not.toContain('ttl')
})

test('drills are assigned only to the drill target and its cache', () => {
  const data = [
    createMatchesData(),
    createScoresData(),
    createPreviewsData(),
    createPreviewsData({ id: 'balance', dataStoreName: 'dev_Wallets_v1' }),
    createRewardsData(),
  ]
  expect(getCaseIdsByDrill(generateTestPlan(data))).toEqual({
    isolation: 'isolation',
    contention: 'contention-rewards',
    skippedRemove: 'skipped-remove-rewards',
    duplicateJob: 'duplicate-job-rewards',
    commitThenError: 'commit-then-error-rewards',
    throttling: 'throttling-rewards',
    exitDuringRetry: 'exit-during-retry-rewards',
    ttlLoss: 'cache-expiry-balance',
    logHygiene: 'log-hygiene',
  })
  expect(generateTestPlan(data).cases.filter(({ drill }) => drill)).toHaveLength(9)
  expect(Object.values(getCaseIdsByDrill(generateTestPlan(data, { drilled: 'matches' }))).join()).not.toMatch(
    /rewards|balance/,
  )
})

test('a criterion is not applicable only if the design has no data that it applies to', () => {
  expect(generateTestPlan(createCoinsData()).criteria).toEqual([
    { id: 'recovery', title: '', notApplicable: 'The design has no cache.' },
  ])
  for (const store of ['hashMap', 'table'] as const) {
    const plan = generateTestPlan(createCoinsData({ store }))
    expect(plan.criteria.map(({ id }) => id)).not.toContain('durability')
    expect(plan.cases.find(({ id }) => id === 'permanent-source-coins')).toMatchObject({
      required: true,
      criteria: ['durability'],
    })
  }
})

test.each(storeKinds)(
  'a plan for a %s is valid, resolves its placeholders and can be ready, in both languages',
  (store) => {
    for (const language of ['en', 'ko'] as const) {
      for (const data of [createCoinsData({ store }), createMatchesData({ store }), createScoresData({ store })]) {
        const plan = v.parse(planSchema, generatePlan(createTestSheet([data, { ...data, id: 'twin' }]), language))
        expect(new Set(plan.cases.map(({ id }) => id)).size).toBe(plan.cases.length)
        for (const testCase of plan.cases) {
          const definedNames = [
            'testGameId',
            ...plan.variables.map(({ name }) => name),
            ...testCase.measurements.map(({ id }) => id),
          ]
          expect(definedNames).toEqual(
            expect.arrayContaining([...JSON.stringify(testCase).matchAll(placeholderPattern)].map(([, name]) => name)),
          )
        }
        const passed = plan.cases.map((testCase) => ({
          testCase,
          outcome: 'passed' as const,
          source: 'person' as const,
        }))
        expect(evaluateCriteria(plan, passed).readiness).toBe('ready')
      }
    }
  },
)
