import type { Message } from '../common/language'
import { robloxLimits } from '../roblox/limits'
import { messages } from './messages'
import { readNumber } from './parse-values'
import type { Variable } from './plan'
import { durationUnits, findKnownUnit, findLabelUnit, formatNumberError, stripUnit } from './units'

interface NumberRange {
  min: number
  excludesMin?: boolean
  max?: number
  isInteger?: boolean
}

const secondsPerDay = 86_400
const drillDuration: NumberRange = { min: 0, max: secondsPerDay }
const positive: NumberRange = { min: 0, excludesMin: true }
const positiveInteger: NumberRange = { min: 1, isInteger: true }

/** The variables that the probe reads by name. */
const drillSettingRanges = new Map<string, NumberRange>([
  ['maxAttempts', { ...positiveInteger, max: 1000 }],
  ['retryDeadline', drillDuration],
  ['lossWindow', drillDuration],
  ['maxStaleAge', drillDuration],
  // The probe's narrower range is checked when a drill starts, because a manual run may use any job count.
  ['jobs', positiveInteger],
])

export const isDrillSetting = (name: string): boolean => drillSettingRanges.has(name)

/** "cacheTTL_v2" becomes "cache ttl v2". */
const splitWords = (name: string): string => name.replace(/(?<=[a-z\d])(?=[A-Z])|_/g, ' ').toLowerCase()

/** A variable has no unit field, so the unit comes from its label, such as "TTL (s)", or from its name's last word. */
export function getVariableUnit({ name, label }: Variable): string {
  if (drillSettingRanges.get(name) === drillDuration) return 's'
  const words = splitWords(name)
  const nameUnit = /\b(ms|seconds|minutes|hours|days)$/.exec(words)?.[0]
  return findLabelUnit(label) ?? nameUnit ?? (/\b(ttl|timeout)$/.test(words) ? 's' : '')
}

/** Other numbers are unconstrained: a score or a test player's UserId can be negative. */
function findRange(variable: Variable): NumberRange | undefined {
  const drillRange = drillSettingRanges.get(variable.name)
  if (drillRange) return drillRange
  const words = splitWords(variable.name)
  const unit = findKnownUnit(getVariableUnit(variable)) ?? ''
  // MemoryStoreQueue:ReadAsync takes -1 for no timeout.
  if (words === 'wait timeout') return { min: -1 }
  if (/\bttl$/.test(words) || /^TTL\s*(\(|$)/.test(variable.label))
    return { ...positive, max: unit === 's' ? robloxLimits.memoryStore.maxTtl : undefined }
  if (words === 'invisibility timeout') return positive
  if (words === 'range count') return { ...positiveInteger, max: robloxLimits.sortedMap.maxRangeCount }
  if (
    /\b(max \w* ?attempts|attempts? (cap|limit))$/.test(words) ||
    /^(Attempt cap|최대 시도 횟수)$/.test(variable.label)
  )
    return positiveInteger
  if (/\b(count|attempts|retries)$/.test(words)) return { min: 0, isInteger: true }
  return durationUnits.includes(unit) || /\b(delay|duration|interval)$/.test(words) ? { min: 0 } : undefined
}

/** Returns `text` without the variable's unit, so that "31 s" is used as 31. */
export function normalizeVariableValue(variable: Variable, text: string): string {
  const isNumeric = variable.type === 'number' || isDrillSetting(variable.name)
  return isNumeric ? stripUnit(text, getVariableUnit(variable)) : text
}

/** Returns an error if `text` is a number outside the variable's range. */
export function findRangeError(variable: Variable, text: string): Message | undefined {
  const value = readNumber(stripUnit(text, getVariableUnit(variable)))
  const range = findRange(variable)
  if (value === undefined || !range) return undefined
  const { min, excludesMin, max = Infinity, isInteger } = range
  const { name } = variable
  if (excludesMin && value <= min) return messages.mustBeGreaterThan(name, min)
  if (value < min) return messages.mustBeAtLeast(name, min)
  if (value > max) return messages.mustBeAtMost(name, max)
  if (isInteger && !Number.isInteger(value)) return messages.mustBeInteger(name)
  return undefined
}

/** Returns an error if `text` cannot be the variable's value. Empty text is valid. */
export function findVariableError(variable: Variable, text: string): Message | undefined {
  const isMalformed =
    variable.type === 'number' && text !== '' && readNumber(normalizeVariableValue(variable, text)) === undefined
  return isMalformed ? formatNumberError(getVariableUnit(variable)) : findRangeError(variable, text)
}

export function isNegativeWait(wait: string): boolean {
  return (readNumber(stripUnit(wait, 's')) ?? 0) < 0
}
