import * as v from 'valibot'
import { UserError } from '../common/user-error'
import { messages } from './messages'
import { caseSchema, planHeadSchema, stepSchema, type Case, type Plan } from './plan'

const caseId = v.string()
const index = v.pipe(v.number(), v.integer(), v.minValue(0))

/** An edit contains only the fields that it changes, so two windows never overwrite each other's fields. */
export const planEditSchema = v.variant('kind', [
  v.object({ kind: v.literal('setHead'), fields: v.partial(planHeadSchema) }),
  v.object({ kind: v.literal('setCase'), caseId, fields: v.partial(v.omit(caseSchema, ['id'])) }),
  v.object({ kind: v.literal('setStep'), caseId, index, fields: v.partial(stepSchema) }),
  v.object({ kind: v.literal('insertCase'), index, testCase: caseSchema }),
  v.object({ kind: v.literal('removeCase'), caseId }),
  v.object({ kind: v.literal('moveCase'), caseId, index }),
])

export type PlanEdit = v.InferOutput<typeof planEditSchema>

function requireTarget<Item>(item: Item | undefined): Item {
  if (item === undefined) throw new UserError(messages.editTargetRemoved)
  return item
}

function pickCurrentValues<Fields extends object>(target: Fields, fields: Partial<Fields>): Partial<Fields> {
  return Object.fromEntries(Object.keys(fields).map((key) => [key, target[key as keyof Fields]])) as Partial<Fields>
}

export function moveItem<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1))
}

function applyPlanEdit(plan: Plan, edit: PlanEdit): [Plan, undo: PlanEdit] {
  const withCases = (cases: Case[]): Plan => ({ ...plan, cases })
  if (edit.kind === 'setHead')
    return [
      { ...plan, ...edit.fields },
      { ...edit, fields: pickCurrentValues(plan, edit.fields) },
    ]
  if (edit.kind === 'insertCase') {
    const { id } = edit.testCase
    if (plan.cases.some((other) => other.id === id)) {
      throw new UserError(messages.duplicateCaseId(id))
    }
    return [withCases(plan.cases.toSpliced(edit.index, 0, edit.testCase)), { kind: 'removeCase', caseId: id }]
  }

  const caseIndex = plan.cases.findIndex(({ id }) => id === edit.caseId)
  const testCase = requireTarget(plan.cases[caseIndex])
  const withFields = (fields: Partial<Case>): Plan => withCases(plan.cases.with(caseIndex, { ...testCase, ...fields }))
  switch (edit.kind) {
    case 'setCase':
      return [withFields(edit.fields), { ...edit, fields: pickCurrentValues(testCase, edit.fields) }]
    case 'setStep': {
      const step = requireTarget(testCase.steps[edit.index])
      const steps = testCase.steps.with(edit.index, { ...step, ...edit.fields })
      return [withFields({ steps }), { ...edit, fields: pickCurrentValues(step, edit.fields) }]
    }
    case 'removeCase':
      return [withCases(plan.cases.toSpliced(caseIndex, 1)), { kind: 'insertCase', index: caseIndex, testCase }]
    case 'moveCase':
      return [withCases(moveItem(plan.cases, caseIndex, edit.index)), { ...edit, index: caseIndex }]
  }
}

/** Unchanged cases keep their object identity, which storage uses to detect what to write. */
export function applyPlanEdits(before: Plan, edits: readonly PlanEdit[]): { plan: Plan; undo: PlanEdit[] } {
  let plan = before
  const undo = edits.map((edit) => {
    const [after, inverse] = applyPlanEdit(plan, edit)
    plan = after
    return inverse
  })
  return { plan, undo: undo.reverse() }
}
