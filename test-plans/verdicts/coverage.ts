import { getPlanCriteria, type Case, type Criterion, type Plan } from '../model/plan'

export interface Coverage {
  criterion: Criterion
  /** Required cases only, because an optional case cannot make a criterion pass. */
  cases: Case[]
  /** The criterion applies but has no required case, so no run of the plan can be ready. */
  isUncovered: boolean
}

export function computeCoverage(plan: Plan): Coverage[] {
  return getPlanCriteria(plan).map((criterion) => {
    const cases = plan.cases.filter(({ required, criteria }) => required && criteria.includes(criterion.id))
    return { criterion, cases, isUncovered: cases.length === 0 && !criterion.notApplicable.trim() }
  })
}
