import { resolveVariables } from '../model/placeholders'
import { getReleaseKey } from '../model/release-order'
import type { Run } from '../model/run'
import { getBuildIdentity } from './builds'
import type { DigestedRun } from './digest'
import { getCaseKey, groupObservationsByCase, isCarried, type Observation } from './observations'

/**
 * Results conflict only under equal keys. A rehearsal that disagrees with Studio is a different test, not a flaky one.
 */
function getConditionsKey({ testCase, digestedRun, source }: Observation): string {
  const variables = resolveVariables(digestedRun.outline, digestedRun.run.variables)
  // A rehearsal takes its drill settings from the variables, whether or not the case text names them.
  const usedValues = source === 'rehearsal' ? [...variables] : testCase.placeholders.map((name) => variables.get(name))
  return JSON.stringify([testCase.definition, usedValues, source === 'rehearsal'])
}

/** The passes and failures in `observations` that have the opposite result under the same conditions. */
function findConflicts(observations: readonly Observation[]): Observation[] {
  if (!observations.some(({ status }) => status === 'failed')) return []
  const results = observations.filter(
    (observation) => !isCarried(observation) && ['passed', 'failed'].includes(observation.status),
  )
  return [...Map.groupBy(results, getConditionsKey).values()]
    .filter((group) => new Set(group.map(({ status }) => status)).size > 1)
    .flat()
}

/**
 * Maps a release key to the keys of the cases that both passed and failed on one build, under one definition.
 * A case is listed only for the releases that hold one of those results.
 */
export function findFlakyCases(runs: readonly DigestedRun[]): Map<string, Set<string>> {
  const flaky = new Map<string, Set<string>>()
  function addCase(run: Run, caseId: string): void {
    const releaseKey = getReleaseKey(run.release)
    flaky.set(releaseKey, (flaky.get(releaseKey) ?? new Set<string>()).add(getCaseKey(run, caseId)))
  }

  for (const { run, outline, digest } of runs) {
    for (const [caseIndex, { isFlaky }] of Object.entries(digest.details)) {
      const testCase = outline.cases[Number(caseIndex)]
      if (isFlaky && testCase) addCase(run, testCase.id)
    }
  }
  for (const [build, sameBuild] of Map.groupBy(runs, ({ run }) => getBuildIdentity(run))) {
    if (!build) continue
    // Every failure has `details`, so a build without any cannot contain a conflict.
    if (sameBuild.length < 2 || sameBuild.every(({ digest }) => Object.keys(digest.details).length === 0)) continue
    for (const { digestedRun, testCase } of groupObservationsByCase(sameBuild).flatMap(findConflicts))
      addCase(digestedRun.run, testCase.id)
  }
  return flaky
}
