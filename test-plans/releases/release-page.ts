import type { Message } from '../common/language'
import type { Criterion } from '../model/plan'
import type { Run } from '../model/run'
import type { CaseOutcome, ResultSource } from '../verdicts/case'
import type { Readiness } from '../verdicts/criteria'
import { describeVerdict } from '../verdicts/headline'
import type { CriterionVerdict } from '../verdicts/vote-counts'
import type { Caveat } from './case-status'
import type { ReleaseHistory } from './history'
import type { Release, ReleaseCase } from './release'
import { combineReadiness } from './run-verdict'

export interface ReleaseSummary {
  name: string
  readiness: Readiness
  runCount: number
}

export interface ReleaseRow {
  id: string
  title: string
  outcome: CaseOutcome
  source: ResultSource
  /** The index in `ReleasePage.runs` of the run that determined `outcome`. */
  runIndex: number
  optional?: true
  reason?: string
  caveat?: Caveat
  firstFailed?: string
  flaky?: true
}

export interface ReleasePage {
  name: string
  readiness: Readiness
  headline: Message
  counts: Record<CaseOutcome, number>
  criteria: { criterion: Criterion; verdict: CriterionVerdict; deciding: ReleaseRow[]; decidingCount: number }[]
  /** Oldest first. */
  runs: { run: Run; plan: string; readiness: Readiness }[]
  /** Cases that block the release come first. */
  cases: ReleaseRow[]
}

const outcomeOrder: CaseOutcome[] = ['failed', 'blocked', 'untested', 'skipped', 'waived', 'notApplicable', 'passed']
const maxDecidingCases = 3

/** Newest first. */
export function summarizeReleases(history: ReleaseHistory): ReleaseSummary[] {
  return history.getReleases().map(({ name, runs, readiness }) => ({ name, runCount: runs.length, readiness }))
}

export function buildReleasePage(history: ReleaseHistory, release: Release): ReleasePage {
  const runIndexes = new Map(release.runs.map((digestedRun, runIndex) => [digestedRun, runIndex]))

  function toReleaseRow(releaseCase: ReleaseCase): ReleaseRow {
    const { outcome, source, deciding, caveat } = releaseCase
    const { id, title } = releaseCase.current.testCase
    const row: ReleaseRow = { id, title, outcome, source, runIndex: runIndexes.get(deciding.digestedRun) ?? 0 }
    const exemption = deciding.details?.exemption
    if (exemption?.kind === outcome) row.reason = exemption.reason
    if (!releaseCase.testCase.required) row.optional = true
    if (caveat) row.caveat = caveat
    if (deciding.status === 'failed') row.firstFailed = history.getFirstFailedReleases(release).get(releaseCase.key)
    if (history.isFlaky(release, releaseCase.key)) row.flaky = true
    return row
  }

  return {
    name: release.name,
    readiness: release.readiness,
    headline: describeVerdict(release),
    counts: release.counts,
    criteria: release.criteria.map(({ criterion, verdict, deciding }) => ({
      criterion,
      verdict,
      deciding: deciding.slice(0, maxDecidingCases).map(toReleaseRow),
      decidingCount: deciding.length,
    })),
    runs: release.runs.map(({ run, outline, digest }) => ({
      run,
      plan: outline.title,
      readiness: combineReadiness(digest.readiness, release.readiness),
    })),
    cases: outcomeOrder
      .flatMap((outcome) => release.cases.filter((releaseCase) => releaseCase.outcome === outcome))

      .map(toReleaseRow),
  }
}
