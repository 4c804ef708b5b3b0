<script setup lang="ts">
import { Check, CircleAlert, Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import { shell } from '../locales/shell'
import { t } from '../locales/translate'
import { useApp } from '../stores/app-store'
import { lastChangeFailed, pendingSaveCount } from '../ui/saving'

const app = useApp()
const icons = { saved: Check, saving: Ellipsis, notSaved: CircleAlert }
const state = computed(() => {
  if (app.saveProblem || lastChangeFailed.value) return 'notSaved'
  return pendingSaveCount.value > 0 ? 'saving' : 'saved'
})
</script>

<template>
  <p
    class="row small"
    :class="state === 'notSaved' ? 'problem' : 'muted'"
    :data-save-state="state"
    :title="t(shell[state])"
  >
    <component :is="icons[state]" aria-hidden="true" />
    <span class="wide">{{ t(shell[state]) }}</span>
  </p>
</template>

<style scoped>
p {
  padding: 4px 10px;
}
</style>
