<script setup lang="ts">
import { FileDown, Plus, Tag } from '@lucide/vue'
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { getReleaseKey } from '../../test-plans/model/release-order'
import { api } from '../api'
import { runExport } from '../features/import-export/run-export'
import MeasurementTrends from '../features/releases/MeasurementTrends.vue'
import ReleaseBrowser from '../features/releases/ReleaseBrowser.vue'
import ReleaseMatrix from '../features/releases/ReleaseMatrix.vue'
import { releases } from '../locales/releases'
import { reports } from '../locales/reports'
import { shell } from '../locales/shell'
import { t } from '../locales/translate'
import { useApp } from '../stores/app-store'
import { openDialog } from '../stores/dialogs'
import { useHistoryQuery } from '../stores/history-query'
import { useCommands } from '../ui/commands'
import EmptyState from '../ui/EmptyState.vue'
import { useQuery } from '../ui/query'
import ScreenFrame from '../ui/ScreenFrame.vue'
import UiButton from '../ui/UiButton.vue'

const props = defineProps<{ release?: string }>()
const app = useApp()
const route = useRoute()
const router = useRouter()
const history = useHistoryQuery()

const views = ['verdict', 'matrix', 'trends'] as const
type View = (typeof views)[number]
const view = computed(() => views.find((name) => name === route.query.view) ?? 'verdict')
const showView = (name: View): Promise<unknown> => router.replace({ query: { ...route.query, view: name } })

const gameId = computed(() => app.game?.id ?? '')
const summaries = useQuery(() => api.releases.list({ gameId: gameId.value }), ['runChanged'])
const saveMatrix = (format: 'pdf' | 'csv'): Promise<void> =>
  runExport(() => api.releases.saveMatrix({ ...history.query, format }))
const isMatrixVisible = (): boolean => view.value === 'matrix'
const isVerdictVisible = (): boolean => view.value === 'verdict' && Boolean(summaries.value?.length)

/** Exports the release on screen: the one that the route names, or else the newest. */
function saveReleaseReport(format: 'pdf' | 'html'): Promise<void> {
  const releaseKey = props.release ? getReleaseKey(props.release) : undefined
  const selected = summaries.value?.find(({ name }) => getReleaseKey(name) === releaseKey) ?? summaries.value?.[0]
  return runExport(
    async () => selected && api.reports.saveRelease({ gameId: gameId.value, release: selected.name, format }),
  )
}

useCommands(shell.releases, [
  { label: releases.verdict, keys: ['V'], run: () => showView('verdict') },
  { label: releases.matrix, keys: ['M'], run: () => showView('matrix') },
  { label: releases.trends, keys: ['T'], run: () => showView('trends') },
  { label: reports.exportPdf, keys: ['Mod+P'], run: () => saveMatrix('pdf'), when: isMatrixVisible },
  { label: reports.exportCsv, run: () => saveMatrix('csv'), when: isMatrixVisible },
  { label: reports.releasePdf, keys: ['Mod+P'], run: () => saveReleaseReport('pdf'), when: isVerdictVisible },
  { label: reports.releaseHtml, run: () => saveReleaseReport('html'), when: isVerdictVisible },
])
</script>

<template>
  <ScreenFrame :title="t(shell.releases)" fill>
    <template v-if="summaries?.length" #status>
      <div class="views row" role="group" :aria-label="t(releases.views)">
        <UiButton v-for="name in views" :key="name" kind="quiet" :aria-pressed="name === view" @click="showView(name)">
          {{ t(releases[name]) }}
        </UiButton>
      </div>
    </template>
    <template v-if="summaries?.length && isMatrixVisible()" #actions>
      <UiButton @click="saveMatrix('csv')">{{ t(reports.exportCsv) }}</UiButton>
      <UiButton @click="saveMatrix('pdf')">{{ t(reports.exportPdf) }}</UiButton>
    </template>
    <template v-else-if="isVerdictVisible()" #actions>
      <UiButton @click="saveReleaseReport('html')">{{ t(reports.releaseHtml) }}</UiButton>
      <UiButton kind="primary" :icon="FileDown" @click="saveReleaseReport('pdf')">{{ t(reports.releasePdf) }}</UiButton>
    </template>
    <EmptyState v-if="summaries?.length === 0" :icon="Tag" :title="t(releases.none)" :text="t(releases.noneHint)">
      <UiButton kind="primary" :icon="Plus" @click="openDialog({ name: 'newRun' })">{{ t(shell.newRun) }}</UiButton>
    </EmptyState>
    <ReleaseMatrix v-else-if="view === 'matrix'" :release-count="summaries?.length ?? 0" />
    <MeasurementTrends v-else-if="view === 'trends'" :release-count="summaries?.length ?? 0" />
    <ReleaseBrowser v-else :game-id :release :summaries="summaries ?? []" />
    <p v-if="!summaries" class="loading muted" role="status">{{ t(releases.loading) }}</p>
  </ScreenFrame>
</template>

<style scoped>
.views {
  gap: 2px;
  margin-left: 8px;
}

/* Hidden for the first 0.4 s, so that it does not flash during a fast load. */
.loading {
  position: absolute;
  inset: 40% 0 auto;
  text-align: center;
  animation: delayed-reveal 0.4s step-end;
}

@keyframes delayed-reveal {
  from {
    visibility: hidden;
  }
}
</style>
