<script setup lang="ts">
import { ClipboardList, Play, Plus } from '@lucide/vue'
import { getPlanRoute } from '../../test-plans/model/routes'
import { api } from '../api'
import { common } from '../locales/common'
import { plans } from '../locales/plans'
import { shell } from '../locales/shell'
import { formatTime, t } from '../locales/translate'
import { useApp } from '../stores/app-store'
import { openDialog } from '../stores/dialogs'
import EmptyState from '../ui/EmptyState.vue'
import { useQuery } from '../ui/query'
import ScreenFrame from '../ui/ScreenFrame.vue'
import UiButton from '../ui/UiButton.vue'

const app = useApp()
const records = useQuery(() => app.game && api.plans.list({ gameId: app.game.id }), ['planChanged'])
</script>

<template>
  <ScreenFrame :title="t(shell.plans)">
    <template #actions>
      <UiButton kind="primary" :icon="Plus" @click="openDialog({ name: 'newPlan' })">{{ t(shell.newPlan) }}</UiButton>
    </template>
    <EmptyState v-if="records?.length === 0" :icon="ClipboardList" :title="t(plans.none)" :text="t(plans.noneHint)" />
    <div v-for="{ id, head, caseCount, updatedAt } in records" :key="id" class="plan row">
      <RouterLink :to="getPlanRoute(id)" class="list-row grow">
        <div class="grow">
          <p class="truncate">
            <strong>{{ head.title || t(common.untitled) }}</strong>
          </p>
          <p class="small muted">{{ t(plans.caseCount(caseCount)) }} · {{ formatTime(updatedAt) }}</p>
        </div>
      </RouterLink>
      <UiButton :icon="Play" @click="openDialog({ name: 'newRun', planId: id })">{{ t(plans.startRun) }}</UiButton>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.plan {
  padding-right: 12px;
  border-bottom: 1px solid var(--border);
}

.plan:hover {
  background: var(--hover);
}

.list-row {
  height: 57px;
  padding: 0 16px;
}
</style>
