<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { defineAsyncComponent, ref } from 'vue'
import type { Evidence } from '../../../test-plans/model/evidence'
import { rehearsal } from '../../locales/rehearsal'
import { t } from '../../locales/translate'
import UiButton from '../../ui/UiButton.vue'

defineProps<{ evidence: Evidence }>()
const RehearseDialog = defineAsyncComponent(() => import('./RehearseDialog.vue'))
const isOpen = ref(false)
</script>

<template>
  <div v-if="evidence.rehearsal?.seed !== undefined">
    <UiButton :icon="RotateCcw" @click="isOpen = true">{{ t(rehearsal.replay) }}</UiButton>
    <RehearseDialog
      v-if="isOpen"
      :replay="{ seed: evidence.rehearsal.seed, servers: evidence.servers.length }"
      @close="isOpen = false"
    />
  </div>
</template>
