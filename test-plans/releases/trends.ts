import { parseMeasuredValues } from './digest'
import type { CasePredicate } from './matrix'
import { getPlanKey, isCarried, listObservations } from './observations'
import type { Release } from './release'

export interface TrendPoint {
  release: string
  runId: string
  value: number
  /** The value is outside its expectation. */
  missed: boolean
}

export interface Trend {
  caseId: string
  title: string
  measurementId: string
  label: string
  unit: string
  /** Simulated time is not comparable with real time, so rehearsal values form a separate series. */
  rehearsed: boolean
  /** Oldest first: the last value measured in each release. */
  points: TrendPoint[]
}

/** Trends whose latest value misses its expectation come first, then those whose value changed. */
function getSortPriority({ points }: Trend): number {
  if (points.at(-1)?.missed) return 2
  return points.some(({ value }) => value !== points[0]?.value) ? 1 : 0
}

/** An empty list for each case that satisfies `matchesFilter`, by plan key and then by case id. */
function createTrendLists(
  releases: readonly Release[],
  matchesFilter: CasePredicate,
): Map<string, Map<string, Trend[]>> {
  const plans = new Map<string, Map<string, Trend[]>>()
  for (const release of releases) {
    for (const { current } of release.cases.filter((releaseCase) => matchesFilter(releaseCase, release))) {
      const plan = getPlanKey(current.digestedRun.run)
      plans.set(plan, (plans.get(plan) ?? new Map()).set(current.testCase.id, []))
    }
  }
  return plans
}

/** `releases` is newest first, so each trend takes its latest title and label. */
export function computeTrends(releases: readonly Release[], matchesFilter: CasePredicate): Trend[] {
  const trendLists = createTrendLists(releases, matchesFilter)
  const allTrends: Trend[] = []
  for (const { name, runs } of releases) {
    for (const from of runs.toReversed()) {
      const measuredValues = parseMeasuredValues(from.digest)
      const cases = trendLists.get(getPlanKey(from.run))
      for (const observation of listObservations(from)) {
        const { testCase, caseIndex, details } = observation
        const trends = cases?.get(testCase.id)
        if (!trends || isCarried(observation)) continue
        const rehearsed = observation.source === 'rehearsal'
        testCase.measurements.forEach(({ id, label, unit }, index) => {
          const value = measuredValues[caseIndex]?.[index]
          if (typeof value !== 'number') return
          let trend = trends.find(
            (candidate) =>
              candidate.measurementId === id && candidate.unit === unit && candidate.rehearsed === rehearsed,
          )
          if (!trend) {
            trend = {
              caseId: testCase.id,
              title: testCase.title,
              measurementId: id,
              label,
              unit,
              rehearsed,
              points: [],
            }
            trends.push(trend)
            allTrends.push(trend)
          }
          if (trend.points[0]?.release === name) return
          trend.points.unshift({
            release: name,
            runId: from.run.id,
            value,
            missed: details?.missedIndexes?.includes(index) ?? false,
          })
        })
      }
    }
  }
  return allTrends.sort((a, b) => getSortPriority(b) - getSortPriority(a))
}
