import type { Language } from '../common/language'
import { readNumber } from '../model/parse-values'
import { placeholderPattern, resolveVariables, type VariableValues } from '../model/placeholders'
import type { PlanHead } from '../model/plan'
import { escapeForLuau, toLuauString } from '../roblox/luau-literal'
import { messages } from './messages'

/** The values of a step's placeholders. */
export interface StepContext {
  values: VariableValues
  numericNames: ReadonlySet<string>
  language: Language
}

export const testGameId = 'testGameId'
/** No experience has this id; an unpublished place has 0. */
const invalidExperienceId = '-1'
const leadingGuardPattern = /^(\s*--(?!\[=*\[).*\n)*\s*assert\(\s*game\.GameId\s*==\s*\{testGameId\}\s*[,)]/
/** Matches a store call, or a call into the game's own code, which may make one. */
export const writingCodePattern = /Async|require|:Fire|:Invoke|_G\b|\bshared\b/
const stringCommentOrPlaceholder = /(?:--)?\[(=*)\[[^]*?\]\1\]|--.*|(["'`])(?:\\[^]|(?!\2).)*\2|\{\w+\}/g

/** `testExperienceId` must come from `getSafeTestExperienceId`. */
export function createStepContext(
  plan: Pick<PlanHead, 'variables'>,
  overrides: Record<string, string>,
  testExperienceId: string | undefined,
  language: Language,
): StepContext {
  const numbers = plan.variables.filter(({ type }) => type === 'number').map(({ name }) => name)
  return {
    values: new Map([...resolveVariables(plan, overrides), [testGameId, testExperienceId ?? '']]),
    numericNames: new Set([...numbers, testGameId]),
    language,
  }
}

function toLiteral(name: string, value: string, { numericNames }: StepContext): string {
  if (name === testGameId) return value || invalidExperienceId
  const number = numericNames.has(name) ? readNumber(value) : undefined
  if (number === undefined) return toLuauString(value)
  return number < 0 ? `(${number})` : String(number)
}

/**
 * Returns the Luau that a user copies: placeholders become literals, and code that may write gets a test experience
 * guard.
 */
export function prepareSnippet(source: string, context: StepContext): string {
  const guard = `assert(game.GameId == {${testGameId}}, "${messages.guardFailure[context.language]}")\n`
  const guarded = writingCodePattern.test(source) && !leadingGuardPattern.test(source) ? guard + source : source
  return guarded.replace(stringCommentOrPlaceholder, (token) =>
    token.replace(placeholderPattern, (placeholder, name: string) => {
      const value = context.values.get(name)
      if (value === undefined) return placeholder
      return token === placeholder ? toLiteral(name, value, context) : escapeForLuau(value)
    }),
  )
}
