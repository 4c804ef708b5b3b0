import type { Message } from '../common/language'
import { placeholderPattern } from '../model/placeholders'
import type { Measurement } from '../model/plan'
import { evaluateMeasurement } from './measurement'
import { messages } from './messages'

/**
 * Returns an error if no value can be evaluated against the expectation. `names` are the placeholders that it may use.
 */
export function validateExpectation(measurement: Measurement, names: readonly string[]): Message | undefined {
  const unknownMatch = [...measurement.expect.matchAll(placeholderPattern)].find(
    ([, name = '']) => !names.includes(name),
  )
  if (unknownMatch) {
    return messages.unknownPlaceholder(unknownMatch[0])
  }
  const example = measurement.type === 'boolean' ? 'true' : '1'
  const { state } = evaluateMeasurement(measurement, example, new Map(names.map((name) => [name, example])))
  if (state !== 'undecidable') return undefined
  const examples = { number: '= 1, <= {maxAttempts}', text: '= done, != nil', boolean: '= true, = false' }[
    measurement.type
  ]
  return messages.expectationSyntax(examples)
}
