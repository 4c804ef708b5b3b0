import type { Game } from '../model/game'
import { readNumber } from '../model/parse-values'
import { resolveVariables } from '../model/placeholders'
import { getPlanCriteria, type Criterion } from '../model/plan'
import type { Run, RunDocument } from '../model/run'
import type { CaseOutcome, ResultSource } from '../verdicts/case'
import type { Readiness } from '../verdicts/criteria'
import { evaluateRun } from '../verdicts/run'
import type { CriterionVerdict } from '../verdicts/vote-counts'
import { computeDigest, parseMeasuredValues, type DigestedRun, type MeasuredValue } from './digest'
import { getDocumentVerdict, type ReleaseContext } from './document-verdict'
import { getOutcome, isCarried, listObservations, type Observation } from './observations'
import { createOutline } from './outline'
import type { ReleaseStatus } from './release-status'
import { createSuiteErrorMatcher } from './suite-errors'

/** Worst first. `nowPassing` had no result before, so it is neither fixed nor still passing. */
export const changeKinds = [
  'regressed',
  'stillFailing',
  'notRun',
  'fixed',
  'added',
  'removed',
  'nowPassing',
  'stillPassing',
] as const
export type ChangeKind = (typeof changeKinds)[number]

export interface CaseSide {
  outcome: CaseOutcome
  source: ResultSource
  carried?: true
}

export interface ValueChange {
  label: string
  unit?: string
  /** Empty where there was no value. */
  before: string
  after: string
}

export interface CaseChange {
  id: string
  title: string
  kind: ChangeKind
  before?: CaseSide
  after?: CaseSide
  definitionChanged?: boolean
  /** The case passed before, and has no result now because its suite failed or was interrupted. */
  suiteError?: true
  measurements?: ValueChange[]
}

export interface ComparedRun {
  game: string
  plan: string
  sample: boolean
  run: Run
  readiness: Readiness
}

export interface CriterionChange {
  criterion: Criterion
  before?: CriterionVerdict
  after?: CriterionVerdict
}

export interface Comparison {
  before: ComparedRun
  after: ComparedRun
  criteria: CriterionChange[]
  variables: ValueChange[]
  /** In the order of `changeKinds`. */
  cases: CaseChange[]
  counts: Record<ChangeKind, number>
  addedFailures: number
  /** A non-exempt case newly fails, a suite error removed a pass, or a criterion that passed now fails. */
  hasRegression: boolean
}

export interface ComparisonInput extends DigestedRun {
  game: Game
  /** Limited by the run's release, unlike `digest.readiness`. */
  readiness: Readiness
}

function classifyChange(before: Observation, after: Observation): ChangeKind {
  if (after.status === 'failed') return before.status === 'failed' ? 'stillFailing' : 'regressed'
  if (after.status !== 'passed' || isCarried(after)) return 'notRun'
  if (before.status === 'failed') return 'fixed'
  return before.status === 'passed' ? 'stillPassing' : 'nowPassing'
}

function toCaseSide(observation: Observation): CaseSide {
  return { outcome: getOutcome(observation), source: observation.source, carried: isCarried(observation) || undefined }
}

function diffVariables(before: DigestedRun, after: DigestedRun): Map<string, ValueChange> {
  const earlier = resolveVariables(before.outline, before.run.variables)
  const later = resolveVariables(after.outline, after.run.variables)
  const changes = new Map<string, ValueChange>()
  for (const { name, label, type } of after.outline.variables) {
    const oldValue = earlier.get(name) ?? ''
    const newValue = later.get(name) ?? ''
    const isSameNumber =
      type === 'number' && readNumber(oldValue) !== undefined && readNumber(oldValue) === readNumber(newValue)
    if (oldValue !== newValue && !isSameNumber)
      changes.set(name, { label: label || name, before: oldValue, after: newValue })
  }
  return changes
}

function diffMeasurements(
  before: Observation,
  oldValues: MeasuredValue[],
  after: Observation,
  newValues: MeasuredValue[],
): ValueChange[] {
  const changes: ValueChange[] = []
  after.testCase.measurements.forEach(({ id, label, unit }, index) => {
    const earlier = oldValues[before.testCase.measurements.findIndex((measurement) => measurement.id === id)] ?? ''
    const later = newValues[index] ?? ''
    if (earlier !== later) changes.push({ label, unit, before: String(earlier), after: String(later) })
  })
  return changes
}

function diffCases(older: DigestedRun, newer: DigestedRun, variables: Map<string, ValueChange>): CaseChange[] {
  const oldValues = parseMeasuredValues(older.digest)
  const newValues = parseMeasuredValues(newer.digest)
  const unmatched = new Map(listObservations(older).map((observation) => [observation.testCase.id, observation]))
  const observations = listObservations(newer)
  const isInFailedSuite = createSuiteErrorMatcher(observations)
  const isLostPass = (before: Observation): boolean =>
    getOutcome(before) === 'passed' && isInFailedSuite(before.testCase.id)
  const changes = observations.map((after): CaseChange => {
    const { id, title, definition, placeholders } = after.testCase
    const before = unmatched.get(id)
    if (!before) return { id, title, kind: 'added', after: toCaseSide(after) }
    unmatched.delete(id)
    const change: CaseChange = {
      id,
      title,
      kind: classifyChange(before, after),
      before: toCaseSide(before),
      after: toCaseSide(after),
    }
    if (definition !== before.testCase.definition || placeholders.some((name) => variables.has(name))) {
      change.definitionChanged = true
    }
    const measurements = diffMeasurements(
      before,
      oldValues[before.caseIndex] ?? [],
      after,
      newValues[after.caseIndex] ?? [],
    )
    if (measurements.length > 0 && change.kind !== 'notRun') change.measurements = measurements
    return getOutcome(after) === 'untested' && isLostPass(before)
      ? { ...change, kind: 'regressed', suiteError: true }
      : change
  })
  for (const [id, observation] of unmatched) {
    const change: CaseChange = {
      id,
      title: observation.testCase.title,
      kind: 'removed',
      before: toCaseSide(observation),
    }
    changes.push(isLostPass(observation) ? { ...change, kind: 'regressed', suiteError: true } : change)
  }
  return changes
}

function diffCriteria(runs: Record<'before' | 'after', DigestedRun>): CriterionChange[] {
  const changes = new Map<string, CriterionChange>()
  for (const side of ['before', 'after'] as const) {
    const { outline, digest } = runs[side]
    getPlanCriteria(outline).forEach((criterion, index) => {
      changes.set(criterion.id, { ...changes.get(criterion.id), criterion, [side]: digest.verdicts[index] })
    })
  }
  return [...changes.values()]
}

function toComparedRun({ game, outline, run, readiness }: ComparisonInput): ComparedRun {
  return { game: game.name, plan: outline.title, sample: game.sample ?? false, run, readiness }
}

/** Cases are matched by id, so a rename or a move is not a change. */
export function compareDigested(before: ComparisonInput, after: ComparisonInput): Comparison {
  const variables = diffVariables(before, after)
  const changes = diffCases(before, after, variables)
  const getFailureRank = ({ before, after }: CaseChange): number => Number((after ?? before)?.outcome === 'failed')
  const groups = changeKinds.map(
    (kind) =>
      [
        kind,
        changes.filter((change) => change.kind === kind).sort((a, b) => getFailureRank(b) - getFailureRank(a)),
      ] as const,
  )
  const criteria = diffCriteria({ before, after })
  const addedFailures = changes.filter((change) => change.kind === 'added' && getFailureRank(change)).length
  return {
    before: toComparedRun(before),
    after: toComparedRun(after),
    criteria,
    variables: [...variables.values()],
    cases: groups.flatMap(([, cases]) => cases),
    counts: Object.fromEntries(groups.map(([kind, cases]) => [kind, cases.length])) as Comparison['counts'],
    addedFailures,
    hasRegression:
      addedFailures > 0 ||
      changes.some(
        (change) => change.suiteError || (change.kind === 'regressed' && change.after?.outcome === 'failed'),
      ) ||
      criteria.some((change) => change.before === 'pass' && change.after === 'fail'),
  }
}

/** `releaseStatuses` are those of the stored releases, and are absent for runs that were read from files. */
export function compareRuns(
  before: RunDocument,
  after: RunDocument,
  releaseStatuses: Partial<Record<'before' | 'after', ReleaseStatus>> = {},
): Comparison {
  const toComparable = (document: RunDocument, context: ReleaseContext): ComparisonInput => {
    const { game, run, plan } = document
    const evaluation = evaluateRun(document)
    const { readiness } = getDocumentVerdict(document, evaluation, context)
    return { game, run, outline: createOutline(plan), digest: computeDigest(plan, evaluation.cases), readiness }
  }
  return compareDigested(
    toComparable(before, { releaseStatus: releaseStatuses.before, otherDocument: after }),
    toComparable(after, { releaseStatus: releaseStatuses.after, otherDocument: before }),
  )
}
