import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { statuses } from '../model/run'
import { compareRuns } from './compare-runs'
import { listChangeRemarks, summarizeComparison } from './comparison-messages'
import { attempts, createComparedRun } from './runs.testing'

const compareSingleCase = (before, after) =>
  compareRuns(createComparedRun({ a: before }), createComparedRun({ a: after }))

test.each([
  ['passed', 'failed', 'regressed'],
  ['untested', 'failed', 'regressed'],
  ['failed', 'failed', 'stillFailing'],
  ['failed', 'passed', 'fixed'],
  ['passed', 'passed', 'stillPassing'],
  ['blocked', 'passed', 'nowPassing'],
  ['passed', 'untested', 'notRun'],
  ['failed', 'skipped', 'notRun'],
  ['passed', { mark: 'passed', carriedFrom: { runId: 'old', build: 'a' } }, 'notRun'],
])('%s then %j is %s', (before, after, kind) => {
  expect(compareSingleCase(before, after).cases[0].kind).toBe(kind)
})

test('regressions come first, and added and removed cases are distinguished', () => {
  const comparison = compareRuns(
    createComparedRun({ kept: 'passed', gone: 'failed', broken: 'passed' }),
    createComparedRun({ kept: 'passed', fine: 'passed', bad: 'failed', broken: 'failed' }),
  )
  expect(comparison.cases.map(({ id, kind }) => `${id} ${kind}`)).toEqual([
    'broken regressed',
    'bad added',
    'fine added',
    'gone removed',
    'kept stillPassing',
  ])
  expect(summarizeComparison(comparison).en).toBe('1 case regressed. 1 added case failed.')
})

test('a waived failure is listed as regressed but does not set hasRegression', () => {
  const comparison = compareSingleCase('passed', { mark: 'failed', setAside: { kind: 'waived', reason: 'Known' } })
  expect(comparison.cases[0]).toMatchObject({ kind: 'regressed', after: { outcome: 'waived' } })
  expect(comparison.hasRegression).toBe(false)
})

test('an added case that fails a criterion sets hasRegression', () => {
  expect(
    compareRuns(createComparedRun({ a: 'passed' }), createComparedRun({ a: 'passed', b: 'failed' })).hasRegression,
  ).toBe(true)
})

test('a new step changes the definition, and a rename does not', () => {
  const isDefinitionChanged = (fields) =>
    compareSingleCase('passed', { mark: 'passed', case: fields }).cases[0].definitionChanged
  expect(isDefinitionChanged({ title: 'Renamed', section: 'Moved' })).toBeUndefined()
  expect(isDefinitionChanged({ steps: [{ action: 'Wait', expected: '', wait: '' }] })).toBe(true)
})

test('a changed variable redefines only the cases that use it', () => {
  const createTtlRun = (ttl) =>
    createComparedRun(
      { uses: { case: { preconditions: 'Wait {ttl} s' } }, other: 'passed' },
      { plan: { variables: [{ name: 'ttl', label: 'TTL', type: 'number', default: '30' }] }, variables: { ttl } },
    )
  const listRedefined = (ttl) =>
    compareRuns(createTtlRun(''), createTtlRun(ttl)).cases.filter((change) => change.definitionChanged)
  expect(listRedefined('60').map(({ id }) => id)).toEqual(['uses'])
  expect(listRedefined('30.0')).toEqual([])
})

test('a changed measurement is reported, and an equal value in another notation is not', () => {
  const createMeasuredEntry = (value) => ({
    mark: 'passed',
    measurements: { attempts: value },
    case: { measurements: [attempts] },
  })
  const [change] = compareSingleCase(createMeasuredEntry('3'), createMeasuredEntry('7')).cases
  expect(change.kind).toBe('regressed')
  expect(listChangeRemarks(change, 'en')).toEqual(['Attempts 3 → 7'])
  expect(compareSingleCase(createMeasuredEntry('3'), createMeasuredEntry('３.0')).cases[0].measurements).toBeUndefined()
})

test('every case is classified once in any order, and swapping the runs swaps added and removed', async () => {
  const marks = fc.dictionary(fc.constantFrom('a', 'b', 'c', 'constructor', '__proto__'), fc.constantFrom(...statuses))
  await fc.assert(
    fc.property(marks, marks, (earlier, later) => {
      const before = createComparedRun(earlier)
      const after = createComparedRun(later)
      const { cases, counts, hasRegression } = compareRuns(before, after)
      const ids = new Set([...Object.keys(earlier), ...Object.keys(later)])
      expect(cases.map(({ id }) => id).sort()).toEqual([...ids].sort())
      expect(compareRuns(after, before).counts.removed).toBe(counts.added)
      if (Object.keys(later).some((id) => earlier[id] === 'passed' && later[id] === 'failed')) {
        expect(hasRegression).toBe(true)
      }
      expect(compareRuns(after, after).hasRegression).toBe(false)
      after.plan.cases.reverse()
      expect(compareRuns(before, after).counts).toEqual(counts)
    }),
  )
})
