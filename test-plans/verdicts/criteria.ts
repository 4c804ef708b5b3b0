import { getPlanCriteria, type Criterion, type PlanHead } from '../model/plan'
import type { CaseOutcome } from './case'
import {
  countVotes,
  getAffectedCriteria,
  getVote,
  type CriterionVerdict,
  type EvaluatedCase,
  type VoteCounts,
} from './vote-counts'

export type Readiness = 'ready' | 'readyWithWaivers' | 'notReady' | 'incomplete'

export interface VerdictSummary {
  readiness: Readiness
  criteria: { criterion: Criterion; verdict: CriterionVerdict }[]
  counts: Record<CaseOutcome, number>
  /** Nothing failed and nothing is open, but a criterion or required case passed only in rehearsal. */
  onlyRehearsed: boolean
}

export interface CriterionEvaluation<Item> {
  criterion: Criterion
  verdict: CriterionVerdict
  /** The cases that determine `verdict`. */
  deciding: Item[]
}

export interface Verdict<Item> extends VerdictSummary {
  criteria: CriterionEvaluation<Item>[]
}

const verdictPrecedence = ['fail', 'inconclusive', 'pass', 'waived', 'notApplicable'] as const
const isNotApplicable = ({ notApplicable }: Criterion): boolean => notApplicable.trim() !== ''

export function evaluateVoteCounts(
  plan: PlanHead,
  { counts, votes, votesByCriterion, rehearsedPasses }: VoteCounts,
): VerdictSummary {
  const criteria = getPlanCriteria(plan).map((criterion) => {
    const strongest = verdictPrecedence.find((verdict) => votesByCriterion.get(criterion.id)?.[verdict])
    return { criterion, verdict: isNotApplicable(criterion) ? 'notApplicable' : (strongest ?? 'inconclusive') }
  })
  const isOpen = votes.inconclusive > 0 || criteria.some(({ verdict }) => verdict === 'inconclusive')
  const isComplete = votes.pass > 0 && votes.fail === 0 && !isOpen
  const onlyRehearsed = isComplete && rehearsedPasses > 0

  function getReadiness(): Readiness {
    if (counts.failed > 0) return 'notReady'
    if (!isComplete || onlyRehearsed) return 'incomplete'
    return counts.waived > 0 ? 'readyWithWaivers' : 'ready'
  }

  return { readiness: getReadiness(), criteria, counts, onlyRehearsed }
}

export function evaluateCriteria<Item extends EvaluatedCase>(plan: PlanHead, items: readonly Item[]): Verdict<Item> {
  const summary = evaluateVoteCounts(plan, countVotes(items))
  const criteria = summary.criteria.map((entry): CriterionEvaluation<Item> => ({ ...entry, deciding: [] }))
  const decidedByCases = criteria.filter(({ criterion }) => !isNotApplicable(criterion))
  const byId = new Map(decidedByCases.map((entry) => [entry.criterion.id, entry]))
  for (const item of items) {
    const vote = getVote(item)
    for (const id of getAffectedCriteria(item)) {
      const evaluation = byId.get(id)
      if (evaluation && evaluation.verdict === vote && evaluation.deciding.at(-1) !== item)
        evaluation.deciding.push(item)
    }
  }
  return { ...summary, criteria }
}
