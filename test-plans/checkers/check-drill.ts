import type { DrillSettings } from '../model/drill-settings'
import { rulesVersion, type CheckVerdict, type Evidence, type Finding } from '../model/evidence'
import { coreCriteria } from '../model/plan'
import { listServers } from '../trace/completeness'
import type { DrillTrace } from '../trace/reader'
import { isRehearsal, toTimelineEvents } from '../trace/timeline-events'
import { pickStrongestVerdict } from './combine'
import { computeMeasurements } from './measurements'
import { messages } from './messages'
import { checkDurability, checkPendingJobs } from './properties/durability'
import { checkExercised, testedCriteria } from './properties/exercise'
import { checkIdempotency } from './properties/idempotency'
import { checkIsolation } from './properties/isolation'
import { checkLogHygiene } from './properties/logs'
import type { RawFinding } from './properties/raw-finding'
import { checkRecovery, hasCache } from './properties/recovery'
import { buildRetryChains, checkRetries, type RetryChain } from './properties/retries'
import { checkGameErrors, checkSoundness } from './properties/soundness'
import { buildTraceIndex, listStoppedServers, type TraceIndex } from './trace-index'

/** A finding inside a library that the creator has accepted for the game. */
export interface Acceptance {
  rule: string
  library: string
  reason: string
}

export interface CheckOptions {
  /** How the lines arrived. Ignored for lines from a simulation, whose origin is always `rehearsal`. */
  origin: Evidence['origin']
  /** Overrides the bounds that the drill ran under. */
  bounds?: DrillSettings
  accepted?: readonly Acceptance[]
}

const cacheNotShown: RawFinding = {
  rule: 'cache-not-shown',
  severity: 'warning',
  criterion: 'recovery',
  sentence: messages.cacheNotShown,
  fix: messages.cacheNotShownFix,
  witness: [],
}

/** Finds the game's property violations. Each failure depends only on lines that are present. */
function checkProperties(traceIndex: TraceIndex, chains: readonly RetryChain[]): RawFinding[] {
  if (traceIndex.drill.kind === 'isolation') return checkIsolation(traceIndex)
  if (traceIndex.drill.kind === 'logHygiene') return checkLogHygiene(traceIndex)
  return [
    ...checkDurability(traceIndex),
    ...checkIdempotency(traceIndex),
    ...checkRecovery(traceIndex),
    ...checkRetries(traceIndex, chains),
  ]
}

/** Finds what makes a sound drill inconclusive: pending jobs, and criteria that were not exercised. */
function checkCoverage(traceIndex: TraceIndex): RawFinding[] {
  const tested = testedCriteria[traceIndex.drill.kind]
  const pending = tested.length > 0 ? checkPendingJobs(traceIndex) : []
  return [...pending.filter(({ criterion }) => !criterion || tested.includes(criterion)), ...checkExercised(traceIndex)]
}

function computeVerdict(findings: readonly Finding[], defaultVerdict: CheckVerdict): CheckVerdict {
  const severities = findings.flatMap(({ severity, accepted }) =>
    severity === 'warning' || accepted ? [] : [severity],
  )
  return pickStrongestVerdict([...severities, defaultVerdict])
}

function countFaults(traceIndex: TraceIndex): Evidence['faults'] {
  const faultyCalls = traceIndex.abnormalCalls.filter(({ error, injected }) => error ?? injected)
  const realCount = isRehearsal(traceIndex.drill) ? 0 : faultyCalls.filter(({ injected }) => !injected).length
  const stopCount = listStoppedServers(traceIndex).size
  const contentionCount = new Set(traceIndex.getEvents('met').map(({ player }) => player)).size
  const resubmissionCount = traceIndex.jobs.filter(({ submits }) => submits.length > 1).length
  return {
    injected:
      faultyCalls.length -
      realCount +
      traceIndex.getEvents('fault').length +
      stopCount +
      contentionCount +
      resubmissionCount,
    real: realCount,
  }
}

export function checkDrill(drill: DrillTrace, { origin, bounds = {}, accepted = [] }: CheckOptions): Evidence {
  const traceIndex = buildTraceIndex(drill, bounds)
  const chains = buildRetryChains(traceIndex)
  const findAcceptanceReason = (rule: string, library: string | undefined): string | undefined =>
    accepted.find(
      (acceptance) => acceptance.rule === rule && acceptance.library === library && acceptance.reason.trim(),
    )?.reason

  function toFinding({ rule, severity, sentence, fix, witness, criterion, library }: RawFinding): Finding {
    const events = [...new Set(witness.filter((event) => event !== undefined))]
    const finding: Finding = { rule, severity, sentence, fix, witness: toTimelineEvents(drill, events) }
    const reason = findAcceptanceReason(rule, library)
    if (criterion) finding.criterion = criterion
    if (library) finding.library = library
    if (reason) finding.accepted = reason
    return finding
  }

  const soundnessFindings = checkSoundness(traceIndex)
  const isApplicable = traceIndex.getEvents('notApplicable').length === 0
  const rawFindings = isApplicable
    ? [...checkProperties(traceIndex, chains), ...soundnessFindings, ...checkGameErrors(traceIndex)]
    : [...soundnessFindings]
  if (isApplicable && soundnessFindings.length === 0) rawFindings.push(...checkCoverage(traceIndex))
  if (!isApplicable && drill.kind === 'ttlLoss' && drill.begin?.stored && hasCache(traceIndex))
    rawFindings.push(cacheNotShown)
  const severities = ['fail', 'inconclusive', 'warning']
  const findings = rawFindings
    .sort((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity))
    .map(toFinding)

  const defaultVerdict = isApplicable ? 'pass' : 'notApplicable'
  const tested = testedCriteria[drill.kind]
  const criteria: Evidence['criteria'] = {}
  for (const id of coreCriteria) {
    const verdict = computeVerdict(
      findings.filter(({ criterion = id }) => criterion === id),
      defaultVerdict,
    )
    // Missing lines may contain a failure of any criterion, including one that the drill does not test.
    const mayHaveFailed = tested.length > 0 && (verdict === 'fail' || traceIndex.gaps.length > 0)
    if (tested.includes(id) || mayHaveFailed) criteria[id] = verdict
  }

  const verdict = computeVerdict(findings, defaultVerdict)
  const { lossWindow } = traceIndex.bounds
  return {
    id: drill.id,
    drill: drill.kind,
    origin: isRehearsal(drill) ? 'rehearsal' : origin,
    verdict,
    criteria,
    measurements: computeMeasurements({
      traceIndex,
      chains,
      verdict,
      isAccepted: (rule, library) => findAcceptanceReason(rule, library) !== undefined,
    }),
    findings,
    servers: listServers(drill),
    faults: countFaults(traceIndex),
    structures: traceIndex.structures,
    rulesVersion,
    ...(lossWindow ? { lossWindow } : {}),
  }
}
