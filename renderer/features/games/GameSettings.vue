<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { shallowRef, watch } from 'vue'
import { validateGame, type Game } from '../../../test-plans/model/game'
import { api } from '../../api'
import { common } from '../../locales/common'
import { games } from '../../locales/games'
import { t } from '../../locales/translate'
import { useApp } from '../../stores/app-store'
import { moveToTrash } from '../../stores/trash'
import { trackSave } from '../../ui/saving'
import UiButton from '../../ui/UiButton.vue'
import GameFields from './GameFields.vue'

const props = defineProps<{ game: Game; embedded?: boolean }>()
const app = useApp()
const draftGame = shallowRef(props.game)

// An invalid `testExperienceId` is saved as empty: its last valid prefix would be the id of another experience.
watch(draftGame, (game) => {
  const problems = validateGame(game, app.allGames ?? [])
  const validGame = {
    ...game,
    name: problems.name ? props.game.name : game.name,
    liveExperienceId: problems.liveExperienceId ? props.game.liveExperienceId : game.liveExperienceId,
  }
  const testExperienceId = validateGame(validGame, app.allGames ?? []).testExperienceId ? '' : game.testExperienceId
  return trackSave(api.games.save({ game: { ...validGame, testExperienceId } }))
})
</script>

<template>
  <section class="stack">
    <div v-if="!embedded" class="row">
      <h2 class="grow">{{ t(games.thisGame) }}</h2>
      <UiButton kind="quiet" :icon="Trash2" @click="moveToTrash('game', game.id)">{{ t(common.moveToTrash) }}</UiButton>
    </div>
    <GameFields v-model="draftGame" :ids-only="embedded" />
  </section>
</template>
