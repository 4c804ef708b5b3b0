import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createCase } from '../../model/plan'
import {
  createCoinsData,
  createRewardsData,
  createTestSheet,
  createMatchesData,
  createPreviewsData,
  createScoresData,
} from '../sheets.testing'
import { generatePlan } from './generate'
import { mergePlans } from './merge'
import { mergeText } from './merge-text'

const generateTestPlan = (data, fields = {}) => generatePlan(createTestSheet(data, fields), 'en')
const findCase = (plan, id = 'skipped-remove-rewards') => plan.cases.find((testCase) => testCase.id === id)
const getCaseIds = (plan) => plan.cases.map(({ id }) => id)

function editAndMerge(
  edit,
  next = generateTestPlan(createRewardsData({ invisibilityTimeout: '45' })),
  base = generateTestPlan(createRewardsData()),
) {
  const mine = structuredClone(base)
  edit(mine)
  return mergePlans({ base, mine, next })
}

test('a user edit and a changed number in the same sentence are both applied', () => {
  const { plan, keptEdits } = editAndMerge((mine) => {
    findCase(mine).title = 'Crash before RemoveAsync'
    findCase(mine).steps[2].expected =
      'Our worker logs the same jobId again after about 30 s. Check the dashboard if not.'
  })
  expect(findCase(plan).title).toBe('Crash before RemoveAsync')
  expect(findCase(plan).steps[2]).toMatchObject({
    wait: '45',
    expected: 'Our worker logs the same jobId again after about 45 s. Check the dashboard if not.',
  })
  expect(keptEdits).toEqual([])
})

test('in a conflict, the user edit is kept and reported', () => {
  const { plan, keptEdits } = editAndMerge((mine) => {
    findCase(mine).steps[2].wait = '35'
  })
  expect(findCase(plan).steps[2].wait).toBe('35')
  expect(keptEdits).toEqual([{ title: 'Skipped RemoveAsync (Rewards)', kept: '35', suggested: '45' }])
})

test('added, moved and deleted steps are preserved, and the other steps are updated', () => {
  const customStep = { action: 'Open the admin panel.', expected: 'It opens.', wait: '' }
  const { plan } = editAndMerge((mine) => {
    const [, add, watch, stop, read] = findCase(mine).steps
    findCase(mine).steps = [customStep, watch, add, stop, read]
  })
  const [, add, watch, stop, read] = findCase(generateTestPlan(createRewardsData({ invisibilityTimeout: '45' }))).steps
  expect(findCase(plan).steps).toEqual([customStep, watch, add, stop, read])
})

test('a fully rewritten step is kept, and the generated text is reported', () => {
  const customStep = { action: '커피를 마십니다.', expected: '', wait: '30' }
  const { plan, keptEdits } = editAndMerge((mine) => {
    findCase(mine).steps[2] = customStep
  })
  expect(findCase(plan).steps).toHaveLength(5)
  expect(findCase(plan).steps[2]).toEqual(customStep)
  expect(keptEdits[0]?.suggested).toContain('45')
})

test("the user's cases, deletions and order are preserved, and new cases are inserted in generated order", () => {
  const next = generateTestPlan([createCoinsData(), createScoresData()])
  const { plan } = editAndMerge(
    (mine) => {
      mine.cases = [
        createCase({ id: 'own', title: 'Mine' }),
        ...mine.cases.filter(({ id }) => id !== 'throttling-coins'),
      ]
    },
    next,
    generateTestPlan(createCoinsData()),
  )
  expect(getCaseIds(plan)).toEqual(['own', ...getCaseIds(next).filter((id) => id !== 'throttling-coins')])
  expect(plan.criteria).toEqual([])
})

test('removing data removes its cases, except an edited case, which keeps its variables and loses its drill', () => {
  const { plan, keptEdits } = editAndMerge(
    (mine) => findCase(mine).tags.push('keep'),
    generateTestPlan(createMatchesData()),
  )
  expect(getCaseIds(plan).filter((id) => id.endsWith('rewards'))).toEqual(['skipped-remove-rewards'])
  expect(findCase(plan)).toMatchObject({ tags: ['keep'], drill: '' })
  expect(plan.variables.map(({ name }) => name)).toEqual(expect.arrayContaining(['playerKey', 'userId']))
  expect(keptEdits).toHaveLength(1)
})

test('renaming data keeps its case ids', () => {
  const { plan } = editAndMerge(
    () => {},
    generateTestPlan(createRewardsData({ label: 'Prizes', memoryStoreName: 'dev_Prizes' })),
  )
  expect(getCaseIds(plan)).toEqual(getCaseIds(generateTestPlan(createRewardsData())))
  expect(findCase(plan).title).toBe('Skipped RemoveAsync (Prizes)')
})

test('an unedited plan becomes the new one, and an unchanged design changes nothing', async () => {
  const designs = fc.tuple(
    fc.subarray([createCoinsData, createMatchesData, createScoresData, createPreviewsData, createRewardsData]),
    fc.constantFrom('60', '90'),
  )
  const plans = designs.map(([kinds, ttl]) => generateTestPlan(kinds.map((kind) => kind({ ttl }))))
  await fc.assert(
    fc.property(plans, plans, (base, other) => {
      const { plan, keptEdits } = mergePlans({ base, mine: base, next: other })
      expect([plan.cases, keptEdits]).toEqual([other.cases, []])
      expect(new Set(plan.variables)).toEqual(new Set(other.variables))
      expect(new Set(plan.criteria)).toEqual(new Set(other.criteria))
      expect(mergePlans({ base, mine: other, next: base }).plan).toEqual(other)
    }),
    { numRuns: 40 },
  )
})

test('text is merged by token, including Korean text', async () => {
  expect(mergeText('약 30초 뒤에 읽습니다.', '약 30초 뒤에 워커가 읽습니다.', '약 45초 뒤에 읽습니다.')).toBe(
    '약 45초 뒤에 워커가 읽습니다.',
  )
  expect(mergeText('after 30 s', 'after 35 s', 'after 45 s')).toBeUndefined()
  expect(mergeText('after 30 s', 'after 45 s or so', 'after 45 s')).toBe('after 45 s or so')
  await fc.assert(
    fc.property(fc.string(), fc.string(), (base, changed) => {
      expect([mergeText(base, changed, base), mergeText(base, base, changed)]).toEqual([changed, changed])
    }),
  )
})
