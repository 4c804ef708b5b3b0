<script setup lang="ts">
import { ListChecks, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { RunRecord } from '../../main/ipc/contract'
import { coreCriterionNames, environmentNames } from '../../test-plans/model/messages'
import { isCoreCriterion } from '../../test-plans/model/plan'
import { getRunRoute } from '../../test-plans/model/routes'
import { formatBuild } from '../../test-plans/releases/builds'
import type { Readiness } from '../../test-plans/verdicts/criteria'
import { api } from '../api'
import { common } from '../locales/common'
import { runs } from '../locales/runs'
import { shell } from '../locales/shell'
import { formatTime, t } from '../locales/translate'
import { verdicts } from '../locales/verdicts'
import { useApp } from '../stores/app-store'
import { openDialog } from '../stores/dialogs'
import EmptyState from '../ui/EmptyState.vue'
import { useQuery } from '../ui/query'
import ScreenFrame from '../ui/ScreenFrame.vue'
import StatusBadge from '../ui/StatusBadge.vue'
import TextField from '../ui/TextField.vue'
import UiButton from '../ui/UiButton.vue'
import VirtualList from '../ui/VirtualList.vue'

const app = useApp()
const filter = ref('')
const records = useQuery(() => app.game && api.runs.list({ gameId: app.game.id }), ['runChanged'])
/** Requested for each new `records`, and paired with it so that an earlier reply is never shown for newer records. */
const readinessReply = useQuery(() => {
  const requestedRecords = records.value
  const game = app.game
  return (
    requestedRecords &&
    game &&
    api.releases.runReadiness({ gameId: game.id }).then((entries) => ({ requestedRecords, byRunId: new Map(entries) }))
  )
}, ['planChanged'])

/** Returns `undefined` while the readiness request is pending, unless the run has a failed case. */
function getReadiness({ id, summary }: RunRecord): Readiness | undefined {
  const reply = readinessReply.value
  if (summary.counts.failed > 0) return 'notReady'
  return reply && reply.requestedRecords === records.value ? reply.byRunId.get(id) : undefined
}

const filteredRecords = computed(() => {
  const searchText = filter.value.trim().toLowerCase()
  return (
    records.value?.filter(({ run, planTitle }) =>
      `${run.release}\n${formatBuild(run)}\n${planTitle}`.toLowerCase().includes(searchText),
    ) ?? []
  )
})

/** Returns the failed core criteria or else the progress, unless the release's verdict overrides the run's. */
function describeReadiness(record: RunRecord): string {
  const { readiness, criteria, counts } = record.summary
  if ((getReadiness(record) ?? readiness) !== readiness) return t(verdicts.setByRelease)
  const failedNames = criteria.flatMap(({ id, verdict }) =>
    verdict === 'fail' && isCoreCriterion(id) ? t(coreCriterionNames[id]) : [],
  )
  const caseCount = Object.values(counts).reduce((total, count) => total + count)
  return failedNames.join(', ') || t(runs.progress(caseCount - counts.untested, caseCount))
}
</script>

<template>
  <ScreenFrame :title="t(shell.runs)" fill>
    <template v-if="records?.length" #actions>
      <TextField
        v-model="filter"
        class="filter"
        type="search"
        :label="t(runs.filter)"
        :placeholder="t(runs.filter)"
        hide-label
      />
      <UiButton kind="primary" :icon="Plus" @click="openDialog({ name: 'newRun' })">{{ t(shell.newRun) }}</UiButton>
    </template>
    <EmptyState v-if="records?.length === 0" :icon="ListChecks" :title="t(runs.none)" :text="t(runs.noneHint)">
      <UiButton kind="primary" :icon="Plus" @click="openDialog({ name: 'newRun' })">{{ t(shell.newRun) }}</UiButton>
    </EmptyState>
    <p v-else-if="records && filteredRecords.length === 0" class="page muted">{{ t(common.noMatches) }}</p>
    <VirtualList v-else-if="records" v-slot="{ item }" :items="filteredRecords" :row-height="58" :label="t(shell.runs)">
      <RouterLink :to="getRunRoute(item.id)" class="list-row run">
        <div class="name">
          <p class="row">
            <strong class="truncate">{{ item.run.release || t(common.untitled) }}</strong>
            <span v-if="formatBuild(item.run)" class="truncate small muted">{{ formatBuild(item.run) }}</span>
            <span class="tag">{{ t(environmentNames[item.run.environment]) }}</span>
            <span v-if="app.game?.sample" class="tag">{{ t(common.sample) }}</span>
          </p>
          <p class="truncate small muted">{{ item.planTitle }}</p>
        </div>
        <div class="verdict">
          <StatusBadge v-if="getReadiness(item)" :status="getReadiness(item)!" />
          <span v-else class="muted">{{ t(verdicts.checking) }}</span>
          <p class="truncate small muted">{{ describeReadiness(item) }}</p>
        </div>
        <div class="when small muted">
          <p>{{ formatTime(item.run.startedAt) }}</p>
          <p v-if="item.run.finishedAt === undefined">{{ t(runs.inProgress) }}</p>
        </div>
      </RouterLink>
    </VirtualList>
  </ScreenFrame>
</template>

<style scoped>
.filter {
  width: min(240px, 30vw);
}

.run {
  display: grid;
  grid-template-columns: 3fr 2fr 150px;
  gap: 16px;
  padding: 0 16px;
  border-bottom: 1px solid var(--border);
  border-radius: 0;
}

.when {
  text-align: end;
}
</style>
