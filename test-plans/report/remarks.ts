import type { Message } from '../common/language'
import { getEffectiveVerdict, isOutdated, type Evidence, type Finding } from '../model/evidence'
import { drillNames, getCriterionName, sourceNames, statusNames, verdictNames } from '../model/messages'
import { describeOutdatedEvidence } from '../model/outdated-evidence-messages'
import { getPlanCriteria } from '../model/plan'
import { describeSubstitutes } from '../model/substitute-messages'
import type { CaseEvaluation } from '../verdicts/case'
import { describeCaseMark } from '../verdicts/case-mark'
import type { MeasurementEvaluation } from '../verdicts/measurement'
import { messages } from './messages'
import type { CaseContext, ReportSources, ReportSummary } from './report'
import { formatDuration } from './time'

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)
const max = (values: number[]): number => values.reduce((result, value) => Math.max(result, value), 0)
const maxListedSeeds = 10

export function getMaxSeedCount(cases: readonly CaseEvaluation[]): number {
  return max(cases.flatMap(({ result }) => result.evidence).map(({ rehearsal }) => rehearsal?.seedsTried ?? 0))
}

interface RemarkSources extends Pick<ReportSources, 'files' | 'design'> {
  cases: readonly CaseEvaluation[]
  reopenCount: number
  /** The seed count of each shard, where several rehearsals are merged. */
  seedCounts?: number[]
}

/** The caveats that qualify the verdict. Each is short enough for the first page. */
export function listRunRemarks({ cases, files, design, reopenCount, seedCounts }: RemarkSources): Message[] {
  const results = cases.map(({ result }) => result)
  const resultsWithEvidence = results.filter(({ evidence, attachments }) => evidence.length + attachments.length > 0)
  const evidence = resultsWithEvidence.flatMap((result) => result.evidence)
  const findings = evidence.flatMap(({ findings }) => findings)
  const rehearsals = evidence.flatMap(({ rehearsal }) => rehearsal ?? [])
  const shardSeedCounts = seedCounts?.length ? seedCounts : [max(rehearsals.map(({ seedsTried }) => seedsTried))]
  const attachments = resultsWithEvidence.flatMap((result) => result.attachments)
  const passedOnRetry = cases.filter(
    ({ status, result }) => status === 'passed' && result.earlierTries?.includes('failed'),
  )
  const stubCount = new Set(rehearsals.flatMap(({ stubs }) => stubs)).size
  const acceptedCount = findings.filter(({ accepted }) => accepted !== undefined).length
  const injectedCount = sum(evidence.map(({ faults }) => faults.injected))
  const realCount = sum(evidence.map(({ faults }) => faults.real))

  const remarks: Message[] = []
  function addIfPositive(count: number, createRemark: (count: number) => Message): void {
    if (count > 0) remarks.push(createRemark(count))
  }
  addIfPositive(evidence.filter(isOutdated).length, messages.outdatedEvidence)
  addIfPositive(sum(shardSeedCounts), (count) => messages.rehearsed(count, shardSeedCounts.length, stubCount))
  addIfPositive(results.filter((result) => result.carriedFrom).length, messages.carriedResults)
  addIfPositive(reopenCount, messages.reopenCount)
  addIfPositive(findings.filter(({ severity }) => severity === 'warning').length, messages.probeWarnings)
  addIfPositive(findings.filter(({ library }) => library).length, (count) =>
    messages.libraryFindings(count, acceptedCount),
  )
  addIfPositive(injectedCount + realCount, () => messages.faultCounts(injectedCount, realCount))
  addIfPositive(max(evidence.map(({ lossWindow }) => lossWindow ?? 0)), messages.lossWindow)
  addIfPositive(passedOnRetry.length, messages.passedOnRetry)
  addIfPositive(design?.contradictions ?? 0, messages.designContradictions)
  addIfPositive(attachments.filter(({ hash }) => !files.has(hash)).length, messages.missingAttachments)
  return remarks
}

/** The source of a result, followed by its other qualifiers. */
export function listCaseRemarks(evaluation: CaseEvaluation, { t }: Pick<ReportSummary, 't'>): string[] {
  const { testCase, result, status, source, exemption } = evaluation
  const { seconds, carriedFrom, earlierTries = [] } = result
  const remarks = status === 'untested' ? [] : [t(sourceNames[source])]
  const caseMark = testCase.steps.length > 0 ? describeCaseMark(evaluation) : undefined
  if (caseMark) remarks.push(t(caseMark))
  if (seconds > 0) remarks.push(t(formatDuration(seconds)))
  if (!testCase.required) remarks.push(t(messages.optional))
  if (exemption && status !== 'untested') remarks.push(`${t(messages.result)}: ${t(statusNames[status])}`)
  if (carriedFrom) {
    const build = carriedFrom.build && ` (${carriedFrom.build})`
    remarks.push(t(messages.carriedOver(build)))
  }
  if (earlierTries.length > 0) {
    const statuses = earlierTries.map((earlierStatus) => t(statusNames[earlierStatus])).join(', ')
    remarks.push(t(messages.earlierAttempts(statuses)))
  }
  return remarks
}

export function listLinkedCriteria({ testCase }: CaseEvaluation, { document, t }: CaseContext): string[] {
  if (testCase.criteria.length === 0) return []
  const linked = getPlanCriteria(document.plan).filter(({ id }) => testCase.criteria.includes(id))
  return linked.map((criterion) => t(getCriterionName(criterion)))
}

/** Describes one drill's verdict and the conditions that it ran under. */
export function describeEvidence(evidence: Evidence, { t }: Pick<ReportSummary, 't'>): string {
  const { drill, origin, servers, faults, lossWindow, rehearsal } = evidence
  const source = t(sourceNames[origin === 'rehearsal' ? origin : 'probe'])
  const sentences = [
    `${source}, ${t(drillNames[drill])}: ${t(verdictNames[getEffectiveVerdict(evidence)])}.`,
    t(messages.serverCount(servers.length)),
    t(messages.faultCounts(faults.injected, faults.real)),
  ]
  const outdatedReason = describeOutdatedEvidence(evidence)
  if (outdatedReason) sentences.push(t(outdatedReason))
  if (lossWindow) sentences.push(t(messages.lossWindow(lossWindow)))
  if (!rehearsal) return sentences.join(' ')

  const { seedsTried, failingSeeds, seed, stubs } = rehearsal
  const seeds = failingSeeds.slice(0, maxListedSeeds).join(', ') + (failingSeeds.length > maxListedSeeds ? ', …' : '')
  const seedListSuffix = seeds && ` (${seeds})`
  const failingCount = failingSeeds.length
  sentences.push(t(messages.failingSeeds(failingCount, seedsTried, seedListSuffix)))
  if (seed !== undefined) sentences.push(t(messages.displayedSeed(seed)))
  if (stubs.length > 0) sentences.push(t(messages.stubbed(stubs.join(', '))))
  sentences.push(...describeSubstitutes([rehearsal]).map((line) => `${t(line)}.`))
  return sentences.join(' ')
}

export function describeLibrary({ library, accepted, formerlyAccepted }: Finding): Message | undefined {
  if (!library) return undefined
  if (formerlyAccepted) {
    return messages.formerlyAcceptedLibraryFinding(library)
  }
  return messages.libraryFinding(library, accepted)
}

const booleanLabels = { true: messages.yes, false: messages.no }

export function formatMeasurementCells(
  evaluation: MeasurementEvaluation,
  { t }: Pick<ReportSummary, 't'>,
): [label: string, value: string, expectation: string] {
  const { id, label, unit, type } = evaluation.measurement
  const formatValue = (text: string): string => {
    const localized =
      type === 'boolean'
        ? text.replace(/\b(true|false)$/, (literal) => t(booleanLabels[literal as 'true' | 'false']))
        : text
    return localized.trim() && `${localized} ${unit}`.trim()
  }
  return [label || id, formatValue(evaluation.value) || '–', formatValue(evaluation.expectation)]
}
