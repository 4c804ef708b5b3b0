<script setup lang="ts">
import { computed } from 'vue'
import { getRunRoute } from '../../../test-plans/model/routes'
import type { CaseEvaluation } from '../../../test-plans/verdicts/case'
import { common } from '../../locales/common'
import { t } from '../../locales/translate'
import StatusBadge from '../../ui/StatusBadge.vue'

const props = defineProps<{ runId: string; cases: CaseEvaluation[] }>()
const maxRowCount = 7
const maxLinkCount = computed(() => (props.cases.length > maxRowCount ? maxRowCount - 1 : maxRowCount))
</script>

<template>
  <div class="links">
    <RouterLink
      v-for="{ testCase, outcome, exemption } in cases.slice(0, maxLinkCount)"
      :key="testCase.id"
      :to="getRunRoute(runId, testCase.id)"
      class="list-row"
    >
      <StatusBadge :status="outcome" variant="icon" />
      <span class="truncate">{{ testCase.title || t(common.untitled) }}</span>
      <span v-if="exemption" class="grow truncate muted">{{ exemption.reason }}</span>
    </RouterLink>
    <p v-if="cases.length > maxLinkCount" class="list-row muted">
      {{ t(common.andMore(cases.length - maxLinkCount)) }}
    </p>
  </div>
</template>

<style scoped>
.links {
  margin-inline: -10px;
}

.list-row {
  min-height: 26px;
}
</style>
