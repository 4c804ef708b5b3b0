import type { CheckVerdict, Evidence } from '../model/evidence'
import { coreCriteria, type CoreCriterion } from '../model/plan'

export type CriterionVerdicts = Record<CoreCriterion, CheckVerdict>

const strongestFirst = ['fail', 'inconclusive', 'pass', 'notApplicable'] as const

/** Returns `inconclusive` if `verdicts` contains no verdict. */
export function pickStrongestVerdict(verdicts: readonly (CheckVerdict | undefined)[]): CheckVerdict {
  return strongestFirst.find((verdict) => verdicts.includes(verdict)) ?? 'inconclusive'
}

export function combineEvidence(evidence: readonly Pick<Evidence, 'criteria'>[]): CriterionVerdicts {
  const entries = coreCriteria.map((id) => [id, pickStrongestVerdict(evidence.map(({ criteria }) => criteria[id]))])
  return Object.fromEntries(entries) as CriterionVerdicts
}

/** If no criterion is applicable, nothing was proved, so the result is `inconclusive`. */
export function getOverallVerdict(criteria: CriterionVerdicts): Exclude<CheckVerdict, 'notApplicable'> {
  const verdict = pickStrongestVerdict(Object.values(criteria))
  return verdict === 'notApplicable' ? 'inconclusive' : verdict
}
