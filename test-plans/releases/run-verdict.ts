import { joinMessages, type Message } from '../common/language'
import { readinessNames } from '../model/messages'
import type { Readiness, VerdictSummary } from '../verdicts/criteria'
import { describeVerdict } from '../verdicts/headline'
import { messages } from './messages'
import type { ReleaseStatus } from './release-status'

/** What every screen, report and exit code gives as a run's verdict. It is never better than the release's. */
export interface RunVerdict extends Pick<VerdictSummary, 'readiness' | 'criteria'> {
  headline: Message
  release: ReleaseStatus
}

const worstFirst: readonly Readiness[] = ['notReady', 'incomplete', 'readyWithWaivers', 'ready']

export const isReady = (readiness: Readiness): boolean => readiness === 'ready' || readiness === 'readyWithWaivers'

/** The worse of a run's own readiness and its release's. */
export function combineReadiness(own: Readiness, release: Readiness): Readiness {
  return worstFirst.indexOf(release) < worstFirst.indexOf(own) ? release : own
}

function formatReasons({ blockingRuns, uncountedPasses, missingCases, headline }: ReleaseStatus): Message {
  const failedCount = blockingRuns.reduce((total, run) => total + run.failedCount, 0)
  const openCount = blockingRuns.reduce((total, run) => total + run.openCount, 0)
  if (failedCount > 0) {
    return messages.failuresInOtherRuns(failedCount)
  }
  const uncountedCount = uncountedPasses.length
  const missingCount = missingCases.length
  const reasons = [
    uncountedCount > 0 && messages.uncountedPasses(uncountedCount),
    missingCount > 0 && messages.missingCases(missingCount),
    openCount > 0 && messages.openCasesInOtherRuns(openCount),
  ]
  return reasons.some(Boolean) ? joinMessages(reasons, ' ') : headline
}

function formatHeadline(own: VerdictSummary, release: ReleaseStatus): Message {
  if (own.readiness === release.readiness)
    return own.readiness === 'readyWithWaivers' ? release.headline : describeVerdict(own)
  if (combineReadiness(own.readiness, release.readiness) === own.readiness) {
    const note = messages.releaseReadiness(readinessNames[release.readiness])
    return joinMessages([describeVerdict(own), note], ' ')
  }
  if (isReady(release.readiness)) return release.headline
  const firstSentence = isReady(own.readiness) ? messages.passedButNotReady : messages.noFailureButNotReady
  return joinMessages([firstSentence, formatReasons(release)], ' ')
}

/** `own` is the verdict of the run's cases alone. */
export function combineVerdicts(own: VerdictSummary, release: ReleaseStatus): RunVerdict {
  const releaseCriteria = new Map(release.criteria)
  const criteria = own.criteria.map(({ criterion, verdict }) => {
    const inRelease = releaseCriteria.get(criterion.id)
    const isOverridden =
      verdict === 'pass'
        ? inRelease === 'fail' || inRelease === 'inconclusive'
        : verdict === 'inconclusive' && inRelease === 'fail'
    return { criterion, verdict: isOverridden ? inRelease! : verdict }
  })
  const readiness = combineReadiness(own.readiness, release.readiness)
  return { readiness, criteria, headline: formatHeadline(own, release), release }
}
