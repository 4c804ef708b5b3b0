import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { computeCoverage } from './coverage'
import { getCarriedResults } from './rerun'
import { evaluateRun } from './run'
import { casePairsArbitrary, createEvidence, createMeasurement, createRunDocument, createSteps } from './run.testing'

const pass = { mark: 'passed' }
const waived = { setAside: { kind: 'waived', reason: 'Ships next week' } }
const measuredOnce = { measurements: [createMeasurement('times', '= 1')] }
const evaluateSingleCase = (fields, result, options) =>
  evaluateRun(createRunDocument([[fields, result]], options)).cases[0]
const getVerdicts = (run) => evaluateRun(run).criteria.map(({ verdict }) => verdict)

describe('a case', () => {
  test.each([
    ['with nothing entered', { steps: createSteps(2) }, undefined, 'untested'],
    ['with no steps and no mark', {}, {}, 'untested'],
    ['half done', { steps: createSteps(2) }, { steps: ['passed'] }, 'untested'],
    ['with every step passed', { steps: createSteps(2) }, { steps: ['passed', 'passed'] }, 'passed'],
    ['with a skipped step', { steps: createSteps(2) }, { steps: ['passed', 'skipped'] }, 'skipped'],
    ['passed over a failed step', { steps: createSteps(2) }, { ...pass, steps: ['failed'] }, 'failed'],
    ['passed over a blocked step', { steps: createSteps(2) }, { ...pass, steps: ['blocked'] }, 'blocked'],
    ['passed over a missed measurement', measuredOnce, { ...pass, measurements: { times: '2' } }, 'failed'],
    ['skipped over a missed measurement', measuredOnce, { mark: 'skipped', measurements: { times: '2' } }, 'failed'],
    ['passed with its measurement empty', measuredOnce, pass, 'untested'],
    ['passed with an unreadable measurement', measuredOnce, { ...pass, measurements: { times: '1,5' } }, 'untested'],
    [
      'passed with an optional measurement empty',
      { measurements: [createMeasurement('times', '= 1', { required: false })] },
      pass,
      'passed',
    ],
    [
      'whose measurement is named like a built-in',
      { measurements: [createMeasurement('constructor', '')] },
      pass,
      'untested',
    ],
    [
      'passed over failing evidence',
      {},
      { ...pass, evidence: [createEvidence('pass'), createEvidence('fail')] },
      'failed',
    ],
    ['with a pass from another drill', { drill: 'contention' }, { evidence: [createEvidence('pass')] }, 'untested'],
    ['with inconclusive evidence alone', {}, { evidence: [createEvidence('inconclusive')] }, 'untested'],
    [
      'filled in by evidence',
      measuredOnce,
      { evidence: [createEvidence('pass', { measurements: { times: '1' } })] },
      'passed',
    ],
    [
      'whose drill found that a measurement does not apply',
      measuredOnce,
      { evidence: [createEvidence('pass', { measurements: { times: '' } })] },
      'passed',
    ],
    ['whose evidence lacks a measurement', measuredOnce, { evidence: [createEvidence('pass')] }, 'untested'],
    [
      'typed over what the probe measured',
      measuredOnce,
      { measurements: { times: '1' }, evidence: [createEvidence('pass', { measurements: { times: '2' } })] },
      'failed',
    ],
  ])('%s', (_name, fields, result, status) => {
    expect(evaluateSingleCase(fields, result).status).toBe(status)
  })

  test('reports the source of its status', () => {
    expect(evaluateSingleCase({}, { evidence: [createEvidence('pass')] }).source).toBe('probe')
    expect(evaluateSingleCase({}, { ...pass, evidence: [createEvidence('inconclusive')] }).source).toBe('person')
    expect(evaluateSingleCase({}, { mark: 'failed', evidence: [createEvidence('pass')] }).source).toBe('person')
    expect(evaluateSingleCase({}, { evidence: [createEvidence('pass', { origin: 'rehearsal' })] }).source).toBe(
      'rehearsal',
    )
  })

  test('that misses a measurement has the source that supplied the value', () => {
    const createDrillResult = (times) => ({ evidence: [createEvidence('pass', { measurements: { times } })] })
    expect(evaluateSingleCase(measuredOnce, { measurements: { times: '2' }, ...createDrillResult('1') }).source).toBe(
      'person',
    )
    expect(evaluateSingleCase(measuredOnce, { measurements: { times: '1' }, ...createDrillResult('2') }).source).toBe(
      'probe',
    )
  })
})

describe('a measurement', () => {
  const plan = {
    variables: [
      { name: 'cap', label: '', type: 'number', default: '5' },
      { name: 'unset', label: '', type: 'text', default: '' },
    ],
  }

  test.each([
    ['number', '<= {cap}', '5', 'met'],
    ['number', '≤ {cap}', '6', 'missed'],
    ['number', '< 5', '5', 'missed'],
    ['number', '> 5', '10', 'met'],
    ['number', '>= 2', '1', 'missed'],
    ['number', '1', '1.0', 'met'],
    ['number', '!= 0', '0', 'missed'],
    ['number', '= 1200', ' 1,200 ', 'met'],
    ['number', '= 3', '３', 'met'],
    ['number', '= 16', '0x10', 'unreadable'],
    ['number', '<= {missing}', '1', 'undecidable'],
    ['number', 'about 3', '3', 'undecidable'],
    ['text', '!= {unset}', 'anything', 'undecidable'],
    ['text', '= 확인', '확인'.normalize('NFD'), 'met'],
    ['text', '< b', 'a', 'undecidable'],
    ['boolean', '= true', '아니요', 'missed'],
  ])('%s %s, given %j, is %s', (type, expectation, value, state) => {
    const evaluation = evaluateSingleCase(
      { measurements: [createMeasurement('m', expectation, { type })] },
      { measurements: { m: value } },
      { plan },
    )
    expect(evaluation.measurements[0].state).toBe(state)
  })

  test('can be compared with another measurement, and with the run’s variables', () => {
    const measurements = [createMeasurement('made', '<= {cap}'), createMeasurement('kept', '= {made}')]
    const evaluation = evaluateSingleCase(
      { measurements },
      { measurements: { made: '40', kept: '39' } },
      { plan, run: { variables: { cap: '40' } } },
    )
    expect(evaluation.measurements.map(({ expectation, state }) => [expectation, state])).toEqual([
      ['≤ 40', 'met'],
      ['= 40', 'missed'],
    ])
  })
})

describe('a run', () => {
  test.each([
    ['with no cases', [], 'incomplete'],
    ['with all passed', [[{}, pass]], 'ready'],
    ['with a criterion uncovered', [[{ criteria: ['durability'] }, pass]], 'incomplete'],
    ['with an unlinked required case open', [[{}, pass], [{ criteria: [] }]], 'incomplete'],
    ['with an optional case open', [[{}, pass], [{ required: false }]], 'ready'],
    [
      'with an optional case failed',
      [
        [{}, pass],
        [{ required: false }, { mark: 'failed' }],
      ],
      'notReady',
    ],
    ['with only optional passes', [[{ required: false }, pass]], 'incomplete'],
    [
      'with a failure waived',
      [
        [{}, pass],
        [{}, { mark: 'failed', ...waived }],
      ],
      'readyWithWaivers',
    ],
    ['with everything waived', [[{}, waived]], 'incomplete'],
    ['with a case that does not apply', [[{}, pass], [{ notApplicable: 'No cache' }]], 'ready'],
  ])('%s', (_name, pairs, readiness) => {
    expect(evaluateRun(createRunDocument(pairs)).readiness).toBe(readiness)
  })

  test('gives waived or not applicable, never pass, to a criterion with only such cases', () => {
    const pairs = [
      [{ criteria: ['durability'] }, pass],
      [{ criteria: ['idempotency'] }, { ...pass, ...waived }],
      [{ criteria: ['recovery'], notApplicable: 'No cache' }, pass],
    ]
    const plan = {
      criteria: [
        { id: 'boundedRetries', title: '', notApplicable: 'No retries' },
        { id: 'own', title: 'Own', notApplicable: '' },
      ],
    }
    const run = createRunDocument(pairs, { plan })
    expect(getVerdicts(run)).toEqual(['pass', 'waived', 'notApplicable', 'notApplicable', 'inconclusive'])
    expect(
      computeCoverage(run.plan)
        .filter(({ isUncovered }) => isUncovered)
        .map(({ criterion }) => criterion.id),
    ).toEqual(['own'])
  })

  test('fails a criterion that evidence failed, even if the case is not linked to it', () => {
    const failedDrill = { evidence: [createEvidence('fail', { criteria: { idempotency: 'fail' } })] }
    expect(
      getVerdicts(
        createRunDocument([
          [{}, pass],
          [{ criteria: [] }, failedDrill],
        ]),
      ),
    ).toEqual(['pass', 'fail', 'pass', 'pass'])
  })

  test.each(['waived', 'notApplicable'])(
    'stays incomplete if a criterion has only the failing evidence of a %s case',
    (kind) => {
      const failedDrill = { evidence: [createEvidence('fail', { criteria: { idempotency: 'fail' } })] }
      const run = createRunDocument([
        [{ criteria: ['durability', 'recovery', 'boundedRetries'] }, pass],
        [{ criteria: [] }, { ...failedDrill, setAside: { kind, reason: 'why' } }],
      ])
      expect(evaluateRun(run).readiness).toBe('incomplete')
    },
  )

  test('lists a case once, even if it is linked to a criterion twice', () => {
    const run = createRunDocument([[{ criteria: ['durability', 'durability'] }, { mark: 'failed' }]])
    expect(evaluateRun(run).criteria[0].deciding).toHaveLength(1)
  })

  test('is never ready on a rehearsal alone', () => {
    expect(evaluateRun(createRunDocument([[{}, pass]], { run: { environment: 'rehearsal' } }))).toMatchObject({
      readiness: 'incomplete',
      onlyRehearsed: true,
    })
  })

  test('is ready only if no counted case is failed or open', async () => {
    let readyCount = 0
    await fc.assert(
      fc.property(casePairsArbitrary, (pairs) => {
        if (!evaluateRun(createRunDocument(pairs)).readiness.startsWith('ready')) return
        readyCount++
        const counted = pairs.filter(([, result]) => !result.setAside)
        expect(counted.some(([{ required }]) => required)).toBe(true)
        for (const [fields, result] of counted) {
          const entered = [result.mark, ...result.steps.slice(0, fields.steps.length)]
          expect(entered).not.toContain('failed')
          expect(result.evidence.map(({ verdict }) => verdict)).not.toContain('fail')
          if (fields.measurements.length > 0)
            expect(fields.required ? ['1'] : ['1', '', 'one']).toContain(result.measurements.times)
          if (fields.required) expect(entered).not.toContain('blocked')
        }
      }),
      { numRuns: 2000 },
    )
    expect(readyCount).toBeGreaterThan(100)
  })

  test('has the same verdict for any order of its cases', async () => {
    await fc.assert(
      fc.property(
        casePairsArbitrary,
        (pairs) =>
          void expect(getVerdicts(createRunDocument(pairs.toReversed()))).toEqual(
            getVerdicts(createRunDocument(pairs)),
          ),
      ),
    )
  })
})

describe('a rerun', () => {
  const earlier = createRunDocument(
    [
      [{}, pass],
      [{ steps: createSteps(2) }, { steps: ['passed', 'failed'] }],
      [{}, { mark: 'blocked' }],
      [{}, waived],
    ],
    { run: { build: 'v1' } },
  )

  test('copies only passes and waivers, and sets carriedFrom', () => {
    const carriedFrom = { runId: 'run', build: 'v1' }
    expect(getCarriedResults(earlier, { release: '1.0' })).toMatchObject([
      { caseId: 'c0', carriedFrom },
      { caseId: 'c3', carriedFrom },
    ])
  })

  test('does not copy a waiver into another release', () => {
    expect(getCarriedResults(earlier, { release: '1.1' }).map(({ caseId }) => caseId)).toEqual(['c0'])
    expect(getCarriedResults(earlier, { release: 'v1.0' })).toHaveLength(2)
  })
})
