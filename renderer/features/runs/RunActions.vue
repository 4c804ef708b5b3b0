<script setup lang="ts">
import { FileText, Flag, LockOpen, Undo2 } from '@lucide/vue'
import { ref, shallowRef, toRef } from 'vue'
import { useRouter } from 'vue-router'
import type { RunRecord } from '../../../main/ipc/contract'
import { getRunRoute } from '../../../test-plans/model/routes'
import type { RunDetails } from '../../../test-plans/model/run'
import { isManualRun } from '../../../test-plans/model/run-details'
import { api } from '../../api'
import { common } from '../../locales/common'
import { runs } from '../../locales/runs'
import { t } from '../../locales/translate'
import { verdicts } from '../../locales/verdicts'
import { useRun } from '../../stores/run-store'
import { moveToTrash, restoreFromTrash } from '../../stores/trash'
import { useCommands, type Command } from '../../ui/commands'
import { trackSave } from '../../ui/saving'
import { showToast } from '../../ui/toasts'
import UiButton from '../../ui/UiButton.vue'
import UiMenu from '../../ui/UiMenu.vue'
import { createUndoCommands } from '../../ui/undo'
import EvidenceButton from '../evidence/EvidenceButton.vue'
import ExportMenu from '../import-export/ExportMenu.vue'
import RehearseButton from '../simulation/RehearseButton.vue'
import CompanionButton from './CompanionButton.vue'
import HistoryDialog from './HistoryDialog.vue'
import RunDetailsDialog from './RunDetailsDialog.vue'

const props = defineProps<{ record: RunRecord }>()
const run = useRun()
const router = useRouter()
const trashedOwner = toRef(run, 'trashedOwner')
const runId = props.record.id
const dialog = ref<'details' | 'rerun' | 'history'>()
const details = shallowRef<RunDetails>(props.record.run)
const isEditable = (): boolean => !run.isLocked
const showReport = (): Promise<unknown> => router.push(`/report/${runId}`)

function editDetails(): void {
  details.value = props.record.run
  dialog.value = 'details'
}

function openRerunDialog(): void {
  details.value = { ...props.record.run, build: '' }
  dialog.value = 'rerun'
}

async function startRerun(runDetails: RunDetails): Promise<void> {
  const started = await trackSave(api.runs.rerunFailed({ runId, details: runDetails }))
  await router.push(getRunRoute(started.runId, started.firstCaseId))
}

async function setFinished(finished: boolean): Promise<void> {
  if (finished) await router.replace(getRunRoute(runId))
  await trackSave(api.runs.setFinished({ runId, finished }))
  if (finished) showToast(runs.finished)
}

async function trashRun(): Promise<void> {
  await router.push('/runs')
  await moveToTrash('run', runId)
}

const restoreRun = async (): Promise<void> =>
  trashedOwner.value && restoreFromTrash(trashedOwner.value.kind, trashedOwner.value.id)

const menu: Command[] = [
  { label: runs.rerun, run: openRerunDialog, when: () => isManualRun(props.record.run) && !trashedOwner.value },
  { label: runs.compare, run: () => router.push({ path: '/compare', query: { new: runId } }) },
  { label: runs.editDetails, run: editDetails, when: isEditable },
  { label: runs.history, keys: ['H'], run: () => (dialog.value = 'history') },
  { label: common.moveToTrash, run: trashRun, when: () => !trashedOwner.value },
]
useCommands(runs.run, [
  { label: runs.report, keys: ['Mod+P'], run: showReport },
  { label: runs.finish, keys: ['Mod+Enter'], run: () => setFinished(true), when: isEditable },
  { label: runs.reopen, run: () => setFinished(false), when: () => run.isLocked && !trashedOwner.value },
  { label: verdicts.restore, run: restoreRun, when: () => trashedOwner.value !== undefined },
  ...createUndoCommands(() => run.history, isEditable),
  ...menu,
])
defineExpose({ editDetails })
</script>

<template>
  <EvidenceButton />
  <RehearseButton v-if="!trashedOwner" />
  <CompanionButton />
  <ExportMenu :run-id />
  <UiButton :icon="FileText" :kind="run.isLocked ? 'primary' : 'plain'" @click="showReport">{{
    t(runs.report)
  }}</UiButton>
  <UiButton v-if="trashedOwner" :icon="Undo2" @click="restoreRun">{{ t(verdicts.restore) }}</UiButton>
  <UiButton v-else-if="run.isLocked" :icon="LockOpen" :title="t(runs.locked)" @click="setFinished(false)">{{
    t(runs.reopen)
  }}</UiButton>
  <UiButton v-else :icon="Flag" :kind="run.nextUntestedCase ? 'plain' : 'primary'" @click="setFinished(true)">{{
    t(runs.finish)
  }}</UiButton>
  <UiMenu :items="menu" />
  <HistoryDialog v-if="dialog === 'history'" :run-id @close="dialog = undefined" />
  <RunDetailsDialog
    v-else-if="dialog === 'details'"
    v-model="details"
    :title="t(runs.editDetails)"
    :action="t(runs.apply)"
    :plan="run.plan"
    :keeps-environment="!isManualRun(record.run)"
    :save="(runDetails) => trackSave(api.runs.changeDetails({ runId, details: runDetails }))"
    @close="dialog = undefined"
  />
  <RunDetailsDialog
    v-else-if="dialog === 'rerun'"
    v-model="details"
    :title="t(runs.rerun)"
    :action="t(runs.start)"
    :plan="run.plan"
    :save="startRerun"
    keeps-environment
    requires-build
    @close="dialog = undefined"
  >
    <p class="muted">{{ t(runs.rerunHint) }}</p>
  </RunDetailsDialog>
</template>
