import type { PlanHead } from './plan'
import { normalizeVariableValue } from './variable-constraints'

export type VariableValues = ReadonlyMap<string, string>
export type VariableLookup = Pick<VariableValues, 'get'>

export const placeholderPattern = /\{([A-Za-z][A-Za-z0-9_]*)\}/g

/** Applies a run's `overrides` to the plan's defaults. Numbers are returned without their unit. */
export function resolveVariables(
  plan: Pick<PlanHead, 'variables'>,
  overrides: Readonly<Record<string, string>> = {},
): VariableValues {
  const overridesByName = new Map(Object.entries(overrides))
  return new Map(
    plan.variables.map((variable) => [
      variable.name,
      normalizeVariableValue(variable, overridesByName.get(variable.name)?.trim() || variable.default),
    ]),
  )
}

export function formatPlaceholders(names: readonly string[]): string {
  return names.map((name) => `{${name}}`).join(', ')
}

/** A placeholder that has no value is left unchanged. */
export function fillPlaceholders(text: string, values: VariableLookup): string {
  if (!text.includes('{')) return text
  return text.replace(placeholderPattern, (placeholder, name: string) => values.get(name) || placeholder)
}
