// Re-evaluates stored evidence under the current `rulesVersion` and acceptances.
import { isOutdated, rulesVersion, type CheckVerdict, type Evidence, type Finding } from '../model/evidence'
import { coreCriteria } from '../model/plan'
import type { CaseResult } from '../model/run'
import type { Acceptance } from './check-drill'
import { pickStrongestVerdict } from './combine'

/** Runs the checkers on the trace of `evidence`. Resolves to `undefined` if the trace is missing or unreadable. */
export type TraceChecker = (evidence: Evidence, accepted: readonly Acceptance[]) => Promise<Evidence | undefined>

type FindingKey = Pick<Finding, 'rule' | 'library'>

export const matchesAcceptance = (a: FindingKey, b: FindingKey): boolean => a.rule === b.rule && a.library === b.library

const wasEverAccepted = ({ accepted, formerlyAccepted }: Finding): boolean => Boolean(accepted ?? formerlyAccepted)

/** The acceptances that the evidence in `results` was evaluated under, one per rule and library. */
export function getRecordedAcceptances(results: readonly CaseResult[]): Acceptance[] {
  const acceptances = new Map<string, Acceptance>()
  for (const { evidence } of results) {
    for (const { rule, library, accepted: reason } of evidence.flatMap(({ findings }) => findings)) {
      if (library && reason) acceptances.set(`${rule} ${library}`, { rule, library, reason })
    }
  }
  return [...acceptances.values()]
}

/** Omits acceptances of findings that counted when the run was finished, so that its failures stay failures. */
export function filterAcceptancesForFinishedRun(accepted: readonly Acceptance[], { findings }: Evidence): Acceptance[] {
  const counted = findings.filter((finding) => !wasEverAccepted(finding))
  return accepted.filter((acceptance) => !counted.some((finding) => matchesAcceptance(finding, acceptance)))
}

/** Sets `formerlyAccepted` on the findings of `current` that have lost an acceptance they had in `previous`. */
export function markFormerAcceptances(current: Evidence, previous: Evidence): Evidence {
  const acceptedBefore = previous.findings.filter(wasEverAccepted)
  const findings = current.findings.map((finding): Finding => {
    const isFormer =
      !finding.accepted && acceptedBefore.some((previousFinding) => matchesAcceptance(previousFinding, finding))
    return isFormer ? { ...finding, formerlyAccepted: true } : finding
  })
  return { ...current, findings }
}

function findReason(accepted: readonly Acceptance[], finding: Finding): string | undefined {
  return accepted.find((acceptance) => matchesAcceptance(acceptance, finding))?.reason
}

function getChangedFindings({ findings }: Evidence, accepted: readonly Acceptance[]): Finding[] {
  return findings.filter((finding) => Boolean(finding.accepted) !== Boolean(findReason(accepted, finding)))
}

function computeVerdictWithoutTrace(findings: readonly Finding[]): CheckVerdict {
  return pickStrongestVerdict(
    findings.map(({ severity, accepted }) => (severity === 'fail' && !accepted ? 'fail' : undefined)),
  )
}

/** Without a trace, the stored findings can prove a failure but never a pass. */
function applyAcceptances(evidence: Evidence, accepted: readonly Acceptance[]): Evidence {
  const changedFindings = getChangedFindings(evidence, accepted)
  if (changedFindings.length === 0) return evidence
  const findings = evidence.findings.map((stored): Finding => {
    const { accepted: previousReason, formerlyAccepted, ...finding } = stored
    const reason = findReason(accepted, finding)
    return reason ? { ...finding, accepted: reason } : finding
  })
  if (changedFindings.every(({ severity }) => severity === 'warning')) return { ...evidence, findings }

  const criteria = { ...evidence.criteria }
  for (const id of coreCriteria) {
    if (!criteria[id] && !findings.some(({ criterion }) => criterion === id)) continue
    criteria[id] = computeVerdictWithoutTrace(findings.filter(({ criterion = id }) => criterion === id))
  }
  // These two measurements depend on the acceptances. The findings contain any failure that they would show.
  const { mostAttempts, leaks, ...measurements } = evidence.measurements
  const verdict = computeVerdictWithoutTrace(findings)
  return { ...evidence, verdict, criteria, measurements, findings, acceptanceChanged: true }
}

/** Returns `evidence` itself if it is current, or if it is outdated and nothing about it can be updated. */
export async function reevaluateEvidence(
  evidence: Evidence,
  accepted: readonly Acceptance[],
  checkTrace: TraceChecker,
): Promise<Evidence> {
  if (!isOutdated(evidence) && getChangedFindings(evidence, accepted).length === 0) return evidence
  const { id, trace, rehearsal } = evidence
  // A rehearsal aggregates all its seeds but stores one trace. Newer rules may have found what these cannot.
  const isCheckable = trace !== undefined && !rehearsal && (evidence.rulesVersion ?? 0) <= rulesVersion
  const checked = isCheckable ? await checkTrace(evidence, accepted) : undefined
  const updated = checked ? { ...checked, id, trace } : applyAcceptances(evidence, accepted)
  return updated === evidence ? evidence : markFormerAcceptances(updated, evidence)
}
