import { resolveVariables } from '../model/placeholders'
import { getCaseDefinition } from '../model/plan'
import { getReleaseKey } from '../model/release-order'
import { createResult, type CaseResult, type Run, type RunDocument } from '../model/run'
import type { CaseEvaluation } from './case'
import { evaluateCases } from './run'
import { findPlaceholderNames, isPassValidFor } from './variables'

/**
 * The results that must be replaced when the details of `content.run` become those of `next`:
 * - A carried-over waiver is dropped if the release changes, as in `getCarriedResults`.
 * - A manual pass is marked as outdated if its instructions use a changed variable, and unmarked if that is reverted.
 *   Expectations and drill bounds need no mark, because measurements and traces are evaluated again.
 */
export function findOutdatedResults(content: Omit<RunDocument, 'game'>, next: Run): CaseResult[] {
  const { run, plan } = content
  const isSameRelease = getReleaseKey(run.release) === getReleaseKey(next.release)
  const current = resolveVariables(plan, next.variables)

  function findReplacement({ testCase, result, status, source }: CaseEvaluation): CaseResult | undefined {
    const { caseId, carriedFrom, setAside, notes, bugUrl, attachments } = result
    if (carriedFrom && !carriedFrom.variables) {
      return setAside && !isSameRelease ? createResult(caseId, { notes, bugUrl, attachments }) : undefined
    }
    if (status !== 'passed' || source !== 'person') return undefined
    const variables = carriedFrom?.variables ?? run.variables
    const placeholders = findPlaceholderNames(getCaseDefinition({ ...testCase, measurements: [] }))
    const isValid = isPassValidFor({ placeholders, source }, resolveVariables(plan, variables), current)
    if (isValid) return carriedFrom?.runId === run.id ? { ...result, carriedFrom: undefined } : undefined
    return carriedFrom ? undefined : { ...result, carriedFrom: { runId: run.id, build: run.build, variables } }
  }

  return evaluateCases(content).flatMap((evaluation) => findReplacement(evaluation) ?? [])
}
