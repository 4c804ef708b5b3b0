import { readBoolean, readNumber } from '../model/parse-values'
import { fillPlaceholders, placeholderPattern, type VariableLookup } from '../model/placeholders'
import type { Measurement, ValueType } from '../model/plan'
import { getMeasurementUnit, stripUnit } from '../model/units'

type Operator = '=' | '≠' | '≤' | '≥' | '<' | '>'
type Value = number | string | boolean

/** `undecidable`: the expectation is malformed, or refers to something that has no value yet. */
export type MeasurementState = 'empty' | 'unreadable' | 'undecidable' | 'recorded' | 'met' | 'missed'

export interface MeasurementEvaluation {
  measurement: Measurement
  /** As entered, without the measurement's unit. */
  value: string
  /** With its placeholders filled, such as "≤ 5". */
  expectation: string
  state: MeasurementState
}

const operatorAliases: Record<string, Operator> = { '==': '=', '!=': '≠', '~=': '≠', '<=': '≤', '>=': '≥' }
const leadingOperator = /^(==|!=|~=|<=|>=|[=≠≤≥<>])?\s*(.*)$/s

/** The operator defaults to `=`. */
function parseExpectation(expect: string): { operator: Operator; operand: string } | undefined {
  if (!expect.trim()) return undefined
  const [, symbol = '=', operand = ''] = leadingOperator.exec(expect.trim()) ?? []
  return { operator: operatorAliases[symbol] ?? (symbol as Operator), operand }
}

export function readValue(type: ValueType, input: string): Value | undefined {
  if (type === 'number') return readNumber(input)
  return type === 'boolean' ? readBoolean(input) : input.trim().normalize()
}

function applyOperator(value: Value, operator: Operator, expectedValue: Value): boolean | undefined {
  if (operator === '=') return value === expectedValue
  if (operator === '≠') return value !== expectedValue
  if (typeof value !== 'number' || typeof expectedValue !== 'number') return undefined
  if (value === expectedValue) return operator === '≤' || operator === '≥'
  return value < expectedValue === (operator === '≤' || operator === '<')
}

/** Removes a number measurement's own unit from `text`, so that "31 s" is evaluated and printed as 31. */
export function normalizeMeasurementValue(measurement: Measurement, text: string): string {
  if (measurement.type !== 'number' || !text || readNumber(text) !== undefined) return text
  return stripUnit(text, getMeasurementUnit(measurement))
}

/** `values` holds the run's variables and the case's measurements, by name. */
export function evaluateMeasurement(
  measurement: Measurement,
  input: string,
  values: VariableLookup,
): MeasurementEvaluation {
  const value = normalizeMeasurementValue(measurement, input)
  const expected = parseExpectation(measurement.expect)
  const operand = expected ? normalizeMeasurementValue(measurement, fillPlaceholders(expected.operand, values)) : ''

  function getState(): MeasurementState {
    if (!value.trim()) return 'empty'
    const measured = readValue(measurement.type, value)
    if (measured === undefined) return 'unreadable'
    if (!expected) return 'recorded'
    const expectedValue = readValue(measurement.type, operand)
    if (expectedValue === undefined || !operand || hasUnresolvedPlaceholder(expected.operand, values))
      return 'undecidable'
    const isMet = applyOperator(measured, expected.operator, expectedValue)
    if (isMet === undefined) return 'undecidable'
    return isMet ? 'met' : 'missed'
  }

  return { measurement, value, expectation: expected ? `${expected.operator} ${operand}` : '', state: getState() }
}

function hasUnresolvedPlaceholder(operand: string, values: VariableLookup): boolean {
  return (
    operand.includes('{') &&
    [...operand.matchAll(placeholderPattern)].some(([, name = '']) => !values.get(name)?.trim())
  )
}
