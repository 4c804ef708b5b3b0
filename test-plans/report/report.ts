import type { Html } from '../common/html'
import type { Language, Message } from '../common/language'
import type { Finding } from '../model/evidence'
import { environmentNames, sourceNames, statusNames } from '../model/messages'
import type { Run, RunDocument } from '../model/run'
import { formatBuild } from '../releases/builds'
import { isInRoblox } from '../releases/case-status'
import { compareRuns, type Comparison } from '../releases/compare-runs'
import { comparisonMessages, formatRunName } from '../releases/comparison-messages'
import { getDocumentVerdict } from '../releases/document-verdict'
import type { ReleaseStatus } from '../releases/release-status'
import { isReady } from '../releases/run-verdict'
import type { CaseEvaluation, ResultSource } from '../verdicts/case'
import { evaluateRun, type RunEvaluation } from '../verdicts/run'
import { messages } from './messages'
import { listRunRemarks } from './remarks'
import { formatTimestamp } from './time'

export interface ReportSources {
  document: RunDocument
  baseline?: RunDocument
  /** The statuses of the two runs' stored releases. Absent for runs that were read from files. */
  releaseStatus?: ReleaseStatus
  baselineReleaseStatus?: ReleaseStatus
  language: Language
  /** The attachments that exist, by hash. The value is a data URL for an image, and otherwise undefined. */
  files: ReadonlyMap<string, string | undefined>
  /** Renders the plan's Markdown, with the run's variables filled in. */
  prose: (markdown: string) => Html
  design?: { section?: Html; contradictions: number }
}

/** The model from which the first page of a run report or a release report is rendered. */
export interface ReportSummary {
  kind: Message
  /** The game's name, or the suite's name for results without a game. */
  subject: string
  releaseName: string
  title: string
  subtitle: string
  sample: boolean
  /** Its `readiness` and `criteria` are limited by the release. */
  evaluation: RunEvaluation
  headline: Message
  details: ReportDetail[]
  remarks: Message[]
  comparison: Comparison | undefined
  /** Each case's index in the plan. Anchors use it because it contains no user text. */
  caseIndexes: ReadonlyMap<CaseEvaluation, number>
  /** The ids of the criteria whose verdict comes from outside the report's cases. */
  overriddenCriteria?: ReadonlySet<string>
  /** The text after a case's title. For a pass it names the source, to distinguish a rehearsal from Studio. */
  formatQualifier: (evaluation: CaseEvaluation) => string
  language: Language
  t: (message: Message) => string
}

/** The model from which every format of a run report is rendered. */
export interface Report extends ReportSources, ReportSummary {
  release: ReleaseStatus | undefined
}

/** What is needed to print the details of one run's case. */
export type CaseContext = Pick<Report, 'document' | 'prose' | 'files' | 'caseIndexes' | 'language' | 't'>

export function createReport(sources: ReportSources): Report {
  const { document, baseline, releaseStatus, baselineReleaseStatus, files, design, language } = sources
  const { game, plan, run } = document
  const t = (message: Message): string => message[language]
  const runEvaluation = evaluateRun(document)
  const { readiness, headline, release, ...verdict } = getDocumentVerdict(document, runEvaluation, {
    releaseStatus,
    otherDocument: baseline,
  })
  const uncountedIds = new Set(release?.uncountedPasses.map(([caseId]) => caseId))
  const overriddenCriteria = new Set<string>()
  const criteria = runEvaluation.criteria.map((criterionEvaluation, index) => {
    const limitedVerdict = verdict.criteria[index]!.verdict
    if (limitedVerdict === criterionEvaluation.verdict) return criterionEvaluation
    overriddenCriteria.add(criterionEvaluation.criterion.id)
    return {
      ...criterionEvaluation,
      verdict: limitedVerdict,
      deciding: criterionEvaluation.deciding.filter(({ testCase }) => uncountedIds.has(testCase.id)),
    }
  })

  function formatQualifier({ testCase, outcome, source, result }: CaseEvaluation): string {
    if (outcome !== 'passed') return t(statusNames[outcome])
    if (uncountedIds.has(testCase.id)) return t(messages.notCounted)
    return t(result.carriedFrom ? comparisonMessages.carried : sourceNames[source])
  }

  const subject = game.name || plan.title || t(messages.report)
  const remarks = listRunRemarks({ cases: runEvaluation.cases, files, design, reopenCount: run.reopenedAt.length })
  if (!releaseStatus && isReady(readiness) && release?.runIds.length === 1) remarks.push(messages.singleRun)
  return {
    ...sources,
    kind: messages.report,
    subject,
    releaseName: run.release,
    title: `${subject} ${run.release}`.trim(),
    subtitle: plan.title,
    sample: game.sample ?? false,
    evaluation: { ...runEvaluation, readiness, criteria },
    headline,
    release,
    details: listRunDetails(run, runEvaluation.cases, t),
    remarks,
    comparison: baseline && compareRuns(baseline, document, { before: baselineReleaseStatus, after: releaseStatus }),
    caseIndexes: new Map(runEvaluation.cases.map((caseEvaluation, caseIndex) => [caseEvaluation, caseIndex])),
    overriddenCriteria,
    formatQualifier,
    t,
  }
}

/** The test experience id that the run used. `undefined` if it was finished without recording one. */
export function findTestExperienceId({ game, run }: RunDocument): string | undefined {
  return run.testExperienceId ?? (run.finishedAt === undefined && isInRoblox(run) ? game.testExperienceId : undefined)
}

export function listFindings({ result }: CaseEvaluation): Finding[] {
  return result.evidence.flatMap((evidence) => evidence.findings)
}

/** True for a finding that is reported but does not affect the case's verdict. */
export function isAdvisory({ severity, accepted }: Finding): boolean {
  return severity === 'warning' || accepted !== undefined
}

export function formatChangeHeading({ before }: Comparison, language: Language): string {
  const name = formatRunName(before.run, language)
  return messages.changeSince(name)[language]
}

export function formatSourceCounts(cases: readonly CaseEvaluation[], t: Report['t']): string {
  const counts = new Map<ResultSource, number>()
  for (const { source, status } of cases) {
    if (status !== 'untested') counts.set(source, (counts.get(source) ?? 0) + 1)
  }
  return Array.from(counts, ([source, count]) => `${t(sourceNames[source])} ${count}`).join(', ')
}

export type ReportDetail = [label: string, value: string]

/** What was tested, where, when and by whom. */
function listRunDetails(run: Run, cases: readonly CaseEvaluation[], t: Report['t']): ReportDetail[] {
  const details: [Message, string][] = [
    [messages.build, formatBuild(run)],
    [messages.environment, t(environmentNames[run.environment])],
    [messages.place, run.place],
    [messages.tester, run.tester],
    [messages.started, run.startedAt ? formatTimestamp(run.startedAt) : ''],
    [
      messages.finished,
      run.finishedAt === undefined ? t(messages.inProgress) : run.finishedAt ? formatTimestamp(run.finishedAt) : '',
    ],
    [messages.sources, formatSourceCounts(cases, t)],
  ]
  return details.filter(([, value]) => value).map(([label, value]) => [t(label), value])
}
