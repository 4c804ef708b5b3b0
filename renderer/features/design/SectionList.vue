<script setup lang="ts">
import { Plus, Sparkles } from '@lucide/vue'
import { computed } from 'vue'
import type { Message } from '../../../test-plans/common/language'
import { getDataLabel } from '../../../test-plans/design/fields'
import { sheetMessages } from '../../../test-plans/design/messages'
import { starters } from '../../../test-plans/design/starters'
import { common } from '../../locales/common'
import { design } from '../../locales/design'
import { shell } from '../../locales/shell'
import { t } from '../../locales/translate'
import { getSheetSection, useSheet, type SheetSection } from '../../stores/sheet-store'
import { useCommands } from '../../ui/commands'
import UiMenu from '../../ui/UiMenu.vue'
import SeverityIcon from './SeverityIcon.vue'

const store = useSheet()
const generalSections: [SheetSection, Message][] = [
  ['overview', common.overview],
  ['retries', sheetMessages.retries],
  ['quotas', sheetMessages.quotas],
  ['adapter', design.adapter],
]
const dataSections = computed(() =>
  store.sheet.data.map((data): [SheetSection, Message] => [getSheetSection({ data }), getDataLabel(data)]),
)
const maxSeverities = computed(
  () =>
    new Map(
      store.advice
        .filter(({ severity }) => severity !== 'note')
        .toReversed()
        .map((advice) => [getSheetSection(advice), advice.severity]),
    ),
)
const examples = starters.map((starter) => ({ label: starter.title, run: () => store.addData(starter) }))

function moveSelection(offset: number): void {
  const sections = [...generalSections, ...dataSections.value].map(([section]) => section)
  store.section = sections[sections.indexOf(store.section) + offset] ?? store.section
}
useCommands(shell.design, [
  { label: design.nextSection, keys: ['J', 'Alt+ArrowDown'], run: () => moveSelection(1), repeats: true },
  { label: design.previousSection, keys: ['K', 'Alt+ArrowUp'], run: () => moveSelection(-1), repeats: true },
])
</script>

<template>
  <section class="list" :aria-label="t(design.sections)">
    <template v-for="(group, index) in [generalSections, dataSections]" :key="index">
      <p v-if="index > 0" class="small muted">{{ t(design.data) }}</p>
      <button
        v-for="[section, label] in group"
        :key="section"
        type="button"
        class="list-row"
        :aria-current="section === store.section || undefined"
        @click="store.section = section"
      >
        <span class="grow truncate">{{ t(label) }}</span>
        <SeverityIcon v-if="maxSeverities.has(section)" :severity="maxSeverities.get(section) ?? 'note'" />
      </button>
    </template>
    <button type="button" class="list-row muted" @click="store.addData()">
      <Plus aria-hidden="true" />{{ t(design.addData) }}
    </button>
    <UiMenu v-slot="opener" :items="examples">
      <button v-bind="opener" type="button" class="list-row muted">
        <Sparkles aria-hidden="true" />{{ t(design.addExample) }}
      </button>
    </UiMenu>
  </section>
</template>

<style scoped>
.list {
  padding: 8px;
}

p {
  padding: 14px 10px 4px;
}

.list-row.muted {
  color: var(--text-muted);
}

@container (width < 900px) {
  .list {
    display: flex;
    flex-wrap: wrap;
    padding: 4px 8px;
  }

  .list-row {
    width: auto;
    max-width: 200px;
  }

  p {
    display: none;
  }
}
</style>
