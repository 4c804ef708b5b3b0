<script setup lang="ts">
import { useIdle, whenever } from '@vueuse/core'
import { defineAsyncComponent, useTemplateRef, watch, type Component } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { api, onEvent } from '../api'
import DataNotices from '../features/backups/DataNotices.vue'
import FileImport from '../features/import-export/FileImport.vue'
import { syncRouteWithCursor } from '../features/runs/route-cursor'
import { shell } from '../locales/shell'
import { t } from '../locales/translate'
import { useApp } from '../stores/app-store'
import { openDialog, shellDialog, type ShellDialog } from '../stores/dialogs'
import { useCommands } from '../ui/commands'
import { focusIfUnfocused } from '../ui/fallback-focus'
import { openDialogs } from '../ui/open-dialogs'
import AppSidebar from './AppSidebar.vue'
import CommandPalette from './CommandPalette.vue'

const WelcomeScreen = defineAsyncComponent(() => import('../screens/WelcomeScreen.vue'))
const dialogs: Record<ShellDialog['name'], Component> = {
  // Not lazy: users type immediately after its shortcut, and keys that arrive while a chunk loads would be lost.
  palette: CommandPalette,
  shortcuts: defineAsyncComponent(() => import('./ShortcutSheet.vue')),
  newPlan: defineAsyncComponent(() => import('../features/plans/NewPlanDialog.vue')),
  newRun: defineAsyncComponent(() => import('../features/runs/NewRunDialog.vue')),
  newGame: defineAsyncComponent(() => import('../features/games/NewGameDialog.vue')),
}

const app = useApp()
const route = useRoute()
const router = useRouter()
const content = useTemplateRef('content')
const hasGame = (): boolean => app.game !== undefined

useCommands(shell.general, [
  { label: shell.newRun, keys: ['Mod+N'], run: () => openDialog({ name: 'newRun' }), when: hasGame },
  { label: shell.newPlan, run: () => openDialog({ name: 'newPlan' }), when: hasGame },
  { label: shell.palette, keys: ['Mod+K'], run: () => openDialog({ name: 'palette' }) },
  { label: shell.shortcuts, keys: ['Shift+Slash'], run: () => openDialog({ name: 'shortcuts' }) },
])

syncRouteWithCursor()

onEvent('keyInFrame', (keys) => dispatchEvent(new KeyboardEvent('keydown', keys)))
onEvent('menuCommand', (name) => {
  if (name === 'data' || name === 'settings') void router.push(`/${name}`)
  else if (name === 'palette' || name === 'shortcuts' || (name !== 'open' && hasGame())) openDialog({ name })
})

/** Warms main's release and search caches. Loading a long history is slow, so this runs when the user is first idle. */
async function prefetchHistory(): Promise<void> {
  if (!app.game) return
  const gameId = app.game.id
  await api.releases.list({ gameId })
  await api.releases.search({ gameId, text: '' })
}
whenever(useIdle(3000).idle, prefetchHistory, { once: true })

// Main defers loading the storage page until the first paint is reported.
const paintObserver = new PerformanceObserver(() => {
  paintObserver.disconnect()
  void api.app.reportFirstPaint({})
})
paintObserver.observe({ type: 'largest-contentful-paint', buffered: true })

function keepFocusInScreen(): void {
  const screen = content.value?.querySelector<HTMLElement>('[autofocus], article[tabindex]') ?? content.value
  if (screen) focusIfUnfocused(screen)
}
watch([() => route.fullPath, openDialogs], keepFocusInScreen, { flush: 'post' })

watch(
  () => route.fullPath,
  (path) => api.app.rememberRoute({ route: path }),
  { immediate: true },
)
</script>

<template>
  <div class="window">
    <AppSidebar />
    <main ref="content" tabindex="-1">
      <p v-if="app.saveProblem" class="notice fail" role="alert">{{ t(shell.saveProblem(app.saveProblem)) }}</p>
      <DataNotices />
      <RouterView v-if="app.game || route.meta.needsNoGame" v-slot="{ Component }">
        <component :is="Component" :key="`${route.params.runId ?? route.params.planId ?? app.game?.id}`" />
      </RouterView>
      <WelcomeScreen v-else-if="app.allGames" />
    </main>
  </div>
  <FileImport />
  <component
    :is="dialogs[shellDialog.name]"
    v-if="shellDialog"
    v-bind="shellDialog.name === 'newRun' ? { planId: shellDialog.planId } : {}"
    @close="shellDialog = undefined"
  />
</template>

<style scoped>
.window {
  display: flex;
  height: 100%;
}

main {
  display: flex;
  flex: 1;
  flex-direction: column;
}

.notice {
  border-radius: 0;
}
</style>
