import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { environments, statuses } from '../model/run'
import { evaluateRun } from '../verdicts/run'
import { createDigestedRuns } from './history.testing'
import { evaluateRelease } from './release'
import { createComparedEvidence, createComparedRun } from './runs.testing'

const createRelease = (...runs) => evaluateRelease('1.0', createDigestedRuns(...runs))
const getReadiness = (...runs) => createRelease(...runs).readiness
const waived = { setAside: { kind: 'waived', reason: 'Accepted' } }
const carried = { mark: 'passed', carriedFrom: { runId: 'elsewhere', build: 'a' } }
const rehearsal = { environment: 'rehearsal' }
const failed = { a: 'failed' }
const passed = { a: 'passed' }

describe('a failure', () => {
  test.each([
    ['a', 'b', 'ready'],
    ['9', 'v10', 'ready'],
    ['', 'b', 'ready'],
    ['a', 'a', 'notReady'],
    ['a', '', 'notReady'],
    ['', '', 'notReady'],
    ['12', '11', 'notReady'],
    ['12', ' V12 ', 'notReady'],
    ['012', '12', 'notReady'],
    ['1.2', '1.2.0', 'notReady'],
    ['1', '10', 'ready'],
    ['a1b2c3d', 'A1B2C3D4e5f60718', 'notReady'],
    ['1234567', '1234567abcdef012', 'notReady'],
    ['202701020900', '202701021000', 'ready'],
  ])('on build %j, with a pass on %j, leaves the release %s', (first, second, expected) => {
    expect(getReadiness([failed, { build: first }], [passed, { build: second }])).toBe(expected)
  })

  test('is not cleared by a later pass on an older build', () => {
    expect(getReadiness([passed, { build: 'a' }], [failed, { build: 'b' }], [passed, { build: 'a' }])).toBe('notReady')
  })

  test.each([
    ['a rehearsal', passed, rehearsal],
    ['an import', passed, { environment: 'imported' }],
    ['the probe', { a: { evidence: [createComparedEvidence('pass')] } }, {}],
    ['a carried-over pass', { a: carried }, {}],
    ['the same id in another plan', passed, { planId: 'other' }],
    ['deleting the case', { b: 'passed' }, {}],
    ['declaring it not applicable later', { a: { case: { notApplicable: 'No cache' } }, b: 'passed' }, {}],
    ['a waiver in a rehearsal', { a: waived }, rehearsal],
  ])('found by hand is not cleared by %s', (_, cases, fields) => {
    expect(getReadiness([failed, { build: 'a' }], [cases, { build: 'b', ...fields }])).toBe('notReady')
  })

  test('is waived by a later waiver, not by an earlier one', () => {
    expect(getReadiness([failed], [{ a: waived, b: 'passed' }])).toBe('readyWithWaivers')
    expect(getReadiness([{ a: waived, b: 'passed' }], [failed])).toBe('notReady')
  })

  test('fails the criterion that its drill failed', () => {
    const failedDrill = {
      evidence: [createComparedEvidence('fail', { criteria: { recovery: 'fail' } })],
      case: { criteria: [] },
    }
    const verdicts = createRelease([{ a: failedDrill, b: 'passed' }]).criteria.map(({ verdict }) => verdict)
    expect(verdicts).toEqual(['pass', 'pass', 'fail', 'pass'])
  })
})

test('the results of runs are combined, and a rerun completes its original run', () => {
  expect(getReadiness([{ a: 'passed', b: 'untested' }], [{ a: 'untested', b: 'passed' }])).toBe('ready')
  const rerun = [{ a: carried, b: 'passed' }, { build: 'b' }]
  expect(getReadiness([{ a: 'passed', b: 'failed' }, { build: 'a' }], rerun)).toBe('ready')
  expect(createRelease(rerun)).toMatchObject({ readiness: 'incomplete', cases: [{ caveat: 'carried' }, {}] })
})

test('a pass does not count for a case that has since been rewritten', () => {
  const { readiness, cases } = createRelease([passed], [{ a: { case: { preconditions: 'Stricter' } } }])
  expect([readiness, cases[0].caveat]).toEqual(['incomplete', 'redefined'])
})

describe('a rerun repeats an old revision', () => {
  const first = [{ a: 'failed' }, { build: '1' }]
  const rerun = [passed, { build: '2', rerunOf: 'run0' }]

  test('so it does not delete a case that was added since', () => {
    expect(getReadiness(first, rerun)).toBe('ready')
    expect(getReadiness(first, [{ a: 'untested', added: 'untested' }], rerun)).toBe('incomplete')
  })

  test('so it does not revert a rewrite', () => {
    expect(getReadiness(first, [{ a: { case: { preconditions: 'Stricter' } } }], rerun)).toBe('incomplete')
  })
})

test('a rehearsal neither replaces a Studio pass nor adds a required case', () => {
  expect(createRelease([passed, rehearsal])).toMatchObject({ readiness: 'incomplete', onlyRehearsed: true })
  expect(getReadiness([{ a: 'untested', b: 'passed' }], [passed, rehearsal])).toBe('incomplete')
  const both = createRelease([passed], [{ a: 'passed', simulatedOnly: 'passed' }, rehearsal])
  expect([both.readiness, ...both.cases.map(({ source }) => source)]).toEqual(['ready', 'person', 'rehearsal'])
  expect(getReadiness([passed], [{ simulatedOnly: 'failed' }, rehearsal])).toBe('notReady')
})

test('a criterion that is not applicable in one plan still applies to another plan', () => {
  const noCache = { plan: { criteria: [{ id: 'recovery', title: '', notApplicable: 'No cache' }] } }
  const getRecoveryVerdict = (...runs) => createRelease(...runs).criteria[2].verdict
  expect(getRecoveryVerdict([passed, noCache])).toBe('notApplicable')
  expect(getRecoveryVerdict([passed, noCache], [failed, { planId: 'cache' }])).toBe('fail')
})

describe('for any runs', () => {
  const result = fc.record(
    {
      mark: fc.constantFrom(...statuses, 'passed', 'passed', 'passed'),
      setAside: fc.constantFrom(undefined, undefined, undefined, waived.setAside),
      carriedFrom: fc.constantFrom(undefined, undefined, undefined, carried.carriedFrom),
    },
    { noNullPrototype: true },
  )
  const run = fc.tuple(
    fc.record({ a: result, b: result }),
    fc.record({ build: fc.constantFrom('', '1', '2', '3'), environment: fc.constantFrom(...environments) }),
  )
  const runs = fc.array(run, { minLength: 1, maxLength: 5 })
  const getEnvironmentKind = ({ environment }) => (environment === 'published' ? 'studio' : environment)
  const isFreshPass = ({ mark, carriedFrom }) => mark === 'passed' && !carriedFrom

  test('a release is ready only if every case is passed or exempt, and every failure is resolved', async () => {
    let readyCount = 0
    const checkRuns = (runEntries) => {
      if (!getReadiness(...runEntries).startsWith('ready')) return
      readyCount++
      expect(runEntries.some(([, fields]) => fields.environment !== 'rehearsal')).toBe(true)
      for (const id of ['a', 'b']) {
        const isPassedOrExempt = ([cases, { environment }]) =>
          cases[id].setAside || (isFreshPass(cases[id]) && environment !== 'rehearsal')
        expect(runEntries.some(isPassedOrExempt)).toBe(true)
        runEntries.forEach(([cases, fields], index) => {
          const resolvesFailure = ([later, other]) =>
            later[id].setAside ||
            (isFreshPass(later[id]) &&
              getEnvironmentKind(other) === getEnvironmentKind(fields) &&
              other.build > fields.build)
          if (cases[id].mark === 'failed') expect(runEntries.slice(index).some(resolvesFailure)).toBe(true)
        })
      }
    }
    await fc.assert(fc.property(runs, checkRuns), { numRuns: 2000 })
    expect(readyCount).toBeGreaterThan(200)
  })

  test('the order of the runs does not affect the result', async () => {
    await fc.assert(
      fc.property(runs, (runEntries) => {
        const stored = createDigestedRuns(...runEntries)
        expect(evaluateRelease('1.0', stored.toReversed())).toEqual(evaluateRelease('1.0', stored))
      }),
    )
  })

  test('a release of one run with nothing carried over has the verdict of that run', async () => {
    await fc.assert(
      fc.property(run, ([cases, fields]) => {
        const fresh = { a: { ...cases.a, carriedFrom: undefined }, b: { ...cases.b, carriedFrom: undefined } }
        const { readiness, counts } = evaluateRun(createComparedRun(fresh, fields))
        expect(createRelease([fresh, fields])).toMatchObject({ readiness, counts })
      }),
    )
  })
})
