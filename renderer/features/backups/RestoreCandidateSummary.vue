<script setup lang="ts">
import { computed } from 'vue'
import type { RestoreCandidate } from '../../../main/ipc/contract'
import { joinMessages } from '../../../test-plans/common/language'
import { common } from '../../locales/common'
import { data } from '../../locales/data'
import { restorePreview } from '../../locales/restore-preview'
import { shell } from '../../locales/shell'
import { formatTime, t } from '../../locales/translate'

const { candidate } = defineProps<{ candidate: RestoreCandidate }>()

const maxRowCount = 8
const kindLabels = { ...shell.kinds, design: restorePreview.designSheet }
const contents = computed(() => {
  const { counts, attachmentCount } = candidate
  return joinMessages(
    [data.contentSummary(counts, attachmentCount), counts.design > 0 && restorePreview.formatSheetCount(counts.design)],
    ', ',
  )
})
// Sorted by kind, so that many runs do not push a design sheet past `maxRowCount`.
const kindOrder = ['game', 'design', 'plan', 'run']
const differences = computed(() =>
  candidate.differences.toSorted((a, b) => kindOrder.indexOf(a.kind) - kindOrder.indexOf(b.kind)),
)
const groups = computed(() =>
  (['removed', 'reverted', 'returned'] as const)
    .map((effect) => ({ effect, items: differences.value.filter((difference) => difference.effect === effect) }))
    .filter(({ items }) => items.length > 0),
)
</script>

<template>
  <div class="stack">
    <div>
      <p>
        <strong>{{ t(data.asOf(formatTime(candidate.savedAt))) }}</strong>
      </p>
      <p class="muted">{{ t(contents) }}</p>
    </div>
    <p v-if="candidate.missingSaveCount !== undefined">{{ t(data.missingChanges(candidate.missingSaveCount)) }}</p>
    <p v-else-if="groups.length === 0">{{ t(data.noDifferences) }}</p>
    <div v-for="{ effect, items } in groups" :key="effect" class="stack tight" :data-effect="effect">
      <p class="small muted">{{ t(data.effects[effect]) }}</p>
      <p v-for="({ kind, title }, index) in items.slice(0, maxRowCount)" :key="index" class="row">
        <span class="tag">{{ t(kindLabels[kind]) }}</span>
        <span class="truncate">{{ title || t(common.untitled) }}</span>
      </p>
      <p v-if="items.length > maxRowCount" class="muted">{{ t(common.andMore(items.length - maxRowCount)) }}</p>
    </div>
  </div>
</template>
