<script setup lang="ts">
import { X } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { api } from '../../api'
import { common } from '../../locales/common'
import { data } from '../../locales/data'
import { t } from '../../locales/translate'
import { useQuery } from '../../ui/query'
import UiButton from '../../ui/UiButton.vue'

const RecoveryPanel = defineAsyncComponent(() => import('./RecoveryPanel.vue'))
const state = useQuery(() => api.data.getState({}), ['dataChanged'])
</script>

<template>
  <RecoveryPanel v-if="state?.hasDataLoss" />
  <p v-else-if="state?.isJournalOnly" class="notice warn" role="status" data-notice="journalAlone">
    {{ t(data.journalOnly) }}
  </p>
  <div v-else-if="state?.notices.length" class="notice row" role="status">
    <div class="grow">
      <p v-for="notice in state.notices" :key="notice" :data-notice="notice">{{ t(data.notices[notice]) }}</p>
    </div>
    <UiButton kind="quiet" :icon="X" :label="t(common.close)" @click="api.data.dismissNotices({})" />
  </div>
</template>

<style scoped>
.notice {
  padding: 4px 12px 4px 16px;
  border-radius: 0;
}
</style>
