<script setup lang="ts">
import { AppWindow, ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, watch, watchEffect } from 'vue'
import { api, onEvent } from '../api'
import CompanionCase from '../features/companion/CompanionCase.vue'
import CompanionVerdict from '../features/companion/CompanionVerdict.vue'
import GlobalShortcuts from '../features/companion/GlobalShortcuts.vue'
import { common } from '../locales/common'
import { companion } from '../locales/companion'
import { evidence } from '../locales/evidence'
import { runs } from '../locales/runs'
import { shell } from '../locales/shell'
import { t } from '../locales/translate'
import { useApp } from '../stores/app-store'
import { useCursor } from '../stores/cursor-store'
import { useRun } from '../stores/run-store'
import { useStudio } from '../stores/studio-store'
import { listAvailableCommands, useCommands } from '../ui/commands'
import { useQuery } from '../ui/query'
import StatusBadge from '../ui/StatusBadge.vue'
import { showToast } from '../ui/toasts'
import UiButton from '../ui/UiButton.vue'
import { createUndoCommands } from '../ui/undo'

const app = useApp()
const run = useRun()
const studio = useStudio()
const cursor = useCursor()
/** `undefined` while the cursor's run is loading, so that no key reaches the previous run. */
const record = computed(() => (run.record?.id === cursor.current?.runId ? run.record : undefined))
const evaluation = computed(() => record.value && run.getDisplayedCase(run.find(cursor.current?.caseId)))
/** The overview has the index after the last case. */
const caseIndex = computed(() => {
  const index = run.plan.cases.findIndex(({ id }) => id === cursor.current?.caseId)
  return index < 0 ? run.plan.cases.length : index
})
const revision = computed(() => (run.isLocked ? undefined : record.value?.revision))
const outdatedCaseIds = useQuery(
  async () => new Set(revision.value ? await api.runs.outdatedCases({ runId: studio.runId }) : []),
  ['planChanged'],
)

function selectCase(caseId: string | undefined): void {
  if (record.value) cursor.dispatch({ kind: 'selectCase', runId: record.value.id, caseId })
}

function moveCase(offset: 1 | -1): void {
  if (caseIndex.value + offset >= 0) selectCase(run.plan.cases[caseIndex.value + offset]?.id)
}

const showInMain = (): Promise<void> =>
  api.studio.showInMain({ runId: studio.runId, caseId: evaluation.value?.testCase.id })

void cursor.load()
watch(
  () => cursor.current?.runId,
  async (runId) => {
    if (runId) await run.open(runId)
  },
)
// A global shortcut runs the command that is bound to `letter` in this window.
onEvent('globalShortcut', (letter) =>
  listAvailableCommands()
    .flatMap((group) => group.commands)
    .find(({ keys }) => keys?.includes(letter))
    ?.run(),
)
onEvent('evidenceAssigned', (assignments) => {
  if (assignments[0]?.runId === studio.runId) showToast(evidence.assigned(assignments))
})
watchEffect(() => (document.title = `${run.record?.run.release ?? ''} · Storeproof`))
// Selects the case of the active drill when drills run in sequence, because one of them asks the user to press Stop.
watch(
  () => studio.listening?.drills[0]?.caseId,
  (caseId) => {
    if (run.find(caseId)) selectCase(caseId)
  },
)
// The Studio setup dialog does not fit this window, so a toast refers to the main window.
watch(
  () => studio.tab,
  (tab) => {
    if (tab) showToast(companion.setupRequired, { action: { label: evidence.show, run: showInMain } })
    studio.tab = undefined
  },
)
useCommands(runs.run, [
  { label: common.nextCase, keys: ['J'], run: () => moveCase(1) },
  { label: common.previousCase, keys: ['K'], run: () => moveCase(-1) },
  { label: common.overview, keys: ['O'], run: () => selectCase(undefined) },
  ...createUndoCommands(
    () => run.history,
    () => !run.isLocked,
  ),
])
</script>

<template>
  <main class="companion">
    <template v-if="record">
      <header>
        <p class="row small muted" data-run-name>
          <strong class="truncate">{{ record.run.release || record.planTitle }}</strong>
          <span class="truncate">{{ t(companion.build(record.run.build)) }}</span>
          <span class="grow truncate" :title="record.planTitle">{{ record.run.release && record.planTitle }}</span>
        </p>
        <div class="row">
          <StatusBadge v-if="evaluation" :status="evaluation.outcome" variant="icon" data-case-status />
          <h1 class="grow truncate" :title="evaluation?.testCase.title">
            {{ evaluation ? evaluation.testCase.title || t(common.untitled) : t(common.overview) }}
          </h1>
          <span v-if="evaluation" class="small muted count">{{ caseIndex + 1 }}/{{ run.cases.length }}</span>
          <span class="buttons">
            <UiButton kind="quiet" :icon="ChevronLeft" :label="t(common.previousCase)" @click="moveCase(-1)" />
            <UiButton kind="quiet" :icon="ChevronRight" :label="t(common.nextCase)" @click="moveCase(1)" />
            <UiButton kind="quiet" :icon="AppWindow" :label="t(companion.showInMain)" @click="showInMain()" />
          </span>
        </div>
      </header>
      <p v-if="app.saveProblem" class="notice fail small" role="alert">{{ t(shell.saveProblem(app.saveProblem)) }}</p>
      <CompanionCase
        v-if="evaluation"
        :key="`${record.id} ${evaluation.testCase.id}`"
        :evaluation
        :is-outdated="outdatedCaseIds?.has(evaluation.testCase.id) ?? false"
        @next="moveCase(1)"
      />
      <CompanionVerdict v-else :run-id="record.id" @select="selectCase" />
    </template>
    <p v-else class="page grow muted">{{ cursor.current ? '' : t(companion.noRun) }}</p>
    <GlobalShortcuts />
  </main>
</template>

<style scoped>
main {
  display: flex;
  flex-direction: column;
  height: 100%;
}

/* At their default position, the toasts would cover the mark buttons. */
:global(body:has(.companion) > div.toasts) {
  inset: 56px 16px auto auto;
}

header {
  padding: 6px 4px 2px 12px;
  border-bottom: 1px solid var(--border);
  background: var(--surface-sunken);
}

header .grow {
  flex-basis: 0;
}

h1 {
  font-size: 14px;
}

.count,
.buttons {
  display: flex;
  flex: none;
}
</style>
