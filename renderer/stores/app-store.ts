import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { AppState, GameRecord } from '../../main/ipc/contract'
import type { Message } from '../../test-plans/common/language'
import { getSafeTestExperienceId } from '../../test-plans/model/game'
import { api, onEvent } from '../api'
import { language } from '../locales/translate'

/** The settings, the games and the selected game. */
export const useApp = defineStore('app', () => {
  const state = shallowRef<AppState>()
  const saveProblem = shallowRef<Message>()
  /** Includes trashed games. `undefined` until they are loaded. */
  const allGames = shallowRef<GameRecord[]>()
  const games = computed(() => allGames.value?.filter(({ trashedAt }) => trashedAt === undefined) ?? [])
  const game = computed(() => games.value.find(({ id }) => id === state.value?.settings.gameId) ?? games.value[0])

  function applyState(next: AppState): void {
    state.value = next
    saveProblem.value = next.saveProblem
    language.value = next.language
    document.documentElement.lang = next.language
  }

  function mergeGames(older: GameRecord[], newer: GameRecord[]): void {
    allGames.value = [...new Map([...older, ...newer].map((record) => [record.id, record])).values()]
  }

  onEvent('appChanged', applyState)
  onEvent('saveProblem', (cause) => (saveProblem.value = cause))
  onEvent('gameChanged', (changed) => mergeGames(allGames.value ?? [], [changed]))

  return {
    settings: computed(() => state.value?.settings),
    version: computed(() => state.value?.version),
    saveProblem,
    allGames,
    games,
    game,
    getTestExperienceId: (gameId?: string) =>
      getSafeTestExperienceId(
        games.value.find(({ id }) => id === gameId),
        allGames.value ?? [],
      ),
    chooseGame: (gameId: string) => api.app.changeSettings({ gameId }),
    load: () => api.app.getState({}).then(applyState),
    loadGames: () => api.games.list({}).then((list) => mergeGames(list, allGames.value ?? [])),
  }
})
