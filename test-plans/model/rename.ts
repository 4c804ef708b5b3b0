import type { Case, Measurement, Plan, Variable } from './plan'
import type { PlanEdit } from './plan-edit'

const renamePlaceholder = (text: string, oldName: string, newName: string): string =>
  text.replaceAll(`{${oldName}}`, `{${newName}}`)

function renameInCase(testCase: Case, oldName: string, newName: string): PlanEdit[] {
  const rename = (text: string): string => renamePlaceholder(text, oldName, newName)
  const { id: caseId, preconditions, steps, measurements } = testCase
  // In an expectation, a measurement id shadows a variable with the same name.
  const isShadowed = measurements.some(({ id }) => id === oldName)
  const renamed = {
    preconditions: rename(preconditions),
    steps: steps.map((step) => ({
      action: rename(step.action),
      expected: rename(step.expected),
      wait: rename(step.wait),
    })),
    measurements: isShadowed
      ? measurements
      : measurements.map((measurement) => ({ ...measurement, expect: rename(measurement.expect) })),
  }
  const changedFields = (['preconditions', 'steps', 'measurements'] as const)
    .filter((field) => JSON.stringify(testCase[field]).includes(`{${oldName}}`))
    .map((field) => [field, renamed[field]])
  return changedFields.length > 0 ? [{ kind: 'setCase', caseId, fields: Object.fromEntries(changedFields) }] : []
}

/** Returns the edits that rename a variable and every reference to it. Apply them as one batch. */
export function createVariableRenameEdits(plan: Plan, oldName: string, newName: string): PlanEdit[] {
  const fields = {
    variables: plan.variables.map((variable) =>
      variable.name === oldName ? { ...variable, name: newName } : variable,
    ),
    description: renamePlaceholder(plan.description, oldName, newName),
  }
  return [{ kind: 'setHead', fields }, ...plan.cases.flatMap((testCase) => renameInCase(testCase, oldName, newName))]
}

/** Only the expectations of the same case can reference a measurement. */
export function renameMeasurement(measurements: readonly Measurement[], oldId: string, newId: string): Measurement[] {
  return measurements.map((measurement) => ({
    ...measurement,
    id: measurement.id === oldId ? newId : measurement.id,
    expect: renamePlaceholder(measurement.expect, oldId, newId),
  }))
}

/**
 * Maps an earlier run's `values` from `oldVariables` to `newVariables`, and drops those of removed variables.
 * A variable counts as renamed when only its name differs from exactly one variable that no longer exists.
 */
export function migrateVariableValues(
  values: Readonly<Record<string, string>>,
  oldVariables: readonly Variable[],
  newVariables: readonly Variable[],
): Record<string, string> {
  const hasName = (variables: readonly Variable[], name: string): boolean =>
    variables.some((variable) => variable.name === name)
  const addedVariables = newVariables.filter(({ name }) => !hasName(oldVariables, name))
  const removedVariables = oldVariables.filter(({ name }) => !hasName(newVariables, name))
  const filterMatches = (variables: Variable[], target: Variable): Variable[] =>
    variables.filter(
      (variable) =>
        variable.label === target.label && variable.type === target.type && variable.default === target.default,
    )

  function findNewName(oldName: string): string | undefined {
    if (hasName(newVariables, oldName)) return oldName
    const removed = removedVariables.find(({ name }) => name === oldName)
    if (!removed || filterMatches(removedVariables, removed).length > 1) return undefined
    const candidates = filterMatches(addedVariables, removed)
    return candidates.length === 1 ? candidates[0]?.name : undefined
  }

  return Object.fromEntries(
    Object.entries(values).flatMap(([oldName, value]) => {
      const newName = findNewName(oldName)
      return newName ? [[newName, value]] : []
    }),
  )
}
