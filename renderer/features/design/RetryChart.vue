<script setup lang="ts">
import { computed } from 'vue'
import { getDataLabel } from '../../../test-plans/design/fields'
import { formatDuration } from '../../../test-plans/design/numbers'
import { computeAttemptTimes, listDeadlines, type Deadline } from '../../../test-plans/design/retries'
import type { DesignSheet } from '../../../test-plans/design/sheet'
import { design } from '../../locales/design'
import { t } from '../../locales/translate'
import { computeAxisTicks, getTickAnchor } from './axis'

const { sheet } = defineProps<{ sheet: DesignSheet }>()
const maxRows = 12
const maxAttemptMarkers = 40

const attemptTimes = computed(() => computeAttemptTimes(sheet))
const totalDelay = computed(() => attemptTimes.value?.at(-1) ?? 0)
/** The delays between attempts, as percentages of the total delay. */
const delaySegments = computed(() => {
  const startTimes = attemptTimes.value ?? []
  if (totalDelay.value === 0 || startTimes.length > maxAttemptMarkers) return []
  return startTimes.slice(1).map((startTime, index) => {
    const previousStartTime = startTimes[index] ?? 0
    return {
      from: (previousStartTime / totalDelay.value) * 100,
      to: (startTime / totalDelay.value) * 100,
      text: t(formatDuration(startTime - previousStartTime)),
    }
  })
})
/** At most `maxRows` deadlines: those with the highest ratio of required time to allowed time. */
const deadlines = computed(() => {
  const allDeadlines = listDeadlines(sheet)
  const tightest = allDeadlines
    .toSorted((a, b) => b.requiredSeconds / b.seconds - a.requiredSeconds / a.seconds)
    .slice(0, maxRows)
  return allDeadlines.filter((deadline) => tightest.includes(deadline))
})

/** A TTL of days would compress the retries into one point, so the axis excludes limits above 4 × `maxRequired`. */
const ticks = computed(() => {
  const maxRequired = Math.max(10, totalDelay.value, ...deadlines.value.map(({ requiredSeconds }) => requiredSeconds))
  const visibleLimits = deadlines.value.map(({ seconds }) => seconds).filter((seconds) => seconds <= 4 * maxRequired)
  return computeAxisTicks(Math.max(maxRequired, ...visibleLimits) * 1.05)
})
const axisMax = computed(() => ticks.value.at(-1) ?? 1)
const toX = (seconds: number): string => `${Math.min(seconds / axisMax.value, 1) * 100}%`

function formatMargin({ seconds, requiredSeconds }: Deadline): string {
  if (!attemptTimes.value || seconds === requiredSeconds) return t(design.noMargin)
  return t(
    requiredSeconds < seconds
      ? design.underLimit(formatDuration(seconds - requiredSeconds))
      : design.overLimit(formatDuration(requiredSeconds - seconds)),
  )
}

const rows = computed(() =>
  deadlines.value.map((deadline) => {
    const { kind, data, seconds, workSeconds } = deadline
    const limit = `${t(design.deadlines[kind])} ${t(formatDuration(seconds))}`
    return {
      ...deadline,
      name: data ? `${t(getDataLabel(data))} · ${limit}` : limit,
      margin: formatMargin(deadline),
      isMissed: !deadline.fits || !attemptTimes.value,
      last: attemptTimes.value ? deadline.requiredSeconds : Infinity,
      attempts: (
        attemptTimes.value?.toSpliced(maxAttemptMarkers, attemptTimes.value.length - maxAttemptMarkers - 1) ?? []
      ).map((attemptTime) => workSeconds + attemptTime),
    }
  }),
)
</script>

<template>
  <figure v-if="rows.length > 0" class="card stack">
    <figcaption class="row wrap">
      <h3 class="grow">{{ t(design.schedule) }}</h3>
      <span class="small muted">{{
        t(
          attemptTimes
            ? design.scheduleSummary(attemptTimes.length, formatDuration(totalDelay))
            : design.unboundedRetries,
        )
      }}</span>
    </figcaption>
    <svg v-if="delaySegments.length > 0" class="waits" height="28" aria-hidden="true">
      <line class="wait" x2="100%" y1="20" y2="20" />
      <circle cy="20" r="4" />
      <template v-for="({ from, to, text }, index) in delaySegments" :key="index">
        <text v-if="to - from > 6" :x="`${(from + to) / 2}%`" y="11" text-anchor="middle">{{ text }}</text>
        <circle :cx="`${to}%`" cy="20" r="4" />
      </template>
    </svg>
    <div v-for="(row, index) in rows" :key="index" class="deadline" :class="{ missed: row.isMissed }">
      <div class="row small">
        <span class="grow truncate">{{ row.name }}</span>
        <span class="margin">{{ row.margin }}</span>
      </div>
      <svg height="22" aria-hidden="true">
        <rect class="track" y="3" width="100%" height="16" rx="3" />
        <rect class="allowed" y="3" :width="toX(row.seconds)" height="16" rx="3" />
        <rect class="work" y="7" :width="toX(row.workSeconds)" height="8" rx="2" />
        <line class="wait" :x1="toX(row.workSeconds)" :x2="toX(row.last)" y1="11" y2="11" />
        <line v-if="row.isMissed" class="wait late" :x1="toX(row.seconds)" :x2="toX(row.last)" y1="11" y2="11" />
        <line v-if="row.seconds <= axisMax" class="limit" :x1="toX(row.seconds)" :x2="toX(row.seconds)" y2="22" />
        <text v-else x="99.5%" y="15" text-anchor="end">→</text>
        <circle
          v-for="(attemptTime, attempt) in row.attempts"
          :key="attempt"
          :class="{ late: attemptTime >= row.seconds }"
          :cx="toX(attemptTime)"
          cy="11"
          r="4"
        />
      </svg>
    </div>
    <svg class="axis" height="14" aria-hidden="true">
      <text v-for="(tick, index) in ticks" :key="tick" :x="toX(tick)" y="10" :text-anchor="getTickAnchor(index, ticks)">
        {{ t(formatDuration(tick)) }}
      </text>
    </svg>
    <p class="legend row wrap small muted" aria-hidden="true">
      <svg><rect class="work" y="2" width="14" height="8" rx="2" /></svg>{{ t(design.work) }}
      <svg><circle cx="7" cy="6" r="4" /></svg>{{ t(design.attempt) }}
      <svg>
        <rect class="allowed" width="14" height="12" rx="2" />
        <line class="limit" x1="14" x2="14" y2="12" /></svg
      >{{ t(design.allowed) }}
    </p>
  </figure>
</template>

<style scoped>
figure {
  gap: 8px;
}

svg {
  display: block;
  width: 100%;
  overflow: visible;
}

.waits {
  margin-bottom: 4px;
}

.legend svg {
  width: 14px;
  height: 12px;
}

.legend svg:not(:first-child) {
  margin-inline-start: 8px;
}

text {
  fill: var(--text-muted);
  font-size: 11px;
}

.margin {
  flex: none;
  color: var(--pass);
}

.missed .margin {
  color: var(--fail);
  font-weight: 600;
}

.track {
  fill: var(--surface-sunken);
}

.missed .track {
  fill: var(--fail-soft);
}

.allowed {
  fill: var(--pass-soft);
}

.work {
  fill: var(--border-strong);
}

.limit {
  stroke: var(--text);
  stroke-width: 1.5;
}

.wait {
  stroke: var(--accent);
  stroke-width: 2;
}

.wait.late {
  stroke: var(--fail);
}

circle {
  fill: var(--accent);
  stroke: var(--surface);
}

circle.late {
  fill: var(--fail);
}
</style>
