import { toJsonSchema } from '@valibot/to-json-schema'
import Ajv from 'ajv'
import * as fc from 'fast-check'
import { format } from 'prettier'
import { expect, test } from 'vitest'
import { anyText, createPlanArbitrary } from '../arbitraries.testing'
import { planFileSchema, serializePlan } from './plan-file'

// An editor's validator reads `wait: 30` as a number, which the plan reader converts to a string.
const allowAnyScalar = (_, value) =>
  value?.type === 'string' && !value.enum && !value.pattern
    ? { ...value, type: ['string', 'number', 'boolean'] }
    : value
const schema = JSON.parse(JSON.stringify({ title: 'Storeproof plan', ...toJsonSchema(planFileSchema) }, allowAnyScalar))
const isValid = new Ajv({ allowUnionTypes: true }).compile(schema)

test('docs/plan.schema.json is generated from the reader’s schema (update it with vitest -u)', async () => {
  const json = await format(JSON.stringify(schema), { parser: 'json', printWidth: 120 })
  await expect(json).toMatchFileSnapshot('../../../docs/plan.schema.json')
})

test('accepts every serialized plan, and rejects a misspelled key', async () => {
  await fc.assert(fc.property(createPlanArbitrary(anyText), (plan) => isValid(serializePlan(plan))))
  expect(isValid({ cases: [{ id: 1, title: 'A', steps: [{ action: 'x', wait: 30 }] }] })).toBe(true)
  expect(isValid({ cases: [{ id: 'a', title: 'A', step: [] }] })).toBe(false)
})
