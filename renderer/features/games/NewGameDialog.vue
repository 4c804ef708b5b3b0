<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { validateGame } from '../../../test-plans/model/game'
import { games } from '../../locales/games'
import { t } from '../../locales/translate'
import { useApp } from '../../stores/app-store'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import { createBlankGame, createGame } from './create-game'
import GameFields from './GameFields.vue'

const emit = defineEmits<{ close: [] }>()
const app = useApp()
const router = useRouter()
const game = shallowRef(createBlankGame())
const wasSubmitted = ref(false)

async function addGame(): Promise<void> {
  wasSubmitted.value = true
  if (Object.keys(validateGame(game.value, app.allGames ?? [])).length > 0) return
  await router.push('/runs')
  emit('close')
  await createGame(game.value)
}
</script>

<template>
  <UiDialog :title="t(games.add)" @close="emit('close')" @submit="addGame">
    <GameFields v-model="game" :hide-problems="!wasSubmitted" />
    <template #footer>
      <UiButton kind="primary" type="submit">{{ t(games.add) }}</UiButton>
    </template>
  </UiDialog>
</template>
