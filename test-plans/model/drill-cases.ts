import type { Case, DrillId } from './plan'

/**
 * The first case to assign the evidence of `drill` to. `commitThenError` falls back to the `duplicateJob` case, because
 * a committed write that reports an error also delivers a job twice.
 */
export function findCaseForDrill(cases: readonly Case[], drill: DrillId): Case | undefined {
  const matchingCase = cases.find((testCase) => testCase.drill === drill)
  return matchingCase ?? (drill === 'commitThenError' ? findCaseForDrill(cases, 'duplicateJob') : undefined)
}

/** The drills that the "Run drill" button starts for `testCase`. */
export function getCaseDrills(cases: readonly Case[], testCase: Case): DrillId[] {
  if (!testCase.drill) return []
  const coversCommitThenError =
    testCase.drill === 'duplicateJob' && !cases.some(({ drill }) => drill === 'commitThenError')
  return coversCommitThenError ? [testCase.drill, 'commitThenError'] : [testCase.drill]
}
