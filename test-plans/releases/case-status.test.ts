import { expect, test } from 'vitest'
import { createDigestedRuns } from './history.testing'
import { evaluateRelease } from './release'
import { attempts, createComparedEvidence } from './runs.testing'

const variables = ['maxAttempts', 'jobs', 'ttl'].map((name) => ({ name, label: '', type: 'number', default: '10' }))
const evaluateRuns = (...runs) =>
  evaluateRelease(
    '1.0',
    createDigestedRuns(
      ...runs.map(([entry, fields], index) => [
        { a: entry },
        { build: `${index + 1}`, plan: { variables }, ...fields },
      ]),
    ),
  )
const imported = { environment: 'imported' }
const createMeasuredEntry = (mark) => ({
  mark,
  measurements: { attempts: '8' },
  case: { measurements: [{ ...attempts, expect: '<= {ttl}' }] },
})
const drill = { evidence: [createComparedEvidence('pass')] }
const createTtlEntry = (mark) => ({ mark, case: { preconditions: '{ttl}' } })

// prettier-ignore
test.each([
  ['an untested case', [['passed'], ['untested']], 'passed', undefined],
  ['a skipped case', [['passed'], ['skipped']], 'passed', undefined],
  ['a block', [['passed'], ['blocked']], 'blocked', 'blockedSince'],
  ['a block on the same build', [['passed'], ['blocked', { build: '1' }]], 'blocked', 'blockedSince'],
  ['a block in a rehearsal', [['passed'], ['blocked', { environment: 'rehearsal' }]], 'passed', undefined],
  ['a block and a pass in a rehearsal', [['passed'], ['blocked'], ['passed', { environment: 'rehearsal' }]], 'passed', undefined],
  ['a block and a pass', [['passed'], ['blocked'], ['passed']], 'passed', undefined],
  ['a block and a pass on an earlier build', [['passed'], ['blocked'], ['passed', { build: '1' }]], 'blocked', 'blockedSince'],
  ['a new value of its variable', [[createTtlEntry('passed')], [createTtlEntry('untested'), { variables: { ttl: '3' } }]], 'untested', 'variablesChanged'],
  ['a new value of another variable', [[createTtlEntry('passed')], [createTtlEntry('untested'), { variables: { maxAttempts: '3' } }]], 'passed', undefined],
  ['a new value in a rehearsal', [[createTtlEntry('passed')], [createTtlEntry('untested'), { variables: { ttl: '3' }, environment: 'rehearsal' }]], 'passed', undefined],
  ['a rewrite, if it was imported', [['passed', imported], [createTtlEntry('untested')]], 'untested', 'redefined'],
  ['a new value in its steps, if it was imported', [[createTtlEntry('passed'), imported], [createTtlEntry('untested'), { variables: { ttl: '3' } }]], 'passed', undefined],
  ['a new value in its expectation, if it was imported', [[createMeasuredEntry('passed'), imported], [createMeasuredEntry('untested'), { variables: { ttl: '9' } }]], 'untested', 'variablesChanged'],
  ['a new bound of its drill', [[drill], ['untested', { variables: { maxAttempts: '3' } }]], 'untested', 'variablesChanged'],
  ['a new job count of its drill', [[drill], ['untested', { variables: { jobs: '20' } }]], 'passed', undefined],
  ['a failure that only an outdated pass cleared', [[createTtlEntry('passed')], [createTtlEntry('failed')], [createTtlEntry('passed'), { variables: { ttl: '99' } }], [createTtlEntry('untested')]], 'untested', 'variablesChanged'],
])('a pass followed by %s', (_, runs, outcome, caveat) => {
  const { cases, readiness } = evaluateRuns(...runs)
  expect([cases[0].outcome, cases[0].caveat]).toEqual([outcome, caveat])
  expect(readiness === 'ready').toBe(outcome === 'passed' && cases[0].source !== 'rehearsal')
})

test('a pass from an earlier build names that build', () => {
  expect(evaluateRuns(['passed'], ['untested']).cases[0].deciding.digestedRun.run.build).toBe('1')
})
