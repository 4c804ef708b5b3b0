<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { getCriterionName, sourceNames } from '../../../test-plans/model/messages'
import { createPlan, getPlanCriteria, type Criterion } from '../../../test-plans/model/plan'
import { matrixViews, releasesPerPage } from '../../../test-plans/releases/matrix-filter'
import { matrixViewNames } from '../../../test-plans/releases/messages'
import { messages } from '../../../test-plans/report/messages'
import { common } from '../../locales/common'
import { releases } from '../../locales/releases'
import { reports } from '../../locales/reports'
import { t } from '../../locales/translate'
import { useHistoryQuery } from '../../stores/history-query'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import UiButton from '../../ui/UiButton.vue'

const props = defineProps<{ releaseCount: number; criteria?: Criterion[] }>()
const history = useHistoryQuery()

const lastPage = computed(() => Math.ceil(props.releaseCount / releasesPerPage) - 1)
watchEffect(() => {
  if (lastPage.value >= 0 && history.page > lastPage.value) history.page = lastPage.value
})
const range = computed(() => {
  const startIndex = history.page * releasesPerPage
  return releases.range(startIndex + 1, Math.min(startIndex + releasesPerPage, props.releaseCount), props.releaseCount)
})

const criterionOptions = computed(() => [
  { value: '', label: t(releases.anyCriterion) },
  ...getPlanCriteria(createPlan({ criteria: props.criteria ?? [] })).map((criterion) => ({
    value: criterion.id,
    label: t(getCriterionName(criterion)),
  })),
])
const sourceOptions = computed(() => [
  { value: '' as const, label: t(releases.anySource) },
  ...(['person', 'probe', 'rehearsal', 'imported'] as const).map((value) => ({ value, label: t(sourceNames[value]) })),
])
</script>

<template>
  <div class="filters row wrap">
    <TextField
      v-model="history.filter.text"
      type="search"
      :label="t(common.searchCases)"
      :placeholder="t(common.searchCases)"
      hide-label
    />
    <SelectField
      v-model="history.filter.show"
      :label="t(reports.show)"
      :options="matrixViews.map((value) => ({ value, label: t(matrixViewNames[value]) }))"
      hide-label
    />
    <SelectField
      v-model="history.filter.criterion"
      :label="t(messages.criterion)"
      :options="criterionOptions"
      hide-label
    />
    <SelectField v-model="history.filter.source" :label="t(messages.source)" :options="sourceOptions" hide-label />
    <div v-if="lastPage > 0" class="pages row">
      <UiButton
        kind="quiet"
        :icon="ChevronLeft"
        :label="t(releases.newer)"
        :disabled="history.page === 0"
        @click="history.page--"
      />
      <span class="small muted" role="status">{{ t(range) }}</span>
      <UiButton
        kind="quiet"
        :icon="ChevronRight"
        :label="t(releases.older)"
        :disabled="history.page === lastPage"
        @click="history.page++"
      />
    </div>
  </div>
</template>

<style scoped>
.filters {
  padding: 8px 16px;
  border-bottom: 1px solid var(--border);
}

.filters > * {
  max-width: 220px;
}

.pages {
  gap: 2px;
  margin-left: auto;
}
</style>
