import { expect, test } from 'vitest'
import { builtinPlanIds, createBuiltinPlan } from '../content/builtin-plans'
import { createMeasurement } from '../verdicts/run.testing'
import { createCase, createPlan } from './plan'
import { applyPlanEdits } from './plan-edit'
import { createVariableRenameEdits, migrateVariableValues, renameMeasurement } from './rename'

const createVariable = (name, label = name) => ({ name, label, type: 'number', default: '1' })

test.each(builtinPlanIds)('renaming each variable of %s updates every reference and can be undone', (planId) => {
  const original = createBuiltinPlan(planId, 'en')
  for (const { name } of original.variables) {
    const { plan, undo } = applyPlanEdits(original, createVariableRenameEdits(original, name, 'renamed'))
    const expectedJson = JSON.stringify(original)
      .replaceAll(`{${name}}`, '{renamed}')
      .replace(`"name":"${name}"`, '"name":"renamed"')
    expect(plan).toEqual(JSON.parse(expectedJson))
    expect(applyPlanEdits(plan, undo).plan).toEqual(original)
  }
})

test('a rename skips longer names, plain words and shadowing measurements', () => {
  const original = createPlan({
    description: '{cap} {capacity} cap',
    variables: [createVariable('cap')],
    cases: [
      createCase({
        id: 'a',
        title: '',
        preconditions: '{cap}',
        measurements: [createMeasurement('cap', ''), createMeasurement('used', '<= {cap}')],
      }),
    ],
  })
  expect(applyPlanEdits(original, createVariableRenameEdits(original, 'cap', 'limit')).plan).toMatchObject({
    description: '{limit} {capacity} cap',
    cases: [{ preconditions: '{limit}', measurements: [{ id: 'cap' }, { expect: '<= {cap}' }] }],
  })
})

test('renaming a measurement updates the expectations that reference it', () => {
  expect(
    renameMeasurement([createMeasurement('made', ''), createMeasurement('kept', '= {made}')], 'made', 'sent'),
  ).toEqual([createMeasurement('sent', ''), createMeasurement('kept', '= {sent}')])
})

test('remembered values follow an unambiguous rename, and are dropped otherwise', () => {
  const oldVariables = [
    createVariable('kept'),
    createVariable('ttl', 'TTL'),
    createVariable('removed'),
    createVariable('a', ''),
    createVariable('b', ''),
  ]
  const newVariables = [createVariable('lifetime', 'TTL'), createVariable('kept'), createVariable('c', '')]
  const values = { kept: '1', ttl: '2', removed: '3', a: '4', b: '5', orphan: '6' }
  expect(migrateVariableValues(values, oldVariables, newVariables)).toEqual({ kept: '1', lifetime: '2' })
})
