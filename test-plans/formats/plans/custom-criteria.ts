import { getPlanCriteria, type Plan } from '../../model/plan'

/** Declares every criterion that a case references, for formats that cannot declare criteria. */
export function addCustomCriteria(plan: Plan): Plan {
  const undeclaredIds = new Set(plan.cases.flatMap(({ criteria }) => criteria))
  for (const { id } of getPlanCriteria(plan)) undeclaredIds.delete(id)
  return {
    ...plan,
    criteria: [...plan.criteria, ...[...undeclaredIds].map((id) => ({ id, title: '', notApplicable: '' }))],
  }
}
