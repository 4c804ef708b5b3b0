<script setup lang="ts">
import { computed } from 'vue'
import { sourceNames } from '../../../test-plans/model/messages'
import { getRunRoute } from '../../../test-plans/model/routes'
import type { Trend, TrendPoint } from '../../../test-plans/releases/trends'
import { releases } from '../../locales/releases'
import { t } from '../../locales/translate'
import { formatReleaseLabel } from '../../stores/history-query'

const { trend } = defineProps<{ trend: Trend }>()

/** Coordinates are percentages of the plot. The y-axis includes zero, so that small changes are not exaggerated. */
const plotPoints = computed(() => {
  const values = trend.points.map(({ value }) => value)
  const minValue = Math.min(0, ...values)
  const maxValue = Math.max(0, ...values)
  return trend.points.map((point, index) => ({
    ...point,
    x: ((index + 0.5) / values.length) * 100,
    y: maxValue === minValue ? 100 : ((maxValue - point.value) / (maxValue - minValue)) * 100,
  }))
})

function getPointLabel({ release, value, missed }: TrendPoint): string {
  return (
    `${formatReleaseLabel(release)}: ${value} ${trend.unit}`.trim() +
    (missed ? `, ${t(releases.outsideExpectation)}` : '')
  )
}
</script>

<template>
  <section class="card" role="group" :aria-label="`${trend.title}: ${trend.label}`">
    <div class="row">
      <h2 class="truncate" :title="trend.label">{{ trend.label }}</h2>
      <span class="grow small muted">{{ trend.unit }}</span>
      <span v-if="trend.rehearsed" class="tag">{{ t(sourceNames.rehearsal) }}</span>
    </div>
    <p class="truncate small muted">{{ trend.title }}</p>
    <div class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polyline :points="plotPoints.map(({ x, y }) => `${x},${y}`).join(' ')" />
      </svg>
      <!-- A plain anchor, because hundreds of RouterLink instances render slowly. -->
      <a
        v-for="point in plotPoints"
        :key="point.release"
        :href="`#${getRunRoute(point.runId, trend.caseId)}`"
        :class="{ missed: point.missed }"
        :style="{ '--y': `${point.y}%` }"
        :title="getPointLabel(point)"
      >
        <span class="visually-hidden">{{ getPointLabel(point) }}</span>
        <span class="value truncate" aria-hidden="true">{{ point.value }}</span>
        <i />
        <span class="name truncate muted" aria-hidden="true">{{ formatReleaseLabel(point.release) }}</span>
      </a>
    </div>
  </section>
</template>

<style scoped>
h2 {
  font-size: 13.5px;
}

.plot {
  position: relative;
  display: flex;
  height: 56px;
  margin: 30px 0 22px;
  border-bottom: 1px solid var(--border);
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}

polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 1.5;
  vector-effect: non-scaling-stroke;
}

a {
  position: relative;
  flex: 1;
  color: var(--text);
  font-size: 11px;
  text-align: center;
}

a > * {
  position: absolute;
  inset-inline: 0;
}

.value {
  top: calc(var(--y) - 22px);
  font-size: 12px;
  font-weight: 550;
}

.name {
  top: calc(100% + 6px);
}

i {
  top: calc(var(--y) - 4px);
  width: 8px;
  height: 8px;
  margin: auto;
  border-radius: 50%;
  background: var(--accent);
}

.missed {
  color: var(--fail);
}

/* A diamond, so that color is not the only indicator of a missed expectation. */
.missed i {
  border-radius: 0;
  background: var(--fail);
  transform: rotate(45deg) scale(1.15);
}
</style>
