import { compareReleases, getReleaseKey } from '../model/release-order'
import type { Run } from '../model/run'
import { isInRoblox } from './case-status'

/** The latest run of the same plan and environment kind in the previous release. Finished runs take precedence. */
export function findPreviousReleaseRun(run: Run, runs: readonly Run[]): Run | undefined {
  const compareByRelease = (a: Run, b: Run): number =>
    compareReleases(getReleaseKey(a.release), getReleaseKey(b.release))
  const isComparable = (other: Run): boolean =>
    other.planId === run.planId && (isInRoblox(run) ? isInRoblox(other) : other.environment === run.environment)
  const getFinishedRank = ({ finishedAt }: Run): number => Number(finishedAt !== undefined)
  const isBetter = (a: Run, b: Run): boolean =>
    (compareByRelease(a, b) || getFinishedRank(a) - getFinishedRank(b) || a.startedAt - b.startedAt) > 0
  let best: Run | undefined
  for (const other of runs) {
    if (isComparable(other) && (!best || isBetter(other, best)) && compareByRelease(other, run) < 0) best = other
  }
  return best
}
