import { compareReleases } from '../model/release-order'
import type { Run } from '../model/run'

const commitHashPattern = /^[0-9a-f]{7,64}$/
const buildNumberPattern = /^v?(\d{1,6}(\.\d+)*)$/

/** Normalizes a build name: "v12", "012" and "12.0" have one key, as do a commit's short and full hashes. */
export function getBuildKey(build: string): string {
  const normalized = build.trim().toLowerCase()
  // A digits-only name may be a timestamp, whose first seven digits are not unique.
  if (commitHashPattern.test(normalized) && /[a-f]/.test(normalized)) return normalized.slice(0, 7)
  return buildNumberPattern.exec(normalized)?.[1]?.replace(/^0+(?=\d)|(\.0+)+$/g, '') ?? normalized
}

/** Equal for runs of one build, and empty if the build is unknown. `codeHash` takes precedence over `build`. */
export function getBuildIdentity({ build, codeHash }: Pick<Run, 'build' | 'codeHash'>): string {
  return codeHash ? `\n${codeHash}` : getBuildKey(build)
}

/** The build name, followed by the abbreviated `codeHash` of a rehearsal: "42", "42 #a1b2c3d" or "#a1b2c3d". */
export function formatBuild({ build, codeHash }: Pick<Run, 'build' | 'codeHash'>): string {
  return [build, codeHash && `#${codeHash.slice(0, 7)}`].filter(Boolean).join(' ')
}

/** Negative if build name `a` has the lower number. Undefined unless both names are numbers. */
export function compareBuildNumbers(a: string, b: string): number | undefined {
  const left = getBuildKey(a)
  const right = getBuildKey(b)
  return buildNumberPattern.test(left) && buildNumberPattern.test(right) ? compareReleases(left, right) : undefined
}

export const getSortKey = ({ orderedAt, startedAt }: Run): number => orderedAt ?? startedAt

/** Orders the runs of a release, oldest first. The id breaks ties, so that the order is the same on every machine. */
export function compareRunOrder(a: Run, b: Run): number {
  return getSortKey(a) - getSortKey(b) || a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1)
}

/** True if `candidate` follows `earlier` in the release and tested a later build. False if the order is unknown. */
export type IsLaterBuild = (candidate: Run, earlier: Run) => boolean

/** Numbered builds are ordered by number, and others by their first run. `runs` is sorted by `compareRunOrder`. */
export function createBuildOrder(runs: readonly Run[]): IsLaterBuild {
  const keys = new Map(runs.map((run) => [run, getBuildKey(run.build)]))
  const firstSortKeys = new Map(runs.toReversed().map((run) => [keys.get(run), getSortKey(run)]))
  return (candidate, earlier) => {
    if (getSortKey(candidate) <= getSortKey(earlier)) return false
    const build = keys.get(candidate) ?? ''
    const other = keys.get(earlier) ?? ''
    if (candidate.codeHash && earlier.codeHash) {
      if (candidate.codeHash === earlier.codeHash) return false
      // Unless two different names order them, the code that was rehearsed last is the later build.
      if (!build || !other || build === other) return true
    }
    if (!build || build === other) return false
    if (buildNumberPattern.test(build) && buildNumberPattern.test(other)) return compareReleases(build, other) > 0
    const otherSortKey = other ? firstSortKeys.get(other) : getSortKey(earlier)
    return (firstSortKeys.get(build) ?? 0) > (otherSortKey ?? Infinity)
  }
}
