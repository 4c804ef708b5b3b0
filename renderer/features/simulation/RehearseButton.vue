<script setup lang="ts">
import { FlaskConical } from '@lucide/vue'
import { defineAsyncComponent, ref } from 'vue'
import { rehearsal } from '../../locales/rehearsal'
import { t } from '../../locales/translate'
import { useCommands } from '../../ui/commands'
import UiButton from '../../ui/UiButton.vue'

const RehearseDialog = defineAsyncComponent(() => import('./RehearseDialog.vue'))
const ConformanceDialog = defineAsyncComponent(() => import('./ConformanceDialog.vue'))
const activeDialog = ref<'rehearse' | 'conformance'>()

useCommands(rehearsal.title, [
  { label: rehearsal.rehearse, run: () => (activeDialog.value = 'rehearse') },
  { label: rehearsal.conformance, run: () => (activeDialog.value = 'conformance') },
])
</script>

<template>
  <UiButton kind="quiet" :icon="FlaskConical" @click="activeDialog = 'rehearse'">{{ t(rehearsal.rehearse) }}</UiButton>
  <RehearseDialog v-if="activeDialog === 'rehearse'" @close="activeDialog = undefined">
    <UiButton kind="quiet" @click="activeDialog = 'conformance'">{{ t(rehearsal.openConformance) }}</UiButton>
  </RehearseDialog>
  <ConformanceDialog v-else-if="activeDialog === 'conformance'" @close="activeDialog = undefined" />
</template>
