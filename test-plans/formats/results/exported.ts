import type { Language } from '../../common/language'
import { statusNames } from '../../model/messages'
import type { Status } from '../../model/run'
import type { CaseEvaluation } from '../../verdicts/case'

/** For formats that have no waived or not applicable status. An exempt case is exported as skipped, never as passed. */
export function getExportedStatus({ exemption, status }: CaseEvaluation): Status {
  return exemption ? 'skipped' : status
}

export function listMeasuredValues({ measurements }: CaseEvaluation): [id: string, value: string][] {
  return measurements.filter(({ state }) => state !== 'empty').map(({ measurement, value }) => [measurement.id, value])
}

export function describeMeasurement({
  measurement,
  value,
  expectation,
}: CaseEvaluation['measurements'][number]): string {
  const { id, label, unit } = measurement
  return `${label || id}: ${[value || '?', unit, expectation && `(${expectation})`].filter(Boolean).join(' ')}`
}

/** Lists the reasons for the case's outcome, most significant first, followed by the tester's notes. */
export function formatReasons(evaluation: CaseEvaluation, language: Language): string {
  const { testCase, result, exemption, measurements, pendingMeasurements } = evaluation
  const findings = result.evidence.flatMap((evidence) => evidence.findings)
  const stoppedSteps = testCase.steps.flatMap(({ action }, index) => {
    const status = result.steps[index]
    return status === 'failed' || status === 'blocked'
      ? `${statusNames[status][language]}: ${index + 1}. ${action}`
      : []
  })
  return [
    exemption && `${statusNames[exemption.kind][language]}: ${exemption.reason}`,
    ...findings
      .toSorted((a, b) => Number(b.severity === 'fail') - Number(a.severity === 'fail'))
      .map(({ sentence }) => sentence[language]),
    ...[...measurements.filter(({ state }) => state === 'missed'), ...pendingMeasurements].map(describeMeasurement),
    ...stoppedSteps,
    result.notes,
  ]
    .filter(Boolean)
    .join('\n')
}

/** Exports record this, so that a rehearsal is not reimported as a real result. */
export const isRehearsed = (cases: readonly CaseEvaluation[]): boolean =>
  cases.some(({ source }) => source === 'rehearsal')
