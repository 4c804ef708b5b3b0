import { createPlan, isCoreCriterion, type Criterion } from '../model/plan'
import type { Run } from '../model/run'
import { evaluateCriteria, type Verdict } from '../verdicts/criteria'
import type { EvaluatedCase } from '../verdicts/vote-counts'
import { createBuildOrder } from './builds'
import { evaluateReleaseCase, isInRoblox, type ReleaseCaseStatus } from './case-status'
import type { DigestedRun } from './digest'
import {
  compareOldestFirst,
  findAdoptionTime,
  getCaseKey,
  getDefinitionTime,
  getObservationsWithPending,
  getPlanKey,
  groupObservationsByCase,
  type Observation,
} from './observations'

export interface ReleaseCase extends EvaluatedCase, ReleaseCaseStatus {
  key: string
  /** The observation with the case's newest definition. */
  current: Observation
  /** Oldest first. */
  observations: readonly Observation[]
}

export interface Release extends Verdict<ReleaseCase> {
  name: string
  /** Oldest first. */
  runs: DigestedRun[]
  cases: ReleaseCase[]
}

/** The core criteria are shared by all plans. Custom criteria are scoped to their plan. */
function getCriterionKey(run: Run, id: string): string {
  return isCoreCriterion(id) ? id : `${getPlanKey(run)}\n${id}`
}

/** A rerun repeats the revision of an earlier run, so it never defines the current plan, even if it starts later. */
const definesPlan = (run: Run): boolean => isInRoblox(run) && run.rerunOf === undefined
const getRunAuthority = ({ run }: DigestedRun): number => Number(isInRoblox(run)) + Number(definesPlan(run))

/** Like `getRunAuthority`, except that a case which a rerun adopted does define the plan. */
function getCaseAuthority(observation: Observation): number {
  return isInRoblox(observation.digestedRun.run) && findAdoptionTime(observation) !== undefined
    ? 2
    : getRunAuthority(observation.digestedRun)
}

/** Of two observations of a case, the one with the newer definition. A tie goes to `later`. */
function selectNewerDefinition(earlier: Observation, later: Observation): Observation {
  const order = getCaseAuthority(later) - getCaseAuthority(earlier)
  return (order || (isInRoblox(later.digestedRun.run) ? getDefinitionTime(later) - getDefinitionTime(earlier) : 0)) >= 0
    ? later
    : earlier
}

/** Maps each plan key to the run that has the plan's current revision. */
function findDefiningRuns(runs: readonly DigestedRun[]): Map<string, DigestedRun> {
  const byAuthority = runs.toSorted((a, b) => getRunAuthority(a) - getRunAuthority(b))
  return new Map(byAuthority.map((digestedRun) => [getPlanKey(digestedRun.run), digestedRun]))
}

/** A criterion that one plan declares not applicable still applies to the cases of other plans. */
function getReleaseCriteria(
  definingRuns: ReadonlyMap<string, DigestedRun>,
  cases: readonly ReleaseCase[],
): Criterion[] {
  const criteria = new Map<string, Criterion>()
  const exemptPlansById = new Map<string, string[]>()
  for (const [planKey, { run, outline }] of definingRuns) {
    for (const criterion of outline.criteria) {
      const id = getCriterionKey(run, criterion.id)
      const isExempt = criterion.notApplicable.trim() !== ''
      if (isExempt) exemptPlansById.set(id, [...(exemptPlansById.get(id) ?? []), planKey])
      if (isExempt || !criteria.has(id)) criteria.set(id, { ...criterion, id, title: criterion.title || criterion.id })
    }
  }
  return [...criteria.values()].map((criterion) => {
    const exemptPlans = exemptPlansById.get(criterion.id)
    const applies = ({ testCase, outcome, current }: ReleaseCase): boolean =>
      testCase.criteria.includes(criterion.id) &&
      (testCase.required || outcome === 'failed') &&
      !exemptPlans?.includes(getPlanKey(current.digestedRun.run))
    return exemptPlans && cases.some(applies) ? { ...criterion, notApplicable: '' } : criterion
  })
}

/** Combines the runs of one release into one verdict. */
export function evaluateRelease(name: string, unsortedRuns: readonly DigestedRun[]): Release {
  const runs = unsortedRuns.toSorted(compareOldestFirst)
  const isLaterBuild = createBuildOrder(runs.map(({ run }) => run))
  const definingRuns = findDefiningRuns(runs)
  const testedInRoblox = runs.some(({ run }) => isInRoblox(run))
  const cases: ReleaseCase[] = []

  for (const observations of groupObservationsByCase(runs, getObservationsWithPending)) {
    const current = observations.reduce(selectNewerDefinition)
    const { run } = current.digestedRun
    const status = evaluateReleaseCase(observations, current, isLaterBuild)
    // A case deleted from the plan is no longer required, but its failure or waiver still counts.
    const definingRun = definingRuns.get(getPlanKey(run))!
    const isDeleted =
      definingRun !== current.digestedRun &&
      definesPlan(definingRun.run) &&
      getCaseAuthority(current) === 2 &&
      getDefinitionTime(current) <= definingRun.run.startedAt
    if (isDeleted && status.outcome !== 'failed' && status.outcome !== 'waived') continue

    // A drill that only the simulator can run would otherwise keep every release incomplete.
    const isOnlySimulated =
      testedInRoblox && observations.every(({ source }) => source === 'rehearsal') && !isInRoblox(run)
    const failedCriteria = status.failures.flatMap((failure) => [
      ...failure.testCase.criteria,
      ...(failure.details?.failedCriteria ?? []),
    ])
    const criteria = [...current.testCase.criteria, ...failedCriteria].map((id) => getCriterionKey(run, id))
    cases.push({
      key: getCaseKey(run, current.testCase.id),
      testCase: { required: current.testCase.required && !isOnlySimulated, criteria },
      current,
      source: status.deciding.source,
      outcome: status.outcome,
      deciding: status.deciding,
      failures: status.failures,
      caveat: status.caveat,
      observations,
    })
  }
  return {
    ...evaluateCriteria(createPlan({ criteria: getReleaseCriteria(definingRuns, cases) }), cases),
    name,
    runs,
    cases,
  }
}
