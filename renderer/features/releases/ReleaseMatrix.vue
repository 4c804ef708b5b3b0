<script setup lang="ts">
import { computed } from 'vue'
import { getCriterionName, sourceNames, statusNames } from '../../../test-plans/model/messages'
import { getRunRoute } from '../../../test-plans/model/routes'
import type { MatrixCell, MatrixRow } from '../../../test-plans/releases/matrix'
import { messages } from '../../../test-plans/report/messages'
import { api } from '../../api'
import { common } from '../../locales/common'
import { releases } from '../../locales/releases'
import { t } from '../../locales/translate'
import { formatReleaseLabel, getReleaseRoute, useHistoryQuery } from '../../stores/history-query'
import { useQuery } from '../../ui/query'
import StatusBadge from '../../ui/StatusBadge.vue'
import VirtualList from '../../ui/VirtualList.vue'
import HistoryFilters from './HistoryFilters.vue'

defineProps<{ releaseCount: number }>()
const history = useHistoryQuery()
const matrix = useQuery(() => api.releases.matrix(history.query), ['runChanged'])

const hasSeveralPlans = computed(() => matrix.value?.rows.some(({ plan }, _, [first]) => plan !== first?.plan))
const getRowCells = (row: MatrixRow): (MatrixCell | undefined)[] =>
  row.cells.map((cellIndex) => matrix.value?.cells[cellIndex])
const formatSource = ({ outcome, source }: MatrixCell): string => (outcome === 'untested' ? '' : t(sourceNames[source]))

function formatRemarks({ firstFailed, flaky, plan }: MatrixRow): string {
  const failed = firstFailed !== undefined && t(releases.firstFailed(formatReleaseLabel(firstFailed)))
  const flakyReleases = flaky && `${t(messages.flaky)}: ${flaky.map(formatReleaseLabel).join(', ')}`
  return [flakyReleases, failed, hasSeveralPlans.value && plan].filter(Boolean).join(' · ')
}

/** The accessible name includes the row and the column, because the virtual list omits off-screen rows from the DOM. */
function getCellLabel({ title }: MatrixRow, cell: MatrixCell, column: number): string {
  const release = formatReleaseLabel(matrix.value?.releases[column]?.name ?? '')
  return `${title}, ${release}: ${t(statusNames[cell.outcome])} ${formatSource(cell)}`
}
</script>

<template>
  <HistoryFilters :release-count :criteria="matrix?.criteria.map(({ criterion }) => criterion)" />
  <div v-if="matrix" class="matrix-scroller">
    <div class="matrix" :style="{ '--releases': matrix.releases.length }">
      <div class="top" role="table" :aria-label="t(common.criteria)" tabindex="0">
        <div class="line column-headers" role="row">
          <span class="small muted" role="columnheader">{{ t(common.release) }}</span>
          <div v-for="{ name, readiness } in matrix.releases" :key="name" role="columnheader">
            <RouterLink :to="getReleaseRoute(name)" class="cell release">
              <strong class="truncate" :title="name">{{ formatReleaseLabel(name) }}</strong>
              <StatusBadge :status="readiness" />
            </RouterLink>
          </div>
        </div>
        <div v-for="{ criterion, verdicts } in matrix.criteria" :key="criterion.id" class="line criterion" role="row">
          <span class="truncate" role="rowheader">{{ t(getCriterionName(criterion)) }}</span>
          <span v-for="(verdict, column) in verdicts" :key="column" class="cell" role="cell">
            <StatusBadge v-if="verdict" :status="verdict" />
          </span>
        </div>
      </div>
      <p v-if="matrix.rows.length === 0" class="page muted">{{ t(common.noMatches) }}</p>
      <VirtualList
        v-else
        v-slot="{ item }"
        class="cases"
        :items="matrix.rows"
        :row-height="44"
        :label="t(common.cases)"
      >
        <div class="line case">
          <div>
            <p class="truncate" :title="item.title">{{ item.title }}</p>
            <p class="truncate small muted" :title="formatRemarks(item)">{{ formatRemarks(item) }}</p>
          </div>
          <template v-for="(cell, column) in getRowCells(item)" :key="column">
            <RouterLink
              v-if="cell"
              :to="getRunRoute(cell.runId, item.id)"
              class="cell"
              :class="cell.outcome"
              :aria-label="getCellLabel(item, cell, column)"
            >
              <StatusBadge :status="cell.outcome" />
              <span class="source muted">{{ formatSource(cell) }}</span>
            </RouterLink>
            <span v-else />
          </template>
        </div>
      </VirtualList>
    </div>
  </div>
</template>

<style scoped>
.matrix-scroller {
  display: grid;
  flex: 1;
  grid-template-rows: 100%;
  min-height: 340px;
  overflow-x: auto;
}

.matrix {
  display: flex;
  flex-direction: column;
  min-width: calc(220px + var(--releases) * 102px);
}

.top {
  flex: none;
  max-height: 55%;
  padding-block: 4px;
  overflow-y: auto;
  border-bottom: 1px solid var(--border-strong);
  background: var(--surface-sunken);
}

.top,
.cases {
  scrollbar-gutter: stable;
}

.line {
  display: grid;
  grid-template-columns: minmax(190px, 340px) repeat(var(--releases), minmax(102px, 150px));
  align-items: center;
  padding-left: 16px;
}

.column-headers {
  align-items: baseline;
}

.criterion {
  height: 26px;
}

.case {
  border-bottom: 1px solid var(--border);
}

.cell {
  display: flex;
  flex-direction: column;
  justify-content: center;
  margin: 2px;
  padding: 1px 4px;
  border-radius: var(--radius);
  color: inherit;
  font-size: 12px;
  line-height: 1.35;
  text-decoration: none;
}

.cell :deep(.status) {
  white-space: normal;
}

.release strong {
  font-size: 14px;
}

.cell.failed {
  background: var(--fail-soft);
}

a.cell:hover {
  background: var(--hover);
}

.source {
  padding-left: 21px;
  font-size: 11px;
}
</style>
