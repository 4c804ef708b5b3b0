import type { Language, Message } from '../common/language'
import type { Game } from '../model/game'
import { environmentNames, sourceNames, statusNames } from '../model/messages'
import { createCase } from '../model/plan'
import type { Run, RunDocument } from '../model/run'
import { formatBuild, getBuildIdentity } from '../releases/builds'
import { caveatMessages } from '../releases/caveat-messages'
import { comparisonMessages } from '../releases/comparison-messages'
import { isPending, type Observation } from '../releases/observations'
import type { Release, ReleaseCase } from '../releases/release'
import { evaluateCase, type CaseEvaluation } from '../verdicts/case'
import { describeVerdict } from '../verdicts/headline'
import { createRunContext } from '../verdicts/run'
import { getVote } from '../verdicts/vote-counts'
import { messages } from './messages'
import { getMaxSeedCount, listRunRemarks } from './remarks'
import {
  formatSourceCounts,
  type CaseContext,
  type ReportDetail,
  type ReportSources,
  type ReportSummary,
} from './report'
import { formatTimestamp } from './time'

/** A run of the release, in the report's language. */
export interface ReleaseRunSources extends Pick<ReportSources, 'document' | 'prose'> {
  cases: readonly CaseEvaluation[]
}

export interface ReleaseReportSources extends Pick<ReportSources, 'files'> {
  release: Release
  /** By run id. */
  runSources: ReadonlyMap<string, ReleaseRunSources>
  game: Pick<Game, 'name' | 'sample'>
  language: Language
}

export interface ReleaseRun extends ReleaseRunSources {
  /** "Run 2". Runs are numbered in the release's order. */
  label: string
}

/** A case result and the run that contains it. */
export interface ReleaseEntry {
  evaluation: CaseEvaluation
  run: ReleaseRun
  remarks: string[]
}

/** The model from which every format of a release report is rendered. */
export interface ReleaseReport extends ReportSummary, Pick<ReportSources, 'files'> {
  /** Oldest first. */
  runs: ReleaseRun[]
  /** The deciding result of each case, sorted by `getSortRank`. */
  entries: ReleaseEntry[]
  /** Every unresolved failure. A case that failed in several runs has an entry for each. */
  failures: ReleaseEntry[]
}

const maxQualifierBuildLength = 12

/** Failures, then open required cases, then the other required cases, then those that count only if they fail. */
function getSortRank({ evaluation }: ReleaseEntry): number {
  const vote = getVote(evaluation)
  if (vote === 'fail') return 0
  if (vote === 'inconclusive') return 1
  return vote ? 2 : 3
}

const joinDistinct = (values: readonly string[]): string => [...new Set(values)].filter(Boolean).join(', ')

export function getCaseContext({ run }: ReleaseEntry, report: ReleaseReport): CaseContext {
  const { files, language, caseIndexes, t } = report
  return { document: run.document, prose: run.prose, files, language, caseIndexes, t }
}

/** "Run 2 · Studio · Build 42" */
export function formatOrigin({ label, document: { run } }: ReleaseRun, { t }: ReleaseReport): string {
  const build = formatBuild(run)
  return [label, t(environmentNames[run.environment]), build && `${t(messages.build)} ${build}`]
    .filter(Boolean)
    .join(' · ')
}

function listReleaseDetails(
  documents: readonly RunDocument[],
  cases: CaseEvaluation[],
  t: ReportSummary['t'],
): ReportDetail[] {
  const runs = documents.map(({ run }) => run)
  const formatTime = (times: number[], select: typeof Math.min): string => {
    const recorded = times.filter(Boolean)
    return recorded.length > 0 ? formatTimestamp(select(...recorded)) : ''
  }
  // A rehearsal is complete when it is stored, and has no `finishedAt`.
  const isOpen = runs.some(({ finishedAt, environment }) => finishedAt === undefined && environment !== 'rehearsal')
  const details: [Message, string][] = [
    [messages.runs, String(runs.length)],
    [messages.build, joinDistinct(runs.map(formatBuild).reverse())],
    [messages.environment, joinDistinct(runs.map(({ environment }) => t(environmentNames[environment])))],
    [messages.tester, joinDistinct(runs.map(({ tester }) => tester))],
    [
      messages.started,
      formatTime(
        runs.map(({ startedAt }) => startedAt),
        Math.min,
      ),
    ],
    [
      messages.finished,
      isOpen
        ? t(messages.inProgress)
        : formatTime(
            runs.map(({ finishedAt = 0 }) => finishedAt),
            Math.max,
          ),
    ],
    [messages.sources, formatSourceCounts(cases, t)],
  ]
  return details.filter(([, value]) => value).map(([label, value]) => [t(label), value])
}

/** The seed count of each rehearsal of the last rehearsed build. Such runs are the shards of one rehearsal. */
function getShardSeedCounts(runs: readonly ReleaseRun[]): number[] | undefined {
  const rehearsals = runs.filter(({ document }) => document.run.environment === 'rehearsal')
  const lastRun = rehearsals.at(-1)?.document.run
  return (
    lastRun &&
    rehearsals
      .filter(({ document }) => getBuildIdentity(document.run) === getBuildIdentity(lastRun))
      .map(({ cases }) => getMaxSeedCount(cases))
      .filter(Boolean)
  )
}

function formatQualifier({ outcome, source }: CaseEvaluation, run: Run, t: ReportSummary['t']): string {
  if (outcome === 'untested') return t(statusNames.untested)
  if (outcome !== 'passed' && source === 'rehearsal') return `${t(statusNames[outcome])} · ${t(sourceNames[source])}`
  const build = [...formatBuild(run)]
  return [
    t(outcome === 'passed' ? sourceNames[source] : statusNames[outcome]),
    build.slice(0, maxQualifierBuildLength).join('') + (build.length > maxQualifierBuildLength ? '…' : ''),
  ]
    .filter(Boolean)
    .join(' · ')
}

export function createReleaseReport({
  release,
  runSources,
  game,
  files,
  language,
}: ReleaseReportSources): ReleaseReport {
  const t = (message: Message): string => message[language]
  const runsByDigest = new Map(
    release.runs.map((digested, index) => {
      const label = t(messages.runLabel(index + 1))
      return [digested, { ...runSources.get(digested.run.id)!, label }]
    }),
  )

  function createEntry(observation: Observation): ReleaseEntry {
    const run = runsByDigest.get(observation.digestedRun)!
    const { id, title } = observation.testCase
    const evaluation = isPending(observation)
      ? evaluateCase(createCase({ id, title }), undefined, createRunContext(run.document))
      : run.cases[observation.caseIndex]!
    return { evaluation, run, remarks: [] }
  }

  /** The release's outcome replaces the run's, which differs for a pass that does not count. */
  function createDecidingEntry({ deciding, outcome, testCase, caveat }: ReleaseCase): ReleaseEntry {
    const { evaluation, run } = createEntry(deciding)
    const exemption = evaluation.exemption?.kind === outcome ? evaluation.exemption : undefined
    const status = outcome === 'waived' || outcome === 'notApplicable' ? evaluation.status : outcome
    return {
      evaluation: {
        ...evaluation,
        testCase: { ...evaluation.testCase, required: testCase.required },
        outcome,
        status,
        exemption,
      },
      run,
      remarks: caveat ? [t(caveatMessages[caveat])] : [],
    }
  }

  const entriesByCase = new Map(release.cases.map((releaseCase) => [releaseCase, createDecidingEntry(releaseCase)]))
  const entries = [...entriesByCase.values()].sort((a, b) => getSortRank(a) - getSortRank(b))
  const failures = release.cases.flatMap((releaseCase) =>
    releaseCase.failures
      .toReversed()
      .map((failure) => (failure === releaseCase.deciding ? entriesByCase.get(releaseCase)! : createEntry(failure))),
  )
  const cases = entries.map(({ evaluation }) => evaluation)
  const criteria = release.criteria.map((criterion) => ({
    ...criterion,
    deciding: criterion.deciding.map((releaseCase) => entriesByCase.get(releaseCase)!.evaluation),
  }))
  const anchored = new Set([...cases, ...failures.map(({ evaluation }) => evaluation)])
  const caseIndexes = new Map(Array.from(anchored, (evaluation, index) => [evaluation, index]))

  const runs = [...runsByDigest.values()]
  const documents = runs.map(({ document }) => document)
  const subtitle = joinDistinct(documents.map(({ plan }) => plan.title))
  const subject = game.name || subtitle || t(messages.releaseReport)
  const releaseName = release.name || (game.name ? t(comparisonMessages.noRelease) : '')
  const reopenCount = documents.reduce((total, { run }) => total + run.reopenedAt.length, 0)
  return {
    kind: messages.releaseReport,
    subject,
    releaseName,
    subtitle,
    title: `${subject} ${releaseName}`.trim(),
    sample: game.sample ?? false,
    evaluation: {
      readiness: release.readiness,
      counts: release.counts,
      onlyRehearsed: release.onlyRehearsed,
      criteria,
      cases,
    },
    headline: describeVerdict(release),
    details: listReleaseDetails(documents, cases, t),
    remarks: listRunRemarks({ cases, files, reopenCount, seedCounts: getShardSeedCounts(runs) }),
    comparison: undefined,
    caseIndexes,
    formatQualifier: (evaluation) =>
      formatQualifier(evaluation, entries[caseIndexes.get(evaluation)!]!.run.document.run, t),
    runs,
    entries,
    failures,
    files,
    language,
    t,
  }
}
