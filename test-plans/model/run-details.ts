import type { Message } from '../common/language'
import { messages } from './messages'
import { resolveVariables } from './placeholders'
import type { PlanHead } from './plan'
import type { RunDetails } from './run'
import { findVariableError } from './variable-constraints'

/** Returns errors by field: `release`, `build`, or a variable's name in braces. */
export function validateRunDetails(
  details: RunDetails,
  plan: PlanHead,
  { requiresBuild = false } = {},
): Map<string, Message> {
  const errors = new Map<string, Message>()
  if (!details.release.trim()) errors.set('release', messages.releaseRequired)
  if (requiresBuild && !details.build.trim()) errors.set('build', messages.buildRequired)
  const values = resolveVariables(plan, details.variables)
  for (const variable of plan.variables) {
    const error = findVariableError(variable, values.get(variable.name) ?? '')
    if (error) errors.set(`{${variable.name}}`, error)
  }
  return errors
}

/** Whether a tester enters the run's results, unlike those of a rehearsal or an imported file. */
export function isManualRun({ environment }: Pick<RunDetails, 'environment'>): boolean {
  return environment === 'studio' || environment === 'published'
}
