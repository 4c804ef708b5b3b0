import { suiteErrorTitle } from '../model/suite-error'
import { getOutcome, type Observation } from './observations'

const separator = ' > '

/**
 * Returns a predicate that is true for the id of a case in the scope of one of the run's suite errors.
 * An id that names no suite, such as `TC-7`, may belong to any of them.
 */
export function createSuiteErrorMatcher(observations: readonly Observation[]): (caseId: string) => boolean {
  const suites = new Set(
    observations
      .filter(
        (observation) =>
          observation.testCase.title === suiteErrorTitle && ['failed', 'blocked'].includes(getOutcome(observation)),
      )
      .map(({ testCase }) => testCase.id.split(separator).slice(0, -1).join(separator)),
  )
  return (caseId) => {
    if (suites.size === 0) return false
    const segments = caseId.split(separator)
    return segments.length === 1 || segments.some((_, length) => suites.has(segments.slice(0, length).join(separator)))
  }
}
