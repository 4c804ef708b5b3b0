// The text output of `storeproof rehearse`: each drill's verdict, each failure's smallest witness, then the criteria.
import type { Finding } from '../../test-plans/model/evidence'
import { coreCriterionNames, drillNames } from '../../test-plans/model/messages'
import { coreCriteria, isCoreCriterion } from '../../test-plans/model/plan'
import { describeSubstitutes } from '../../test-plans/model/substitute-messages'
import type { BootSummary } from '../simulator/runner/boot-report'
import type { DrillResult, Rehearsal } from '../simulator/runner/rehearse'
import { describeSeedFailures } from '../simulator/runner/rehearsed-run'
import { formatCriteriaLines, formatFindingLines, formatVerdictLine } from './findings'
import { messages } from './messages'
import { t, toSingleLine } from './terminal'

interface DrillFinding {
  finding: Finding
  result: DrillResult
}

const severities = ['fail', 'inconclusive', 'warning']

/** Downgrades an accepted finding to a warning, and appends the `--accept` option to the fix of a library's failure. */
function toDisplayedFinding(finding: Finding): Finding {
  const { accepted, library, rule, severity, fix } = finding
  if (accepted) return { ...finding, severity: 'warning', fix: messages.findingAccepted(accepted) }
  if (!library || severity !== 'fail') return finding
  const option = `--accept "${library}/${rule}=`
  return { ...finding, fix: messages.fixWithAcceptOption(fix, option) }
}

/** Sort key: the number of jobs and faults, then the witness length. A finding with no witness sorts last. */
function getWitnessSize({ finding, result }: DrillFinding): number {
  const { jobs = 0, faults = 0 } = result.representativeTrial?.after ?? {}
  return finding.witness.length === 0 ? Number.MAX_VALUE : (jobs + faults) * 100 + finding.witness.length
}

/** Sort key: severity, with failures first, then the order of `coreCriteria`. */
function getSortRank({ finding }: DrillFinding): number {
  const criterion = coreCriteria.findIndex((id) => id === finding.criterion)
  return severities.indexOf(finding.severity) * 10 + (criterion < 0 ? 9 : criterion)
}

/** Many drills detect the same bug, so this keeps one finding per rule, criterion and library: the smallest witness. */
function selectRepresentativeFindings(drills: DrillResult[]): DrillFinding[] {
  const entries = drills.flatMap((result) =>
    result.evidence.findings.map((finding) => ({ finding: toDisplayedFinding(finding), result })),
  )
  entries.sort((a, b) => getSortRank(a) - getSortRank(b) || getWitnessSize(a) - getWitnessSize(b))
  const entryByRule = new Map<string, DrillFinding>()
  for (const entry of entries) {
    const { rule, criterion, library } = entry.finding
    const key = `${rule} ${criterion} ${library}`
    if (!entryByRule.has(key)) entryByRule.set(key, entry)
  }
  return [...entryByRule.values()].sort(
    (a, b) => getSortRank(a) - getSortRank(b) || formatHeading(a).localeCompare(formatHeading(b)),
  )
}

function formatHeading({ finding: { criterion = '' }, result }: DrillFinding): string {
  const drill = t(drillNames[result.evidence.drill])
  return isCoreCriterion(criterion) ? `${t(coreCriterionNames[criterion])} · ${drill}` : drill
}

function formatDrillLine({ evidence }: DrillResult): string {
  const { seedsTried, failingSeeds } = evidence.rehearsal!
  const failureSuffix = t(messages.failedSeedCount(failingSeeds.length, seedsTried))
  return (
    formatVerdictLine(evidence.verdict, t(drillNames[evidence.drill])) + (failingSeeds.length > 0 ? failureSuffix : '')
  )
}

export function formatBootSummary({ headline, sections, conclusion }: BootSummary): string[] {
  return [
    t(headline),
    ...sections.flatMap(({ title, items }) => ['', t(title), ...items.map((item) => `  ${toSingleLine(t(item))}`)]),
    '',
    `? ${t(conclusion)}`,
  ]
}

export function formatRehearsalSummary(
  rehearsal: Rehearsal,
  serverCount: number,
  formatReplay: (seed: number) => string,
): string[] {
  const { drills, seedsTried, abortReason } = rehearsal
  const faultCount = drills.reduce((sum, { evidence }) => sum + evidence.faults.injected, 0)
  const stubs = toSingleLine([...new Set(drills.flatMap(({ evidence }) => evidence.rehearsal!.stubs))].join(', '))

  /** Only the first failure under a heading includes its witness. */
  function formatParagraph(entry: DrillFinding, index: number, entries: DrillFinding[]): string[] {
    const { finding, result } = entry
    const title = finding.rule === abortReason?.rule ? t(messages.rehearsalAborted) : formatHeading(entry)
    const linesWithoutWitness = formatFindingLines({ ...finding, witness: [] })
    const previous = entries[index - 1]
    if (previous && getSortRank(previous) === getSortRank(entry) && formatHeading(previous) === title) {
      return linesWithoutWitness
    }
    const seedFailures = finding.severity === 'fail' && finding.witness.length > 0 && describeSeedFailures(result)
    if (!seedFailures) return ['', title, ...linesWithoutWitness]
    const command = `${formatReplay(result.evidence.rehearsal!.seed!)} --drill ${result.evidence.drill}`
    return [
      '',
      title,
      ...formatFindingLines(finding),
      `    ${t(seedFailures)}`,
      `    ${t(messages.replayLabel)}: ${command}`,
    ]
  }

  return [
    t(messages.rehearsalHeading(seedsTried, serverCount, faultCount)),
    ...(stubs ? [t(messages.stubbedServices(stubs))] : []),
    // `projectWarnings` already covers the missing paths.
    ...describeSubstitutes(drills.map(({ evidence }) => ({ ...evidence.rehearsal!, missingPaths: [] }))).map((line) =>
      toSingleLine(t(line)),
    ),
    ...rehearsal.projectWarnings.map((warning) => toSingleLine(t(warning))),
    ...(abortReason ? [] : ['', ...drills.map(formatDrillLine)]),
    ...selectRepresentativeFindings(drills).flatMap(formatParagraph),
    '',
    ...formatCriteriaLines(rehearsal.criteria),
  ]
}
