import type { Run, Status } from '../model/run'
import type { CaseOutcome, ResultSource } from '../verdicts/case'
import { compareRunOrder } from './builds'
import { getSourceAt, getStatusAt, type DigestedRun, type ResultDetails } from './digest'
import type { CaseOutline } from './outline'

/** One case in one run. */
export interface Observation {
  digestedRun: DigestedRun
  /** -1 for a pending case: see `isPending`. */
  caseIndex: number
  testCase: CaseOutline
  status: Status
  source: ResultSource
  details: ResultDetails | undefined
}

export const getOutcome = ({ details, status }: Observation): CaseOutcome => details?.exemption?.kind ?? status
export const isCarried = ({ details }: Observation): boolean => details?.carriedFrom !== undefined

/** The run's plan has this definition of the case, and the run has not adopted it. */
export const isPending = ({ caseIndex }: Observation): boolean => caseIndex < 0

/** When the case was taken from a newer revision than the one that its run started with. */
export function findAdoptionTime(observation: Observation): number | undefined {
  const { planUpdate, adoptedAt } = observation.digestedRun.run
  if (isPending(observation)) return planUpdate?.updatedAt
  return adoptedAt && Object.hasOwn(adoptedAt, observation.testCase.id) ? adoptedAt[observation.testCase.id] : undefined
}

/** When the run read this definition from its plan. */
export const getDefinitionTime = (observation: Observation): number =>
  findAdoptionTime(observation) ?? observation.digestedRun.run.startedAt

/** Case ids are unique within a plan. Runs that belong to no plan share their ids with others of their kind. */
export function getPlanKey({ planId, environment }: Run): string {
  return planId || environment
}

export function getCaseKey(run: Run, caseId: string): string {
  return `${getPlanKey(run)}\n${caseId}`
}

/** The run id breaks ties, so that the order is the same on every machine. */
export function compareOldestFirst({ run: a }: DigestedRun, { run: b }: DigestedRun): number {
  return compareRunOrder(a, b)
}

export function listObservations(digestedRun: DigestedRun): Observation[] {
  const { outline, digest } = digestedRun
  return outline.cases.map((testCase, caseIndex) => ({
    digestedRun,
    caseIndex,
    testCase,
    status: getStatusAt(digest, caseIndex),
    source: getSourceAt(digest, caseIndex),
    details: digest.details[caseIndex],
  }))
}

/** The run's own cases, then its pending cases as untested. */
export function getObservationsWithPending(from: DigestedRun): Observation[] {
  const pending = from.pendingCases?.map((testCase): Observation => ({
    digestedRun: from,
    caseIndex: -1,
    testCase,
    status: 'untested',
    source: 'person',
    details: undefined,
  }))
  return listObservations(from).concat(pending ?? [])
}

/** Groups the observations of `runs` by case. Each group is in the order of `runs`. */
export function groupObservationsByCase(
  runs: readonly DigestedRun[],
  getObservations = listObservations,
): Observation[][] {
  const plans = new Map<string, Map<string, Observation[]>>()
  const groups: Observation[][] = []
  for (const from of runs) {
    const cases = plans.get(getPlanKey(from.run)) ?? new Map<string, Observation[]>()
    plans.set(getPlanKey(from.run), cases)
    for (const observation of getObservations(from)) {
      const group = cases.get(observation.testCase.id)
      if (group) {
        group.push(observation)
      } else {
        const newGroup = [observation]
        cases.set(observation.testCase.id, newGroup)
        groups.push(newGroup)
      }
    }
  }
  return groups
}
