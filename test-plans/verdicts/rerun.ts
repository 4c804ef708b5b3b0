import { resolveVariables } from '../model/placeholders'
import { getCaseDefinition } from '../model/plan'
import { getReleaseKey } from '../model/release-order'
import type { CaseResult, Run, RunDocument } from '../model/run'
import type { CaseEvaluation } from './case'
import { evaluateCases } from './run'
import { findPlaceholderNames, isPassValidFor } from './variables'

/**
 * The results that "Rerun what failed" copies into `next`: passes and exemptions, with `carriedFrom` set. Other cases
 * start untested, as does a pass whose variable values differ from those of `next`. A waiver applies to one release, so
 * it is not copied into another.
 */
export function getCarriedResults(
  earlier: Omit<RunDocument, 'game'>,
  next: Pick<Run, 'release'> & Partial<Pick<Run, 'variables'>>,
): CaseResult[] {
  const { id: runId, build, release, variables } = earlier.run
  const isSameRelease = getReleaseKey(release) === getReleaseKey(next.release)
  const tested = resolveVariables(earlier.plan, variables)
  const current = resolveVariables(earlier.plan, next.variables ?? variables)
  const isValidPass = ({ outcome, testCase, source, result }: CaseEvaluation): boolean =>
    outcome === 'passed' &&
    !result.carriedFrom?.variables &&
    isPassValidFor({ placeholders: findPlaceholderNames(getCaseDefinition(testCase)), source }, tested, current)
  return evaluateCases(earlier)
    .filter((evaluation) => isValidPass(evaluation) || (evaluation.result.setAside && isSameRelease))
    .map(({ result }) => ({ ...result, countdown: undefined, carriedFrom: result.carriedFrom ?? { runId, build } }))
}
