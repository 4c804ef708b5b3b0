<script setup lang="ts">
import { LayoutList } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import type { Case } from '../../test-plans/model/plan'
import { common } from '../locales/common'
import { t } from '../locales/translate'
import { useCommands } from './commands'
import TextField from './TextField.vue'
import VirtualList from './VirtualList.vue'

/** The searchable list of a plan's or a run's cases, beside the detail pane in the default slot. */
const props = defineProps<{
  cases: readonly Case[]
  selected?: string
  isIncluded?: (caseIndex: number) => boolean
  /** Returns `testCase` with its lazily loaded text, so that the search can match it. */
  withText?: (testCase: Case) => Case
}>()
const emit = defineEmits<{ select: [caseId: string | undefined] }>()
defineSlots<{
  default(): unknown
  case(row: { testCase: Case; caseIndex: number }): unknown
  section(row: { section: string; caseIndex: number }): unknown
  filter(): unknown
  footer(): unknown
}>()

const query = ref('')
const search = useTemplateRef('search')

function matchesSearch({ id, title, section, tags, preconditions, steps }: Case, searchText: string): boolean {
  const texts = [
    title,
    id,
    section,
    preconditions,
    ...tags,
    ...steps.flatMap(({ action, expected }) => [action, expected]),
  ]
  return texts.some((text) => text.toLowerCase().includes(searchText))
}

const hasSections = computed(() => props.cases.some(({ section }) => section))
const rows = computed(() => {
  const searchText = query.value.trim().toLowerCase()
  const visibleRows: { testCase: Case; caseIndex: number; isSection?: true }[] = []
  props.cases.forEach((testCase, caseIndex) => {
    const isMatch =
      (props.isIncluded?.(caseIndex) ?? true) &&
      (!searchText || matchesSearch(props.withText?.(testCase) ?? testCase, searchText))
    if (!isMatch && (searchText || testCase.id !== props.selected)) return
    const previousSection = visibleRows.at(-1)?.testCase.section ?? (hasSections.value ? undefined : '')
    if (testCase.section !== previousSection) visibleRows.push({ testCase, caseIndex, isSection: true })
    visibleRows.push({ testCase, caseIndex })
  })
  return visibleRows
})
const selectedRowIndex = computed(() =>
  rows.value.findIndex(({ testCase, isSection }) => !isSection && testCase.id === props.selected),
)

/** Selects the adjacent case in `direction`, or the overview past either end of the list. */
function moveSelection(direction: 1 | -1): void {
  let index = selectedRowIndex.value + direction
  while (rows.value[index]?.isSection) index += direction
  emit('select', rows.value[index]?.testCase.id)
}

useCommands(common.cases, [
  { label: common.nextCase, keys: ['J'], run: () => moveSelection(1), repeats: true },
  { label: common.previousCase, keys: ['K'], run: () => moveSelection(-1), repeats: true },
  { label: common.overview, keys: ['O'], run: () => emit('select', undefined) },
  { label: common.searchCases, keys: ['Slash', 'Mod+F'], run: () => search.value?.focus() },
])
defineExpose({ selectNextCase: () => moveSelection(1) })
</script>

<template>
  <div class="browser">
    <section class="list stack tight" :aria-label="t(common.cases)" tabindex="-1">
      <div class="row">
        <TextField
          ref="search"
          v-model="query"
          class="grow"
          type="search"
          :label="t(common.searchCases)"
          :placeholder="t(common.searchCases)"
          hide-label
          @enter="moveSelection(1)"
        />
        <slot name="filter" />
      </div>
      <button
        type="button"
        class="list-row"
        :aria-current="selected ? undefined : 'true'"
        @click="emit('select', undefined)"
      >
        <LayoutList class="muted" aria-hidden="true" />{{ t(common.overview) }}
      </button>
      <p v-if="rows.length === 0 && cases.length > 0" class="list-row muted">{{ t(common.noMatches) }}</p>
      <VirtualList
        v-slot="{ item }"
        :items="rows"
        :row-height="32"
        :active-index="selectedRowIndex"
        :label="t(common.cases)"
        @keydown.down.exact.prevent="moveSelection(1)"
        @keydown.up.exact.prevent="moveSelection(-1)"
      >
        <div v-if="item.isSection" class="section row small muted">
          <slot name="section" :section="item.testCase.section" :case-index="item.caseIndex">
            <span class="truncate">{{ item.testCase.section }}</span>
          </slot>
        </div>
        <slot v-else name="case" v-bind="item" />
      </VirtualList>
      <slot name="footer" />
    </section>
    <div class="detail"><slot /></div>
  </div>
</template>

<style scoped>
.browser {
  display: flex;
  flex: 1;
  min-height: 0;
}

.list {
  flex: none;
  width: clamp(170px, 27%, 340px);
  padding: 8px;
  border-right: 1px solid var(--border);
}

.section {
  padding: 8px 10px 0;
  font-weight: 600;
}

.detail {
  display: flex;
  flex: 1;
  flex-direction: column;
}
</style>
