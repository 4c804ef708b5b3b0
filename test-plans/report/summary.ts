import { getCriterionName, statusNames } from '../model/messages'
import type { Criterion } from '../model/plan'
import type { CaseEvaluation, CaseOutcome } from '../verdicts/case'
import { describeCaseMark } from '../verdicts/case-mark'
import { messages } from './messages'
import { formatMeasurementCells } from './remarks'
import { isAdvisory, listFindings, type ReportSummary } from './report'

export const outcomeOrder: readonly CaseOutcome[] = [
  'passed',
  'failed',
  'blocked',
  'skipped',
  'untested',
  'waived',
  'notApplicable',
]

export interface ExemptionEntry {
  kind: 'waived' | 'notApplicable'
  name: string
  reason: string
  evaluation?: CaseEvaluation
}

/** Waivers come first, since each is a decision that a person is accountable for. */
export function listExemptions({ evaluation, t }: ReportSummary): ExemptionEntry[] {
  const cases = evaluation.cases
    .filter(({ exemption }) => exemption)
    .flatMap((caseEvaluation) => {
      const failedSuffix = caseEvaluation.status === 'failed' ? ` (${t(statusNames.failed)})` : ''
      return caseEvaluation.exemption
        ? {
            ...caseEvaluation.exemption,
            name: caseEvaluation.testCase.title + failedSuffix,
            evaluation: caseEvaluation,
          }
        : []
    })
  const criteria = evaluation.criteria.flatMap(({ criterion }) => {
    const reason = criterion.notApplicable.trim()
    return reason ? ({ kind: 'notApplicable', name: t(getCriterionName(criterion)), reason } as const) : []
  })
  return [
    ...cases.filter(({ kind }) => kind === 'waived'),
    ...criteria,
    ...cases.filter(({ kind }) => kind !== 'waived'),
  ]
}

/** Cases that block the release without deciding any criterion. Failures come first. */
export function listOtherBlockers({ evaluation }: ReportSummary): CaseEvaluation[] {
  const decidingCases = new Set(evaluation.criteria.flatMap(({ deciding }) => deciding))
  const others = evaluation.cases.filter(
    (caseEvaluation) =>
      caseEvaluation.status !== 'passed' && !caseEvaluation.exemption && !decidingCases.has(caseEvaluation),
  )
  return [
    ...others.filter(({ status }) => status === 'failed'),
    ...others.filter(({ status, testCase }) => status !== 'failed' && testCase.required),
  ]
}

export function listFailures({ evaluation }: ReportSummary): CaseEvaluation[] {
  return evaluation.cases.filter(({ outcome }) => outcome === 'failed')
}

/** The drills' findings, the missed measurements, the failed steps, and the first line of the notes. */
export function describeFailure(evaluation: CaseEvaluation, report: ReportSummary): string {
  const { t } = report
  const { steps, notes } = evaluation.result
  const findings = listFindings(evaluation).filter((finding) => finding.severity === 'fail' && !isAdvisory(finding))
  const missed = evaluation.measurements
    .filter(({ state }) => state === 'missed')
    .map((measurement) => t(messages.missedMeasurement(...formatMeasurementCells(measurement, report))))
  const failedSteps = steps.flatMap((status, index) => (status === 'failed' ? index + 1 : [])).join(', ')
  const caseMark = evaluation.result.mark === 'failed' ? describeCaseMark(evaluation) : undefined
  return [
    ...new Set(findings.map(({ sentence }) => t(sentence))),
    ...missed,
    failedSteps && t(messages.failedSteps(failedSteps)),
    caseMark && `${t(caseMark)}.`,
    notes.trim().split('\n', 1)[0],
  ]
    .filter(Boolean)
    .join(' ')
}

/** The text that replaces the list of deciding cases for a criterion that has none. */
export function formatUndecided({ id, notApplicable }: Criterion, { overriddenCriteria, t }: ReportSummary): string {
  return notApplicable.trim() || t(overriddenCriteria?.has(id) ? messages.decidedElsewhere : messages.uncovered)
}
