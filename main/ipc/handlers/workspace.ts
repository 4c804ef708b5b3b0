import * as v from 'valibot'
import { fileHashSchema } from '../../../test-plans/model/evidence'
import { gameSchema } from '../../../test-plans/model/game'
import { planSchema } from '../../../test-plans/model/plan'
import { planEditSchema } from '../../../test-plans/model/plan-edit'
import { caseEditSchema } from '../../../test-plans/model/result-edit'
import { runDetailsSchema, type CaseResult } from '../../../test-plans/model/run'
import type { CaseText, SplitPlan } from '../../../test-plans/model/split-plan'
import { watchCountdowns } from '../../desktop/countdowns'
import { getCurrentLanguage } from '../../desktop/settings'
import { attachFile } from '../../features/attachments/attach'
import { saveAttachmentCopy } from '../../features/attachments/serve-attachments'
import type { RunRecord } from '../../workspace/records'
import {
  addMissingCases,
  adoptNewText,
  findOutdatedCases,
  setFinished,
  startRerun,
  startRun,
  updateRunDetails,
} from '../../workspace/run-commands'
import { listTrash, setTrashed, trashKinds } from '../../workspace/trash'
import type { Workspace } from '../../workspace/workspace'
import { defineHandler } from '../handler'
import { JsonText } from '../json-text'

const preloadDelayMs = 200
const id = v.string()
const details = runDetailsSchema
const importBuiltinPlans = () => import('../../../test-plans/content/builtin-plans')

/** Loads and evaluates the run before the first key press needs it, but after the window has rendered it. */
function scheduleRunPreload(workspace: Workspace, runId: string): void {
  const preloadRun = async (): Promise<void> => {
    const { cases } = await workspace.runs.getEvaluation(runId)
    watchCountdowns(
      runId,
      cases.map(({ result }) => result).filter(({ countdown }) => countdown),
    )
  }
  // A failure is reported by the first edit, which loads the run again.
  setTimeout(() => void workspace.read(preloadRun).catch(() => undefined), preloadDelayMs)
}

export const gameHandlers = {
  /** Includes trashed games, whose live experience ids must still be rejected as test experiences. */
  list: defineHandler({}, (_args, { workspace }) => workspace.games.listAll()),
  /** Returns the game's first plan, the Studio checklist. */
  create: defineHandler({ game: gameSchema }, async ({ game }, { workspace }) => {
    const plan = (await importBuiltinPlans()).createBuiltinPlan('studio-checklist', getCurrentLanguage())
    return workspace.transact(async (transaction) => {
      await workspace.saveGame(transaction, game)
      return workspace.plans.create(transaction, game.id, plan)
    })
  }),
  addSamples: defineHandler({}, async (_args, { workspace }) =>
    (await import('../../workspace/samples')).addSamples(workspace, getCurrentLanguage()),
  ),
  save: defineHandler({ game: gameSchema }, ({ game }, { workspace }) =>
    workspace.transact((transaction) => workspace.saveGame(transaction, game)),
  ),
}

export const planHandlers = {
  list: defineHandler({ gameId: id }, ({ gameId }, { workspace }) => workspace.plans.list(gameId)),
  open: defineHandler({ planId: id }, ({ planId }, { workspace }) =>
    workspace.read(async () => ({
      record: await workspace.plans.table.get(planId),
      plan: await workspace.plans.getDraft(planId),
    })),
  ),
  listBuiltin: defineHandler({}, async () => {
    const { createBuiltinPlan, builtinPlanIds } = await importBuiltinPlans()
    return builtinPlanIds.map((planId) => createBuiltinPlan(planId, getCurrentLanguage()))
  }),
  create: defineHandler({ gameId: id, plan: planSchema }, ({ gameId, plan }, { workspace }) =>
    workspace.transact((transaction) => workspace.plans.create(transaction, gameId, plan)),
  ),
  duplicate: defineHandler({ planId: id, title: v.string() }, ({ planId, title }, { workspace }) =>
    workspace.transact(async (transaction) => {
      const { gameId } = await workspace.plans.table.get(planId)
      return workspace.plans.create(transaction, gameId, { ...(await workspace.plans.getDraft(planId)), title })
    }),
  ),
  edit: defineHandler({ planId: id, edits: v.array(planEditSchema) }, async ({ planId, edits }, { workspace }) => {
    await workspace.transact((transaction) => workspace.plans.edit(transaction, planId, edits))
  }),
  revision: defineHandler({ hash: fileHashSchema }, ({ hash }, { workspace }) =>
    workspace.plans.revisions.getPlan(hash),
  ),
  revisionText: defineHandler(
    { hash: fileHashSchema, part: v.number() },
    async ({ hash, part }, { workspace }) =>
      new JsonText<CaseText[]>(await workspace.plans.revisions.readCaseTextJson(hash, part)),
  ),
  restoreRevision: defineHandler({ planId: id, hash: fileHashSchema }, ({ planId, hash }, { workspace }) =>
    workspace.transact(async (transaction) =>
      workspace.plans.replace(transaction, planId, await workspace.plans.revisions.getPlan(hash)),
    ),
  ),
}

export const runHandlers = {
  list: defineHandler({ gameId: id }, ({ gameId }, { workspace }) => workspace.runs.list(gameId)),
  open: defineHandler({ runId: id }, async ({ runId }, { workspace }) => {
    const json = await workspace.read(() => workspace.runs.readContentJson(runId))
    scheduleRunPreload(workspace, runId)
    return new JsonText<{ record: RunRecord; plan: SplitPlan; results: CaseResult[] }>(json)
  }),
  start: defineHandler({ planId: id, details }, (args, { workspace }) =>
    startRun(workspace, args.planId, args.details),
  ),
  rerunFailed: defineHandler({ runId: id, details }, (args, { workspace }) =>
    startRerun(workspace, args.runId, args.details),
  ),
  changeDetails: defineHandler({ runId: id, details }, (args, { workspace }) =>
    updateRunDetails(workspace, args.runId, args.details, async (variables) =>
      (await import('../../features/studio/reevaluate-evidence')).evaluateWithBounds(workspace, args.runId, variables),
    ),
  ),
  edit: defineHandler({ runId: id, edits: v.array(caseEditSchema) }, async ({ runId, edits }, { workspace }) => {
    await workspace.transact((transaction) => workspace.runs.edit(transaction, runId, edits))
  }),
  attach: defineHandler({ runId: id, caseId: id, name: v.string() }, (target, { workspace, bytes }) =>
    attachFile(workspace, target, bytes),
  ),
  missingFiles: defineHandler({ hashes: v.array(fileHashSchema) }, async ({ hashes }, { store }) => {
    const files = await Promise.all(hashes.map((hash) => store.readFile(hash)))
    return hashes.filter((_, index) => !files[index])
  }),
  saveAttachment: defineHandler({ hash: fileHashSchema, name: v.string() }, ({ hash, name }, { store, window }) =>
    saveAttachmentCopy(store, window, hash, name),
  ),
  setFinished: defineHandler({ runId: id, finished: v.boolean() }, ({ runId, finished }, { workspace }) =>
    setFinished(workspace, runId, finished),
  ),
  outdatedCases: defineHandler({ runId: id }, ({ runId }, { workspace }) => findOutdatedCases(workspace, runId)),
  adoptNewText: defineHandler({ runId: id, caseId: id }, ({ runId, caseId }, { workspace }) =>
    adoptNewText(workspace, runId, caseId),
  ),
  addMissingCases: defineHandler({ runId: id }, ({ runId }, { workspace }) => addMissingCases(workspace, runId)),
  history: defineHandler({ runId: id }, ({ runId }, { workspace }) => workspace.runs.readHistory(runId)),
}

export const trashHandlers = {
  list: defineHandler({}, (_args, { workspace }) => listTrash(workspace)),
  set: defineHandler({ kind: v.picklist(trashKinds), id, trashed: v.boolean() }, (item, { workspace }) =>
    setTrashed(workspace, item),
  ),
}
