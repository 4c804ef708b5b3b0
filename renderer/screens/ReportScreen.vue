<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { ReportOptions } from '../../main/ipc/contract'
import { getRunRoute } from '../../test-plans/model/routes'
import { papers } from '../../test-plans/report/paper'
import { api } from '../api'
import { runExport } from '../features/import-export/run-export'
import RunSelect from '../features/reports/RunSelect.vue'
import { common } from '../locales/common'
import { reports } from '../locales/reports'
import { language, t } from '../locales/translate'
import { useApp } from '../stores/app-store'
import CheckField from '../ui/CheckField.vue'
import { useCommands } from '../ui/commands'
import { useQuery } from '../ui/query'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SelectField from '../ui/SelectField.vue'
import UiButton from '../ui/UiButton.vue'

const props = defineProps<{ runId: string }>()
const app = useApp()
const router = useRouter()

const choices = useQuery(() => api.reports.choices({ gameId: '', runId: props.runId }))
const selectedBaselineId = ref<string>()
const reportLanguage = ref(language.value)
const withDesign = ref(false)
watch(
  () => props.runId,
  () => (selectedBaselineId.value = undefined),
)

const options = computed<ReportOptions | undefined>(
  () =>
    choices.value && {
      runId: props.runId,
      baselineId: selectedBaselineId.value ?? choices.value.baselineId,
      language: reportLanguage.value,
      paper: paper.value,
      withDesign: withDesign.value,
    },
)
const paper = computed(() => app.settings?.paper ?? 'A4')
const preview = useQuery(
  () => options.value && api.reports.preview(options.value),
  ['runChanged', 'gameChanged', 'planChanged'],
)
const otherRuns = computed(() => choices.value?.runs.filter(({ id }) => id !== props.runId) ?? [])

const exportReport = (format: 'pdf' | 'html'): Promise<void> =>
  runExport(async () => options.value && api.reports.save({ ...options.value, format }))

useCommands(reports.report, [
  { label: reports.exportPdf, keys: ['Mod+P'], run: () => exportReport('pdf') },
  { label: reports.exportHtml, run: () => exportReport('html') },
  { label: reports.backToRun, keys: ['Escape'], run: () => router.push(getRunRoute(props.runId)) },
])
</script>

<template>
  <ScreenFrame
    :title="t(reports.report)"
    :parent="{ title: preview?.title ?? t(common.back), to: getRunRoute(runId) }"
    fill
  >
    <template v-if="options" #actions>
      <UiButton @click="exportReport('html')">{{ t(reports.exportHtml) }}</UiButton>
      <UiButton kind="primary" :icon="FileDown" @click="exportReport('pdf')">{{ t(reports.exportPdf) }}</UiButton>
    </template>
    <div v-if="options" class="options row wrap">
      <RunSelect
        class="baseline"
        :model-value="options.baselineId"
        :label="t(reports.baseline)"
        :runs="otherRuns"
        :empty-label="t(reports.noBaseline)"
        @update:model-value="selectedBaselineId = $event"
      />
      <SelectField
        v-model="reportLanguage"
        :label="t(reports.language)"
        :options="[
          { value: 'en', label: 'English' },
          { value: 'ko', label: '한국어' },
        ]"
      />
      <SelectField
        :model-value="paper"
        :label="t(reports.paper)"
        :options="papers.map((value) => ({ value, label: value }))"
        @update:model-value="api.app.changeSettings({ paper: $event })"
      />
      <CheckField v-if="preview?.hasDesign" v-model="withDesign" :label="t(reports.withDesign)" />
    </div>
    <!-- `key` recreates the iframe for each preview. Changing `src` would add a history entry. -->
    <iframe v-if="preview" :key="preview.url" :src="preview.url" :title="t(reports.preview)" sandbox="" />
    <p v-else class="page muted" role="status">{{ t(reports.preparing) }}</p>
  </ScreenFrame>
</template>

<style scoped>
.options {
  align-items: end;
  gap: 8px 12px;
  padding: 8px 16px 10px;
  border-bottom: 1px solid var(--border);
}

.baseline {
  flex: 1 1 200px;
  max-width: 480px;
}

iframe {
  flex: 1;
  min-height: 160px;
  border: 0;
}
</style>
