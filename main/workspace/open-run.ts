import { UserError } from '../../test-plans/common/user-error'
import type { Plan } from '../../test-plans/model/plan'
import { applyResultEdit, type CaseEdit } from '../../test-plans/model/result-edit'
import type { CaseResult, Run, RunDocument } from '../../test-plans/model/run'
import { evaluateCase, type CaseEvaluation } from '../../test-plans/verdicts/case'
import { evaluateVoteCounts } from '../../test-plans/verdicts/criteria'
import { createRunContext, evaluateCases } from '../../test-plans/verdicts/run'
import { countVotes, updateVoteCounts, type VoteCounts } from '../../test-plans/verdicts/vote-counts'
import { describeEdit, type HistoryNote, type HistoryTail } from './history'
import { messages } from './messages'
import { getChunkKey, type RunSummary } from './records'
import type { Transaction, WriteBatch } from './transaction'

/** Results are chunked by case index in the pinned plan, so one key press writes one small chunk. */
const casesPerChunk = 25

/** The in-memory state of a run that is being edited. */
export interface OpenRun {
  plan: Plan
  caseIndexById: Map<string, number>
  cases: CaseEvaluation[]
  voteCounts: VoteCounts
  history: HistoryTail
}

export function createOpenRun(content: Omit<RunDocument, 'game'>, history: HistoryTail): OpenRun {
  const cases = evaluateCases(content)
  return {
    plan: content.plan,
    caseIndexById: new Map(cases.map(({ testCase }, index) => [testCase.id, index])),
    cases,
    voteCounts: countVotes(cases),
    history,
  }
}

export function summarizeRun({ plan, voteCounts }: OpenRun): RunSummary {
  const { readiness, criteria, counts } = evaluateVoteCounts(plan, voteCounts)
  return { readiness, criteria: criteria.map(({ criterion, verdict }) => ({ id: criterion.id, verdict })), counts }
}

export function findCaseIndexes({ caseIndexById }: OpenRun, results: readonly CaseResult[]): number[] {
  return results.flatMap(({ caseId }) => caseIndexById.get(caseId) ?? [])
}

export function writeResults(
  batch: WriteBatch,
  runId: string,
  { cases }: OpenRun,
  caseIndexes: Iterable<number>,
): void {
  const chunkIndexes = new Set(Array.from(caseIndexes, (caseIndex) => Math.floor(caseIndex / casesPerChunk)))
  for (const chunkIndex of chunkIndexes) {
    const results = cases
      .slice(chunkIndex * casesPerChunk, (chunkIndex + 1) * casesPerChunk)
      .map(({ result }) => result)
    batch.put(getChunkKey(`result/${runId}/`, chunkIndex), results)
  }
}

/** Writes the changed results to `transaction`. Does not mutate `before`. */
export function applyEdits(
  transaction: Transaction,
  run: Run,
  before: OpenRun,
  edits: readonly CaseEdit[],
): { openRun: OpenRun; results: CaseResult[]; notes: HistoryNote[] } {
  const context = createRunContext({ run, plan: before.plan })
  const openRun = { ...before, cases: [...before.cases], voteCounts: structuredClone(before.voteCounts) }
  const resultsByCaseIndex = new Map<number, CaseResult>()
  const notes = edits.flatMap(({ caseId, edit }) => {
    const caseIndex = openRun.caseIndexById.get(caseId) ?? -1
    const evaluation = openRun.cases[caseIndex]
    if (!evaluation) throw new UserError(messages.unknownCase(caseId))
    const result = applyResultEdit(evaluation.result, edit)
    openRun.cases[caseIndex] = evaluateCase(evaluation.testCase, result, context)
    updateVoteCounts(openRun.voteCounts, evaluation, openRun.cases[caseIndex])
    resultsByCaseIndex.set(caseIndex, result)
    return describeEdit(evaluation.testCase, edit)
  })
  writeResults(transaction, run.id, openRun, resultsByCaseIndex.keys())
  return { openRun, results: [...resultsByCaseIndex.values()], notes }
}
