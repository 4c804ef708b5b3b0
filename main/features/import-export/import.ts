import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { getRecordedAcceptances } from '../../../test-plans/checkers/reevaluate'
import { UserError } from '../../../test-plans/common/user-error'
import { matchToPlan } from '../../../test-plans/formats/results/match'
import type { Plan } from '../../../test-plans/model/plan'
import type { RunDocument } from '../../../test-plans/model/run'
import { validateRunDetails } from '../../../test-plans/model/run-details'
import { resolveImportOrder } from '../../../test-plans/releases/import-order'
import { evaluateRun } from '../../../test-plans/verdicts/run'
import { assignResults } from '../../files/assign-results'
import type { FileContent } from '../../files/content'
import type { LoadedRun } from '../../files/loaded-run'
import { extractPlan } from '../../files/read'
import { serializeNewPlan, serializePlanReplacement } from '../../workspace/plan-storage'
import type { Transaction } from '../../workspace/transaction'
import type { Workspace } from '../../workspace/workspace'
import type { WorkspaceReader } from '../../workspace/workspace-reader'
import { applyPreparedImport, type ImportResult, type PreparedImport } from './apply-import'
import type { ImportChoices } from './import-choices'
import { loadImportOrder } from './import-order'
import { messages } from './messages'
import { findMatchingGame, prepareRunChanges } from './receive-run'
import { classifyVersion } from './run-versions'

interface ImportContext {
  reader: WorkspaceReader
  fileName: string
  choices: ImportChoices
  /** The runs imported from files that were opened together with this one. */
  batchRunIds?: ReadonlySet<string>
}

async function preparePlanImport(plan: Plan, { reader, choices }: ImportContext): Promise<PreparedImport> {
  const { game, planId } = choices
  const target = { kind: 'plan' as const, id: planId || randomUUID(), gameId: game.id }
  if (!planId) {
    return {
      result: { ...target, relation: 'new' },
      changes: { game, plan: serializeNewPlan(target.id, game.id, plan) },
    }
  }
  const draft = await reader.plans.getDraft(planId)
  if (isDeepStrictEqual(draft, plan)) return { result: { ...target, relation: 'same' }, changes: { game } }
  const replacement = serializePlanReplacement(await reader.plans.table.get(planId), draft, plan)
  return { result: { ...target, relation: 'newer' }, changes: { game, plan: replacement } }
}

/** Gives `document` the game, plan and release that the user chose. Result files and command-line runs have none. */
async function applyChoices(
  document: RunDocument,
  { reader, choices, batchRunIds }: ImportContext,
): Promise<RunDocument> {
  const { game, planId, release, build } = choices
  const problem = validateRunDetails({ ...document.run, release }, document.plan).get('release')
  if (problem) throw new UserError(problem)
  const matched = planId ? matchToPlan(document, await reader.plans.getDraft(planId)).document : document
  const incoming = { run: matched.run, hasFailure: evaluateRun(matched).counts.failed > 0 }
  const order = await loadImportOrder(reader, game.id, incoming, batchRunIds)
  const { run } = resolveImportOrder(order, choices, Date.now())
  const { id } = assignResults(matched, { gameId: game.id, planId, release, build }).run
  return { ...matched, game, run: { ...run, id } }
}

async function prepareRunImport(run: LoadedRun, context: ImportContext): Promise<PreparedImport> {
  const { reader, fileName } = context
  const hasGame = run.document.game.id !== ''
  const { game: documentGame, ...content } = hasGame ? run.document : await applyChoices(run.document, context)
  const { id, planId } = content.run

  // A prefix match also finds the copy that is stored when a trashed run already uses `id`.
  const duplicate = !hasGame && (await reader.runs.list(documentGame.id)).find((record) => record.id.startsWith(id))
  if (duplicate) {
    return { result: { kind: 'run', id: duplicate.id, gameId: duplicate.gameId, relation: 'same' }, changes: {} }
  }

  const note = { at: Date.now(), what: messages.importedFrom(fileName) }
  const incoming = { content, history: hasGame ? run.history : [...run.history, note] }
  const relation = await classifyVersion(reader, incoming)
  const relatedGame =
    relation.kind === 'new' ? undefined : await reader.games.find(relation.storedVersion.record.gameId)
  const matchingGame = hasGame ? await findMatchingGame(reader, run.document) : undefined
  const game = relatedGame ?? matchingGame ?? documentGame
  const isNewGame = !(await reader.games.find(game.id))
  const isNewPlan = planId !== '' && !(await reader.plans.table.find(planId))
  const { runId, ...runChanges } = await prepareRunChanges(reader, game.id, incoming, relation)
  return {
    result: { kind: 'run', id: runId, gameId: game.id, relation: relation.kind },
    changes: { game, plan: isNewPlan ? serializeNewPlan(planId, game.id, content.plan) : undefined, ...runChanges },
    acceptances: isNewGame ? getRecordedAcceptances(content.results) : undefined,
  }
}

/** Computes what importing `content` changes. It writes nothing, so it can run in a worker. */
export async function prepareImport(content: FileContent, context: ImportContext): Promise<PreparedImport> {
  if ('run' in content) return prepareRunImport(content.run, context)
  return preparePlanImport(await extractPlan(content, context.fileName), context)
}

/** Prepares and applies an import on the calling thread. The app calls `prepareImport` in a worker instead. */
export async function importContent(
  content: FileContent,
  fileName: string,
  choices: ImportChoices,
  workspace: Workspace,
  transaction: Transaction,
  batchRunIds?: ReadonlySet<string>,
): Promise<ImportResult> {
  const prepared = await prepareImport(content, { reader: workspace, fileName, choices, batchRunIds })
  return applyPreparedImport(workspace, transaction, prepared)
}
