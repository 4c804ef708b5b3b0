<script setup lang="ts">
import { api } from '../api'
import GameSettings from '../features/games/GameSettings.vue'
import LanguageField from '../features/settings/LanguageField.vue'
import { shell } from '../locales/shell'
import { t } from '../locales/translate'
import { useApp } from '../stores/app-store'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SelectField from '../ui/SelectField.vue'

const app = useApp()
const themes = [
  ['system', shell.followSystem],
  ['light', shell.light],
  ['dark', shell.dark],
] as const
</script>

<template>
  <ScreenFrame :title="t(shell.settings)">
    <div class="page stack loose">
      <GameSettings v-if="app.game" :key="app.game.id" :game="app.game" />
      <section v-if="app.settings" class="stack">
        <h2>{{ t(shell.thisComputer) }}</h2>
        <div class="columns">
          <LanguageField />
          <SelectField
            :model-value="app.settings.theme"
            :label="t(shell.theme)"
            :options="themes.map(([value, label]) => ({ value, label: t(label) }))"
            @update:model-value="api.app.changeSettings({ theme: $event })"
          />
        </div>
      </section>
      <p class="small muted">Storeproof {{ app.version }}</p>
    </div>
  </ScreenFrame>
</template>
