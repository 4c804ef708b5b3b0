import { createIdAllocator } from '../../model/ids'
import type { Case, Plan } from '../../model/plan'
import type { RunDocument } from '../../model/run'
import { evaluateCases } from '../../verdicts/run'
import { addCustomCriteria } from '../plans/custom-criteria'

export interface PlanMatch {
  document: RunDocument
  /** The number of tests that reference the id of one of the plan's cases. */
  matched: number
  added: number
}

// "[duplicate-job] pays once", "pays once @duplicate-job" or "C12: pays once".
const idInNamePattern = /\[([^[\]]+)\]|@([^\s@]+)|^([^\s:]+):/g

/** A bare number in a test name is a parameter, as in "retries[3]", so it is never treated as an id. */
function listCandidateIds({ id, title, tags }: Case): string[] {
  const idsInTitle = [...title.matchAll(idInNamePattern)].map((match) => match[1] ?? match[2] ?? match[3] ?? '')
  const nonNumericIds = [...idsInTitle, ...tags.map((tag) => tag.replace(/^@/, '')), title].filter((candidate) =>
    /\D/.test(candidate),
  )
  return [id, id.replace(/#\d+$/, ''), ...nonNumericIds]
}

/** Returns the plan's cases that `test` references. One test may cover several. */
function findReferencedCases(test: Case, casesById: Map<string, Case>): Case[] {
  const exactMatch = casesById.get(test.id)
  return exactMatch ? [exactMatch] : [...new Set(listCandidateIds(test).flatMap((id) => casesById.get(id) ?? []))]
}

export function countMatches(imported: RunDocument, plan: Plan): number {
  const casesById = new Map(plan.cases.map((testCase) => [testCase.id, testCase]))
  return imported.plan.cases.filter((test) => findReferencedCases(test, casesById).length > 0).length
}

/**
 * Converts imported results to a run of `plan`. Nothing is dropped or merged: a test that references no case is added
 * as a new case, and a second test of a case gets a copy of it, so that its failure counts against the same criteria.
 */
export function matchToPlan(imported: RunDocument, plan: Plan): PlanMatch {
  const casesById = new Map(plan.cases.map((testCase) => [testCase.id, testCase]))
  const resultsByCaseId = new Map(imported.results.map((result) => [result.caseId, result]))
  // A failure may depend on a step or measurement that the plan's case lacks, so it is recorded in `mark`.
  for (const { status, result } of evaluateCases(imported)) {
    if (status === 'failed') resultsByCaseId.set(result.caseId, { ...result, mark: 'failed' })
  }
  const allocateId = createIdAllocator(casesById.keys())
  const casesWithResult = new Set<Case>()
  const cases = [...plan.cases]

  function assignCaseId(test: Case, planCase: Case | undefined): string {
    if (planCase && !casesWithResult.has(planCase)) {
      casesWithResult.add(planCase)
      return planCase.id
    }
    const id = allocateId(planCase?.id ?? test.id)
    cases.push({ ...(planCase ?? test), id, title: test.title })
    return id
  }

  const results = imported.plan.cases.flatMap((test) => {
    const result = resultsByCaseId.get(test.id)
    const referencedCases = findReferencedCases(test, casesById)
    return result
      ? (referencedCases.length > 0 ? referencedCases : [undefined]).map((planCase) => ({
          ...result,
          caseId: assignCaseId(test, planCase),
        }))
      : []
  })
  const matched = countMatches(imported, plan)
  const document = { ...imported, plan: addCustomCriteria({ ...plan, cases }), results }
  return { document, matched, added: imported.plan.cases.length - matched }
}
