<script setup lang="ts">
import { getCriterionName } from '../../../test-plans/model/messages'
import type { Comparison } from '../../../test-plans/releases/compare-runs'
import {
  comparisonMessages,
  describeValueChange,
  formatRunName,
  summarizeComparison,
} from '../../../test-plans/releases/comparison-messages'
import { messages } from '../../../test-plans/report/messages'
import { language, t } from '../../locales/translate'
import StatusBadge from '../../ui/StatusBadge.vue'

defineProps<{ comparison: Comparison }>()
const sides = ['before', 'after'] as const
</script>

<template>
  <section class="summary stack">
    <div class="notice stack tight" :class="{ fail: comparison.hasRegression }">
      <h2>{{ t(summarizeComparison(comparison)) }}</h2>
      <p v-if="comparison.variables.length > 0">
        {{ t(comparisonMessages.variables) }}: {{ comparison.variables.map(describeValueChange).join(', ') }}
      </p>
    </div>
    <div class="criteria" tabindex="0" role="group" :aria-label="t(messages.criteria)">
      <table class="table">
        <thead>
          <tr>
            <th>{{ t(messages.release) }}</th>
            <th>{{ t(messages.verdict) }}</th>
            <th v-for="{ criterion } in comparison.criteria" :key="criterion.id">
              {{ t(getCriterionName(criterion)) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="side in sides" :key="side">
            <th scope="row">{{ formatRunName(comparison[side].run, language) }}</th>
            <td><StatusBadge :status="comparison[side].readiness" /></td>
            <td v-for="change in comparison.criteria" :key="change.criterion.id">
              <StatusBadge v-if="change[side]" :status="change[side]" />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </section>
</template>

<style scoped>
.summary {
  gap: 4px;
  padding: 0 16px;
}

h2 {
  padding-block: 2px;
  font-size: 16px;
}

.criteria {
  overflow-x: auto;
}
</style>
