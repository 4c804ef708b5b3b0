<script setup lang="ts">
import { List, Maximize2, ZoomIn, ZoomOut } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import type { TraceSource } from '../../../main/ipc/contract'
import type { TimelineEvent } from '../../../test-plans/model/evidence'
import {
  formatServerName,
  formatTimeLabel,
  markerStyles,
  timelineEventKinds,
} from '../../../test-plans/trace/marker-styles'
import {
  computeZoomedRange,
  findEventIndex,
  fitRange,
  getFullRange,
  type TimeRange,
} from '../../../test-plans/trace/timeline'
import { evidence as messages } from '../../locales/evidence'
import { t } from '../../locales/translate'
import { getShortcut } from '../../ui/keys'
import UiButton from '../../ui/UiButton.vue'
import VirtualList from '../../ui/VirtualList.vue'
import TimelineEventIcon from './TimelineEventIcon.vue'
import TimelineEventLine from './TimelineEventLine.vue'
import TimelineLanes from './TimelineLanes.vue'
import { useTimeline } from './use-timeline'

const {
  source,
  version,
  witness = [],
} = defineProps<{ source: TraceSource; version: unknown; witness?: TimelineEvent[] }>()
const { columns, problem, getEvent } = useTimeline(
  () => source,
  () => version,
)
const selectedIndex = ref<number>()
const hoveredIndex = ref<number>()
const showsList = ref(false)
const zoomedRange = shallowRef<TimeRange>()

const eventCount = computed(() => columns.value?.at.length ?? 0)
const fullRange = computed(() => (columns.value ? getFullRange(columns.value) : { from: 0, to: 1 }))
const span = computed(() => zoomedRange.value ?? fullRange.value)
const getVisibleSeconds = (): number => span.value.to - span.value.from
const getEventTime = (index = -1): number | undefined => columns.value?.at[index]
const kinds = computed(() => timelineEventKinds.filter((_, kind) => columns.value?.kind.includes(kind)))
const witnessIndexes = computed(() =>
  witness.map((timelineEvent) => (columns.value ? findEventIndex(columns.value, timelineEvent) : -1)),
)
const marked = computed(() => hoveredIndex.value ?? selectedIndex.value)
const highlightedEvent = computed(() => (marked.value === undefined ? undefined : getEvent(marked.value)))
const ariaValueText = computed(() => {
  const timelineEvent = selectedIndex.value === undefined ? undefined : getEvent(selectedIndex.value)
  return (
    t(messages.events(eventCount.value)) +
    (timelineEvent
      ? `: ${[formatServerName(timelineEvent.server), formatTimeLabel(timelineEvent.at), timelineEvent.label].map(t).join(', ')}`
      : '')
  )
})

function pan(seconds: number): void {
  zoomedRange.value = fitRange(fullRange.value, span.value.from + seconds, getVisibleSeconds())
}

function zoom(
  factor: number,
  anchorTime = getEventTime(selectedIndex.value) ?? span.value.from + getVisibleSeconds() / 2,
): void {
  zoomedRange.value = computeZoomedRange(fullRange.value, span.value, factor, anchorTime)
}

function selectEvent(index: number | undefined): void {
  const time = getEventTime(index)
  if (time === undefined) return
  selectedIndex.value = index
  hoveredIndex.value = undefined
  if (time < span.value.from || time > span.value.to) pan(time - span.value.from - getVisibleSeconds() / 2)
}

function findNextFaultOrWitness(step: 1 | -1): number | undefined {
  for (let index = (selectedIndex.value ?? -1) + step; index >= 0 && index < eventCount.value; index += step) {
    const kind = timelineEventKinds[columns.value?.kind[index] ?? 0]
    if (kind === 'injectedFault' || kind === 'realFault' || witnessIndexes.value.includes(index)) return index
  }
  return undefined
}

const keyHandlers: Record<string, () => unknown> = {
  ArrowRight: () => selectEvent((selectedIndex.value ?? -1) + 1),
  ArrowLeft: () => selectEvent((selectedIndex.value ?? 1) - 1),
  'Shift+ArrowRight': () => selectEvent(findNextFaultOrWitness(1)),
  'Shift+ArrowLeft': () => selectEvent(findNextFaultOrWitness(-1)),
  Home: () => selectEvent(0),
  End: () => selectEvent(eventCount.value - 1),
  Equal: () => zoom(2),
  'Shift+Equal': () => zoom(2),
  Minus: () => zoom(0.5),
  0: () => (zoomedRange.value = undefined),
}

function onKey(event: KeyboardEvent): void {
  const handler = keyHandlers[getShortcut(event)]
  if (!handler) return
  event.preventDefault()
  handler()
}
</script>

<template>
  <p v-if="problem" class="notice warn small">{{ t(problem) }}</p>
  <div v-else class="timeline" :aria-busy="!columns">
    <template v-if="columns">
      <div
        role="slider"
        tabindex="0"
        class="chart"
        :aria-label="t(messages.timeline)"
        :aria-description="t(messages.timelineKeys)"
        aria-valuemin="0"
        :aria-valuemax="eventCount"
        :aria-valuenow="(selectedIndex ?? -1) + 1"
        :aria-valuetext="ariaValueText"
        @keydown="onKey"
      >
        <TimelineLanes
          :columns
          :witness
          :range="span"
          :highlighted-index="marked"
          @pan="pan"
          @zoom="zoom"
          @hover="hoveredIndex = $event"
          @select="selectEvent"
        />
      </div>
      <div class="row tools">
        <TimelineEventLine v-if="highlightedEvent" :event="highlightedEvent" />
        <span v-else class="row wrap grow small muted legend" :title="t(messages.timelineKeys)">
          <span v-for="kind in kinds" :key="kind" class="row"
            ><TimelineEventIcon :kind decorative />{{ t(markerStyles[kind].name) }}</span
          >
        </span>
        <UiButton kind="quiet" :icon="ZoomOut" :label="t(messages.zoomOut)" @click="zoom(0.5)" />
        <UiButton kind="quiet" :icon="ZoomIn" :label="t(messages.zoomIn)" @click="zoom(2)" />
        <UiButton kind="quiet" :icon="Maximize2" :label="t(messages.zoomToFit)" @click="zoomedRange = undefined" />
        <UiButton kind="quiet" class="small" :icon="List" :aria-pressed="showsList" @click="showsList = !showsList">
          {{ t(messages.events(eventCount)) }}
        </UiButton>
      </div>
      <div v-if="showsList" class="events">
        <VirtualList
          v-slot="{ index }"
          :items="columns.at"
          :row-height="26"
          :label="t(messages.events(eventCount))"
          :active-index="selectedIndex ?? witnessIndexes[0]"
          @keydown="onKey"
        >
          <button
            type="button"
            class="list-row"
            tabindex="-1"
            :class="{ witnessed: witnessIndexes.includes(index) }"
            :aria-current="index === selectedIndex ? 'true' : undefined"
            @click="selectEvent(index)"
          >
            <TimelineEventLine v-if="getEvent(index)" :event="getEvent(index)!" />
            <span v-else class="muted small">…</span>
          </button>
        </VirtualList>
      </div>
    </template>
  </div>
</template>

<style scoped>
.timeline {
  min-height: 112px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--surface-sunken);
}

.chart {
  max-height: 340px;
  overflow: hidden auto;
  border-radius: 7px 7px 0 0;
  outline-offset: -2px;
}

.tools {
  gap: 2px;
  padding: 2px 4px 2px 12px;
  border-top: 1px solid var(--border);
}

.legend {
  gap: 0 12px;
}

.legend .row {
  gap: 3px;
}

.events {
  display: flex;
  flex-direction: column;
  height: 236px;
  border-top: 1px solid var(--border);
  background: var(--surface);
}

.list-row {
  min-height: 0;
  border-radius: 0;
}

.witnessed {
  box-shadow: inset 3px 0 var(--tone);
  font-weight: 600;
}
</style>
