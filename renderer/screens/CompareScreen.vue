<script setup lang="ts">
import { ArrowLeftRight, FileDown, GitCompareArrows } from '@lucide/vue'
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { api } from '../api'
import ChangeList from '../features/compare/ChangeList.vue'
import ComparisonSummary from '../features/compare/ComparisonSummary.vue'
import { runExport } from '../features/import-export/run-export'
import RunSelect from '../features/reports/RunSelect.vue'
import { reports } from '../locales/reports'
import { shell } from '../locales/shell'
import { t } from '../locales/translate'
import { useApp } from '../stores/app-store'
import { openDialog } from '../stores/dialogs'
import { useCommands } from '../ui/commands'
import EmptyState from '../ui/EmptyState.vue'
import { useQuery } from '../ui/query'
import ScreenFrame from '../ui/ScreenFrame.vue'
import UiButton from '../ui/UiButton.vue'

const app = useApp()
const route = useRoute()
const router = useRouter()
const requestedNewId = computed(() => String(route.query.new ?? ''))
const gameId = computed(() => app.game?.id ?? '')

const choices = useQuery(
  () => api.reports.choices({ gameId: gameId.value, runId: requestedNewId.value }),
  ['runChanged'],
)
const newId = computed(() => requestedNewId.value || choices.value?.runId || '')
const oldId = computed(() => {
  if (route.query.old) return String(route.query.old)
  if (choices.value?.runId !== newId.value) return ''
  const { runs, baselineId } = choices.value
  const newIndex = runs.findIndex(({ id }) => id === newId.value)
  return baselineId || (runs[newIndex + 1] ?? runs[newIndex - 1])?.id || ''
})
const runPair = computed(() => (oldId.value && newId.value ? { oldId: oldId.value, newId: newId.value } : undefined))
const comparison = useQuery(() => runPair.value && api.reports.compare(runPair.value), ['runChanged'])

const selectRuns = (earlierId: string, laterId: string): Promise<unknown> =>
  router.replace({ query: { old: earlierId, new: laterId } })
const swapRuns = (): Promise<unknown> => selectRuns(newId.value, oldId.value)
const saveComparison = (): Promise<void> =>
  runExport(async () => runPair.value && api.reports.saveComparison(runPair.value))

useCommands(
  shell.compare,
  [
    { label: reports.exportPdf, keys: ['Mod+P'], run: saveComparison },
    { label: reports.swap, keys: ['S'], run: swapRuns },
  ],
  () => runPair.value !== undefined,
)
</script>

<template>
  <ScreenFrame :title="t(shell.compare)" fill>
    <template v-if="comparison" #actions>
      <UiButton kind="primary" :icon="FileDown" @click="saveComparison">{{ t(reports.exportPdf) }}</UiButton>
    </template>
    <EmptyState
      v-if="choices && !runPair"
      :icon="GitCompareArrows"
      :title="t(reports.twoRunsRequired)"
      :text="t(reports.twoRunsRequiredHint)"
    >
      <UiButton kind="primary" @click="openDialog({ name: 'newRun' })">{{ t(shell.newRun) }}</UiButton>
    </EmptyState>
    <template v-else-if="choices">
      <div class="pair row">
        <RunSelect
          class="grow"
          :model-value="oldId"
          :label="t(reports.earlierRun)"
          :runs="choices.runs"
          @update:model-value="selectRuns($event, newId)"
        />
        <UiButton kind="quiet" :icon="ArrowLeftRight" :label="t(reports.swap)" @click="swapRuns" />
        <RunSelect
          class="grow"
          :model-value="newId"
          :label="t(reports.laterRun)"
          :runs="choices.runs"
          @update:model-value="selectRuns(oldId, $event)"
        />
      </div>
      <template v-if="comparison">
        <ComparisonSummary :comparison />
        <ChangeList :comparison />
      </template>
    </template>
  </ScreenFrame>
</template>

<style scoped>
.pair {
  align-items: end;
  padding: 8px 16px 12px;
}
</style>
