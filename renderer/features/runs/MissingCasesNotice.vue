<script setup lang="ts">
import { computed } from 'vue'
import { api } from '../../api'
import { common } from '../../locales/common'
import { runs } from '../../locales/runs'
import { t } from '../../locales/translate'
import { verdicts } from '../../locales/verdicts'
import { useRun } from '../../stores/run-store'
import { useRunVerdict } from '../../stores/verdict-store'
import { useCommands } from '../../ui/commands'
import { trackSave } from '../../ui/saving'
import UiButton from '../../ui/UiButton.vue'

const run = useRun()
const verdict = useRunVerdict()
const maxTitleCount = 3

const titles = computed(() => {
  const visibleTitles = verdict.missingCases.slice(0, maxTitleCount).map(({ title }) => title || t(common.untitled))
  const hiddenCount = verdict.missingCases.length - visibleTitles.length
  return `${visibleTitles.join(', ')} ${hiddenCount > 0 ? t(common.andMore(hiddenCount)) : ''}`
})
const canAdd = (): boolean => verdict.missingCases.length > 0 && !run.isLocked
const addCases = (): Promise<unknown> => trackSave(api.runs.addMissingCases({ runId: run.record?.id ?? '' }))

useCommands(runs.run, [{ label: verdicts.addCasesCommand, run: addCases, when: canAdd }])
</script>

<template>
  <p v-if="verdict.missingCases.length > 0" class="notice warn row wrap" role="status">
    <span class="grow">{{ t(verdicts.missingCases(verdict.missingCases.length)) }} {{ titles }}</span>
    <UiButton v-if="canAdd()" @click="addCases">{{ t(verdicts.addCases) }}</UiButton>
  </p>
</template>
