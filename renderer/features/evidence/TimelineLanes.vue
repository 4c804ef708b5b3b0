<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { TimelineEvent } from '../../../test-plans/model/evidence'
import {
  formatServerName,
  formatTimeLabel,
  markerStyles,
  type TimelineEventKind,
} from '../../../test-plans/trace/marker-styles'
import * as timeline from '../../../test-plans/trace/timeline'
import { t } from '../../locales/translate'

const props = defineProps<{
  columns: timeline.TimelineColumns
  witness: readonly TimelineEvent[]
  range: timeline.TimeRange
  /** The index of the event to highlight. */
  highlightedIndex?: number
}>()
const emit = defineEmits<{
  pan: [seconds: number]
  zoom: [factor: number, anchorTime: number]
  hover: [index: number | undefined]
  select: [index: number | undefined]
}>()

const axisHeight = 22
const badgeGap = 21
const faultKinds: TimelineEventKind[] = ['error', 'injectedFault', 'realFault']
/** Offsets in pixels from the top of a lane. */
const rowOffsets = { faults: 13, line: 35, badges: 61 }

/** A tick closer to the right edge than this has no label, which would be clipped. */
const labelWidth = 40
const plot = useTemplateRef('plot')
const { width } = useElementSize(plot)
const laneHeight = computed(() => (props.witness.length > 0 ? 76 : 56))
const height = computed(() => axisHeight + props.columns.servers.length * laneHeight.value)
const tracks = computed(() => timeline.groupTracks(props.columns))
const ticks = computed(() => timeline.computeTimeTicks(props.range, width.value))
const getSecondsPerPixel = (): number => (props.range.to - props.range.from) / Math.max(1, width.value)
const timeToX = (time: number): number => (time - props.range.from) / getSecondsPerPixel()
const getLaneTop = (lane: number): number => axisHeight + lane * laneHeight.value
const getMarkerY = (lane: number, kind: TimelineEventKind): number =>
  getLaneTop(lane) + (faultKinds.includes(kind) ? rowOffsets.faults : rowOffsets.line)

const trackPaths = computed(() =>
  tracks.value.map((track) => ({ ...track, path: timeline.buildTrackPath(track, props.range, width.value) })),
)

const badges = computed(() => {
  const visibleBadges = props.witness
    .map(({ server, at, kind }, order) => ({
      order,
      kind,
      lane: props.columns.servers.indexOf(server),
      x: timeToX(at),
    }))
    .filter(({ lane, x }) => lane >= 0 && x >= 0 && x <= width.value)
  const labelPositions = timeline.layoutLabels(
    visibleBadges.map(({ x }) => x),
    badgeGap,
    width.value,
  )
  return visibleBadges.map((badge, index) => ({
    ...badge,
    left: labelPositions[index] ?? 0,
    top: getLaneTop(badge.lane) + rowOffsets.badges,
  }))
})

function getPointerTime(event: MouseEvent): number {
  return props.range.from + (event.clientX - (plot.value?.getBoundingClientRect().left ?? 0)) * getSecondsPerPixel()
}

function findEventAtPointer(event: MouseEvent): number | undefined {
  const y = event.clientY - (plot.value?.getBoundingClientRect().top ?? 0)
  const rowTracks = tracks.value.filter(({ lane, kind }) => Math.abs(getMarkerY(lane, kind) - y) <= 12)
  const index = timeline.findNearestEvent(rowTracks, getPointerTime(event))
  const isClose =
    Math.abs((props.columns.at[index ?? -1] ?? Infinity) - getPointerTime(event)) < 24 * getSecondsPerPixel()
  return isClose ? index : undefined
}

let drag: { x: number; hasMoved: boolean } | undefined

function onPointerDown(event: PointerEvent): void {
  drag = { x: event.clientX, hasMoved: false }
  plot.value?.setPointerCapture(event.pointerId)
}

function onPointerMove(event: PointerEvent): void {
  if (!drag || event.buttons === 0) return emit('hover', findEventAtPointer(event))
  if (!drag.hasMoved && Math.abs(event.clientX - drag.x) < 4) return
  emit('pan', (drag.x - event.clientX) * getSecondsPerPixel())
  drag = { x: event.clientX, hasMoved: true }
}

function onPointerUp(event: PointerEvent): void {
  if (drag?.hasMoved === false) emit('select', findEventAtPointer(event))
  drag = undefined
}

/** An unmodified wheel event scrolls the page. A trackpad pinch arrives as a wheel event with `ctrlKey`. */
function onWheel(event: WheelEvent): void {
  if (event.ctrlKey || event.metaKey) emit('zoom', Math.exp(-event.deltaY / 200), getPointerTime(event))
  else if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY))
    emit('pan', (event.deltaX || event.deltaY) * getSecondsPerPixel())
  else return
  event.preventDefault()
}
</script>

<template>
  <div class="lanes">
    <div class="names small" :style="{ paddingTop: `${axisHeight}px` }">
      <div
        v-for="server in columns.servers"
        :key="server"
        class="truncate"
        :style="{ height: `${laneHeight}px`, lineHeight: `${2 * rowOffsets.line}px` }"
        data-lane
      >
        {{ t(formatServerName(server)) }}
      </div>
    </div>
    <div
      ref="plot"
      class="plot grow"
      @pointerdown.left="onPointerDown"
      @pointermove="onPointerMove"
      @pointerup="onPointerUp"
      @pointerleave="emit('hover', undefined)"
      @wheel="onWheel"
    >
      <svg width="100%" :height aria-hidden="true">
        <g v-for="(time, index) in ticks.times" :key="index" :transform="`translate(${timeToX(time)})`">
          <path class="grid" :d="`M0 6V${height}`" />
          <text v-if="timeToX(time) < width - labelWidth" class="tick" x="4" y="15">
            {{ t(formatTimeLabel(time, ticks.decimals)) }}
          </text>
        </g>
        <path
          v-for="(server, lane) in columns.servers"
          :key="server"
          class="line"
          :d="`M0 ${getLaneTop(lane) + rowOffsets.line}H${width}`"
        />
        <path
          v-for="{ lane, kind, path } in trackPaths"
          :key="`${lane} ${kind}`"
          :class="kind === 'call' ? 'bars' : 'markers'"
          :d="path"
          :fill="markerStyles[kind].color"
          :transform="`translate(0 ${getMarkerY(lane, kind)})`"
          :data-kind="kind"
        />
        <polyline class="witness-path" :points="badges.map(({ left, top }) => `${left},${top}`).join(' ')" />
        <g v-for="{ order, kind, lane, x, left, top } in badges" :key="order" class="badge" data-witness>
          <path :d="`M${x} ${getMarkerY(lane, kind) + 7}V${top - 17}L${left} ${top - 9}`" />
          <circle class="ring" :cx="x" :cy="getMarkerY(lane, kind)" r="7.5" />
          <circle :cx="left" :cy="top" r="9" />
          <text :x="left" :y="top + 4">{{ order + 1 }}</text>
        </g>
        <path
          v-if="highlightedIndex !== undefined"
          class="cursor"
          :d="`M${timeToX(columns.at[highlightedIndex] ?? 0)} ${getLaneTop(columns.lane[highlightedIndex] ?? 0)}v${laneHeight}`"
        />
      </svg>
    </div>
  </div>
</template>

<style scoped>
.lanes {
  display: flex;
  gap: 10px;
  padding-inline: 12px;
  user-select: none;
}

.names {
  flex: none;
  max-width: 90px;
  font-weight: 600;
}

.plot {
  cursor: crosshair;
  touch-action: pan-y;
}

svg {
  display: block;
}

.grid {
  stroke: var(--border);
}

.tick {
  fill: var(--text-muted);
  font-size: 10.5px;
}

.line {
  stroke: var(--border-strong);
}

.bars {
  fill-opacity: 0.5;
}

.markers {
  paint-order: stroke;
  stroke: var(--surface-sunken);
  stroke-width: 2;
}

.witness-path,
.badge path,
.badge .ring {
  fill: none;
  stroke: var(--tone);
  stroke-width: 1.3;
}

.witness-path {
  stroke-dasharray: 3 3;
}

.badge circle {
  fill: var(--tone);
}

.badge text {
  fill: var(--surface);
  font-size: 11px;
  font-weight: 700;
  text-anchor: middle;
}

.cursor {
  stroke: var(--accent);
  stroke-width: 1.5;
}
</style>
