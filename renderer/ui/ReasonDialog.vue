<script setup lang="ts">
import { ref } from 'vue'
import { runs } from '../locales/runs'
import { t } from '../locales/translate'
import TextField from './TextField.vue'
import UiButton from './UiButton.vue'
import UiDialog from './UiDialog.vue'

defineProps<{ title: string; hint: string; action: string }>()
const emit = defineEmits<{ close: []; give: [reason: string] }>()
/** Owned by the parent, so that the text survives closing the dialog with Esc. */
const reason = defineModel<string>({ required: true })
const wasSubmitted = ref(false)

function submitReason(): void {
  wasSubmitted.value = true
  if (!reason.value.trim()) return
  emit('give', reason.value.trim())
  emit('close')
}
</script>

<template>
  <UiDialog :title @close="emit('close')" @submit="submitReason">
    <slot />
    <TextField
      v-model="reason"
      :label="t(runs.reason)"
      :hint
      :problem="wasSubmitted && !reason.trim() ? t(runs.reasonRequired) : undefined"
    />
    <template #footer>
      <UiButton kind="primary" type="submit">{{ action }}</UiButton>
    </template>
  </UiDialog>
</template>
