<script setup lang="ts">
import { environmentNames, getCriterionName, readinessNames, sourceNames } from '../../../test-plans/model/messages'
import { getRunRoute } from '../../../test-plans/model/routes'
import { formatBuild } from '../../../test-plans/releases/builds'
import { caveatMessages } from '../../../test-plans/releases/caveat-messages'
import type { ReleasePage, ReleaseRow } from '../../../test-plans/releases/release-page'
import { messages } from '../../../test-plans/report/messages'
import { common } from '../../locales/common'
import { releases } from '../../locales/releases'
import { shell } from '../../locales/shell'
import { formatTime, t } from '../../locales/translate'
import { formatReleaseLabel } from '../../stores/history-query'
import { vFallbackFocus } from '../../ui/fallback-focus'
import { statusStyles } from '../../ui/status'
import StatusBadge from '../../ui/StatusBadge.vue'
import VirtualList from '../../ui/VirtualList.vue'

const { page } = defineProps<{ page: ReleasePage }>()
const rowHeight = 46
const maxVisibleRows = 12

const getRowRoute = ({ runIndex, id }: ReleaseRow): string => getRunRoute(page.runs[runIndex]?.run.id ?? '', id)

function formatOrigin({ outcome, source, runIndex }: ReleaseRow): string {
  if (outcome === 'untested') return ''
  const decidingRun = page.runs[runIndex]?.run
  return [t(sourceNames[source]), decidingRun && formatBuild(decidingRun)].filter(Boolean).join(' · ')
}

function formatRemarks({ reason, caveat, firstFailed, flaky, optional }: ReleaseRow): string {
  const failed = firstFailed !== undefined && t(releases.firstFailed(formatReleaseLabel(firstFailed)))
  return [
    reason,
    caveat && t(caveatMessages[caveat]),
    failed,
    flaky && t(messages.flaky),
    optional && t(common.optional),
  ]
    .filter(Boolean)
    .join(' · ')
}
</script>

<template>
  <article v-fallback-focus class="scrolls" tabindex="0" :aria-label="formatReleaseLabel(page.name)">
    <div class="page stack">
      <div class="notice answer stack tight" :class="statusStyles[page.readiness].tone">
        <h2>{{ formatReleaseLabel(page.name) }}: {{ t(readinessNames[page.readiness]) }}</h2>
        <p>{{ t(page.headline) }}</p>
        <p v-if="page.counts.failed > 0" class="small muted">{{ t(releases.failureRule) }}</p>
      </div>

      <table class="table criteria" :aria-label="t(common.criteria)">
        <tbody>
          <tr v-for="{ criterion, verdict, deciding, decidingCount } in page.criteria" :key="criterion.id">
            <th scope="row">{{ t(getCriterionName(criterion)) }}</th>
            <td><StatusBadge :status="verdict" /></td>
            <td>
              <template v-for="(row, index) in deciding" :key="index">
                {{ index > 0 ? ', ' : '' }}<RouterLink :to="getRowRoute(row)">{{ row.title }}</RouterLink>
                <span v-if="row.source === 'rehearsal'" class="muted"> ({{ t(sourceNames.rehearsal) }})</span>
              </template>
              {{ decidingCount > deciding.length ? t(common.andMore(decidingCount - deciding.length)) : '' }}
              <span v-if="decidingCount === 0" class="muted">{{
                criterion.notApplicable || t(messages.uncovered)
              }}</span>
            </td>
          </tr>
        </tbody>
      </table>

      <h3>
        {{ t(common.cases) }} <span class="muted">{{ page.cases.length }}</span>
      </h3>
      <div class="cases" :style="{ height: `${Math.min(page.cases.length, maxVisibleRows) * rowHeight}px` }">
        <VirtualList v-slot="{ item }" :items="page.cases" :row-height :label="t(common.cases)">
          <RouterLink :to="getRowRoute(item)" class="list-row entry">
            <StatusBadge :status="item.outcome" />
            <div>
              <p class="truncate" :title="item.title">{{ item.title }}</p>
              <p class="truncate small muted" :title="formatRemarks(item)">{{ formatRemarks(item) }}</p>
            </div>
            <span class="truncate small muted">{{ formatOrigin(item) }}</span>
          </RouterLink>
        </VirtualList>
      </div>

      <h3>
        {{ t(shell.runs) }} <span class="muted">{{ page.runs.length }}</span>
      </h3>
      <div role="group" :aria-label="t(shell.runs)">
        <RouterLink
          v-for="{ run, plan, readiness } in page.runs.toReversed()"
          :key="run.id"
          :to="getRunRoute(run.id)"
          class="list-row entry run"
        >
          <StatusBadge :status="readiness" />
          <div>
            <p class="truncate">{{ plan }}</p>
            <p class="truncate small muted">
              {{ [t(environmentNames[run.environment]), formatBuild(run), run.tester].filter(Boolean).join(' · ') }}
            </p>
          </div>
          <span class="truncate small muted">{{ formatTime(run.startedAt) }}</span>
        </RouterLink>
      </div>
    </div>
  </article>
</template>

<style scoped>
h3 {
  margin: 12px 0 -8px 8px;
}

.criteria th {
  width: 150px;
  font-weight: 600;
}

.criteria td:first-of-type {
  width: 130px;
}

.cases {
  display: flex;
  flex-direction: column;
}

.entry {
  display: grid;
  grid-template-columns: minmax(90px, 142px) minmax(50%, 1fr) auto;
  min-height: 46px;
  padding: 0 8px;
  border-bottom: 1px solid var(--border);
  border-radius: 0;
}
</style>
