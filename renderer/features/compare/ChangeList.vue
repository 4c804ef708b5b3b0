<script setup lang="ts">
import { computed, ref } from 'vue'
import { getRunRoute } from '../../../test-plans/model/routes'
import {
  changeKinds,
  type CaseChange,
  type ChangeKind,
  type Comparison,
} from '../../../test-plans/releases/compare-runs'
import { changeNames, listChangeRemarks } from '../../../test-plans/releases/comparison-messages'
import { reports } from '../../locales/reports'
import { language, t } from '../../locales/translate'
import StatusBadge from '../../ui/StatusBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import VirtualList from '../../ui/VirtualList.vue'

const props = defineProps<{ comparison: Comparison }>()
const selectedKind = ref<ChangeKind>()
const kinds = computed(() => changeKinds.filter((kind) => props.comparison.counts[kind] > 0))
const totalCount = computed(() => kinds.value.reduce((sum, kind) => sum + props.comparison.counts[kind], 0))
const activeKind = computed(() => kinds.value.find((kind) => kind === selectedKind.value))
const visibleChanges = computed(() =>
  props.comparison.cases.filter(({ kind }) => !activeKind.value || kind === activeKind.value),
)

const getChangeRoute = ({ id, after }: CaseChange): string =>
  getRunRoute(props.comparison[after ? 'after' : 'before'].run.id, id)
const formatRemarks = (change: CaseChange): string => listChangeRemarks(change, language.value).join(' · ')
</script>

<template>
  <div class="kinds row wrap" role="group" :aria-label="t(reports.show)">
    <UiButton kind="quiet" :aria-pressed="!activeKind" @click="selectedKind = undefined">
      {{ t(reports.allCases) }} {{ totalCount }}
    </UiButton>
    <UiButton
      v-for="kind in kinds"
      :key="kind"
      kind="quiet"
      :aria-pressed="kind === activeKind"
      @click="selectedKind = kind"
    >
      {{ t(changeNames[kind]) }} {{ comparison.counts[kind] }}
    </UiButton>
  </div>
  <VirtualList v-slot="{ item }" class="changes" :items="visibleChanges" :row-height="46" :label="t(reports.changes)">
    <RouterLink :to="getChangeRoute(item)" class="list-row change">
      <span class="kind" :class="item.kind">{{ t(changeNames[item.kind]) }}</span>
      <div>
        <p class="truncate" :title="item.title">{{ item.title }}</p>
        <p class="truncate small muted" :title="formatRemarks(item)">{{ formatRemarks(item) }}</p>
      </div>
      <span class="before"><StatusBadge v-if="item.before" :status="item.before.outcome" /></span>
      <span class="muted">→</span>
      <span><StatusBadge v-if="item.after" :status="item.after.outcome" /></span>
    </RouterLink>
  </VirtualList>
</template>

<style scoped>
.kinds {
  gap: 2px;
  padding: 12px 16px 8px;
  border-bottom: 1px solid var(--border);
}

.changes {
  min-height: 200px;
}

.change {
  display: grid;
  grid-template-columns: 92px 1fr max(14%, 84px) 14px max(14%, 84px);
  padding: 0 24px;
  border-bottom: 1px solid var(--border);
  border-radius: 0;
}

.before {
  justify-self: end;
}

.kind {
  color: var(--text-muted);
  font-weight: 550;
}

.regressed,
.stillFailing {
  color: var(--fail);
}

.fixed {
  color: var(--pass);
}
</style>
