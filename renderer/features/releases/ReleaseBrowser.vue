<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { ReleaseSummary } from '../../../test-plans/releases/release-page'
import { api } from '../../api'
import { releases } from '../../locales/releases'
import { shell } from '../../locales/shell'
import { t } from '../../locales/translate'
import { formatReleaseLabel, getReleaseRoute } from '../../stores/history-query'
import { useCommands } from '../../ui/commands'
import { useQuery } from '../../ui/query'
import StatusBadge from '../../ui/StatusBadge.vue'
import VirtualList from '../../ui/VirtualList.vue'
import ReleaseVerdict from './ReleaseVerdict.vue'

const props = defineProps<{ gameId: string; release?: string; summaries: ReleaseSummary[] }>()
const router = useRouter()
const page = useQuery(
  () => api.releases.open({ gameId: props.gameId, name: props.release || undefined }),
  ['runChanged'],
)
const selectedIndex = computed(() => props.summaries.findIndex(({ name }) => name === page.value?.name))

function moveSelection(offset: number): void {
  const next = props.summaries[selectedIndex.value + offset]
  if (next) void router.replace(getReleaseRoute(next.name))
}

useCommands(shell.releases, [
  { label: releases.previous, keys: ['J'], run: () => moveSelection(1), repeats: true },
  { label: releases.next, keys: ['K'], run: () => moveSelection(-1), repeats: true },
])
</script>

<template>
  <div class="browser">
    <VirtualList
      v-slot="{ item, index }"
      class="list"
      :items="summaries"
      :row-height="50"
      :label="t(shell.releases)"
      :active-index="selectedIndex"
    >
      <RouterLink
        :to="getReleaseRoute(item.name)"
        class="list-row"
        :aria-current="index === selectedIndex ? 'page' : undefined"
      >
        <div class="grow">
          <p class="truncate">
            <strong>{{ formatReleaseLabel(item.name) }}</strong>
          </p>
          <StatusBadge class="small" :status="item.readiness" />
        </div>
        <span class="count small muted">{{ t(releases.runCount(item.runCount)) }}</span>
      </RouterLink>
    </VirtualList>
    <ReleaseVerdict v-if="page" :key="page.name" :page />
  </div>
</template>

<style scoped>
.browser {
  display: flex;
  flex: 1;
  min-height: 0;
}

.browser > .list {
  flex: 0 0 min(230px, 32%);
  padding: 6px;
  border-right: 1px solid var(--border);
}

@media (width < 900px) {
  .count {
    display: none;
  }
}
</style>
