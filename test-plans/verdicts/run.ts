import { resolveVariables } from '../model/placeholders'
import type { CaseResult, RunDocument } from '../model/run'
import { evaluateCase, type CaseEvaluation, type RunContext } from './case'
import { evaluateCriteria, type Verdict } from './criteria'

export interface RunEvaluation extends Verdict<CaseEvaluation> {
  /** In the plan's order. */
  cases: CaseEvaluation[]
}

type RunContent = Pick<RunDocument, 'run' | 'plan' | 'results'>

export function createRunContext({ run, plan }: Pick<RunDocument, 'run' | 'plan'>): RunContext {
  return { variables: resolveVariables(plan, run.variables), environment: run.environment }
}

export function evaluateCases(content: RunContent): CaseEvaluation[] {
  const context = createRunContext(content)
  const results = new Map<string, CaseResult>()
  for (const result of content.results) results.set(result.caseId, result)
  return content.plan.cases.map((testCase) => evaluateCase(testCase, results.get(testCase.id), context))
}

export function evaluateRun(content: RunContent): RunEvaluation {
  const cases = evaluateCases(content)
  return { ...evaluateCriteria(content.plan, cases), cases }
}
