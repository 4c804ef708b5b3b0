import * as v from 'valibot'
import type { Message } from '../common/language'
import { messages } from './messages'

export const gameSchema = v.object({
  id: v.string(),
  name: v.string(),
  /** `game.GameId` in digits; empty while unknown. */
  liveExperienceId: v.string(),
  testExperienceId: v.string(),
  sample: v.optional(v.boolean()),
})

export type Game = v.InferOutput<typeof gameSchema>
export type GameErrors = Partial<Record<keyof Game, Message>>

// At most 15 digits, which a Luau number represents exactly.
const experienceIdPattern = /^[1-9]\d{0,14}$/

/** Also checks `others`: a game's test experience must not be the live experience of any game. */
export function validateGame(game: Game, others: readonly Game[]): GameErrors {
  const errors: GameErrors = {}
  if (!game.name.trim()) errors.name = messages.gameNameRequired
  for (const field of ['liveExperienceId', 'testExperienceId'] as const) {
    if (game[field] && !experienceIdPattern.test(game[field])) errors[field] = messages.invalidExperienceId
  }
  const games = [game, ...others.filter((other) => other.id !== game.id)]
  const owner = games.find((candidate) => candidate.liveExperienceId === game.testExperienceId)
  if (game.testExperienceId && owner) {
    errors.testExperienceId = messages.liveExperienceConflict(owner.name)
  }
  return errors
}

/** The only experience that generated Luau may write to, or `undefined` if none is configured and valid. */
export function getSafeTestExperienceId(game: Game | undefined, others: readonly Game[]): string | undefined {
  if (!game?.testExperienceId || validateGame(game, others).testExperienceId) return undefined
  return game.testExperienceId
}
