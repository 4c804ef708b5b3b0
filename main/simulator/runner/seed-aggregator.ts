import { testedCriteria } from '../../../test-plans/checkers/properties/exercise'
import type { CheckVerdict, Evidence, Finding } from '../../../test-plans/model/evidence'
import { createUncaughtErrorFinding, markFindingSeed } from './findings'
import { collectFailures } from './shrink'
import type { DrillSummary } from './tasks'

/** In ascending precedence. A pass overrides `notExercised`, but not any other inconclusive result. */
const seedStatuses = ['notApplicable', 'notExercised', 'pass', 'inconclusive', 'fail'] as const
type SeedStatus = (typeof seedStatuses)[number]

const getPrecedence = (status: SeedStatus): number => seedStatuses.indexOf(status)
const mergeStatuses = (a: SeedStatus, b: SeedStatus): SeedStatus => (getPrecedence(b) > getPrecedence(a) ? b : a)
const toVerdict = (status: SeedStatus): CheckVerdict => (status === 'notExercised' ? 'inconclusive' : status)
const getFindingKey = ({ rule, criterion, library, severity }: Finding): string =>
  `${rule} ${criterion} ${library} ${severity}`

type SeedResult = Pick<DrillSummary, 'evidence' | 'uncaught' | 'stored'>

/** A matchmaking request may correctly stay pending after its partner has left. No other job may stay pending. */
function isHarmless({ rule }: Finding, { stored, uncaught }: SeedResult): boolean {
  return rule === 'not-exercised' || (rule === 'still-pending' && !stored && !uncaught)
}

function listFindings({ evidence, uncaught }: SeedResult): Finding[] {
  return uncaught ? [...evidence.findings, createUncaughtErrorFinding(uncaught)] : evidence.findings
}

/** Scores highest the evidence that fails every criterion that its drill tests, and few others. */
function scoreEvidence(evidence: Evidence): number {
  const failures = collectFailures(evidence)
  const own = testedCriteria[evidence.drill].filter((criterion) => failures.has(criterion)).length
  return own * 10 - failures.size
}

/** Aggregates the results of one drill over all seeds. For each seed it retains at most the seed number. */
export class SeedAggregator {
  /** The seed that best demonstrates the verdict. */
  representative: { seed: number; weight: number; evidence: Evidence } | undefined
  private seedsTried = 0
  private status: SeedStatus = 'notApplicable'
  private readonly criteria = new Map<string, SeedStatus>()
  private readonly findings = new Map<string, Finding>()
  private readonly failingSeeds: number[] = []
  private readonly stubs = new Set<string>()
  private faults = 0

  add(seed: number, summary: DrillSummary): void {
    const { evidence } = summary
    const findings = listFindings(summary)
    const inconclusiveFindings = findings.filter(({ severity }) => severity === 'inconclusive')
    const harmless = inconclusiveFindings.every((finding) => isHarmless(finding, summary))
    const toStatus = (verdict: CheckVerdict): SeedStatus =>
      verdict === 'inconclusive' && harmless ? 'notExercised' : verdict

    this.seedsTried++
    this.faults += evidence.faults.injected + evidence.faults.real
    this.status = mergeStatuses(this.status, toStatus(evidence.verdict))
    for (const [id, verdict] of Object.entries(evidence.criteria)) {
      this.criteria.set(id, mergeStatuses(this.criteria.get(id) ?? 'notApplicable', toStatus(verdict)))
    }
    for (const stub of summary.stubs) this.stubs.add(stub)
    for (const finding of findings) {
      const key = getFindingKey(finding)
      if (!isHarmless(finding, summary) && !this.findings.has(key))
        this.findings.set(key, markFindingSeed(finding, seed))
    }
    if (evidence.verdict === 'fail') this.failingSeeds.push(seed)
    const weight = getPrecedence(toStatus(evidence.verdict)) * 100 + scoreEvidence(evidence)
    if (weight > (this.representative?.weight ?? -Infinity)) this.representative = { seed, weight, evidence }
  }

  /** `replay` is the result of the representative seed. `abortReason` is set if the rehearsal stopped early. */
  createEvidence(replay: SeedResult, abortReason: Finding | undefined): Evidence {
    const finalizeVerdict = (status: SeedStatus): CheckVerdict =>
      toVerdict(abortReason ? mergeStatuses(status, 'inconclusive') : status)
    const criteria = [...this.criteria].map(([id, status]) => [id, finalizeVerdict(status)] as const)
    const verdict = finalizeVerdict(this.status)
    const own = listFindings(replay).filter((finding) => verdict === 'inconclusive' || !isHarmless(finding, replay))
    const reportedKeys = new Set(own.map(getFindingKey))
    const others = [...this.findings].filter(([key]) => !reportedKeys.has(key)).map(([, finding]) => finding)
    const { seedsTried, failingSeeds } = this
    return {
      ...replay.evidence,
      verdict,
      criteria: Object.fromEntries(criteria),
      findings: [...(abortReason ? [abortReason] : []), ...own, ...others],
      // Nothing in a simulation is a real fault.
      faults: { injected: this.faults, real: 0 },
      rehearsal: { seedsTried, failingSeeds, seed: this.representative?.seed, stubs: [...this.stubs].sort() },
    }
  }
}
