import { describe, expect, test } from 'vitest'
import { placeholderPattern } from '../model/placeholders'
import { evaluateCriteria } from '../verdicts/criteria'
import { builtinPlanIds, createBuiltinPlan, translateBuiltinText } from './builtin-plans'
import { collectTexts, mapTexts } from './texts'

const listPlaceholderNames = (text: string) => [...text.matchAll(placeholderPattern)].map(([, name]) => name)
const extractCode = (text: string) => text.match(/```luau[^]*```/)?.[0].replace(/^assert.*$/m, 'guard') ?? ''

describe.each(builtinPlanIds)('%s', (id) => {
  const en = createBuiltinPlan(id, 'en')
  const ko = createBuiltinPlan(id, 'ko')

  test('has the same structure, placeholders and Luau in both languages', () => {
    const getOutline = (text: string) =>
      JSON.stringify([text !== '', listPlaceholderNames(text).sort(), extractCode(text)])
    expect(mapTexts(ko, getOutline)).toEqual(mapTexts(en, getOutline))
    expect(collectTexts(ko).filter((text) => text && !/[가-힣]/.test(text))).toEqual([])
  })

  test('translates to the other language and back', () => {
    expect(translateBuiltinText(en, 'ko')).toEqual(ko)
    expect(translateBuiltinText(ko, 'en')).toEqual(en)
    expect(translateBuiltinText(en, 'en')).toEqual(en)
  })

  test('resolves every placeholder and uses every variable', () => {
    const variables = en.variables.map(({ name }) => name)
    for (const testCase of en.cases) {
      const knownNames = [...variables, 'testGameId', ...testCase.measurements.map((measurement) => measurement.id)]
      expect(knownNames).toEqual(expect.arrayContaining(listPlaceholderNames(JSON.stringify(testCase))))
    }
    expect(listPlaceholderNames(JSON.stringify(en.cases))).toEqual(expect.arrayContaining(variables))
  })

  test('gives each case three to six steps, each with an expected result', () => {
    for (const { steps } of en.cases) {
      expect(steps.length).toBeGreaterThanOrEqual(3)
      expect(steps.length).toBeLessThanOrEqual(6)
      expect(steps.filter((step) => !step.action || !step.expected)).toEqual([])
    }
  })

  test('is ready once its required cases pass', () => {
    const required = en.cases.filter((testCase) => testCase.required)
    const passed = required.map((testCase) => ({ testCase, outcome: 'passed' as const, source: 'person' as const }))
    expect(evaluateCriteria(en, passed).readiness).toBe('ready')
  })
})

test('the checklist has its eight cases in order, each with a drill, and an optional ninth', () => {
  expect(
    createBuiltinPlan('studio-checklist', 'en').cases.map(({ id, drill, required }) => [id, drill, required]),
  ).toEqual([
    ['isolation', 'isolation', true],
    ['contention', 'contention', true],
    ['skipped-remove', 'skippedRemove', true],
    ['duplicate-job', 'duplicateJob', true],
    ['ttl-loss', 'ttlLoss', true],
    ['throttling', 'throttling', true],
    ['exit-during-retry', 'exitDuringRetry', true],
    ['log-hygiene', 'logHygiene', true],
    ['remote-validation', '', false],
  ])
})

test('edited text is unchanged when the rest is translated', () => {
  const plan = createBuiltinPlan('studio-checklist', 'en')
  plan.cases[0]!.title = 'Isolation of the shop'
  const [first, second] = translateBuiltinText(plan, 'ko').cases
  expect([first?.title, second?.title]).toEqual(['Isolation of the shop', '두 서버 경합'])
  expect(createBuiltinPlan('studio-checklist', 'en').cases[0]?.title).toBe('Isolation')
})
