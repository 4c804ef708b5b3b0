import { placeholderPattern } from '../model/placeholders'
import type { Case, Plan, Variable } from '../model/plan'
import { parseMarkdown } from './render'
import { testGameId } from './snippet'

export interface UnknownPlaceholders {
  /** Undefined for the plan's description. */
  testCase?: Case
  names: string[]
}

/** `{string}` and `{Player}` are Luau array types, and `{workspace}` is a table of a global. */
const luauTypeOrGlobal =
  /^([A-Z]\w*|string|number|boolean|any|unknown|buffer|thread|nil|true|false|game|workspace|script)$/
const interpolatedStringOrLiteral = /--.*|(["'`])(?:\\[^]|(?!\1).)*\1/g
/** These methods take a name or a key first, so a table is never valid there. */
const storeCallPrefix = /:(Get(Queue|HashMap|SortedMap|(Ordered)?DataStore)|(Get|Set|Update|Increment)Async)\(\s*["']?$/

function listUnknownNames(text: string, knownNames: readonly string[]): string[] {
  if (!text.includes('{')) return []
  return Array.from(text.matchAll(placeholderPattern), ([, name = '']) => name).filter(
    (name) => !knownNames.includes(name),
  )
}

/** True if the names differ by case and at most one insertion, deletion, substitution or transposition. */
function isMisspelling(name: string, knownName: string): boolean {
  const left = name.toLowerCase()
  const right = knownName.toLowerCase()
  if (left === right) return true
  if (right.length < 3) return false
  let index = 0
  while (left[index] === right[index]) index++
  const hasSameSuffix = (leftOffset: number, rightOffset: number): boolean =>
    left.slice(index + leftOffset) === right.slice(index + rightOffset)
  const isTransposed = left[index] === right[index + 1] && left[index + 1] === right[index] && hasSameSuffix(2, 2)
  return hasSameSuffix(1, 1) || hasSameSuffix(1, 0) || hasSameSuffix(0, 1) || isTransposed
}

/**
 * `{name}` is also valid Luau. It is reported only if `code` does not use `name` as an identifier, and it is a
 * misspelled variable or the first argument of a store call. Interpolated strings are skipped.
 */
function findUnknownInCode(code: string, knownNames: readonly string[]): string[] {
  const source = code.replace(interpolatedStringOrLiteral, (token) => (token.startsWith('`') ? '' : token))
  const identifiers = new Set(source.replace(placeholderPattern, '').match(/\w+/g))
  return Array.from(source.matchAll(placeholderPattern)).flatMap(({ 1: name = '', index }) => {
    if (knownNames.includes(name) || identifiers.has(name)) return []
    const isStoreArgument = storeCallPrefix.test(source.slice(Math.max(0, index - 60), index))
    const isMisspelled = !luauTypeOrGlobal.test(name) && knownNames.some((known) => isMisspelling(name, known))
    return isStoreArgument || isMisspelled ? name : []
  })
}

/** Returns each `{name}` in a Markdown text that no variable defines. */
export function findUnknownInMarkdown(source: string, variables: readonly Variable[]): string[] {
  const knownNames = [...variables.map(({ name }) => name), testGameId]
  if (listUnknownNames(source, knownNames).length === 0) return []
  const tokens = parseMarkdown(source).flatMap((token) => token.children ?? token)
  const names = tokens.flatMap(({ type, content }) => {
    if (type === 'text') return listUnknownNames(content, knownNames)
    const isPlaceholderSpan = type === 'code_inline' && /^\{\w+\}$/.test(content)
    if (!isPlaceholderSpan) return findUnknownInCode(content, knownNames)
    return listUnknownNames(content, knownNames).filter((name) => !luauTypeOrGlobal.test(name))
  })
  return [...new Set(names)]
}

function findUnknownInCase({ preconditions, steps, measurements }: Case, variables: readonly Variable[]): string[] {
  const variableNames = variables.map(({ name }) => name)
  const operandNames = [...variableNames, ...measurements.map(({ id }) => id)]
  const markdownTexts = [preconditions, ...steps.flatMap(({ action, expected }) => [action, expected])]
  return [
    ...new Set([
      ...markdownTexts.flatMap((text) => findUnknownInMarkdown(text, variables)),
      ...steps.flatMap(({ wait }) => listUnknownNames(wait, variableNames)),
      ...measurements.flatMap(({ expect }) => listUnknownNames(expect, operandNames)),
    ]),
  ]
}

/** An edit keeps the identity of unchanged cases, so a key press rescans one case. */
const cacheByCase = new WeakMap<Case, { variableKey: string; names: string[] }>()

export function findUnknownPlaceholders({ description, variables, cases }: Plan): UnknownPlaceholders[] {
  const variableKey = variables.map(({ name }) => name).join()
  const descriptionNames = findUnknownInMarkdown(description, variables)
  const results: UnknownPlaceholders[] = descriptionNames.length > 0 ? [{ names: descriptionNames }] : []
  for (const testCase of cases) {
    let cached = cacheByCase.get(testCase)
    if (cached?.variableKey !== variableKey) {
      cached = { variableKey, names: findUnknownInCase(testCase, variables) }
      cacheByCase.set(testCase, cached)
    }
    if (cached.names.length > 0) results.push({ testCase, names: cached.names })
  }
  return results
}
