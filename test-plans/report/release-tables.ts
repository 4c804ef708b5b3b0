import type { Message } from '../common/language'
import { environmentNames, sourceNames, statusNames } from '../model/messages'
import { formatBuild } from '../releases/builds'
import { messages } from './messages'
import type { ReleaseEntry, ReleaseReport, ReleaseRun } from './release-report'
import { getMaxSeedCount } from './remarks'
import { formatTimestamp } from './time'

// The cells of a release report's two tables, as plain text for HTML and Markdown alike.

export const runHeadings: readonly Message[] = [
  messages.run,
  messages.plan,
  messages.environment,
  messages.build,
  messages.started,
]
export const originHeadings: readonly Message[] = [messages.run, messages.source, messages.build]

export function getRunCells({ label, document: { plan, run }, cases }: ReleaseRun, { t }: ReleaseReport): string[] {
  const seedCount = getMaxSeedCount(cases)
  const environment = [
    t(environmentNames[run.environment]),
    seedCount > 0 && t(messages.seedCount(seedCount)),
    run.testExperienceId && `${t(messages.testExperience)} ${run.testExperienceId}`,
    run.tester,
  ]
  return [
    label,
    plan.title,
    environment.filter(Boolean).join(' · '),
    formatBuild(run) || '–',
    run.startedAt ? formatTimestamp(run.startedAt) : '–',
  ]
}

/** The run, source and build that decide a case. An untested case has neither a source nor a build. */
export function getOriginCells({ evaluation, run }: ReleaseEntry, { t }: ReleaseReport): string[] {
  if (evaluation.outcome === 'untested') return [run.label, '–', '–']
  const source = evaluation.status === 'untested' ? '–' : t(sourceNames[evaluation.source])
  return [run.label, source, formatBuild(evaluation.result.carriedFrom ?? run.document.run) || '–']
}

export function getEntryRemarks({ evaluation, remarks }: ReleaseEntry, { t }: ReleaseReport): string[] {
  const { testCase, exemption, status } = evaluation
  return [
    ...remarks,
    exemption?.reason,
    exemption && status === 'failed' && `${t(messages.result)}: ${t(statusNames.failed)}`,
    !testCase.required && status !== 'failed' && t(messages.countsIfFailed),
  ].filter((remark) => typeof remark === 'string')
}

/** Imported tests of different suites can share a title. */
export function formatCaseName({ evaluation: { testCase, source } }: ReleaseEntry): string {
  return source === 'imported' && testCase.section ? `${testCase.section} > ${testCase.title}` : testCase.title
}
