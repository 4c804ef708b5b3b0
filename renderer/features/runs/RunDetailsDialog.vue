<script setup lang="ts">
import { nextTick, ref } from 'vue'
import type { PlanHead } from '../../../test-plans/model/plan'
import type { RunDetails } from '../../../test-plans/model/run'
import { validateRunDetails } from '../../../test-plans/model/run-details'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import RunDetailsFields from './RunDetailsFields.vue'

const props = defineProps<{
  title: string
  action: string
  plan: PlanHead
  keepsEnvironment?: boolean
  requiresBuild?: boolean
  save: (details: RunDetails) => Promise<unknown>
}>()
const emit = defineEmits<{ close: [] }>()
const details = defineModel<RunDetails>({ required: true })
const wasSubmitted = ref(false)
const isSaving = ref(false)

async function focusInvalidField(): Promise<void> {
  await nextTick()
  document.querySelector<HTMLElement>('dialog[open] [aria-invalid=true]')?.focus()
}

async function submitDetails(): Promise<void> {
  wasSubmitted.value = true
  if (isSaving.value) return
  if (validateRunDetails(details.value, props.plan, { requiresBuild: props.requiresBuild }).size > 0)
    return focusInvalidField()
  isSaving.value = true
  const { release, build } = details.value
  await props
    .save({ ...details.value, release: release.trim(), build: build.trim() })
    .finally(() => (isSaving.value = false))
  emit('close')
}
</script>

<template>
  <UiDialog :title :width="660" @close="emit('close')" @submit="submitDetails">
    <slot />
    <RunDetailsFields v-model="details" :plan :keeps-environment :requires-build :show-problems="wasSubmitted" />
    <template #footer>
      <UiButton kind="primary" type="submit">{{ action }}</UiButton>
    </template>
  </UiDialog>
</template>
