import type { Message } from '../common/language'
import { messages } from './messages'
import { readNumber } from './parse-values'
import type { Measurement } from './plan'

/** Spellings by canonical unit. A number with no declared unit is a `count`. */
export const unitSpellings = {
  s: /^(s|secs?|seconds?|초)$/,
  ms: /^(ms|msecs?|milliseconds?|밀리초)$/,
  min: /^(mins?|minutes?|분)$/,
  h: /^(h|hrs?|hours?|시간)$/,
  d: /^(d|days?|일)$/,
  B: /^(bytes?|바이트)$/,
  KB: /^kb$/,
  MB: /^mb$/,
  '%': /^(%|percent|퍼센트)$/,
  count: /^(x|×|times?|attempts?|items?|jobs?|players?|회|번|개|건|명)$/,
}

export const durationUnits: readonly string[] = ['s', 'ms', 'min', 'h', 'd']

/** Returns the canonical unit for a known spelling, such as `s` for "초". */
export function findKnownUnit(spelling: string): string | undefined {
  const normalized = spelling.normalize('NFKC').trim().toLowerCase()
  return Object.entries(unitSpellings).find(([, pattern]) => pattern.test(normalized))?.[0]
}

const normalizeUnit = (unit: string): string =>
  unit.trim() ? (findKnownUnit(unit) ?? unit.normalize('NFKC').trim()) : 'count'

/** Returns the known unit in a label's trailing parentheses, as written: "초" for "TTL(초)". */
export function findLabelUnit(label: string): string | undefined {
  const spelling = /\(([^()]+)\)$/.exec(label.normalize('NFKC').trim())?.[1]
  return spelling && findKnownUnit(spelling) ? spelling : undefined
}

export function getMeasurementUnit({ unit, label }: Measurement): string {
  return unit.trim() || (findLabelUnit(label) ?? '')
}

/** Removes a suffix that is a spelling of `unit`: "31초" becomes "31" for `s`. Other text is returned unchanged. */
export function stripUnit(text: string, unit: string): string {
  if (!text || readNumber(text) !== undefined) return text
  const [, amount = '', suffix] = /^([-+−]?[\d.,]+)([^\d.,].*)$/s.exec(text.normalize('NFKC').trim()) ?? []
  const isMatch = suffix && readNumber(amount) !== undefined && normalizeUnit(suffix) === normalizeUnit(unit)
  return isMatch ? amount : text
}

/** The error for text that is not a number in `unit`. Units are never converted. */
export function formatNumberError(unit: string): Message {
  const canonicalUnit = normalizeUnit(unit)
  if (canonicalUnit === 'count') return messages.expectedNumber
  if (canonicalUnit === 's') return messages.expectedSeconds
  return messages.expectedNumberInUnit(unit)
}
