import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { Message } from '../../test-plans/common/language'
import { UserError } from '../../test-plans/common/user-error'
import { hasSameBounds } from '../../test-plans/model/drill-settings'
import { resolveVariables, type VariableValues } from '../../test-plans/model/placeholders'
import type { Case, Plan, PlanHead } from '../../test-plans/model/plan'
import { isCaseStarted, type CaseEdit } from '../../test-plans/model/result-edit'
import { createRun, type Run, type RunDetails } from '../../test-plans/model/run'
import { isManualRun, validateRunDetails } from '../../test-plans/model/run-details'
import { findOutdatedResults } from '../../test-plans/verdicts/changed-details'
import { getCarriedResults } from '../../test-plans/verdicts/rerun'
import type { HistoryNote } from './history'
import { messages } from './messages'
import { isDraftAtRevision, mergeCases } from './plan-updates'
import type { RunRecord } from './records'
import type { RunContent } from './run-reader'
import type { Transaction } from './transaction'
import type { Workspace } from './workspace'

const createHistoryNote = (description: Message, caseId?: string): HistoryNote => ({
  at: Date.now(),
  what: description,
  caseId,
})

function assertValidDetails(details: RunDetails, plan: PlanHead, options?: { requiresBuild: boolean }): void {
  const [problem] = validateRunDetails(details, plan, options).values()
  if (problem) throw new UserError(problem)
}

export interface StartedRun {
  runId: string
  /** The first case that has no result yet. */
  firstCaseId: string | undefined
}

export function startRun(workspace: Workspace, planId: string, details: RunDetails): Promise<StartedRun> {
  return workspace.transact(async (transaction) => {
    const { record, plan } = await workspace.plans.pin(transaction, planId)
    assertValidDetails(details, plan)
    const testExperienceId = (await workspace.getTestExperienceId(record.gameId)) ?? ''
    const run = createRun({ ...details, id: randomUUID(), planId, startedAt: Date.now(), testExperienceId })
    workspace.runs.add(transaction, record.gameId, { run, plan, results: [] }, [createHistoryNote(messages.runStarted)])
    return { runId: run.id, firstCaseId: plan.cases[0]?.id }
  })
}

/** `run.adoptedAt` after adopting `cases` now. */
function recordAdoption({ adoptedAt }: Pick<Run, 'adoptedAt'>, cases: readonly Case[]): Run['adoptedAt'] {
  const timestamp = Date.now()
  return { ...adoptedAt, ...Object.fromEntries(cases.map(({ id }) => [id, timestamp])) }
}

async function mergeIntoPinned(workspace: Workspace, { run, plan }: RunContent, cases: readonly Case[]): Promise<Plan> {
  return mergeCases(plan, (await workspace.plans.table.find(run.planId))?.head ?? plan, cases)
}

/**
 * The new run has the same environment and revision, so that carried results remain valid. Required cases that the plan
 * has since added or redefined are adopted without results.
 */
export function startRerun(workspace: Workspace, runId: string, details: RunDetails): Promise<StartedRun> {
  return workspace.transact(async (transaction) => {
    const { gameId, revision } = await workspace.runs.assertNotTrashed(runId)
    const previous = await workspace.runs.readContent(runId)
    const planUpdate = await workspace.runs.planUpdates.find({
      run: { ...previous.run, finishedAt: undefined },
      revision,
    })
    const adopted = planUpdate?.cases ?? []
    const plan = await mergeIntoPinned(workspace, previous, adopted)
    assertValidDetails(details, plan, { requiresBuild: true })
    const run = createRun({
      ...details,
      id: randomUUID(),
      planId: previous.run.planId,
      startedAt: Date.now(),
      rerunOf: runId,
      environment: previous.run.environment,
      adoptedAt: recordAdoption({}, adopted),
      testExperienceId: (await workspace.getTestExperienceId(gameId)) ?? '',
    })
    const adoptedIds = new Set(adopted.map(({ id }) => id))
    const results = getCarriedResults(previous, run).filter(({ caseId }) => !adoptedIds.has(caseId))
    workspace.runs.add(transaction, gameId, { run, plan, results }, [createHistoryNote(messages.rerunStarted)])
    const carriedCaseIds = new Set(results.map(({ caseId }) => caseId))
    return { runId: run.id, firstCaseId: plan.cases.find(({ id }) => !carriedCaseIds.has(id))?.id }
  })
}

/** `reevaluateEvidence` returns the edits that re-evaluate the run's evidence with new `variables`. */
export function updateRunDetails(
  workspace: Workspace,
  runId: string,
  details: RunDetails,
  reevaluateEvidence: (variables: VariableValues) => Promise<CaseEdit[]>,
): Promise<RunRecord> {
  return workspace.transact(async (transaction) => {
    await workspace.runs.assertEditable(runId)
    const content = await workspace.runs.readContent(runId)
    const { run, plan } = content
    assertValidDetails(details, plan)
    // A rehearsal or an import must never be relabeled as a Studio result.
    const environment = isManualRun(run) ? details.environment : run.environment
    const summary = [
      details.release,
      details.build,
      ...Object.entries(details.variables).map((pair) => pair.join(' = ')),
    ]
      .filter(Boolean)
      .join(', ')
    const note = createHistoryNote(messages.detailsChanged(summary))
    const variables = resolveVariables(plan, details.variables)
    const edits = hasSameBounds(resolveVariables(plan, run.variables), variables)
      ? []
      : await reevaluateEvidence(variables)
    const results = findOutdatedResults(content, { ...run, ...details })
    return workspace.runs.update(transaction, runId, { run: { ...details, environment }, results, edits }, note)
  })
}

export function setFinished(workspace: Workspace, runId: string, finished: boolean): Promise<RunRecord> {
  return workspace.transact(async (transaction) => {
    const record = await workspace.runs.assertNotTrashed(runId)
    if ((record.run.finishedAt !== undefined) === finished) return record
    const note = createHistoryNote(finished ? messages.runFinished : messages.runReopened)
    const run = finished
      ? { ...(await workspace.runs.getLiveFields(runId)), finishedAt: note.at }
      : { finishedAt: undefined, reopenedAt: [...record.run.reopenedAt, note.at] }
    return workspace.runs.update(transaction, runId, { run }, note)
  })
}

/** Ids of the cases whose text in the plan is newer than the run's. */
export async function findOutdatedCases(workspace: Workspace, runId: string): Promise<string[]> {
  const { run, revision } = await workspace.runs.table.get(runId)
  const record = await workspace.plans.table.find(run.planId)
  if (run.finishedAt !== undefined || !record || isDraftAtRevision(record, revision)) return []
  const [pinned, draft] = await Promise.all([
    workspace.plans.revisions.getPlan(revision),
    workspace.plans.getDraft(run.planId),
  ])
  const draftCasesById = new Map(draft.cases.map((testCase) => [testCase.id, testCase]))
  return pinned.cases
    .filter(
      (testCase) => draftCasesById.has(testCase.id) && !isDeepStrictEqual(testCase, draftCasesById.get(testCase.id)),
    )
    .map(({ id }) => id)
}

async function adoptCases(
  workspace: Workspace,
  transaction: Transaction,
  { content, cases, note }: { content: RunContent; cases: readonly Case[]; note: HistoryNote },
): Promise<RunRecord> {
  const { id, planUpdate } = content.run
  const adoptedIds = new Set(cases.map((testCase) => testCase.id))
  const run = {
    adoptedAt: recordAdoption(content.run, cases),
    planUpdate: planUpdate && {
      ...planUpdate,
      cases: planUpdate.cases.filter((testCase) => !adoptedIds.has(testCase.id)),
    },
  }
  return workspace.runs.update(transaction, id, { run, plan: await mergeIntoPinned(workspace, content, cases) }, note)
}

/** Appends the required cases that the plan has gained since the run pinned it. */
export function addMissingCases(workspace: Workspace, runId: string): Promise<RunRecord> {
  return workspace.transact(async (transaction) => {
    const record = await workspace.runs.assertEditable(runId)
    const content = await workspace.runs.readContent(runId)
    const pinnedIds = new Set(content.plan.cases.map(({ id }) => id))
    const cases = (await workspace.runs.findPlanUpdate(runId))?.cases.filter(({ id }) => !pinnedIds.has(id)) ?? []
    if (cases.length === 0) return record
    const note = createHistoryNote(messages.casesAdded(cases.length))
    return adoptCases(workspace, transaction, { content, cases, note })
  })
}

export function adoptNewText(workspace: Workspace, runId: string, caseId: string): Promise<RunRecord> {
  return workspace.transact(async (transaction) => {
    await workspace.runs.assertEditable(runId)
    const content = await workspace.runs.readContent(runId)
    if (content.results.some((result) => result.caseId === caseId && isCaseStarted(result))) {
      throw new UserError(messages.caseHasResults)
    }
    const draft = await workspace.plans.getDraft(content.run.planId)
    const note = createHistoryNote(messages.newTextAdopted, caseId)
    return adoptCases(workspace, transaction, { content, cases: draft.cases.filter(({ id }) => id === caseId), note })
  })
}
