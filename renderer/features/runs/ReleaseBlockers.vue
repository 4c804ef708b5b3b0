<script setup lang="ts">
import { computed } from 'vue'
import { environmentNames } from '../../../test-plans/model/messages'
import { getRunRoute } from '../../../test-plans/model/routes'
import { formatBuild } from '../../../test-plans/releases/builds'
import { caveatMessages } from '../../../test-plans/releases/caveat-messages'
import type { BlockingRun } from '../../../test-plans/releases/release-status'
import { common } from '../../locales/common'
import { formatTime, t } from '../../locales/translate'
import { verdicts } from '../../locales/verdicts'
import { useRun } from '../../stores/run-store'
import { useRunVerdict } from '../../stores/verdict-store'
import StatusBadge from '../../ui/StatusBadge.vue'

defineProps<{ runId: string }>()
const run = useRun()
const verdict = useRunVerdict()
const maxPassCount = 6

const visiblePasses = computed(() => [...verdict.uncountedPasses].slice(0, maxPassCount))

function formatRun({ run: blocking, planTitle }: BlockingRun): string {
  const parts = [
    formatBuild(blocking),
    t(environmentNames[blocking.environment]),
    planTitle,
    formatTime(blocking.startedAt),
  ]
  return parts.filter(Boolean).join(' · ')
}

function formatCases({ firstCase, failedCount, openCount }: BlockingRun): string {
  const otherCount = failedCount + openCount - 1
  return `${firstCase.title || t(common.untitled)} ${otherCount > 0 ? t(common.andMore(otherCount)) : ''}`
}
</script>

<template>
  <section v-if="verdict.blockingRuns.length > 0" class="card stack tight" :aria-label="t(verdicts.blockingRuns)">
    <h3>{{ t(verdicts.blockingRuns) }}</h3>
    <RouterLink
      v-for="blockingRun in verdict.blockingRuns"
      :key="blockingRun.run.id"
      :to="getRunRoute(blockingRun.run.id, blockingRun.firstCase.id)"
      class="list-row"
    >
      <StatusBadge :status="blockingRun.failedCount > 0 ? 'failed' : 'incomplete'" variant="icon" />
      <span class="truncate">{{ formatCases(blockingRun) }}</span>
      <span class="grow truncate muted">{{ formatRun(blockingRun) }}</span>
    </RouterLink>
  </section>
  <section v-if="visiblePasses.length > 0" class="card stack tight" :aria-label="t(verdicts.uncountedPasses)">
    <h3>{{ t(verdicts.uncountedPasses) }}</h3>
    <RouterLink
      v-for="[caseId, caveat] in visiblePasses"
      :key="caseId"
      :to="getRunRoute(runId, caseId)"
      class="list-row"
    >
      <span class="truncate">{{ run.find(caseId)?.testCase.title || t(common.untitled) }}</span>
      <span class="grow truncate muted">{{ t(caveatMessages[caveat]) }}</span>
    </RouterLink>
    <p v-if="verdict.uncountedPasses.size > maxPassCount" class="list-row muted">
      {{ t(common.andMore(verdict.uncountedPasses.size - maxPassCount)) }}
    </p>
  </section>
</template>

<style scoped>
.list-row {
  width: auto;
  min-height: 26px;
  margin-inline: -10px;
}
</style>
