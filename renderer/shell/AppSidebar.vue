<script setup lang="ts">
import {
  ChevronsUpDown,
  ClipboardList,
  DatabaseBackup,
  DraftingCompass,
  GitCompareArrows,
  ListChecks,
  Milestone,
  Search,
  Settings,
  Trash2,
} from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { defineMessage } from '../../test-plans/common/language'
import { shell } from '../locales/shell'
import { t } from '../locales/translate'
import { useApp } from '../stores/app-store'
import { openDialog } from '../stores/dialogs'
import { moveToTrash } from '../stores/trash'
import { useCommands, type Command } from '../ui/commands'
import { formatShortcut } from '../ui/keys'
import UiMenu from '../ui/UiMenu.vue'
import SaveIndicator from './SaveIndicator.vue'

const app = useApp()
const router = useRouter()

const primaryLinks = [
  { path: '/plans', label: shell.plans, icon: ClipboardList, keys: ['Mod+1'] },
  { path: '/runs', label: shell.runs, icon: ListChecks, keys: ['Mod+2'] },
  { path: '/releases', label: shell.releases, icon: Milestone, keys: ['Mod+3'] },
  { path: '/compare', label: shell.compare, icon: GitCompareArrows, keys: ['Mod+4'] },
  { path: '/design', label: shell.design, icon: DraftingCompass, keys: ['Mod+5'] },
]
const secondaryLinks = [
  { path: '/data', label: shell.data, icon: DatabaseBackup, keys: [] },
  { path: '/trash', label: shell.trash, icon: Trash2, keys: [] },
  { path: '/settings', label: shell.settings, icon: Settings, keys: ['Mod+Comma'] },
]

useCommands(
  shell.goTo,
  [...primaryLinks, ...secondaryLinks].map(({ path, label, keys }) => ({ label, keys, run: () => router.push(path) })),
)

async function switchGame(gameId: string): Promise<void> {
  await router.push('/runs')
  await app.chooseGame(gameId)
}

async function removeSamples(gameId: string): Promise<void> {
  await router.push('/runs')
  await moveToTrash('game', gameId)
}

const gameItems = computed<Command[]>(() => [
  ...app.games.map(({ id, name }) => ({ label: defineMessage(name, name), run: () => switchGame(id) })),
  { label: shell.newGame, run: () => openDialog({ name: 'newGame' }) },
])
</script>

<template>
  <nav :aria-label="t(shell.sections)">
    <UiMenu v-if="app.game" v-slot="triggerAttributes" :items="gameItems">
      <button
        v-bind="triggerAttributes"
        type="button"
        class="list-row game"
        :aria-label="t(shell.switchGame(app.game.name))"
        :title="app.game.name"
      >
        <span class="initial" aria-hidden="true" :data-decoration="[...app.game.name][0]" />
        <span class="grow truncate wide">{{ app.game.name }}</span>
        <ChevronsUpDown class="muted wide" aria-hidden="true" />
      </button>
    </UiMenu>
    <p v-else class="list-row game">
      <span class="initial" aria-hidden="true">S</span><span class="wide">Storeproof</span>
    </p>
    <button
      type="button"
      class="list-row muted"
      :aria-label="t(shell.search)"
      :title="t(shell.palette)"
      @click="openDialog({ name: 'palette' })"
    >
      <Search aria-hidden="true" />
      <span class="grow wide">{{ t(shell.search) }}</span>
      <kbd class="wide" aria-hidden="true" :data-decoration="formatShortcut('Mod+K')" />
    </button>
    <div
      v-for="(links, index) in [primaryLinks, secondaryLinks]"
      :key="index"
      :class="{ grow: links === primaryLinks }"
    >
      <RouterLink
        v-for="{ path, label, icon } in links"
        :key="path"
        :to="path"
        class="list-row"
        :aria-label="t(label)"
        :title="t(label)"
        :aria-current="
          $route.path.replace('/report', '/runs').startsWith(path) && (app.game || links === secondaryLinks)
            ? 'page'
            : undefined
        "
      >
        <component :is="icon" class="muted" aria-hidden="true" />
        <span class="truncate wide">{{ t(label) }}</span>
      </RouterLink>
      <button
        v-if="links === primaryLinks && app.game?.sample"
        type="button"
        class="list-row samples"
        :aria-label="t(shell.removeSamples)"
        @click="removeSamples(app.game.id)"
      >
        <Trash2 aria-hidden="true" />
        <span class="wide">{{ t(shell.removeSamples) }}</span>
      </button>
    </div>
    <SaveIndicator />
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 4px;
  width: 188px;
  padding: 8px;
  overflow: hidden auto;
  border-right: 1px solid var(--border);
  background: var(--surface-sunken);
}

.game {
  padding-inline: 7px;
  font-weight: 650;
}

/* Generated content, because the initial and the shortcut are not part of a button's label (WCAG 2.5.3). */
[data-decoration]::before {
  content: attr(data-decoration);
}

.initial {
  flex: none;
  width: 22px;
  border-radius: var(--radius);
  background: var(--accent-solid);
  color: white;
  font-size: 12px;
  line-height: 22px;
  text-align: center;
}

.samples {
  margin-top: 12px;
  background: var(--warn-soft);
  color: var(--warn);
}

@media (width < 1000px) {
  nav {
    width: 53px;
    scrollbar-width: none;
  }

  nav :deep(.wide) {
    display: none;
  }
}

@media (height < 420px) {
  nav {
    gap: 0;
    padding-block: 4px;
  }

  .list-row {
    min-height: 27px;
  }

  .samples {
    margin-top: 0;
  }
}
</style>
