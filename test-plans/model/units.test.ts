import { describe, expect, test } from 'vitest'
import { languages } from '../common/language'
import { builtinPlanIds, createBuiltinPlan } from '../content/builtin-plans'
import { readNumberField } from '../design/numbers'
import { readPlanYaml } from '../formats/plans/yaml'
import { describeMeasurement } from '../formats/results/exported'
import { createStepContext, prepareSnippet } from '../markdown/snippet'
import { evaluateMeasurement } from '../verdicts/measurement'
import { evaluateCases } from '../verdicts/run'
import { createMeasurement, createRunDocument } from '../verdicts/run.testing'
import { readDrillSettings } from './drill-settings'
import { resolveVariables } from './placeholders'
import { createPlan } from './plan'
import { createRun } from './run'
import { validateRunDetails } from './run-details'

const createVariable = (name, fields = {}) => ({ name, label: '', type: 'number', default: '', ...fields })

function listErrors(plan, variables) {
  const details = createRun({ id: 'run', environment: 'studio', startedAt: 0, release: '1', variables })
  return [...validateRunDetails(details, plan).values()].map(({ en }) => en)
}

describe('a measurement with a unit suffix', () => {
  test.each([
    ['', '2회', '2'],
    ['', '2 times', '2'],
    ['', '1,200개', '1,200'],
    ['회', '２번', '2'],
    ['s', '31 s', '31'],
    ['s', '31초', '31'],
    ['초', ' 1.5 Seconds ', '1.5'],
    ['ms', '31ms', '31'],
    ['coins', '40 coins', '40'],
    ['%', '99.5%', '99.5'],
  ])('in unit %j, %j is read as %s', (unit, input, expected) => {
    const evaluation = evaluateMeasurement(createMeasurement('value', `= ${expected}`, { unit }), input, new Map())
    expect(evaluation).toMatchObject({ state: 'met', value: expected })
  })

  test.each([
    ['s', '31 ms'],
    ['s', '2분'],
    ['s', '2m'],
    ['s', '2회'],
    ['s', '1분 30초'],
    ['s', '1,5 s'],
    ['s', '31 s or more'],
    ['ms', '31 s'],
    ['', '31 s'],
    ['', '2k'],
    ['', '2만'],
    ['', '2~3회'],
    ['', '회'],
  ])('in unit %j, %j is unreadable', (unit, input) => {
    expect(evaluateMeasurement(createMeasurement('value', '<= 100', { unit }), input, new Map()).state).toBe(
      'unreadable',
    )
  })

  test('the unit can come from the label, and is printed once', () => {
    const fromLabel = createMeasurement('value', '<= 30', { label: 'Close time (s)' })
    expect(evaluateMeasurement(fromLabel, '31초', new Map()).state).toBe('missed')
    const evaluation = evaluateMeasurement(createMeasurement('close', '<= 30 s', { unit: 's' }), '31 s', new Map())
    expect(describeMeasurement(evaluation)).toBe('close: 31 s (≤ 30)')
  })

  test('an expectation can reference it', () => {
    const measurements = [createMeasurement('made', ''), createMeasurement('kept', '= {made}')]
    const getStatus = (kept) =>
      evaluateCases(
        createRunDocument([[{ measurements }, { mark: 'passed', measurements: { made: '40회', kept } }]]),
      )[0].status
    expect([getStatus('40'), getStatus('39개')]).toEqual(['passed', 'failed'])
  })
})

describe('number variables', () => {
  test.each(languages)('a matching unit is removed for snippets and drills (%s)', (language) => {
    const plan = createBuiltinPlan('studio-checklist', language)
    const variables = { ttl: '31 s', invisibilityTimeout: '5초', maxAttempts: '2회' }
    expect(listErrors(plan, variables)).toEqual([])
    const context = createStepContext(plan, variables, '222', language)
    expect(prepareSnippet('print({ttl}, {invisibilityTimeout})', context)).toBe('print(31, 5)')
    expect(readDrillSettings(resolveVariables(plan, variables))).toEqual({ maxAttempts: 2 })
  })

  test.each([
    ['ttl', '', '-5', 'ttl must be greater than 0.'],
    ['ttl', '', '0 s', 'ttl must be greater than 0.'],
    ['ttl', '', '3888001', 'ttl must be at most 3,888,000.'],
    ['ttl', '', '2분', 'Enter a number of seconds, such as 30 or 0.5.'],
    ['ttl', 'TTL (min)', '31 s', 'Enter a number in min, such as 30 or 0.5.'],
    ['cacheTTL', '', '-1', 'cacheTTL must be greater than 0.'],
    ['lifetime', 'TTL(초)', '0', 'lifetime must be greater than 0.'],
    ['invisibilityTimeout', '', '0', 'invisibilityTimeout must be greater than 0.'],
    ['lockTimeout', '', '-1', 'lockTimeout must be at least 0.'],
    ['cooldown', 'Cooldown (ms)', '-1', 'cooldown must be at least 0.'],
    ['maxAttempts', '', '0', 'maxAttempts must be at least 1.'],
    ['maxAttempts', '', '2.5', 'maxAttempts must be an integer.'],
    ['maxAttempts', '', '1001', 'maxAttempts must be at most 1,000.'],
    ['maxAttempts', '', '3 s', 'Enter a number with no unit, such as 2 or 0.5.'],
    ['attemptCap', '', '0', 'attemptCap must be at least 1.'],
    ['cap', '최대 시도 횟수', '0', 'cap must be at least 1.'],
    ['retryDeadline', '', '-1', 'retryDeadline must be at least 0.'],
    ['lossWindow', 'Loss (min)', '2분', 'Enter a number of seconds, such as 30 or 0.5.'],
    ['maxStaleAge', '', '86401', 'maxStaleAge must be at most 86,400.'],
    ['jobs', '', '0', 'jobs must be at least 1.'],
    ['rangeCount', '', '201', 'rangeCount must be at most 200.'],
    ['playerCount', '', '-1', 'playerCount must be at least 0.'],
    ['userId', '', '-1', undefined],
    ['waitTimeout', '', '-1', undefined],
    ['retryDeadline', '', '0', undefined],
    ['discount', '', '-0.5', undefined],
    ['ttl', '', '0.5', undefined],
  ])('%s (label %j) = %j gives %j, as a run value and as a default', (name, label, value, error) => {
    const expected = error ? [error] : []
    expect(listErrors(createPlan({ variables: [createVariable(name, { label })] }), { [name]: value })).toEqual(
      expected,
    )
    expect(listErrors(createPlan({ variables: [createVariable(name, { label, default: value })] }), {})).toEqual(
      expected,
    )
  })

  test('the shipped defaults are valid', () => {
    const plans = builtinPlanIds.flatMap((id) => languages.map((language) => createBuiltinPlan(id, language)))
    expect(plans.flatMap((plan) => listErrors(plan, {}))).toEqual([])
  })

  test('a stored run with an out-of-range value is still evaluated', () => {
    const content = createRunDocument(
      [[{ measurements: [createMeasurement('attempts', '<= {maxAttempts}')] }, { measurements: { attempts: '1' } }]],
      { plan: { variables: [createVariable('maxAttempts')] }, run: { variables: { maxAttempts: '0' } } },
    )
    expect(evaluateCases(content)[0].status).toBe('failed')
  })
})

test.each([
  ['variables:\n  - name: ttl\n    default: -5\ncases: []', /line 3.*ttl must be greater than 0/],
  ['variables:\n  - name: maxAttempts\n    default: 0\ncases: []', /line 3.*maxAttempts must be at least 1/],
  ['cases:\n  - id: a\n    title: A\n    steps:\n      - wait: -3 s', /line 5.*wait must be at least 0/],
])('the plan file %j is rejected with its line', (yaml, error) => {
  expect(() => readPlanYaml(yaml)).toThrow(error)
})

test.each([
  ['maxAttempts', '0'],
  ['maxAttempts', '2.5'],
  ['jobs', '4.5'],
  ['lossWindow', '-1'],
])('the drill setting %s=%s is rejected', (name, value) => {
  expect(() => readDrillSettings(new Map([[name, value]]))).toThrow(name)
})

test('a design sheet count accepts a count suffix only', () => {
  expect(['5회', '5 s', '0회'].map((maxAttempts) => readNumberField({ maxAttempts }, 'maxAttempts'))).toEqual([
    5,
    undefined,
    undefined,
  ])
})
