<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { api } from '../api'
import { common } from '../locales/common'
import { shell } from '../locales/shell'
import { t } from '../locales/translate'
import { useApp } from '../stores/app-store'
import { listAvailableCommands } from '../ui/commands'
import { formatShortcut } from '../ui/keys'
import { useQuery } from '../ui/query'
import UiDialog from '../ui/UiDialog.vue'

interface PaletteItem {
  title: string
  detail: string
  keys?: string
  run: () => unknown
}

const emit = defineEmits<{ close: [] }>()
const app = useApp()
const router = useRouter()
const listbox = useTemplateRef('listbox')
const query = ref('')

// `query` is matched against both languages, so that a Korean user need not switch the input method.
const commands = computed<PaletteItem[]>(() =>
  listAvailableCommands().flatMap(({ title, commands }) =>
    commands
      .filter(
        ({ label }) =>
          label !== shell.palette && `${label.en} ${label.ko}`.toLowerCase().includes(query.value.trim().toLowerCase()),
      )
      .map(({ label, keys, run }) => ({ title: t(label), detail: t(title), keys: keys?.[0], run })),
  ),
)

const searchResults = useQuery(() => app.game && api.releases.search({ gameId: app.game.id, text: query.value }))

async function openSearchResult(route: string, gameId: string): Promise<void> {
  await router.push(route)
  if (gameId !== app.game?.id) await app.chooseGame(gameId)
}

const items = computed<PaletteItem[]>(() => [
  ...commands.value,
  ...(searchResults.value ?? []).map(({ title, snippet, route, gameId }) => ({
    title,
    detail: snippet,
    run: () => openSearchResult(route, gameId),
  })),
])

// Keeps the first item highlighted for Enter, also when the search results arrive after the last keystroke.
watch(items, () => listbox.value?.highlightFirstItem(), { flush: 'post' })

async function runItem({ run }: PaletteItem): Promise<void> {
  emit('close')
  await nextTick()
  await run()
}
</script>

<template>
  <UiDialog :title="t(shell.palette)" :width="600" bare @close="emit('close')">
    <ListboxRoot ref="listbox" highlight-on-hover>
      <ListboxFilter
        v-model="query"
        class="filter"
        role="combobox"
        aria-controls="choices"
        :aria-expanded="items.length > 0"
        :aria-label="t(shell.palette)"
        :placeholder="t(shell.paletteHint)"
        auto-focus
      />
      <ListboxContent v-if="items.length > 0" id="choices" class="choices" :aria-label="t(shell.palette)">
        <ListboxItem
          v-for="(item, index) in items"
          :key="index"
          :value="index"
          class="list-row"
          @select="runItem(item)"
        >
          <span class="truncate">{{ item.title }}</span>
          <span class="grow truncate small muted">{{ item.detail }}</span>
          <kbd v-if="item.keys" class="muted">{{ formatShortcut(item.keys) }}</kbd>
        </ListboxItem>
      </ListboxContent>
      <p v-else class="choices muted list-row">{{ t(common.noMatches) }}</p>
    </ListboxRoot>
  </UiDialog>
</template>

<style scoped>
.filter {
  width: 100%;
  padding: 14px 16px;
  border: 0;
  border-bottom: 1px solid var(--border);
  outline: none;
  background: none;
  font-size: 15px;
}

:deep(.choices) {
  max-height: 60vh;
  padding: 6px;
  overflow: auto;
}

:deep(.list-row[data-highlighted]) {
  background: var(--selected);
}
</style>
