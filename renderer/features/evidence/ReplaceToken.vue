<script setup lang="ts">
import { KeyRound } from '@lucide/vue'
import { ref } from 'vue'
import { api } from '../../api'
import { common } from '../../locales/common'
import { studio as messages } from '../../locales/studio'
import { t } from '../../locales/translate'
import { trackSave } from '../../ui/saving'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'

const props = defineProps<{ gameId: string }>()
const isConfirming = ref(false)

async function replaceToken(): Promise<void> {
  isConfirming.value = false
  await trackSave(api.studio.replaceToken({ gameId: props.gameId }))
}
</script>

<template>
  <UiButton kind="quiet" :icon="KeyRound" @click="isConfirming = true">{{ t(messages.replaceToken) }}</UiButton>
  <UiDialog v-if="isConfirming" :title="t(messages.replaceTokenTitle)" @close="isConfirming = false">
    <p>{{ t(messages.replaceTokenWarning) }}</p>
    <template #footer>
      <UiButton @click="isConfirming = false">{{ t(common.cancel) }}</UiButton>
      <UiButton kind="primary" @click="replaceToken">{{ t(messages.confirmReplaceToken) }}</UiButton>
    </template>
  </UiDialog>
</template>
