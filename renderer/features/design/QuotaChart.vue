<script setup lang="ts">
import { computed } from 'vue'
import { resourceNames, sheetMessages } from '../../../test-plans/design/messages'
import { formatNumber } from '../../../test-plans/design/numbers'
import {
  computeDemand,
  describeQuotaThreshold,
  describeUsage,
  type QuotaUsage,
} from '../../../test-plans/design/quotas'
import { computeQuota } from '../../../test-plans/roblox/limits'
import { design } from '../../locales/design'
import { t } from '../../locales/translate'
import { computeAxisTicks, formatTick, getTickAnchor } from './axis'

const { usage, peak } = defineProps<{ usage: QuotaUsage; peak: number | undefined }>()
const sampleCount = 200

/** If the quota is exceeded, the axis is scaled to show that intersection, even if `peak` is then out of range. */
const ticks = computed(() => {
  const { thresholdPlayerCount } = usage
  const maxPlayerCount = thresholdPlayerCount
    ? Math.max(2 * thresholdPlayerCount, Math.min(peak ?? 0, 5 * thresholdPlayerCount))
    : (peak ?? 1000)
  return computeAxisTicks(Math.max(maxPlayerCount * 1.05, 10))
})
const axisMax = computed(() => ticks.value.at(-1) ?? 1)

const getDemand = (players: number): number => computeDemand(usage.demand, players, usage.serverSize)
const getQuota = (players: number): number => computeQuota(usage.quota, players)
const maxAmount = computed(() => Math.max(getDemand(axisMax.value), getQuota(axisMax.value)))
// Chart coordinates, in percent of the plot size.
const toX = (players: number): number => (players / axisMax.value) * 100
const toY = (amount: number): number => 100 - (amount / maxAmount.value) * 100

function buildPolyline(getAmount: (players: number) => number): string {
  const playerCounts = Array.from({ length: sampleCount + 1 }, (_, index) =>
    Math.round((index / sampleCount) * axisMax.value),
  )
  return playerCounts.map((players) => `${toX(players)},${toY(getAmount(players))}`).join(' ')
}

const tone = computed(() => {
  if (usage.thresholdPlayerCount === undefined) return 'pass'
  return usage.thresholdPlayerCount <= (peak ?? 1) ? 'fail' : 'warn'
})
const usageRows = computed(() => [
  { name: t(sheetMessages.inStudio), players: 1 },
  ...(peak ? [{ name: t(design.players(formatNumber(peak))), players: peak }] : []),
])
</script>

<template>
  <figure
    class="card stack tight"
    :style="{ '--tone': `var(--${tone})` }"
    :aria-label="t(resourceNames[usage.resource])"
  >
    <figcaption>
      <h3>{{ t(resourceNames[usage.resource]) }}</h3>
      <p class="verdict small">{{ t(describeQuotaThreshold(usage)) }}</p>
    </figcaption>
    <svg class="plot" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon :points="`${buildPolyline(getDemand)} 100,100 0,100`" />
        <polyline class="quota" :points="buildPolyline(getQuota)" />
        <polyline class="use" :points="buildPolyline(getDemand)" />
      </svg>
      <line x2="100%" y1="100%" y2="100%" />
      <template v-if="peak && peak <= axisMax">
        <line :x1="`${toX(peak)}%`" :x2="`${toX(peak)}%`" y2="100%" />
        <text :x="`${toX(peak)}%`" y="-4" :text-anchor="toX(peak) > 85 ? 'end' : 'middle'">{{ t(design.peak) }}</text>
      </template>
      <circle
        v-if="usage.thresholdPlayerCount"
        :cx="`${toX(usage.thresholdPlayerCount)}%`"
        :cy="`${toY(getDemand(usage.thresholdPlayerCount))}%`"
        r="4.5"
      />
      <text
        v-for="(tick, index) in ticks"
        :key="tick"
        :x="`${toX(tick)}%`"
        y="100%"
        dy="14"
        :text-anchor="getTickAnchor(index, ticks)"
      >
        {{ index === 0 ? t(design.playersAxis) : formatTick(tick) }}
      </text>
      <line class="quota" x2="14" y1="6" y2="6" />
      <text x="19" y="10">{{ t(design.quota) }}</text>
      <line class="use" x2="14" y1="22" y2="22" />
      <text x="19" y="26">{{ t(design.used) }}</text>
    </svg>
    <dl class="small">
      <div v-for="{ name, players } in usageRows" :key="name" class="row wrap">
        <dt class="grow muted">{{ name }}</dt>
        <dd :class="{ problem: getDemand(players) > getQuota(players) }">{{ t(describeUsage(usage, players)) }}</dd>
      </div>
    </dl>
  </figure>
</template>

<style scoped>
.verdict {
  color: var(--tone);
}

.plot {
  width: 100%;
  height: 88px;
  margin: 14px 0 18px;
}

svg {
  overflow: visible;
}

line,
polyline {
  fill: none;
  stroke: var(--border-strong);
  vector-effect: non-scaling-stroke;
}

.quota {
  stroke: var(--text-muted);
  stroke-dasharray: 4 3;
  stroke-width: 1.5;
}

.use {
  stroke: var(--accent);
  stroke-width: 2;
}

polygon {
  fill: var(--selected);
}

circle {
  fill: var(--tone);
  stroke: var(--surface);
  stroke-width: 1.5;
}

text {
  fill: var(--text-muted);
  font-size: 11px;
}

dt {
  flex-basis: auto;
}

dl .row {
  row-gap: 0;
}
</style>
