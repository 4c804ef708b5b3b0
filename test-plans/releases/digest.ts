import type { PlanHead } from '../model/plan'
import { statuses, type CaseResult, type Exemption, type Run, type Status } from '../model/run'
import type { CaseEvaluation, ResultSource } from '../verdicts/case'
import { evaluateVoteCounts, type Readiness } from '../verdicts/criteria'
import { readValue } from '../verdicts/measurement'
import { countVotes, type CriterionVerdict } from '../verdicts/vote-counts'
import type { CaseOutline, PlanOutline } from './outline'

/** Fields that most results lack, which are stored sparsely. */
export interface ResultDetails {
  exemption?: Exemption
  carriedFrom?: CaseResult['carriedFrom']
  /** Criteria that a drill failed, whether or not the case is linked to them. */
  failedCriteria?: string[]
  /** Indexes of the measurements that missed their expectation. */
  missedIndexes?: number[]
  /** The case both passed and failed within this run. */
  isFlaky?: true
}

/** A measurement's value, or an empty string if it has none. */
export type MeasuredValue = number | boolean | string

/** An evaluated run, compact enough to load thousands at once. Cases are identified by their index in the outline. */
export interface RunDigest {
  readiness: Readiness
  /** In the order of `getPlanCriteria`. */
  verdicts: CriterionVerdict[]
  /** One character per case, which encodes its status and its source. */
  statusCodes: string
  details: Record<number, ResultDetails>
  /** Nested JSON, so that it is parsed only for the runs that are displayed. */
  measuredValuesJson: string
}

export interface DigestedRun {
  run: Run
  outline: PlanOutline
  digest: RunDigest
  /** The outlines of `run.planUpdate.cases`. */
  pendingCases?: CaseOutline[]
}

export type CaseNotes = [caseIndex: number, text: string][]

const sources: readonly ResultSource[] = ['person', 'probe', 'rehearsal', 'imported']
const firstStatusCode = 'A'.charCodeAt(0)

function getResultDetails({ result, exemption, status, measurements }: CaseEvaluation): ResultDetails | undefined {
  const { carriedFrom, earlierTries, evidence } = result
  if (status !== 'failed' && !exemption && !carriedFrom && !earlierTries) return undefined
  const failedCriteria = evidence.flatMap(({ criteria }) =>
    Object.keys(criteria).filter((id) => criteria[id] === 'fail'),
  )
  const missedIndexes = measurements.flatMap(({ state }, index) => (state === 'missed' ? index : []))
  const attemptStatuses = [...(earlierTries ?? []), status]
  return {
    ...(exemption && { exemption }),
    ...(carriedFrom && { carriedFrom }),
    ...(failedCriteria.length > 0 && { failedCriteria }),
    ...(missedIndexes.length > 0 && { missedIndexes }),
    ...(attemptStatuses.includes('passed') && attemptStatuses.includes('failed') && { isFlaky: true }),
  }
}

export function computeDigest(plan: PlanHead, cases: readonly CaseEvaluation[]): RunDigest {
  const { readiness, criteria } = evaluateVoteCounts(plan, countVotes(cases))
  const details: RunDigest['details'] = {}
  let statusCodes = ''
  const measuredValues = cases.map((evaluation, caseIndex): MeasuredValue[] => {
    statusCodes += String.fromCharCode(
      firstStatusCode + statuses.indexOf(evaluation.status) * sources.length + sources.indexOf(evaluation.source),
    )
    const caseDetails = getResultDetails(evaluation)
    if (caseDetails) details[caseIndex] = caseDetails
    return evaluation.measurements.map(({ measurement, value }) => readValue(measurement.type, value) ?? value.trim())
  })
  return {
    readiness,
    verdicts: criteria.map(({ verdict }) => verdict),
    statusCodes,
    details,
    measuredValuesJson: JSON.stringify(measuredValues),
  }
}

/** Collects each case's notes, exemption reason and bug URL for search. */
export function collectNotes(cases: readonly CaseEvaluation[]): CaseNotes {
  const notes: CaseNotes = []
  cases.forEach(({ result, exemption }, caseIndex) => {
    const text = `${result.notes}\n${exemption?.reason ?? ''}\n${result.bugUrl}`.trim()
    if (text) notes.push([caseIndex, text])
  })
  return notes
}

export function getStatusAt({ statusCodes }: RunDigest, caseIndex: number): Status {
  return statuses[Math.floor((statusCodes.charCodeAt(caseIndex) - firstStatusCode) / sources.length)] ?? 'untested'
}

export function getSourceAt({ statusCodes }: RunDigest, caseIndex: number): ResultSource {
  return sources[(statusCodes.charCodeAt(caseIndex) - firstStatusCode) % sources.length] ?? 'person'
}

/** Indexed by case, then by measurement. */
export function parseMeasuredValues({ measuredValuesJson }: RunDigest): MeasuredValue[][] {
  return JSON.parse(measuredValuesJson) as MeasuredValue[][]
}
