import type { Message } from '../common/language'
import { isCoreCriterion } from '../model/plan'
import type { Run } from '../model/run'
import type { Readiness, VerdictSummary } from '../verdicts/criteria'
import { describeVerdict } from '../verdicts/headline'
import { getVote, type CriterionVerdict } from '../verdicts/vote-counts'
import { findPassCaveat, type Caveat } from './case-status'
import type { DigestedRun } from './digest'
import { getOutcome, getPlanKey, isCarried, isPending, type Observation } from './observations'
import type { Release, ReleaseCase } from './release'
import { combineVerdicts, type RunVerdict } from './run-verdict'

/** Another run of the release, with cases that are failed or open in the release. */
export interface BlockingRun {
  run: Pick<Run, 'id' | 'build' | 'codeHash' | 'environment' | 'startedAt'>
  planTitle: string
  failedCount: number
  openCount: number
  /** The first failed case, or else the first open one. */
  firstCase: { id: string; title: string }
}

/** A release's status relative to one of its runs. It is JSON, so that main can send it to a window. */
export interface ReleaseStatus {
  name: string
  readiness: Readiness
  headline: Message
  runIds: string[]
  /** By the criterion ids of the run's plan. */
  criteria: [criterionId: string, verdict: CriterionVerdict][]
  /** The run's passes that do not count toward the release. */
  uncountedPasses: [caseId: string, caveat: Caveat][]
  /** Required cases that the plan has gained, that the run lacks, and that the release still needs. */
  missingCases: { id: string; title: string }[]
  /** The plan has added or redefined a required case of this run. */
  hasPendingCases: boolean
  /** Oldest first. */
  blockingRuns: BlockingRun[]
}

function findCaveat(pass: Observation, releaseCase: ReleaseCase): Caveat | undefined {
  const { observations, current, deciding, outcome, caveat } = releaseCase
  if (outcome === 'failed') {
    const isAfterFailure = !isCarried(pass) && observations.indexOf(pass) > observations.indexOf(deciding)
    return isAfterFailure ? 'passedSince' : 'failedSince'
  }
  // A carried result is a copy, so the caveat of its original is the more exact one.
  return (isCarried(pass) && caveat) || findPassCaveat(pass, observations, current)
}

export function getReleaseStatus(release: Release, runId: string): ReleaseStatus {
  const uncountedPasses: ReleaseStatus['uncountedPasses'] = []
  const missingCases: ReleaseStatus['missingCases'] = []
  const blockingRuns = new Map<DigestedRun, BlockingRun>()

  for (const releaseCase of release.cases) {
    const vote = getVote(releaseCase)
    if (vote !== 'fail' && vote !== 'inconclusive') continue
    const { id, title } = releaseCase.current.testCase
    // A run's own case precedes its pending definition.
    const own = releaseCase.observations.find(({ digestedRun }) => digestedRun.run.id === runId)
    const caveat = own && getOutcome(own) === 'passed' && findCaveat(own, releaseCase)
    if (caveat) uncountedPasses.push([id, caveat])
    if (own && isPending(own)) missingCases.push({ id, title })

    const { digestedRun } = releaseCase.deciding
    // A case that is also untested in this run is attributed to this run.
    if (digestedRun.run.id === runId || (own && !caveat && releaseCase.outcome === 'untested')) continue
    const { id: blockingId, build, codeHash, environment, startedAt } = digestedRun.run
    const blocking = blockingRuns.get(digestedRun) ?? {
      run: { id: blockingId, build, codeHash, environment, startedAt },
      planTitle: digestedRun.outline.title,
      failedCount: 0,
      openCount: 0,
      firstCase: { id, title },
    }
    blockingRuns.set(digestedRun, blocking)
    if (vote === 'inconclusive') {
      blocking.openCount++
    } else {
      if (blocking.failedCount === 0) blocking.firstCase = { id, title }
      blocking.failedCount++
    }
  }

  const ownRun = release.runs.find(({ run }) => run.id === runId)?.run
  const prefix = `${ownRun && getPlanKey(ownRun)}\n`
  return {
    name: release.name,
    readiness: release.readiness,
    headline: describeVerdict(release),
    runIds: release.runs.map(({ run }) => run.id),
    criteria: release.criteria
      .filter(({ criterion: { id } }) => isCoreCriterion(id) || id.startsWith(prefix))
      .map(({ criterion: { id }, verdict }) => [id.replace(prefix, ''), verdict]),
    uncountedPasses,
    missingCases,
    hasPendingCases: Boolean(ownRun?.planUpdate?.cases.length),
    blockingRuns: release.runs.flatMap((digestedRun) => blockingRuns.get(digestedRun) ?? []),
  }
}

/** The verdict to show for the run `runId` of `release`. `own` comes from `evaluateRun` or `evaluateVoteCounts`. */
export function getRunVerdict(release: Release, runId: string, own: VerdictSummary): RunVerdict {
  return combineVerdicts(own, getReleaseStatus(release, runId))
}
