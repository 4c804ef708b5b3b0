import { hasSameBounds } from '../model/drill-settings'
import { readNumber } from '../model/parse-values'
import { placeholderPattern, type VariableValues } from '../model/placeholders'
import type { ResultSource } from './case'

/** The distinct names between braces in `text`. */
export function findPlaceholderNames(text: string): string[] {
  return Array.from(new Set(text.match(placeholderPattern)), (match) => match.slice(1, -1))
}

/** Whether each of `names` has equal values in `a` and `b`. Numbers are compared by value, so "30" equals "30.0". */
function haveSameValues(names: readonly string[], a: VariableValues, b: VariableValues): boolean {
  return names.every((name) => {
    const left = a.get(name) ?? ''
    const right = b.get(name) ?? ''
    return left === right || (readNumber(left) ?? left) === (readNumber(right) ?? right)
  })
}

/** Whether a pass with the values `tested` also holds for `current`. A drill depends on its bounds too. */
export function isPassValidFor(
  pass: { placeholders: readonly string[]; source: ResultSource },
  tested: VariableValues,
  current: VariableValues,
): boolean {
  const isDrill = pass.source === 'probe' || pass.source === 'rehearsal'
  return haveSameValues(pass.placeholders, tested, current) && (!isDrill || hasSameBounds(tested, current))
}
