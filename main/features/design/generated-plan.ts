import { joinMessages, type Language } from '../../../test-plans/common/language'
import { UserError } from '../../../test-plans/common/user-error'
import { generatePlan } from '../../../test-plans/design/plan/generate'
import { mergePlans, type KeptEdit } from '../../../test-plans/design/plan/merge'
import { computeAdvice } from '../../../test-plans/design/rules'
import { invalidValueRuleId } from '../../../test-plans/design/rules/missing-values'
import type { Plan } from '../../../test-plans/model/plan'
import { computeSha256 } from '../../platform/hash'
import type { Workspace } from '../../workspace/workspace'
import { messages } from './messages'
import { readSheet } from './sheets'

/** Stored under the key `design-plan/GAME`. */
interface GeneratedPlanRecord {
  version: 1
  planId: string
  /** Fixed when the plan is created, so that switching the app's language does not count as a design change. */
  language: Language
  /** The last generated plan, and the base of the three-way merge: any difference from it is a user edit. */
  base: Plan
}

export interface PlanProposal {
  /** Absent if the sheet has no plan, or its plan is in the trash. */
  current?: { planId: string; plan: Plan; isUpToDate: boolean }
  proposed: Plan
  keptEdits: KeptEdit[]
  /** A hash of this proposal. `acceptPlan` recomputes it to verify that it applies the proposal that was displayed. */
  token: string
}

async function buildProposal(
  workspace: Workspace,
  gameId: string,
  requestedLanguage: Language,
): Promise<{ proposal: PlanProposal; generated: Omit<GeneratedPlanRecord, 'planId'> }> {
  const json = await workspace.store.read(`design-plan/${gameId}`)
  const stored = json === undefined ? undefined : (JSON.parse(json) as GeneratedPlanRecord)
  const record = (await workspace.plans.list(gameId)).some(({ id }) => id === stored?.planId) ? stored : undefined
  const language = record?.language ?? requestedLanguage
  const next = generatePlan(await readSheet(workspace, gameId), language)

  const currentPlan = record && (await workspace.plans.getDraft(record.planId))
  const { plan, keptEdits } = currentPlan
    ? mergePlans({ base: record.base, mine: currentPlan, next })
    : { plan: next, keptEdits: [] }
  const current = currentPlan && {
    planId: record.planId,
    plan: currentPlan,
    isUpToDate: JSON.stringify(record.base) === JSON.stringify(next),
  }
  const token = computeSha256(JSON.stringify([current?.planId, plan, next]))
  return { proposal: { current, proposed: plan, keptEdits, token }, generated: { version: 1, language, base: next } }
}

export function proposePlan(workspace: Workspace, gameId: string, language: Language): Promise<PlanProposal> {
  return workspace.read(async () => (await buildProposal(workspace, gameId, language)).proposal)
}

/** Creates the plan, or updates it and stores the previous content as a revision. */
export function acceptPlan(workspace: Workspace, gameId: string, language: Language, token: string): Promise<string> {
  return workspace.transact(async (transaction) => {
    const invalidValueAdvice = computeAdvice(await readSheet(workspace, gameId)).find(
      ({ rule }) => rule === invalidValueRuleId,
    )
    if (invalidValueAdvice) {
      throw new UserError(joinMessages([invalidValueAdvice.sentence, invalidValueAdvice.fix], ' '))
    }
    const { proposal, generated } = await buildProposal(workspace, gameId, language)
    if (proposal.token !== token) {
      throw new UserError(messages.staleProposal)
    }
    const { id } = proposal.current
      ? await workspace.plans.replace(transaction, proposal.current.planId, proposal.proposed)
      : workspace.plans.create(transaction, gameId, proposal.proposed)
    transaction.put(`design-plan/${gameId}`, { ...generated, planId: id } satisfies GeneratedPlanRecord)
    return id
  })
}
