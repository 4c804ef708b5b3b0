import { getCaseDefinition, getPlanCriteria, type Case, type Plan, type PlanHead } from '../../test-plans/model/plan'
import type { Run } from '../../test-plans/model/run'
import { isManualRun } from '../../test-plans/model/run-details'
import type { PlanReader } from './plan-reader'
import type { PlanRecord, RunRecord } from './records'

const isApplicable = ({ notApplicable }: Case): boolean => notApplicable.trim() === ''

/** The required cases of `draft` that `pinned` lacks or defines differently. */
function findPendingCases(pinned: Plan, draft: Plan): Case[] {
  const pinnedCases = new Map(pinned.cases.map((testCase) => [testCase.id, testCase]))
  return draft.cases.filter((testCase) => {
    const pinnedCase = pinnedCases.get(testCase.id)
    if (pinnedCase === testCase || !testCase.required || !isApplicable(testCase)) return false
    return !pinnedCase || !isApplicable(pinnedCase) || getCaseDefinition(pinnedCase) !== getCaseDefinition(testCase)
  })
}

/** A run received from a teammate may pin a revision that is newer than the local draft. */
function isEditedSince(plan: PlanRecord, run: Run): boolean {
  // Before 0.3.0 a rerun adopted nothing, so its start time says nothing about the age of its revision.
  const isLegacyRerun = run.rerunOf !== undefined && run.adoptedAt === undefined
  return plan.version > 1 && (plan.updatedAt >= run.startedAt || isLegacyRerun)
}

export function isDraftAtRevision({ revisions, version }: PlanRecord, revision: string): boolean {
  const latest = revisions.at(-1)
  return latest?.hash === revision && latest.version === version
}

/** `pinned` with `cases` replaced or appended, and with the variables and criteria of `draft` that they may need. */
export function mergeCases(pinned: Plan, draft: PlanHead, cases: readonly Case[]): Plan {
  if (cases.length === 0) return pinned
  const variables = draft.variables.filter(({ name }) => !pinned.variables.some((existing) => existing.name === name))
  const criterionIds = new Set(cases.flatMap(({ criteria }) => criteria))
  const criteria = draft.criteria.filter(
    ({ id }) => criterionIds.has(id) && !getPlanCriteria(pinned).some((existing) => existing.id === id),
  )
  return {
    ...pinned,
    // A Map keeps the index of a key that is set again.
    cases: [...new Map([...pinned.cases, ...cases].map((testCase) => [testCase.id, testCase])).values()],
    variables: [...pinned.variables, ...variables],
    criteria: [...pinned.criteria, ...criteria],
  }
}

/** Computes `run.planUpdate` for open runs, once for each pair of plan record and pinned revision. */
export class PlanUpdates {
  /** A plan's record is replaced on every edit, which invalidates its entry. */
  private readonly cache = new WeakMap<PlanRecord, Map<string, Run['planUpdate']>>()

  constructor(private readonly plans: PlanReader) {}

  async find({ run, revision }: Pick<RunRecord, 'run' | 'revision'>): Promise<Run['planUpdate']> {
    if (run.finishedAt !== undefined || !isManualRun(run)) return run.planUpdate
    const plan = await this.plans.table.find(run.planId)
    if (!plan || plan.trashedAt !== undefined || !isEditedSince(plan, run)) return run.planUpdate
    if (isDraftAtRevision(plan, revision)) return undefined
    const byRevision = this.cache.get(plan) ?? new Map<string, Run['planUpdate']>()
    this.cache.set(plan, byRevision)
    if (!byRevision.has(revision)) {
      const [pinned, draft] = await Promise.all([this.plans.revisions.getPlan(revision), this.plans.getDraft(plan.id)])
      const cases = findPendingCases(pinned, draft)
      byRevision.set(revision, cases.length > 0 ? { updatedAt: plan.updatedAt, cases } : undefined)
    }
    return byRevision.get(revision)
  }
}
