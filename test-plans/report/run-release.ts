import { environmentNames, statusNames } from '../model/messages'
import { caveatMessages } from '../releases/caveat-messages'
import { messages } from './messages'
import type { Report } from './report'
import { formatTimestamp } from './time'

/** One line for each reason outside the run's own results that blocks its release. */
export function listReleaseBlockers({ release, evaluation, t }: Report): string[] {
  if (!release) return []
  const titles = new Map(
    release.uncountedPasses.length > 0 ? evaluation.cases.map(({ testCase }) => [testCase.id, testCase.title]) : [],
  )
  const runLines = release.blockingRuns.map(({ run, planTitle, failedCount, openCount, firstCase }) => {
    const name = [
      planTitle,
      t(environmentNames[run.environment]),
      run.build,
      run.startedAt && formatTimestamp(run.startedAt),
    ]
    const counts = [
      failedCount > 0 && `${t(statusNames.failed)} ${failedCount}`,
      openCount > 0 && t(messages.openCaseCount(openCount)),
    ]
    const example = firstCase.title + (failedCount + openCount > 1 ? ', …' : '')
    return `${name.filter(Boolean).join(' · ')}: ${counts.filter(Boolean).join(', ')} (${example})`
  })

  return [
    ...runLines,
    ...release.missingCases.map(({ title }) => `${title}: ${t(messages.missingRequiredCase)}`),
    ...release.uncountedPasses.map(([id, caveat]) => `${titles.get(id) ?? id}: ${t(caveatMessages[caveat])}`),
  ]
}
