import type { Game } from '../../../test-plans/model/game'
import { api } from '../../api'
import { useApp } from '../../stores/app-store'
import { trackSave } from '../../ui/saving'

export function createBlankGame(): Game {
  return { id: crypto.randomUUID(), name: '', liveExperienceId: '', testExperienceId: '' }
}

/** Creates `game` with the Studio checklist as its first plan, selects it, and returns the plan's id. */
export async function createGame(game: Game): Promise<string> {
  const plan = await trackSave(api.games.create({ game }))
  await useApp().chooseGame(game.id)
  return plan.id
}
