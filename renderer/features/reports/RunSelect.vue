<script setup lang="ts">
import { computed, ref } from 'vue'
import type { RunChoice } from '../../../main/ipc/contract'
import { environmentNames } from '../../../test-plans/model/messages'
import { formatRunName } from '../../../test-plans/releases/comparison-messages'
import { formatTime, language, t } from '../../locales/translate'
import SelectField from '../../ui/SelectField.vue'

/** If `emptyLabel` is set, the list starts with an option that selects no run. */
const props = defineProps<{ label: string; runs: readonly RunChoice[]; emptyLabel?: string }>()
const selectedId = defineModel<string>({ required: true })

// Rendering thousands of options delays the screen, so older runs are added on the first focus or hover.
const initialOptionCount = 30
const showsAllRuns = ref(false)

const options = computed(() => {
  const visibleRuns = props.runs.filter(
    ({ id }, index) => showsAllRuns.value || index < initialOptionCount || id === selectedId.value,
  )
  const runs = visibleRuns.map((run) => ({
    value: run.id,
    label: [
      formatRunName(run, language.value),
      t(environmentNames[run.environment]),
      formatTime(run.startedAt),
      run.plan,
    ].join(' · '),
  }))
  return props.emptyLabel ? [{ value: '', label: props.emptyLabel }, ...runs] : runs
})
</script>

<template>
  <SelectField
    v-model="selectedId"
    :label
    :options
    @focusin="showsAllRuns = true"
    @pointerenter="showsAllRuns = true"
  />
</template>
