import * as v from 'valibot'
import { UserError } from '../../common/user-error'
import { findFirstDuplicate } from '../../model/ids'
import { readBoolean } from '../../model/parse-values'
import {
  caseSchema,
  criterionSchema,
  getPlanCriteria,
  measurementSchema,
  planSchema,
  stepSchema,
  variableSchema,
  type Plan,
} from '../../model/plan'
import { findRangeError, isNegativeWait } from '../../model/variable-constraints'
import { checkCount, checkNesting, createLineError } from '../limits'
import { parseWithSchema, quoteValue, type LineFinder, type ValuePath } from '../validate'
import { messages } from './messages'

const createStrictListSchema = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.optional(v.array(v.strictObject(entries)), () => [])

/** The model's plan schema, but rejecting unknown keys: a misspelled `expect` would otherwise drop a check silently. */
export const planFileSchema = v.strictObject({
  $schema: v.optional(v.string()),
  ...planSchema.entries,
  variables: createStrictListSchema(variableSchema.entries),
  criteria: createStrictListSchema(criterionSchema.entries),
  cases: v.array(
    v.strictObject({
      ...caseSchema.entries,
      steps: createStrictListSchema(stepSchema.entries),
      measurements: createStrictListSchema(measurementSchema.entries),
    }),
  ),
})

/**
 * Converts every scalar except `required` to a string, and null to undefined, to accept `wait: 30` and an empty
 * `section:`.
 */
function coerceScalars(value: unknown, key: string, depth: number): unknown {
  checkNesting(depth)
  if (value === null || value === undefined) return undefined
  if (Array.isArray(value)) return value.map((item) => coerceScalars(item, '', depth + 1))
  if (typeof value !== 'object') return (key === 'required' ? readBoolean(String(value)) : undefined) ?? String(value)
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, coerceScalars(item, name, depth + 1)]))
}

/** Rejects duplicate ids, because results are stored by id, and references to undeclared criteria. */
function checkPlan(plan: Plan, findLine?: LineFinder): void {
  function checkUnique<Key extends string>(items: Record<Key, string>[], key: Key, path: ValuePath): void {
    const index = findFirstDuplicate(items.map((item) => item[key]))
    const duplicate = items[index]?.[key]
    if (duplicate === undefined) return
    const listName = String(path.at(-1))
    throw createLineError(
      findLine?.([...path, index, key]),
      messages.duplicateValue(listName, key, quoteValue(duplicate)),
    )
  }

  checkCount('cases', plan.cases.length)
  checkUnique(plan.cases, 'id', ['cases'])
  checkUnique(plan.variables, 'name', ['variables'])
  checkUnique(plan.criteria, 'id', ['criteria'])
  const knownIds = new Set(getPlanCriteria(plan).map(({ id }) => id))
  plan.cases.forEach(({ measurements, criteria }, index) => {
    checkUnique(measurements, 'id', ['cases', index, 'measurements'])
    const unknownId = criteria.find((id) => !knownIds.has(id))
    if (unknownId === undefined) return
    const choices = [...knownIds].join(', ')
    throw createLineError(
      findLine?.(['cases', index, 'criteria', criteria.indexOf(unknownId)]),
      messages.unknownCriterion(quoteValue(unknownId), choices),
    )
  })
}

/** Rejects out-of-range variable defaults and negative waits. */
function checkRanges({ variables, cases }: Plan, findLine?: LineFinder): void {
  for (const [index, variable] of variables.entries()) {
    const error = findRangeError(variable, variable.default)
    if (error) throw createLineError(findLine?.(['variables', index, 'default']), error)
  }
  for (const [caseIndex, { steps }] of cases.entries()) {
    const stepIndex = steps.findIndex(({ wait }) => isNegativeWait(wait))
    if (stepIndex < 0) continue
    throw createLineError(findLine?.(['cases', caseIndex, 'steps', stepIndex, 'wait']), messages.negativeWait)
  }
}

/** `value` is a parsed plan file. */
export function deserializePlan(value: unknown, findLine?: LineFinder): Plan {
  if ('designSheet' in Object(value)) {
    throw new UserError(messages.unexpectedDesignSheet)
  }
  const { $schema, ...plan } = parseWithSchema(planFileSchema, coerceScalars(value, '', 0), findLine)
  checkPlan(plan, findLine)
  checkRanges(plan, findLine)
  return plan
}

/** Emits keys in schema order, regardless of their order in `value`, so that two exports diff cleanly. */
function omitDefaults(entries: v.ObjectEntries, value: object): Record<string, unknown> {
  const result: Record<string, unknown> = {}
  for (const [key, schema] of Object.entries(entries)) {
    const item: unknown = Reflect.get(value, key)
    const defaultValue: unknown = v.getDefault(schema)
    const isDefault = Array.isArray(item) ? item.length === 0 && defaultValue !== undefined : item === defaultValue
    if (!isDefault) result[key] = item
  }
  return result
}

/** Returns the content of a plan file: `plan` without its default values. */
export function serializePlan(plan: Plan): Record<string, unknown> {
  return omitDefaults(planSchema.entries, {
    ...plan,
    variables: plan.variables.map((variable) => omitDefaults(variableSchema.entries, variable)),
    criteria: plan.criteria.map((criterion) => omitDefaults(criterionSchema.entries, criterion)),
    cases: plan.cases.map((testCase) =>
      omitDefaults(caseSchema.entries, {
        ...testCase,
        steps: testCase.steps.map((step) => omitDefaults(stepSchema.entries, step)),
        measurements: testCase.measurements.map((measurement) => omitDefaults(measurementSchema.entries, measurement)),
      }),
    ),
  })
}
