<script setup lang="ts">
import { FolderPlus, History, Play, Plus, Redo2, Undo2 } from '@lucide/vue'
import { computed, defineAsyncComponent, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { statusNames } from '../../test-plans/model/messages'
import type { Case } from '../../test-plans/model/plan'
import type { PlanEdit } from '../../test-plans/model/plan-edit'
import { getPlanRoute } from '../../test-plans/model/routes'
import { api } from '../api'
import ExportMenu from '../features/import-export/ExportMenu.vue'
import { useCaseCommands } from '../features/plans/case-commands'
import { listSectionCases, moveCaseTo, setSection } from '../features/plans/case-order'
import CaseEditor from '../features/plans/CaseEditor.vue'
import PlanOverview from '../features/plans/PlanOverview.vue'
import { useReordering } from '../features/plans/reorder'
import { common } from '../locales/common'
import { plans } from '../locales/plans'
import { shell } from '../locales/shell'
import { t } from '../locales/translate'
import { openDialog } from '../stores/dialogs'
import { openRouteItem } from '../stores/open-route-item'
import { usePlan } from '../stores/plan-store'
import { moveToTrash } from '../stores/trash'
import CaseBrowser from '../ui/CaseBrowser.vue'
import { useCommands, type Command } from '../ui/commands'
import { trackSave } from '../ui/saving'
import ScreenFrame from '../ui/ScreenFrame.vue'
import TextField from '../ui/TextField.vue'
import UiButton from '../ui/UiButton.vue'
import UiMenu from '../ui/UiMenu.vue'
import { createUndoCommands } from '../ui/undo'

const RevisionsDialog = defineAsyncComponent(() => import('../features/plans/RevisionsDialog.vue'))

const props = defineProps<{ planId: string; caseId?: string }>()
const editor = usePlan()
const router = useRouter()
const isLoaded = ref(false)
const showsRevisions = ref(false)
const selectedIndex = computed(() => editor.plan.cases.findIndex(({ id }) => id === props.caseId))
const selectedCase = computed(() => editor.plan.cases[selectedIndex.value])
const uncoveredCount = computed(() => editor.coverage.filter(({ isUncovered }) => isUncovered).length)
const unknownNameCount = computed(() => new Set(editor.unknownPlaceholders.flatMap(({ names }) => names)).size)
const selectCase = (caseId?: string): Promise<unknown> => router.replace(getPlanRoute(props.planId, caseId))
const startRun = (): void => openDialog({ name: 'newRun', planId: props.planId })
const reordering = useReordering((fromIndex, toIndex) => editor.edit(moveCaseTo(editor.plan.cases, fromIndex, toIndex)))
const { addCase, addSection, selectionCommands } = useCaseCommands(() => selectedIndex.value, selectCase)

/** Captured when the heading gains focus, because a partial name may equal the next section's and merge the two. */
const sectionCases = shallowRef<Case[]>([])

function renameSection(name: string): void {
  editor.edit(
    sectionCases.value.map((testCase) => setSection(testCase, name)),
    `section ${sectionCases.value[0]?.id}`,
  )
}

/** Navigates to the target of undone or redone `edits`. A multi-case edit or a move is already visible in the list. */
function revealEdits(edits: PlanEdit[]): unknown {
  const [first] = edits
  if (edits.some(({ kind }) => kind === 'setHead')) return selectCase()
  if (edits.length > 1) return
  if (first?.kind === 'insertCase') return selectCase(first.testCase.id)
  if (first?.kind === 'setCase' || first?.kind === 'setStep') return selectCase(first.caseId)
}
watch(() => editor.replayedEdits, revealEdits)

async function duplicatePlan(): Promise<void> {
  const copy = await trackSave(
    api.plans.duplicate({ planId: props.planId, title: t(plans.copyTitle(editor.plan.title)) }),
  )
  await router.push(getPlanRoute(copy.id))
}

async function trashPlan(): Promise<void> {
  const { planId } = props
  await router.push('/plans')
  await moveToTrash('plan', planId)
}

const menu: Command[] = [
  { label: common.duplicate, run: duplicatePlan },
  { label: common.moveToTrash, run: trashPlan },
]
const commands: Command[] = [
  addCase,
  addSection,
  ...selectionCommands,
  ...createUndoCommands(() => editor.history),
  { label: plans.startRun, keys: ['Mod+N'], run: startRun },
  { label: plans.revisions, keys: ['H'], run: () => (showsRevisions.value = true) },
  ...menu,
]
useCommands(plans.plan, commands, () => isLoaded.value)

openRouteItem('/plans', async () => {
  await editor.open(props.planId)
  isLoaded.value = true
  return editor.record
})
</script>

<template>
  <ScreenFrame
    v-if="isLoaded && editor.record"
    :title="editor.plan.title || t(common.untitled)"
    :parent="{ title: t(shell.plans), to: '/plans' }"
    fill
  >
    <template #status>
      <RouterLink v-if="uncoveredCount > 0" :to="getPlanRoute(planId)" class="tag uncovered">{{
        t(plans.uncoveredCount(uncoveredCount))
      }}</RouterLink>
      <RouterLink v-if="unknownNameCount > 0" :to="getPlanRoute(planId)" class="tag uncovered">{{
        t(plans.formatUnknownPlaceholderCount(unknownNameCount))
      }}</RouterLink>
    </template>
    <template #actions>
      <UiButton
        kind="quiet"
        :icon="Undo2"
        :label="t(common.undo)"
        :disabled="!editor.history.canUndo()"
        @click="editor.history.undo()"
      />
      <UiButton
        kind="quiet"
        :icon="Redo2"
        :label="t(common.redo)"
        :disabled="!editor.history.canRedo()"
        @click="editor.history.redo()"
      />
      <UiButton kind="quiet" :icon="History" :label="t(plans.revisions)" @click="showsRevisions = true" />
      <ExportMenu :plan-id />
      <UiButton kind="primary" :icon="Play" @click="startRun">{{ t(plans.startRun) }}</UiButton>
      <UiMenu :items="menu" />
    </template>
    <CaseBrowser :cases="editor.plan.cases" :selected="selectedCase?.id" @select="selectCase">
      <template #section="{ section, caseIndex }">
        <TextField
          class="grow section"
          :model-value="section"
          :label="t(plans.renameSection)"
          hide-label
          @focus="sectionCases = listSectionCases(editor.plan.cases, caseIndex)"
          @update:model-value="renameSection"
        />
      </template>
      <template #case="{ testCase, caseIndex }">
        <button
          type="button"
          class="list-row"
          tabindex="-1"
          :title="testCase.title"
          :aria-current="testCase.id === caseId ? 'true' : undefined"
          v-bind="{ ...reordering.getHandleAttributes(caseIndex), ...reordering.getTargetAttributes(caseIndex) }"
          @click="selectCase(testCase.id)"
        >
          <span class="grow truncate">{{ testCase.title || t(common.untitled) }}</span>
          <span v-if="testCase.notApplicable.trim()" class="tag">{{ t(statusNames.notApplicable) }}</span>
          <span v-else-if="!testCase.required" class="tag">{{ t(common.optional) }}</span>
        </button>
      </template>
      <template #footer>
        <div class="row">
          <UiButton class="add" :icon="Plus" @click="addCase.run">{{ t(plans.addCase) }}</UiButton>
          <UiButton :icon="FolderPlus" :label="t(plans.addSection)" @click="addSection.run" />
        </div>
      </template>
      <CaseEditor v-if="selectedCase" :key="selectedCase.id" :test-case="selectedCase" :menu="selectionCommands" />
      <PlanOverview v-else />
    </CaseBrowser>
    <RevisionsDialog v-if="showsRevisions" :record="editor.record" @close="showsRevisions = false" />
  </ScreenFrame>
</template>

<style scoped>
.uncovered {
  border-color: transparent;
  background: var(--warn-soft);
  color: var(--warn);
  text-decoration: none;
}

.section :deep(.input) {
  min-height: 24px;
  margin-left: -5px;
  padding: 0 4px;
}

.section :deep(.input:not(:hover, :focus)) {
  border-color: transparent;
}

.row > .add {
  flex: 1;
}
</style>
