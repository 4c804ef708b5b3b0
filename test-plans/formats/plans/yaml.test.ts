import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createCase, createPlan } from '../../model/plan'
import { anyText, createPlanArbitrary } from '../arbitraries.testing'
import { deserializePlan, serializePlan } from './plan-file'
import { readPlanYaml, writePlanYaml } from './yaml'

test('any plan round-trips through YAML and JSON', async () => {
  await fc.assert(
    fc.property(createPlanArbitrary(anyText), (plan) => {
      expect(readPlanYaml(writePlanYaml(plan))).toEqual(plan)
      expect(deserializePlan(JSON.parse(JSON.stringify(serializePlan(plan))))).toEqual(plan)
    }),
    { numRuns: 300, examples: [[createPlan({ title: ' \n', description: '\n\ta\n \n' })]] },
  )
})

test('omits defaults and folds no line, so that a diff shows only what changed', () => {
  const action = `Send ${'the same job '.repeat(20)}again`
  const steps = [{ wait: '', expected: 'Paid once\nand logged', action }]
  expect(writePlanYaml(createPlan({ cases: [createCase({ steps, title: '중복', id: 'dup' })] }))).toBe(
    `cases:\n  - id: dup\n    title: 중복\n    steps:\n      - action: ${action}\n        expected: |-\n          Paid once\n          and logged\n`,
  )
})

test('reads scalars as verbatim strings', () => {
  const { cases } = readPlanYaml(
    'cases:\n- {id: 1.10, title: no, required: No, section: , steps: [{action: 007, expected: true, wait: 30}]}',
  )
  expect(cases).toEqual([
    createCase({ id: '1.10', title: 'no', required: false, steps: [{ action: '007', expected: 'true', wait: '30' }] }),
  ])
})

describe('an error includes its line number', () => {
  const start = 'title: Plan\ncases:\n  - id: a\n    title: A\n'
  test.each([
    ['  - id: a\n    title: B', 'line 5: two cases have the id "a"'],
    ['    steps:\n      - action: x\n        expect: y', 'line 7: cases[0].steps[0].expect is not a known key'],
    ['    required: maybe', 'line 5: cases[0].required must be true or false, not "maybe"'],
    ['    steps: do it', 'line 5: cases[0].steps must be a list, not "do it"'],
    ['  - title: B', 'line 5: cases[1].id is missing'],
    ['    criteria:\n      - recovery\n      - durabilty', 'line 7: "durabilty" is not one of the plan\'s criteria'],
    ['    measurements: [{id: n}, {id: n}]', 'line 5: two measurements have the id "n"'],
    ['    title: again', 'line 5: the key "title" appears twice'],
    ['    section: "cut sh', 'line 5: this is not valid YAML'],
  ])('%j', (rest, message) => expect(() => readPlanYaml(start + rest)).toThrow(message))
})

test('rejects exponential alias expansion and excessive nesting', () => {
  const levels = Array.from({ length: 9 }, (_, index) => `l${index + 1}: &l${index + 1} [${`*l${index},`.repeat(9)}]`)
  expect(() => readPlanYaml(['l0: &l0 x', ...levels].join('\n'))).toThrow('alias')
  expect(() => readPlanYaml(`cases: ${'['.repeat(200)}${']'.repeat(200)}`)).toThrow('nested more than 100')
  expect(() => readPlanYaml(`cases: ${'['.repeat(20_000)}`)).toThrow('nested more than 100')
  expect(() => readPlanYaml('cases: &a [*a]')).toThrow('nested more than 100')
})
