import { getEffectiveVerdict, isOutdated, type Evidence } from '../model/evidence'
import type { VariableValues } from '../model/placeholders'
import type { Case, Measurement } from '../model/plan'
import { createResult, type CaseResult, type Environment, type Exemption, type Status } from '../model/run'
import { evaluateMeasurement, normalizeMeasurementValue, type MeasurementEvaluation } from './measurement'

export type ResultSource = 'person' | 'probe' | 'rehearsal' | 'imported'
export type CaseOutcome = Status | Exemption['kind']

export interface CaseEvaluation {
  testCase: Case
  result: CaseResult
  /** The test status, regardless of any exemption. */
  status: Status
  /** What counts toward a verdict: the kind of the exemption if there is one, or else `status`. */
  outcome: CaseOutcome
  exemption: Exemption | undefined
  source: ResultSource
  measurements: MeasurementEvaluation[]
  /** Measurements that keep an otherwise passed case untested. */
  pendingMeasurements: MeasurementEvaluation[]
}

export interface RunContext {
  variables: VariableValues
  environment: Environment
}

type MeasurementValues = Readonly<Record<string, string>>

const noMeasurements: MeasurementEvaluation[] = []
const stepStatusPrecedence = ['failed', 'blocked', 'untested', 'skipped'] as const
const hasFailed = ({ verdict }: Evidence): boolean => verdict === 'fail'
const hasMissed = ({ state }: MeasurementEvaluation): boolean => state === 'missed'
const getMeasuredValue = (values: MeasurementValues, id: string): string =>
  (Object.hasOwn(values, id) && values[id]) || ''

/** Each drill is evaluated on its own values, so neither manual input nor a later passing drill hides a miss. */
function evaluateMeasurements(
  { measurements }: Case,
  result: CaseResult,
  variables: VariableValues,
): MeasurementEvaluation[] {
  function evaluateWithValues(values: MeasurementValues, measurement: Measurement): MeasurementEvaluation {
    const resolveValue = (id: string): string =>
      getMeasuredValue(values, id) || getMeasuredValue(result.measurements, id)
    const get = (name: string): string | undefined => {
      const referenced = measurements.find(({ id }) => id === name)
      return referenced ? normalizeMeasurementValue(referenced, resolveValue(name)) : variables.get(name)
    }
    return evaluateMeasurement(measurement, resolveValue(measurement.id), { get })
  }

  return measurements.map((measurement) => {
    let evaluation = evaluateWithValues(result.measurements, measurement)
    for (const evidence of result.evidence) {
      const fromEvidence = evaluateWithValues(evidence.measurements, measurement)
      const isUsable = isOutdated(evidence) ? fromEvidence.state === 'missed' : fromEvidence.state !== 'empty'
      if (evaluation.state !== 'missed' && isUsable) evaluation = fromEvidence
    }
    return evaluation
  })
}

export function isMeasurementPending({ measurement, state }: MeasurementEvaluation): boolean {
  return state === 'empty' ? measurement.required : state === 'unreadable' || state === 'undecidable'
}

/** Any drill can fail a case, but only the case's own drill can pass it. */
function provesCase(evidence: Evidence, testCase: Case): boolean {
  return getEffectiveVerdict(evidence) === 'pass' && (testCase.drill === '' || testCase.drill === evidence.drill)
}

/** The status derived from the step marks alone. */
function getStepsStatus({ steps }: Case, result: CaseResult): Status {
  if (steps.length === 0) return 'untested'
  const marks = steps.map((_, index) => result.steps[index] ?? 'untested')
  return stepStatusPrecedence.find((status) => marks.includes(status)) ?? 'passed'
}

/** The status derived from marks, steps and evidence, before measurements are considered. */
function getReportedStatus(testCase: Case, result: CaseResult): Status {
  const { mark, evidence } = result
  const steps = getStepsStatus(testCase, result)
  if (mark === 'failed' || steps === 'failed' || evidence.some(hasFailed)) return 'failed'
  if (steps === 'blocked') return steps
  if (mark !== 'untested') return mark
  return evidence.some((drillEvidence) => provesCase(drillEvidence, testCase)) ? 'passed' : steps
}

/** The source that determined `status`. It is `person` if manual input overrides an inconclusive or passing drill. */
function getResultSource(
  testCase: Case,
  result: CaseResult,
  status: Status,
  measurements: MeasurementEvaluation[],
): ResultSource {
  if (result.evidence.length === 0) return 'person'
  const isManualMiss = ({ measurement: { id }, value, state }: MeasurementEvaluation): boolean =>
    state === 'missed' && result.evidence.every((evidence) => getMeasuredValue(evidence.measurements, id) !== value)
  const isOverridden =
    status !== 'passed' &&
    ([result.mark, ...result.steps].some((mark) => mark === status && mark !== 'untested') ||
      measurements.some(isManualMiss))
  const deciding = result.evidence.filter(
    (evidence) => hasFailed(evidence) || (provesCase(evidence, testCase) && !isOverridden),
  )
  if (deciding.length === 0) return 'person'
  return deciding.every(({ origin }) => origin === 'rehearsal') ? 'rehearsal' : 'probe'
}

/**
 * A passing drill reports an empty value for a measurement that does not apply, such as an attempt cap under a
 * deadline.
 */
function findPendingMeasurements(
  measurements: MeasurementEvaluation[],
  testCase: Case,
  result: CaseResult,
): MeasurementEvaluation[] {
  const isInapplicable = ({ measurement, state }: MeasurementEvaluation): boolean =>
    state === 'empty' &&
    result.evidence.some((evidence) => provesCase(evidence, testCase) && evidence.measurements[measurement.id] === '')
  return measurements.filter((evaluation) => isMeasurementPending(evaluation) && !isInapplicable(evaluation))
}

// Runs for every case of a large import, so it skips the measurement work for a case that has none.
export function evaluateCase(
  testCase: Case,
  storedResult: CaseResult | undefined,
  context: RunContext,
): CaseEvaluation {
  const { environment, variables } = context
  const result = storedResult ?? createResult(testCase.id)
  const isMeasured = testCase.measurements.length > 0
  const measurements = isMeasured ? evaluateMeasurements(testCase, result, variables) : noMeasurements
  const reportedStatus = measurements.some(hasMissed) ? 'failed' : getReportedStatus(testCase, result)
  const awaited =
    isMeasured && reportedStatus === 'passed' ? findPendingMeasurements(measurements, testCase, result) : noMeasurements
  const status = awaited.length > 0 ? 'untested' : reportedStatus
  const plannedReason = testCase.notApplicable.trim()
  const setAside = plannedReason ? ({ kind: 'notApplicable', reason: plannedReason } as const) : result.setAside
  const isOwnSource = environment === 'rehearsal' || environment === 'imported'
  const source = isOwnSource ? environment : getResultSource(testCase, result, status, measurements)
  return {
    testCase,
    result,
    status,
    outcome: setAside?.kind ?? status,
    exemption: setAside,
    source,
    measurements,
    pendingMeasurements: awaited,
  }
}
