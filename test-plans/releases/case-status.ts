import { resolveVariables, type VariableValues } from '../model/placeholders'
import type { Run } from '../model/run'
import type { CaseOutcome } from '../verdicts/case'
import { isPassValidFor } from '../verdicts/variables'
import { compareBuildNumbers, type IsLaterBuild } from './builds'
import type { DigestedRun } from './digest'
import { getDefinitionTime, getOutcome, isCarried, isPending, type Observation } from './observations'

/** The reason that a recorded pass does not count. */
export type Caveat = 'passedSince' | 'failedSince' | 'blockedSince' | 'carried' | 'redefined' | 'variablesChanged'

export interface ReleaseCaseStatus {
  outcome: CaseOutcome
  /** The observation that determines `outcome`. */
  deciding: Observation
  /** The unresolved failures. */
  failures: Observation[]
  caveat?: Caveat
}

/** Only runs in Roblox define a plan's requirements. Rehearsals and imports only add results. */
export const isInRoblox = ({ environment }: Run): boolean => environment === 'studio' || environment === 'published'

const ranInRoblox = (observation: Observation): boolean => isInRoblox(observation.digestedRun.run)
const isWaived = (observation: Observation): boolean => observation.details?.exemption?.kind === 'waived'
const isFreshPass = (observation: Observation): boolean => observation.status === 'passed' && !isCarried(observation)

function clearsFailure(pass: Observation, failure: Observation, isLaterBuild: IsLaterBuild): boolean {
  return (
    isFreshPass(pass) && pass.source === failure.source && isLaterBuild(pass.digestedRun.run, failure.digestedRun.run)
  )
}

/** A waiver covers only failures that preceded it. A waiver in a rehearsal or an import covers only the same source. */
function waivesFailure(waiver: Observation, failure: Observation): boolean {
  if (waiver === failure) return isWaived(waiver)
  // An import can be ordered before a run that existed when it arrived.
  if (waiver.digestedRun.run.startedAt < failure.digestedRun.run.startedAt) return false
  return isWaived(waiver) && !isCarried(waiver) && (ranInRoblox(waiver) || waiver.source === failure.source)
}

/** An import or a rehearsal never sets the current definition, so one that follows it may hold a newer one. */
function hasCurrentDefinition(observation: Observation, current: Observation): boolean {
  if (observation.testCase.definition === current.testCase.definition) return true
  return (
    !ranInRoblox(observation) &&
    ranInRoblox(current) &&
    !isPending(current) &&
    getDefinitionTime(observation) > getDefinitionTime(current)
  )
}

const variablesByRun = new WeakMap<DigestedRun, VariableValues>()

function getVariables({ digestedRun }: Observation): VariableValues {
  if (!variablesByRun.has(digestedRun))
    variablesByRun.set(digestedRun, resolveVariables(digestedRun.outline, digestedRun.run.variables))
  return variablesByRun.get(digestedRun)!
}

/** The newest run of the case sets the current values. */
function hasCurrentVariables(pass: Observation, observations: readonly Observation[]): boolean {
  const newest =
    observations.findLast((observation) => ranInRoblox(observation) && !isPending(observation)) ??
    observations.findLast((observation) => observation.source === pass.source)
  if (!newest || newest.digestedRun === pass.digestedRun) return true
  const { testCase, source } = pass
  // An imported test does not follow the case's steps, so only its expectations depend on variables.
  const placeholders = source === 'imported' ? testCase.expectationPlaceholders : testCase.placeholders
  return isPassValidFor({ placeholders, source }, getVariables(pass), getVariables(newest))
}

/** Why `pass` does not count, or `undefined` if it does. `observations` is oldest first and includes `pass`. */
export function findPassCaveat(
  pass: Observation,
  observations: readonly Observation[],
  current: Observation,
): Caveat | undefined {
  if (!hasCurrentDefinition(pass, current)) return 'redefined'
  if (isCarried(pass)) return pass.details?.carriedFrom?.variables ? 'variablesChanged' : 'carried'
  if (observations.length === 1) return undefined
  if (!hasCurrentVariables(pass, observations)) return 'variablesChanged'
  const passIndex = observations.indexOf(pass)
  const later = observations.filter(
    ({ status, digestedRun }, index) =>
      (status === 'failed' || status === 'blocked') &&
      (index > passIndex || (compareBuildNumbers(digestedRun.run.build, pass.digestedRun.run.build) ?? 0) > 0),
  )
  // The pass that cleared a later failure may be outdated itself, and this earlier pass must not replace it.
  if (later.some((observation) => getOutcome(observation) === 'failed' && observation.source === pass.source))
    return 'failedSince'
  const reopensCase = (observation: Observation): boolean =>
    getOutcome(observation) === 'blocked' && (observation.source !== 'rehearsal' || pass.source === 'rehearsal')
  return later.some(reopensCase) ? 'blockedSince' : undefined
}

/** The status of one case in one release. `observations` is oldest first, and `current` has the current definition. */
export function evaluateReleaseCase(
  observations: readonly Observation[],
  current: Observation,
  isLaterBuild: IsLaterBuild,
): ReleaseCaseStatus {
  const failures: Observation[] = []
  let waiver: Observation | undefined
  observations.forEach((failure, index) => {
    if (failure.status !== 'failed' || getOutcome(failure) === 'notApplicable') return
    const laterObservations = observations.slice(index)
    if (laterObservations.some((pass) => clearsFailure(pass, failure, isLaterBuild))) return
    const coveringWaiver = laterObservations.findLast((observation) => waivesFailure(observation, failure))
    if (coveringWaiver) waiver = coveringWaiver
    else failures.push(failure)
  })
  const failure = failures.at(-1)
  if (failure) {
    const passedSince = observations
      .slice(observations.indexOf(failure))
      .some((observation) => observation.status === 'passed')
    return { outcome: 'failed', deciding: failure, failures, caveat: passedSince ? 'passedSince' : undefined }
  }
  if (waiver) return { outcome: 'waived', deciding: waiver, failures }

  const resolvesCase = (observation: Observation): boolean => {
    if (!observation.details?.exemption)
      return observation.status === 'passed' && !findPassCaveat(observation, observations, current)
    if (ranInRoblox(observation) !== ranInRoblox(current)) return false
    return hasCurrentDefinition(observation, current) || (isPending(current) && isWaived(observation))
  }
  const deciding =
    observations.findLast((observation) => observation.source !== 'rehearsal' && resolvesCase(observation)) ??
    observations.findLast(resolvesCase)
  if (deciding) return { outcome: getOutcome(deciding), deciding, failures }

  const attempt = observations.findLast(
    (observation) => observation.status === 'blocked' || observation.status === 'skipped',
  )
  const pass =
    observations.findLast((observation) => isFreshPass(observation) && observation.source !== 'rehearsal') ??
    observations.findLast((observation) => observation.status === 'passed')
  const caveat = pass && findPassCaveat(pass, observations, current)
  if (attempt) return { outcome: attempt.status, deciding: attempt, failures, caveat }
  const latest = observations.findLast(
    (observation) => ranInRoblox(observation) && !isPending(observation) && hasCurrentDefinition(observation, current),
  )
  return { outcome: 'untested', deciding: latest ?? current, failures, caveat }
}
