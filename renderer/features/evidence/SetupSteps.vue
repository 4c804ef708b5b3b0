<script setup lang="ts">
import { Download, FolderDown, Play } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { ProbeSetup } from '../../../main/ipc/contract'
import type { Message } from '../../../test-plans/common/language'
import { api } from '../../api'
import { evidence } from '../../locales/evidence'
import { studio as messages } from '../../locales/studio'
import { t } from '../../locales/translate'
import { useApp } from '../../stores/app-store'
import { useRun } from '../../stores/run-store'
import { useStudio } from '../../stores/studio-store'
import UiButton from '../../ui/UiButton.vue'
import GameSettings from '../games/GameSettings.vue'
import ConnectionStatus from './ConnectionStatus.vue'
import { runDrills } from './drills'
import GuideText from './GuideText.vue'
import ReplaceToken from './ReplaceToken.vue'
import SetupStep from './SetupStep.vue'
import { adapterLuau, servicesLuau } from './starter-luau'

defineProps<{ setUp: ProbeSetup }>()
const app = useApp()
const run = useRun()
const studio = useStudio()
const game = computed(() => app.games.find(({ id }) => id === studio.gameId))
const isEditingGame = ref(!run.testExperienceId)
const savedTo = ref<Message>()
const connection = computed(() => studio.listening?.connection)
const isConnected = computed(() => connection.value === 'connected')

async function saveProbe(as: 'model' | 'rojo'): Promise<void> {
  const path = await api.studio.saveProbe({ gameId: studio.gameId, as })
  if (!path) return
  savedTo.value = messages.savedTo(path)
  if (studio.canRunDrills) await api.studio.listen({ runId: studio.runId })
}

function runAllDrills(): Promise<void> {
  studio.tab = undefined
  return runDrills()
}
</script>

<template>
  <ol class="stack">
    <SetupStep :number="1" :title="t(messages.experienceStep)" :is-done="Boolean(run.testExperienceId)">
      <template v-if="isEditingGame || !run.testExperienceId">
        <GuideText :text="messages.experienceHint" />
        <GameSettings v-if="game" :game embedded />
      </template>
      <p v-else class="row muted">
        {{ t(messages.experienceIs(run.testExperienceId)) }}
        <UiButton kind="quiet" @click="isEditingGame = true">{{ t(messages.change) }}</UiButton>
      </p>
    </SetupStep>
    <SetupStep :number="2" :title="t(messages.probeStep)" :is-done="setUp.probe === 'saved'">
      <GuideText :text="messages.probeHint" />
      <div class="row wrap">
        <UiButton :kind="setUp.probe === 'saved' ? 'plain' : 'primary'" :icon="Download" @click="saveProbe('model')">
          {{ t(messages.saveModel) }}
        </UiButton>
        <UiButton :icon="FolderDown" @click="saveProbe('rojo')">{{ t(messages.saveForRojo) }}</UiButton>
        <ReplaceToken v-if="setUp.probe !== 'unsaved'" :game-id="studio.gameId" />
      </div>
      <p v-if="setUp.probe === 'stale'" class="notice warn">{{ t(messages.saveAgain) }}</p>
      <p v-else-if="setUp.probe === 'tokenReplaced'" class="notice warn" role="status">
        {{ t(messages.tokenReplaced) }}
      </p>
      <p v-else-if="savedTo" class="small muted" role="status">{{ t(savedTo) }}</p>
    </SetupStep>
    <SetupStep :number="3" :title="t(messages.adapterStep)" :is-done="isConnected">
      <details :open="connection === 'noAdapter' || connection === 'badAdapter'">
        <summary class="muted">{{ t(messages.showCode) }}</summary>
        <div class="stack">
          <GuideText :text="messages.servicesHint" :luau="servicesLuau" />
          <GuideText :text="messages.adapterHint" :luau="t(adapterLuau)" />
        </div>
      </details>
    </SetupStep>
    <SetupStep :number="4" :title="t(messages.playStep)" :is-done="isConnected">
      <GuideText :text="messages.playHint" />
      <ConnectionStatus v-if="studio.canRunDrills" :set-up>
        <UiButton v-if="isConnected" kind="primary" :icon="Play" @click="runAllDrills">{{
          t(evidence.runAll)
        }}</UiButton>
      </ConnectionStatus>
      <p v-else class="notice">{{ t(messages.cannotRunDrills) }}</p>
    </SetupStep>
  </ol>
</template>

<style scoped>
ol {
  gap: 14px;
  padding: 0;
  list-style: none;
}

details > .stack {
  margin-top: 8px;
}
</style>
