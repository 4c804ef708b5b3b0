<script setup lang="ts">
import { ChartLine } from '@lucide/vue'
import { api } from '../../api'
import { releases } from '../../locales/releases'
import { t } from '../../locales/translate'
import { useHistoryQuery } from '../../stores/history-query'
import EmptyState from '../../ui/EmptyState.vue'
import { useQuery } from '../../ui/query'
import HistoryFilters from './HistoryFilters.vue'
import TrendChart from './TrendChart.vue'

defineProps<{ releaseCount: number }>()
const history = useHistoryQuery()
const trendPage = useQuery(() => api.releases.trends(history.query), ['runChanged'])
</script>

<template>
  <HistoryFilters :release-count :criteria="trendPage?.criteria" />
  <EmptyState
    v-if="trendPage?.trends.length === 0"
    :icon="ChartLine"
    :title="t(releases.noTrends)"
    :text="t(releases.noTrendsHint)"
  />
  <div v-else-if="trendPage" class="scrolls trends">
    <TrendChart v-for="(trend, index) in trendPage.trends" :key="index" :trend />
    <p v-if="trendPage.omittedCount > 0" class="muted">{{ t(releases.moreTrends(trendPage.omittedCount)) }}</p>
  </div>
</template>

<style scoped>
.trends {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
  align-content: start;
  gap: 12px;
  min-height: 200px;
  padding: 16px;
}
</style>
