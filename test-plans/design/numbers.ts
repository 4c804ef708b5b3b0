import type { Message } from '../common/language'
import { readNumber } from '../model/parse-values'
import { unitSpellings } from '../model/units'
import { robloxLimits } from '../roblox/limits'
import { messages } from './messages'

type Unit = readonly [size: number, spelling: RegExp]

interface NumberFormat {
  min: number
  max: number
  isInteger?: boolean
  units?: readonly Unit[]
  examples: Message
}

const { kilobyte } = robloxLimits
const secondsPerMinute = 60
const secondsPerHour = 3600
const secondsPerDay = 86_400

const durationFormat: NumberFormat = {
  min: 0,
  max: 1e9,
  units: [
    [1, /^(s|secs?|seconds?|초)$/],
    [secondsPerMinute, /^(m|mins?|minutes?|분)$/],
    [secondsPerHour, /^(h|hours?|시간)$/],
    [secondsPerDay, /^(d|days?|일)$/],
  ],
  examples: messages.durationExamples,
}
const sizeFormat: NumberFormat = {
  min: 1,
  max: 1e9,
  units: [
    [1, /^(b|bytes?|바이트)$/],
    [kilobyte, /^kb$/],
    [kilobyte ** 2, /^mb$/],
  ],
  examples: messages.sizeExamples,
}
const rateFormat: NumberFormat = { min: 0, max: 1e6, examples: messages.rateExamples }
const createCountFormat = (max: number): NumberFormat => ({
  min: 1,
  max,
  isInteger: true,
  units: [[1, unitSpellings.count]],
  examples: messages.countExamples,
})

const fieldFormats = {
  players: createCountFormat(1e8),
  playersPerServer: createCountFormat(1000),
  maxAttempts: createCountFormat(1000),
  firstDelay: durationFormat,
  delayGrowth: { ...rateFormat, min: 1, max: 100, examples: messages.growthExamples },
  longestDelay: durationFormat,
  ttl: { ...durationFormat, min: 1 },
  workTime: durationFormat,
  invisibilityTimeout: { ...durationFormat, min: 1 },
  readCount: createCountFormat(1e6),
  valueSize: sizeFormat,
  shards: createCountFormat(1e6),
  writesPerPlayer: rateFormat,
  readsPerPlayer: rateFormat,
  readsPerServer: rateFormat,
  itemsPerPlayer: rateFormat,
} satisfies Record<string, NumberFormat>

type NumberField = keyof typeof fieldFormats

export const isNumberField = (field: string): field is NumberField => Object.hasOwn(fieldFormats, field)

function parseQuantity({ units = [] }: NumberFormat, input: string): number | undefined {
  const text = input.normalize('NFKC').trim().toLowerCase()
  const unitStart = text.search(/(?<!\p{L})\p{L}+$/u)
  if (unitStart < 0) return readNumber(text)
  const amount = readNumber(text.slice(0, unitStart))
  const unit = units.find(([, pattern]) => pattern.test(text.slice(unitStart)))
  return amount === undefined || !unit ? undefined : amount * unit[0]
}

/** Returns the reason that `input` is invalid for `field`, or undefined. Empty input is valid. */
export function validateNumberField(field: NumberField, input: string): Message | undefined {
  if (!input.trim()) return undefined
  const format: NumberFormat = fieldFormats[field]
  const value = parseQuantity(format, input)
  if (value === undefined) return messages.notANumber(format.examples)
  if (value < format.min) return messages.belowMinimum(format.min)
  if (value > format.max) return messages.aboveMaximum(formatNumber(format.max))
  return format.isInteger && !Number.isInteger(value) ? messages.notAnInteger : undefined
}

/** In seconds or bytes if the field has a unit. Undefined if the field is empty or invalid. */
export function readNumberField<Field extends NumberField>(
  record: Record<Field, string>,
  field: Field,
): number | undefined {
  return validateNumberField(field, record[field]) ? undefined : parseQuantity(fieldFormats[field], record[field])
}

const numberFormat = new Intl.NumberFormat('en', { maximumFractionDigits: 2 })

export function formatNumber(value: number): string {
  return numberFormat.format(value)
}

/** Uses the largest unit that represents `seconds` exactly, so that different durations format differently. */
export function formatDuration(seconds: number): Message {
  const isMultipleOf = (unit: number): boolean => seconds > unit && seconds % unit === 0
  if (isMultipleOf(secondsPerDay)) return messages.days(formatNumber(seconds / secondsPerDay))
  if (isMultipleOf(secondsPerHour)) return messages.hours(formatNumber(seconds / secondsPerHour))
  if (isMultipleOf(secondsPerMinute)) return messages.minutes(formatNumber(seconds / secondsPerMinute))
  return messages.seconds(formatNumber(seconds))
}

export function formatSize(bytes: number): string {
  if (bytes < kilobyte) return `${formatNumber(bytes)} B`
  return bytes < kilobyte ** 2 ? `${formatNumber(bytes / kilobyte)} KB` : `${formatNumber(bytes / kilobyte ** 2)} MB`
}
