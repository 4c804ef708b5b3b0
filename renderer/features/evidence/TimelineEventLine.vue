<script setup lang="ts">
import type { TimelineEvent } from '../../../test-plans/model/evidence'
import { formatServerName, formatTimeLabel } from '../../../test-plans/trace/marker-styles'
import { t } from '../../locales/translate'
import TimelineEventIcon from './TimelineEventIcon.vue'

defineProps<{ event: TimelineEvent }>()
</script>

<template>
  <span class="row grow small" :title="t(event.label)">
    <span class="time muted">{{ t(formatTimeLabel(event.at, 2)) }}</span>
    <span class="server muted truncate">{{ t(formatServerName(event.server)) }}</span>
    <TimelineEventIcon :kind="event.kind" />
    <span class="grow truncate">{{ t(event.label) }}</span>
    <span v-if="event.place" class="source-location muted truncate">{{ event.place.split('.').at(-1) }}</span>
  </span>
</template>

<style scoped>
.time {
  flex: none;
  min-width: 48px;
  font-variant-numeric: tabular-nums;
  text-align: end;
}

.server {
  flex: none;
  max-width: 90px;
}

.source-location {
  max-width: 30%;
}
</style>
