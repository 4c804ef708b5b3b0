<script setup lang="ts">
import { api } from '../../api'
import { runs } from '../../locales/runs'
import { formatTime, t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import { useQuery } from '../../ui/query'
import UiDialog from '../../ui/UiDialog.vue'
import VirtualList from '../../ui/VirtualList.vue'

const props = defineProps<{ runId: string }>()
const run = useRun()
const entries = useQuery(async () => (await api.runs.history({ runId: props.runId })).reverse())
</script>

<template>
  <UiDialog :title="t(runs.history)" :width="760">
    <p v-if="entries?.length === 0" class="muted">{{ t(runs.noHistory) }}</p>
    <div v-else class="stack entries">
      <VirtualList v-slot="{ item }" :items="entries ?? []" :row-height="30" :label="t(runs.history)">
        <p class="entry">
          <span class="small muted">{{ formatTime(item.at) }}</span>
          <span class="truncate muted">{{ run.find(item.caseId)?.testCase.title }}</span>
          <span class="truncate" :title="t(item.what)">{{ t(item.what) }}</span>
        </p>
      </VirtualList>
    </div>
  </UiDialog>
</template>

<style scoped>
.entries {
  height: 56vh;
}

.entry {
  display: grid;
  grid-template-columns: 150px 2fr 3fr;
  align-items: center;
  gap: 12px;
  padding: 0 8px;
  border-bottom: 1px solid var(--border);
}
</style>
