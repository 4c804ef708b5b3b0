import * as v from 'valibot'
import type { Message } from '../common/language'
import { createLineError } from './limits'
import { messages } from './messages'

export type ValuePath = readonly (string | number)[]
export type LineFinder = (path: ValuePath) => number | undefined

/** Quotes `value` for an error message, on one line and truncated to 60 characters. */
export function quoteValue(value: string): string {
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value)
}

const typeNames = new Map([
  ['string', messages.expectedString],
  ['number', messages.expectedNumber],
  ['boolean', messages.expectedBoolean],
  ['Array', messages.expectedArray],
  ['Object', messages.expectedObject],
])

function describeIssue(issue: v.BaseIssue<unknown>, path: ValuePath): Message {
  const pathText = path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key)).join('')
  if (issue.expected === 'never') return messages.unknownKey(pathText)
  if (issue.input === undefined) return messages.missingValue(pathText)
  if (issue.type === 'non_empty') return messages.emptyValue(pathText)
  const actual = typeof issue.input === 'string' ? quoteValue(issue.input) : issue.received
  const expected = typeNames.get(issue.expected ?? '') ?? messages.expectedPattern(issue.expected)
  return messages.invalidValue(pathText, expected, actual)
}

/** Returns `value` parsed by `schema`, or throws a `UserError` for the first issue. `findLine` adds its line number. */
export function parseWithSchema<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  findLine?: LineFinder,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, value, { abortEarly: true })
  if (parsed.success) return parsed.output
  const [issue] = parsed.issues
  const path = issue.path?.map(({ key }) => (typeof key === 'number' ? key : String(key))) ?? []
  throw createLineError(findLine?.(path), describeIssue(issue, path))
}

export function readJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const { message } = error as SyntaxError
    const offset = Number(/position (\d+)/.exec(message)?.[1] ?? (/end of JSON/.test(message) ? text.length : NaN))
    const line = Number.isNaN(offset) ? undefined : text.slice(0, offset).split('\n').length
    throw createLineError(
      line,
      offset >= text.trimEnd().length ? messages.truncatedJson : messages.invalidJson(message),
    )
  }
}
