import * as v from 'valibot'

export const coreCriteria = ['durability', 'idempotency', 'recovery', 'boundedRetries'] as const
export type CoreCriterion = (typeof coreCriteria)[number]

export const drillIds = [
  'isolation',
  'contention',
  'skippedRemove',
  'duplicateJob',
  'ttlLoss',
  'throttling',
  'exitDuringRetry',
  'commitThenError',
  'logHygiene',
] as const
export type DrillId = (typeof drillIds)[number]

export const valueTypes = ['number', 'text', 'boolean'] as const
export type ValueType = (typeof valueTypes)[number]

/** A valid name for a `{placeholder}` in a step or an expectation. */
export const placeholderNamePattern = /^[A-Za-z][A-Za-z0-9_]*$/

const text = v.optional(v.string(), '')
const id = v.pipe(v.string(), v.nonEmpty())
const name = v.pipe(v.string(), v.regex(placeholderNamePattern))
const createListSchema = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), () => [])

export const stepSchema = v.object({
  action: text,
  expected: text,
  /** Seconds to count down, or a variable such as `{invisibilityTimeout}`. */
  wait: text,
})

export const measurementSchema = v.object({
  id: name,
  label: text,
  type: v.optional(v.picklist(valueTypes), 'number'),
  unit: text,
  /** Such as `= 1`, `<= {maxAttempts}` or `= {updatesMade}`. If empty, the value is recorded but not checked. */
  expect: text,
  required: v.optional(v.boolean(), true),
})

export const caseSchema = v.object({
  id,
  title: v.string(),
  /** Nested sections are written as `A > B`. */
  section: text,
  preconditions: text,
  tags: createListSchema(v.string()),
  required: v.optional(v.boolean(), true),
  criteria: createListSchema(id),
  /** The reason that the case does not apply. Empty if it applies. */
  notApplicable: text,
  drill: v.optional(v.picklist(['', ...drillIds]), ''),
  steps: createListSchema(stepSchema),
  measurements: createListSchema(measurementSchema),
})

export const variableSchema = v.object({
  name,
  label: text,
  type: v.optional(v.picklist(['number', 'text']), 'text'),
  default: text,
})

/** A custom criterion, or a core criterion that is declared not applicable. */
export const criterionSchema = v.object({ id, title: text, notApplicable: text })

export const planHeadSchema = v.object({
  title: text,
  description: text,
  variables: createListSchema(variableSchema),
  criteria: createListSchema(criterionSchema),
})

export const planSchema = v.object({ ...planHeadSchema.entries, cases: v.array(caseSchema) })

export type Step = v.InferOutput<typeof stepSchema>
export type Measurement = v.InferOutput<typeof measurementSchema>
export type Case = v.InferOutput<typeof caseSchema>
export type Variable = v.InferOutput<typeof variableSchema>
export type Criterion = v.InferOutput<typeof criterionSchema>
export type PlanHead = v.InferOutput<typeof planHeadSchema>
export type Plan = v.InferOutput<typeof planSchema>

export function createCase(fields: Pick<Case, 'id' | 'title'> & Partial<Case>): Case {
  return {
    section: '',
    preconditions: '',
    tags: [],
    required: true,
    criteria: [],
    notApplicable: '',
    drill: '',
    steps: [],
    measurements: [],
    ...fields,
  }
}

export function createPlan(fields: Partial<Plan> = {}): Plan {
  return { title: '', description: '', variables: [], criteria: [], cases: [], ...fields }
}

export function isCoreCriterion(criterionId: string): criterionId is CoreCriterion {
  return (coreCriteria as readonly string[]).includes(criterionId)
}

/** The four core criteria, which every plan has, followed by the plan's custom criteria. */
export function getPlanCriteria(plan: PlanHead): Criterion[] {
  const core = coreCriteria.map(
    (coreId) =>
      plan.criteria.find((criterion) => criterion.id === coreId) ?? { id: coreId, title: '', notApplicable: '' },
  )
  return [...core, ...plan.criteria.filter((criterion) => !isCoreCriterion(criterion.id))]
}

/** Serializes the fields that define what the case checks. Its title, tags and section are excluded. */
export function getCaseDefinition(testCase: Case): string {
  return JSON.stringify([
    testCase.preconditions,
    testCase.required,
    testCase.criteria.toSorted(),
    testCase.drill,
    testCase.steps.map((step) => [step.action, step.expected, step.wait]),
    testCase.measurements.map((measurement) => [
      measurement.id,
      measurement.type,
      measurement.expect,
      measurement.required,
    ]),
  ])
}
