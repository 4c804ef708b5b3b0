<script setup lang="ts">
import { computed } from 'vue'
import { validateGame, type Game } from '../../../test-plans/model/game'
import { games } from '../../locales/games'
import { t } from '../../locales/translate'
import { useApp } from '../../stores/app-store'
import TextField from '../../ui/TextField.vue'

defineProps<{ hideProblems?: boolean; idsOnly?: boolean }>()
const game = defineModel<Game>({ required: true })
const app = useApp()
const problems = computed(() => validateGame(game.value, app.allGames ?? []))
const idFields = [
  { field: 'testExperienceId', label: games.testId, hint: games.testHint },
  { field: 'liveExperienceId', label: games.liveId, hint: games.liveHint },
] as const
</script>

<template>
  <TextField
    v-if="!idsOnly"
    :model-value="game.name"
    :label="t(games.name)"
    :problem="problems.name && !hideProblems ? t(problems.name) : undefined"
    @update:model-value="game = { ...game, name: $event }"
  />
  <div class="columns">
    <TextField
      v-for="{ field, label, hint } in idFields"
      :key="field"
      :model-value="game[field]"
      :label="t(label)"
      :hint="t(hint)"
      :problem="problems[field] && t(problems[field])"
      inputmode="numeric"
      @update:model-value="game = { ...game, [field]: $event.trim() }"
    />
  </div>
</template>
