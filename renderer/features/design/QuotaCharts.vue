<script setup lang="ts">
import { computed } from 'vue'
import { readNumberField } from '../../../test-plans/design/numbers'
import { computeUsages, estimateNotice } from '../../../test-plans/design/quotas'
import type { DesignSheet } from '../../../test-plans/design/sheet'
import { design } from '../../locales/design'
import { t } from '../../locales/translate'
import QuotaChart from './QuotaChart.vue'

const { sheet } = defineProps<{ sheet: DesignSheet }>()
const usages = computed(() => computeUsages(sheet))
</script>

<template>
  <div class="charts">
    <QuotaChart v-for="usage in usages" :key="usage.resource" :usage :peak="readNumberField(sheet, 'players')" />
  </div>
  <p class="small muted">{{ t(usages.length > 0 ? estimateNotice : design.noTraffic) }}</p>
</template>

<style scoped>
.charts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(250px, 100%), 1fr));
  gap: 12px;
}
</style>
