import type { CheckVerdict } from '../model/evidence'
import type { Case } from '../model/plan'
import type { CaseResult } from '../model/run'
import type { CaseOutcome, ResultSource } from './case'

export type CriterionVerdict = CheckVerdict | 'waived'

/** The fields of a case that a verdict depends on, in a run or in a release. */
export interface EvaluatedCase {
  testCase: Pick<Case, 'required' | 'criteria'>
  outcome: CaseOutcome
  source: ResultSource
  result?: Pick<CaseResult, 'evidence'>
}

type Votes = Record<CriterionVerdict, number>

/** The input of a verdict. It contains only counts, so one case can be updated without reading the others. */
export interface VoteCounts {
  counts: Record<CaseOutcome, number>
  votes: Votes
  votesByCriterion: Map<string, Votes>
  rehearsedPasses: number
}

const createEmptyVotes = (): Votes => ({ fail: 0, inconclusive: 0, pass: 0, waived: 0, notApplicable: 0 })

/** The case's contribution to the verdict of its criteria. An optional case contributes only if it fails. */
export function getVote({ outcome, testCase }: EvaluatedCase): CriterionVerdict | undefined {
  if (outcome === 'failed') return 'fail'
  if (!testCase.required) return undefined
  if (outcome === 'waived' || outcome === 'notApplicable') return outcome
  return outcome === 'passed' ? 'pass' : 'inconclusive'
}

/** A drill can fail a criterion that its case is not linked to. */
export function getAffectedCriteria({ testCase, result, outcome }: EvaluatedCase): readonly string[] {
  if (outcome !== 'failed' || !result?.evidence.length) return testCase.criteria
  const failedCriteria = result.evidence.flatMap(({ criteria }) =>
    Object.keys(criteria).filter((id) => criteria[id] === 'fail'),
  )
  return [...testCase.criteria, ...failedCriteria]
}

function addVote(voteCounts: VoteCounts, item: EvaluatedCase, delta: 1 | -1): void {
  voteCounts.counts[item.outcome] += delta
  const vote = getVote(item)
  if (!vote) return
  voteCounts.votes[vote] += delta
  if (vote === 'pass' && item.source === 'rehearsal') voteCounts.rehearsedPasses += delta
  for (const id of getAffectedCriteria(item)) {
    let votes = voteCounts.votesByCriterion.get(id)
    if (!votes) {
      votes = createEmptyVotes()
      voteCounts.votesByCriterion.set(id, votes)
    }
    votes[vote] += delta
  }
}

export function countVotes(items: readonly EvaluatedCase[]): VoteCounts {
  const counts = { untested: 0, passed: 0, failed: 0, blocked: 0, skipped: 0, waived: 0, notApplicable: 0 }
  const voteCounts = { counts, votes: createEmptyVotes(), votesByCriterion: new Map(), rehearsedPasses: 0 }
  for (const item of items) addVote(voteCounts, item, 1)
  return voteCounts
}

/** Updates `voteCounts` in place, replacing the contribution of `before` with that of `after`. */
export function updateVoteCounts(voteCounts: VoteCounts, before: EvaluatedCase, after: EvaluatedCase): void {
  addVote(voteCounts, before, -1)
  addVote(voteCounts, after, 1)
}
