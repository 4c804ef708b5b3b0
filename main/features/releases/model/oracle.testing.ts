// An independent statement of the verdict rules. It must not import product code, or it would share its bugs.
import { isDeepStrictEqual } from 'node:util'
import type { Mark, Variables } from './commands.testing'

export interface CaseModel {
  /** Incremented by each edit of the steps. */
  version: number
  required: boolean
  notApplicable: boolean
}

export type PlanModel = Record<string, CaseModel>

export interface ResultModel {
  mark?: Mark
  attempts?: string
  /** The case holds a probe trace in which a library makes `libraryAttempts` attempts. */
  hasEvidence?: boolean
  waived?: boolean
  /** Copied by a rerun, and not tested in this run. */
  carried?: boolean
  /** The store name that a pass was tested with, if the run's details have changed since. */
  outdatedStoreName?: string
}

export interface RunModel {
  id: string
  source: 'person' | 'rehearsal' | 'imported'
  release: string
  build: string
  /** The rehearsed code. */
  code?: string
  variables: Variables
  plan: PlanModel
  results: Record<string, ResultModel>
  /** The plan draft and the command index at the time that the run was finished. */
  finished?: { draft: PlanModel; commandIndex: number }
  trashed?: boolean
}

export interface Model {
  draft: PlanModel
  /** In order of arrival. */
  runs: RunModel[]
  isFindingAccepted: boolean
}

/** Worst first. */
export const readinessOrder = ['notReady', 'incomplete', 'readyWithWaivers', 'ready']
export const libraryAttempts = 5

interface Attempt {
  run: RunModel
  status: Mark
  /** Every source that reported `status`. */
  sources: string[]
}

export function evaluateResult(model: Model, run: RunModel, caseId: string): Attempt {
  const { mark = 'untested', attempts = '', hasEvidence } = run.results[caseId] ?? {}
  const maxAttempts = Number(run.variables.maxAttempts)
  const evidenceFails = hasEvidence && libraryAttempts > maxAttempts && !model.isFindingAccepted
  const personFails = mark === 'failed' || Number(attempts) > maxAttempts
  const createAttempt = (status: Mark, isFromPerson: boolean, isFromProbe = false): Attempt => ({
    run,
    status,
    sources: [...(isFromPerson ? [run.source] : []), ...(isFromProbe ? ['probe'] : [])],
  })
  if (personFails || evidenceFails) return createAttempt('failed', personFails, evidenceFails)
  if (mark === 'blocked' || mark === 'skipped') return createAttempt(mark, true)
  if (caseId === 'attempts' && !attempts) return createAttempt('untested', true)
  return createAttempt(hasEvidence ? 'passed' : mark, mark === 'passed', hasEvidence)
}

export const isStale = ({ carried, outdatedStoreName }: ResultModel = {}): boolean =>
  Boolean(carried || outdatedStoreName)

const isNumbered = ({ build }: RunModel): boolean => /^\d+$/.test(build)

/** Whether `run` tested a later build than `other`. */
function isLaterBuild(runs: RunModel[], run: RunModel, other: RunModel): boolean {
  if (isNumbered(run) && isNumbered(other) && run.build !== other.build) return Number(run.build) > Number(other.build)
  const isDifferent = run.code !== other.code || (run.build !== '' && run.build !== other.build)
  return isDifferent && runs.indexOf(run) > runs.indexOf(other)
}

/** A release follows the plan draft until its last manual run is finished. */
function getCurrentPlan(model: Model, runs: RunModel[]): PlanModel {
  const manualRuns = runs.filter(({ source }) => source === 'person')
  if (manualRuns.some(({ finished }) => !finished)) return model.draft
  const lastFinished = manualRuns.map(({ finished }) => finished!).sort((a, b) => b.commandIndex - a.commandIndex)[0]
  return lastFinished?.draft ?? runs.findLast(({ plan }) => !plan.unit)?.plan ?? {}
}

function getUsedVariables(caseId: string, { sources }: Attempt): (keyof Variables)[] {
  if (caseId === 'save') return ['storeName']
  return caseId === 'attempts' || isDeepStrictEqual(sources, ['probe']) ? ['maxAttempts'] : []
}

function evaluateCase(model: Model, runs: RunModel[], caseId: string, current: CaseModel | undefined) {
  if (current?.notApplicable) return 'notApplicable'
  const attempts = runs
    .filter(({ results, plan }) => results[caseId] && !isStale(results[caseId]) && plan[caseId])
    .map((run) => evaluateResult(model, run, caseId))
  const passes = attempts.filter(({ status }) => status === 'passed')
  const hasWaiverSince = (index: number): boolean => runs.slice(index).some(({ results }) => results[caseId]?.waived)

  const unresolved = attempts.filter(
    (failure) =>
      failure.status === 'failed' &&
      !failure.run.plan[caseId].notApplicable &&
      !passes.some(
        (pass) =>
          pass.sources.some((source) => failure.sources.includes(source)) && isLaterBuild(runs, pass.run, failure.run),
      ),
  )
  if (unresolved.some(({ run }) => !hasWaiverSince(runs.indexOf(run)))) return 'failed'
  if (unresolved.length > 0) return 'waived'

  const newestManualRun = runs.findLast(({ source }) => source === 'person')
  const isValid = (pass: Attempt): boolean =>
    pass.run.source !== 'rehearsal' &&
    pass.run.plan[caseId].version === current?.version &&
    (pass.run.source === 'imported' ||
      getUsedVariables(caseId, pass).every((name) => pass.run.variables[name] === newestManualRun!.variables[name])) &&
    !attempts.slice(attempts.indexOf(pass)).some(({ status }) => status === 'blocked')
  if (passes.some(isValid)) return 'passed'
  return hasWaiverSince(0) ? 'waived' : 'open'
}

export const getReleaseRuns = (model: Model, release: string): RunModel[] =>
  model.runs.filter((run) => run.release === release && !run.trashed)

/** The best verdict that the rules allow, and the outcome of each case that counts. */
export function computeBestVerdict(model: Model, release: string) {
  const runs = getReleaseRuns(model, release)
  // The test `unit` comes from results files that belong to no plan.
  const plan = { ...runs.find((run) => run.plan.unit)?.plan, ...getCurrentPlan(model, runs) }
  const allCaseIds = new Set([plan, ...runs.map((run) => run.plan)].flatMap(Object.keys))
  const outcomes = Object.fromEntries(
    [...allCaseIds]
      .map((caseId) => [caseId, evaluateCase(model, runs, caseId, plan[caseId])])
      .filter(([caseId, outcome]) => plan[caseId]?.required || outcome === 'failed'),
  )
  const hasOutcome = (outcome: string): boolean => Object.values(outcomes).includes(outcome)
  // Without the plan's cases, the four criteria have no case and stay inconclusive.
  const isIncomplete = hasOutcome('open') || !hasOutcome('passed') || !plan.save
  if (hasOutcome('failed')) return { readiness: 'notReady', outcomes }
  if (isIncomplete) return { readiness: 'incomplete', outcomes }
  return { readiness: hasOutcome('waived') ? 'readyWithWaivers' : 'ready', outcomes }
}

/** Whether the rules allow only one verdict. Otherwise the product may be stricter than `computeBestVerdict`. */
export function isUnambiguous(model: Model, release: string): boolean {
  const runs = getReleaseRuns(model, release)
  const isAscending = runs.every(
    (run, index) => isNumbered(run) && Number(run.build) >= Number(runs[index - 1]?.build ?? 0),
  )
  const hasOnePlan = runs
    .flatMap(({ plan, finished }) => [plan, finished?.draft ?? plan])
    .every((plan) => plan.unit || isDeepStrictEqual(plan, getCurrentPlan(model, runs)))
  const hasMixedSources = runs.some(({ results: { library } }) => library?.hasEvidence && library.mark)
  // A carried measurement or trace that misses the rerun's new bound may count as a failure or as outdated.
  const hasCarriedFailure = runs.some((run) =>
    Object.entries(run.results).some(
      ([caseId, { carried }]) => carried && evaluateResult(model, run, caseId).status === 'failed',
    ),
  )
  // An acceptance need not clear a failure in a run that was finished before it.
  const hasLockedFinding =
    model.isFindingAccepted && runs.some(({ finished, results }) => finished && results.library?.hasEvidence)
  return isAscending && hasOnePlan && !hasMixedSources && !hasCarriedFailure && !hasLockedFinding
}
