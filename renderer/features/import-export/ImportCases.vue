<script setup lang="ts">
import type { ContentPreview } from '../../../main/ipc/contract'
import { common } from '../../locales/common'
import { files } from '../../locales/files'
import { t } from '../../locales/translate'
import StatusBadge from '../../ui/StatusBadge.vue'

defineProps<{ reading: ContentPreview }>()
</script>

<template>
  <ul v-if="reading.caseCount > 0" class="card" tabindex="0" :aria-label="t(common.cases)">
    <li v-for="{ id, title, steps, outcome } in reading.cases" :key="id" class="row">
      <span v-if="!outcome" class="tag">{{ id }}</span>
      <span class="grow truncate">{{ title || t(common.untitled) }}</span>
      <StatusBadge v-if="outcome" :status="outcome" />
      <span v-else class="small muted">{{ t(files.steps(steps)) }}</span>
    </li>
    <li v-if="reading.caseCount > reading.cases.length" class="row muted">
      {{ t(common.andMore(reading.caseCount - reading.cases.length)) }}
    </li>
  </ul>
</template>

<style scoped>
ul {
  max-height: 150px;
  margin: 0;
  padding-block: 6px;
  overflow: auto;
}

li {
  min-height: 26px;
  content-visibility: auto;
}
</style>
