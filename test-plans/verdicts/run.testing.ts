import * as fc from 'fast-check'
import { rulesVersion } from '../model/evidence'
import { coreCriteria, createCase, createPlan } from '../model/plan'
import { createResult, createRun, statuses } from '../model/run'

export const createSteps = (count) => Array.from({ length: count }, () => ({ action: 'do', expected: '', wait: '' }))

export const createMeasurement = (id, expect, fields = {}) => ({
  id,
  label: '',
  type: 'number',
  unit: '',
  expect,
  required: true,
  ...fields,
})

export const createEvidence = (verdict, fields = {}) => ({
  id: `drill.${verdict}`,
  drill: 'duplicateJob',
  origin: 'live',
  verdict,
  criteria: {},
  measurements: {},
  findings: [],
  servers: ['A'],
  faults: { injected: 1, real: 0 },
  structures: [],
  rulesVersion,
  ...fields,
})

/** A run from `[case fields, result fields]` pairs. A case is linked to all core criteria by default. */
export function createRunDocument(pairs, { plan = {}, run = {} } = {}) {
  return {
    run: createRun({ id: 'run', environment: 'studio', startedAt: 0, release: '1.0', ...run }),
    plan: createPlan({
      cases: pairs.map(([fields], index) =>
        createCase({ id: `c${index}`, title: '', criteria: [...coreCriteria], ...fields }),
      ),
      ...plan,
    }),
    results: pairs.flatMap(([, fields], index) => (fields ? createResult(`c${index}`, fields) : [])),
  }
}

const preferValue = (preferred, other) => fc.oneof({ weight: 5, arbitrary: fc.constant(preferred) }, other)
const statusArbitrary = preferValue('passed', fc.constantFrom(...statuses))

/** Biased toward passing, so that ready and almost-ready runs are both common. */
export const casePairsArbitrary = fc.array(
  fc.tuple(
    fc.record({
      required: preferValue(true, fc.boolean()),
      criteria: preferValue([...coreCriteria], fc.subarray([...coreCriteria])),
      steps: fc.nat(2).map(createSteps),
      measurements: fc.subarray([createMeasurement('times', '= 1')]),
    }),
    fc.record({
      mark: statusArbitrary,
      steps: fc.array(statusArbitrary, { maxLength: 2 }),
      measurements: fc.record({ times: preferValue('1', fc.constantFrom('', '2', 'one')) }),
      evidence: preferValue(
        [],
        fc.subarray([createEvidence('pass'), createEvidence('fail'), createEvidence('inconclusive')]),
      ),
      setAside: preferValue(
        undefined,
        fc.record({ kind: fc.constantFrom('waived', 'notApplicable'), reason: fc.constant('why') }),
      ),
    }),
  ),
  { maxLength: 4 },
)
