import { diffArrays } from 'diff'
import { defineMessage, type Message } from '../common/language'
import { messages } from './messages'
import type { Case, Plan, PlanHead } from './plan'

export interface FieldDifference {
  label: Message
  before: string
  after: string
}

export interface PlanDifference {
  /** Absent for a difference in the plan's own fields. */
  caseId?: string
  title: string
  kind: 'added' | 'removed' | 'changed' | 'moved'
  fields: FieldDifference[]
}

type LabeledField = [label: Message, text: string]

const createNamedLabel = (kind: Message, name: string): Message =>
  defineMessage(`${kind.en} ${name}`, `${kind.ko} ${name}`)
const joinParts = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' · ')
/** Bounds the cost of the diff. Above this count, no moves are reported. */
const maxMoves = 500

function getHeadFields(plan: PlanHead): LabeledField[] {
  return [
    [messages.titleField, plan.title],
    [messages.descriptionField, plan.description],
    ...plan.variables.map((variable): LabeledField => [
      createNamedLabel(messages.variableField, variable.name),
      joinParts(variable.label, variable.type, variable.default),
    ]),
    ...plan.criteria.map((criterion): LabeledField => [
      createNamedLabel(messages.criterionField, criterion.id),
      joinParts(criterion.title, criterion.notApplicable),
    ]),
  ]
}

function getCaseFields(testCase: Case): LabeledField[] {
  return [
    [messages.titleField, testCase.title],
    [messages.sectionField, testCase.section],
    [messages.tagsField, testCase.tags.join(', ')],
    [messages.optionalField, testCase.required ? '' : '✓'],
    [messages.criteriaField, testCase.criteria.join(', ')],
    [messages.notApplicableField, testCase.notApplicable],
    [messages.drillField, testCase.drill],
    [messages.preconditionsField, testCase.preconditions],
    ...testCase.steps.flatMap(({ action, expected, wait }, index): LabeledField[] => [
      [messages.stepField(index + 1), action],
      [messages.stepExpectedField(index + 1), expected],
      [messages.stepWaitField(index + 1), wait],
    ]),
    ...testCase.measurements.map((measurement): LabeledField => [
      createNamedLabel(messages.measurementField, measurement.id),
      joinParts(
        measurement.label,
        measurement.type,
        measurement.unit,
        measurement.expect,
        measurement.required && 'required',
      ),
    ]),
  ]
}

function diffFields(before: LabeledField[], after: LabeledField[]): FieldDifference[] {
  const fields = new Map(after.map(([label, text]) => [label.en, { label, before: '', after: text }]))
  for (const [label, text] of before)
    fields.set(label.en, { label, before: text, after: fields.get(label.en)?.after ?? '' })
  return [...fields.values()].filter((field) => field.before !== field.after)
}

const indexCasesById = ({ cases }: Plan): Map<string, Case> => new Map(cases.map((testCase) => [testCase.id, testCase]))

/** Cases match by id, so a rename is a change and not a removal and an addition. */
export function diffPlans(before: Plan, after: Plan): PlanDifference[] {
  const oldCases = indexCasesById(before)
  const newCases = indexCasesById(after)
  const order = diffArrays(
    [...oldCases.keys()].filter((id) => newCases.has(id)),
    [...newCases.keys()].filter((id) => oldCases.has(id)),
    { maxEditLength: 2 * maxMoves },
  )
  const movedIds = new Set(order?.flatMap(({ added, value }) => (added ? value : [])))

  const head: PlanDifference = {
    title: after.title,
    kind: 'changed',
    fields: diffFields(getHeadFields(before), getHeadFields(after)),
  }
  const addedOrChanged = after.cases.map((testCase): PlanDifference => {
    const oldCase = oldCases.get(testCase.id)
    const fields = diffFields(oldCase ? getCaseFields(oldCase) : [], getCaseFields(testCase))
    const kind = fields.length === 0 && movedIds.has(testCase.id) ? 'moved' : 'changed'
    return { caseId: testCase.id, title: testCase.title, kind: oldCase ? kind : 'added', fields }
  })
  const removed = before.cases
    .filter(({ id }) => !newCases.has(id))
    .map((oldCase): PlanDifference => ({
      caseId: oldCase.id,
      title: oldCase.title,
      kind: 'removed',
      fields: diffFields(getCaseFields(oldCase), []),
    }))
  return [head, ...addedOrChanged, ...removed].filter(({ kind, fields }) => kind !== 'changed' || fields.length > 0)
}
