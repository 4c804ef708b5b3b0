import { UserError } from '../common/user-error'
import { readNumber } from './parse-values'
import type { VariableValues } from './placeholders'
import { messages } from './settings-messages'

/** Times are in seconds. An absent setting comes from the adapter, or else from the probe's defaults. */
export interface DrillSettings {
  maxAttempts?: number
  retryDeadline?: number
  lossWindow?: number
  maxStaleAge?: number
  jobs?: number
  realThrottling?: boolean
}

/** The number of jobs in a drill when the `jobs` setting is absent. */
export const defaultJobCount = 20

const secondsPerDay = 86_400
const ranges = [
  { name: 'maxAttempts', least: 1, most: 1000 },
  { name: 'retryDeadline', least: 0, most: secondsPerDay },
  { name: 'lossWindow', least: 0, most: secondsPerDay },
  { name: 'maxStaleAge', least: 0, most: secondsPerDay },
  { name: 'jobs', least: 4, most: 400 },
] as const

/** Reads the plan variables that are drill settings. Blank values, and a `retryDeadline` of 0, are omitted. */
export function readDrillSettings(variables: VariableValues): DrillSettings {
  const settings: DrillSettings = {}
  for (const { name, least: min, most: max } of ranges) {
    const text = variables.get(name)?.trim()
    if (!text) continue
    const value = readNumber(text)
    if (value === undefined || value < min || value > max) {
      throw new UserError(messages.settingOutOfRange(name, text, min, max))
    }
    if ((name === 'maxAttempts' || name === 'jobs') && !Number.isInteger(value))
      throw new UserError(messages.settingNotInteger(name, text))
    if (value > 0 || name !== 'retryDeadline') settings[name] = value
  }
  return settings
}

/** Whether a drill's trace evaluates the same under the variables `a` and `b`. */
export function hasSameBounds(a: VariableValues, b: VariableValues): boolean {
  const readVariable = (variables: VariableValues, name: string): number | undefined =>
    readNumber(variables.get(name) ?? '')
  return ranges.every(({ name }) => name === 'jobs' || readVariable(a, name) === readVariable(b, name))
}
