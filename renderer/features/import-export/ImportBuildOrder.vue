<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed, useTemplateRef, watch, watchPostEffect } from 'vue'
import { environmentNames } from '../../../test-plans/model/messages'
import type { Run } from '../../../test-plans/model/run'
import { compareRunOrder, createBuildOrder, formatBuild, getSortKey } from '../../../test-plans/releases/builds'
import {
  getIndexRange,
  resolveImportOrder,
  type ImportOrder,
  type OrderChoices,
} from '../../../test-plans/releases/import-order'
import { buildOrderMessages as messages } from '../../locales/build-order'
import { formatTime, t } from '../../locales/translate'
import StatusBadge from '../../ui/StatusBadge.vue'
import UiButton from '../../ui/UiButton.vue'

const { order, choices } = defineProps<{ order: ImportOrder; choices: OrderChoices }>()
const afterRunId = defineModel<string>()
const list = useTemplateRef('list')

const placement = computed(() => resolveImportOrder(order, { ...choices, afterRunId: afterRunId.value }, Date.now()))
const index = computed(
  () => placement.value.sorted.filter(({ run }) => compareRunOrder(run, placement.value.run) < 0).length,
)
const indexRange = computed(() => getIndexRange(placement.value.run, placement.value.sorted))
const rows = computed(() =>
  placement.value.sorted.toSpliced(index.value, 0, { ...order.incoming, run: placement.value.run }),
)

const formatBuildName = (run: Run): string => formatBuild(run) || t(messages.noBuild)

/** The effects of the current position on failures. */
const warnings = computed(() => {
  const { run: incoming, sorted } = placement.value
  const isLaterBuild = createBuildOrder(rows.value.map(({ run }) => run))
  const peers = sorted.filter(({ run }) => run.environment === incoming.environment)
  const cleared = peers.filter(({ run, hasFailure }) => hasFailure && isLaterBuild(incoming, run))
  const clearing = peers.filter(({ run }) => order.incoming.hasFailure && isLaterBuild(run, incoming))
  const effects = [
    [cleared, messages.clearsFailures],
    [clearing, messages.clearedByLaterBuilds],
  ] as const
  return effects
    .filter(([entries]) => entries.length > 0)
    .map(([entries, message]) => message([...new Set(entries.map(({ run }) => formatBuildName(run)))].join(', ')))
})

const clampIndex = (target: number): number => Math.max(indexRange.value[0], Math.min(target, indexRange.value[1]))
// In an unknown order the run may share its neighbor's sort key, so a move is meaningful even at the end of the list.
const canMove = (offset: number): boolean =>
  placement.value.basis === 'unknown' || clampIndex(index.value + offset) !== index.value

function moveRun(offset: number): void {
  if (!canMove(offset)) return
  const { sorted } = placement.value
  const sortKeys = sorted.map(({ run }) => getSortKey(run))
  let target = clampIndex(index.value + offset)
  // No sort key lies between two equal ones.
  while (sortKeys[target] !== undefined && sortKeys[target] === sortKeys[target - 1]) target += offset
  afterRunId.value = sorted[target - 1]?.run.id ?? ''
}

watch([() => choices.release, () => order], () => (afterRunId.value = undefined))
watchPostEffect(() => list.value?.children[index.value]?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <section v-if="rows.length > 1" class="stack tight">
    <div class="row">
      <strong class="grow">{{ t(messages.title) }}</strong>
      <UiButton :icon="ArrowUp" :aria-disabled="!canMove(-1)" @click="moveRun(-1)">{{
        t(messages.moveEarlier)
      }}</UiButton>
      <UiButton :icon="ArrowDown" :aria-disabled="!canMove(1)" @click="moveRun(1)">{{
        t(messages.moveLater)
      }}</UiButton>
    </div>
    <ol ref="list" class="card" tabindex="0" :aria-label="t(messages.title)">
      <li v-for="({ run, hasFailure }, rowIndex) in rows" :key="run.id" class="row" :aria-current="rowIndex === index">
        <span class="grow truncate">{{ formatBuildName(run) }}</span>
        <StatusBadge v-if="hasFailure" status="failed" />
        <span class="small">{{ t(rowIndex === index ? messages.thisFile : environmentNames[run.environment]) }}</span>
        <span class="small timestamp">
          {{
            rowIndex === index && !order.incoming.run.startedAt ? t(messages.noTimestamp) : formatTime(run.startedAt)
          }}
        </span>
      </li>
    </ol>
    <div class="stack tight" aria-live="polite">
      <p class="small muted">
        {{ t(messages.positionInOrder(index + 1, rows.length)) }} {{ t(messages.basis[placement.basis]) }}
      </p>
      <p v-for="warning in warnings" :key="warning.en" class="notice warn">{{ t(warning) }}</p>
    </div>
  </section>
</template>

<style scoped>
ol {
  max-height: 130px;
  margin: 0;
  padding: 4px;
  overflow: auto;
}

li {
  min-height: 26px;
  padding-inline: 8px;
  border-radius: var(--radius);
}

[aria-current='true'] {
  background: var(--selected);
  font-weight: 600;
}

.timestamp {
  min-width: 150px;
  text-align: end;
}

[aria-disabled='true'] {
  opacity: 0.5;
}
</style>
