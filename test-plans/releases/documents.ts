import { getCaseDefinition } from '../model/plan'
import type { RunDocument } from '../model/run'
import type { CaseEvaluation } from '../verdicts/case'
import { evaluateCases } from '../verdicts/run'
import { computeDigest, type DigestedRun } from './digest'
import { compareOldestFirst } from './observations'
import { getCaseOutlines } from './outline'
import { evaluateRelease, type Release } from './release'

type RunContent = Omit<RunDocument, 'game'>

/**
 * Evaluates the release that consists of `documents`, which must have distinct run ids and one release key. `getCases`
 * lets a caller supply evaluations that it has already computed.
 */
export function evaluateReleaseDocuments<Content extends RunContent>(
  documents: readonly Content[],
  getCases: (document: Content) => readonly CaseEvaluation[] = evaluateCases,
): Release {
  // Serializing definitions is most of the cost of a large run, and a single revision has none to compare.
  const comparesDefinitions = documents.length > 1 || documents.some(({ run }) => run.planUpdate)
  const getDefinition = comparesDefinitions ? getCaseDefinition : (): string => ''
  const runs = documents.map((document): DigestedRun => {
    const { run, plan } = document
    return {
      run,
      outline: { ...plan, cases: getCaseOutlines(plan.cases, String, getDefinition) },
      digest: computeDigest(plan, getCases(document)),
      pendingCases: run.planUpdate && getCaseOutlines(run.planUpdate.cases),
    }
  })
  return evaluateRelease(runs.toSorted(compareOldestFirst)[0]?.run.release.trim() ?? '', runs)
}
