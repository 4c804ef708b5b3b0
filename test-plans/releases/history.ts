import { compareReleases, getReleaseKey } from '../model/release-order'
import type { DigestedRun } from './digest'
import { findFlakyCases } from './flaky'
import { compareOldestFirst, getPlanKey } from './observations'
import { evaluateRelease, type Release } from './release'

interface ReleaseEntry {
  key: string
  /** The release name as written in its first run. */
  name: string
  /** Oldest first. */
  runs: DigestedRun[]
  evaluation?: Release
}

/** All the releases of one game. Each is evaluated on first access, and then cached. */
export class ReleaseHistory {
  /** Newest first. */
  readonly entries: readonly ReleaseEntry[]
  /** Case keys by release key. */
  readonly flakyCases: ReadonlyMap<string, ReadonlySet<string>>
  private readonly firstFailures = new Map<Release, Map<string, string>>()

  /** Reuses the evaluations of `previous` for releases whose runs are identical objects. */
  constructor(runs: readonly DigestedRun[], previous?: ReleaseHistory) {
    const previousEntries = new Map(previous?.entries.map((entry) => [entry.key, entry]))
    const runsByKey = Map.groupBy(runs.toSorted(compareOldestFirst), ({ run }) => getReleaseKey(run.release))
    const entries = Array.from(runsByKey, ([key, releaseRuns]): ReleaseEntry => {
      const cached = previousEntries.get(key)
      const isUnchanged =
        cached?.runs.length === releaseRuns.length && releaseRuns.every((run, index) => run === cached.runs[index])
      return {
        key,
        name: releaseRuns[0]!.run.release.trim(),
        runs: releaseRuns,
        evaluation: isUnchanged ? cached.evaluation : undefined,
      }
    })
    this.entries = entries.sort((a, b) => compareReleases(b.key, a.key))
    this.flakyCases = findFlakyCases(runs)
  }

  isFlaky(release: Release, caseKey: string): boolean {
    return this.flakyCases.get(getReleaseKey(release.name))?.has(caseKey) ?? false
  }

  private evaluateEntry(entry: ReleaseEntry): Release {
    entry.evaluation ??= evaluateRelease(entry.name, entry.runs)
    return entry.evaluation
  }

  /** Newest first. */
  getReleases(start = 0, end = Infinity): Release[] {
    return this.entries.slice(start, end).map((entry) => this.evaluateEntry(entry))
  }

  findRelease(name: string): Release | undefined {
    const entry = this.entries.find(({ key }) => key === getReleaseKey(name))
    return entry && this.evaluateEntry(entry)
  }

  /**
   * Maps the key of each case that fails in `release`, waived or not, to the first failing release since its last pass.
   */
  getFirstFailedReleases(release: Release): ReadonlyMap<string, string> {
    const cached = this.firstFailures.get(release)
    if (cached) return cached
    const failing = release.cases.filter(({ deciding }) => deciding.status === 'failed')
    const firstFailedReleases = new Map(failing.map(({ key }) => [key, release.name]))
    const pendingPlanKeys = new Map(failing.map(({ key, current }) => [key, getPlanKey(current.digestedRun.run)]))
    const releaseIndex = this.entries.findIndex(({ evaluation }) => evaluation === release)
    for (const entry of this.entries.slice(releaseIndex + 1)) {
      if (pendingPlanKeys.size === 0) break
      const plans = new Set(pendingPlanKeys.values())
      if (!entry.runs.some(({ run }) => plans.has(getPlanKey(run)))) continue
      for (const { key, deciding, outcome } of this.evaluateEntry(entry).cases) {
        if (!pendingPlanKeys.has(key)) continue
        if (deciding.status === 'failed') firstFailedReleases.set(key, entry.name)
        else if (outcome === 'passed') pendingPlanKeys.delete(key)
      }
    }
    this.firstFailures.set(release, firstFailedReleases)
    return firstFailedReleases
  }
}
