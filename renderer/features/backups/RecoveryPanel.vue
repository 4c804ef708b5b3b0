<script setup lang="ts">
import { FolderOpen, TriangleAlert } from '@lucide/vue'
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue'
import type { Recovery, RestoreCandidate } from '../../../main/ipc/contract'
import type { Message } from '../../../test-plans/common/language'
import { getErrorMessage } from '../../../test-plans/common/user-error'
import { api } from '../../api'
import { data } from '../../locales/data'
import { formatTime, t } from '../../locales/translate'
import UiButton from '../../ui/UiButton.vue'
import RestoreCandidateSummary from './RestoreCandidateSummary.vue'
import { useTask } from './task'
import TaskProgress from './TaskProgress.vue'

const dialog = useTemplateRef('dialog')
const recovery = shallowRef<Recovery>()
const selectedFile = shallowRef<RestoreCandidate>()
const problem = shallowRef<Message>()
const { runningLabel, runTask } = useTask()

const choices = computed(() =>
  [
    { title: data.selectedFile, candidate: selectedFile.value },
    { title: data.salvage, candidate: recovery.value?.salvage },
    { title: data.newestBackup, candidate: recovery.value?.backup },
  ].flatMap(({ title, candidate }) => (candidate ? { title, candidate } : [])),
)

/** Runs `task` and shows its error inline, because this modal dialog would cover a toast. */
async function runRecoveryTask(label: Message, task: () => Promise<unknown>): Promise<void> {
  problem.value = undefined
  try {
    await runTask(label, task)
  } catch (error) {
    problem.value = getErrorMessage(error)
  }
}

function restoreCandidate({ id }: RestoreCandidate): Promise<void> {
  return runRecoveryTask(data.restoring, () => api.data.restore({ offerId: id }))
}

function chooseFile(): Promise<void> {
  return runRecoveryTask(data.checking, async () => {
    selectedFile.value = (await api.data.previewFile({})) ?? selectedFile.value
  })
}

onMounted(() => {
  dialog.value?.showModal()
  void runRecoveryTask(data.checking, async () => {
    recovery.value = await api.data.findRecoveryCandidates({})
  })
})
</script>

<template>
  <dialog ref="dialog" closedby="none" aria-labelledby="damaged-title">
    <div class="page stack loose">
      <header class="stack">
        <TriangleAlert aria-hidden="true" />
        <h2 id="damaged-title" tabindex="-1" autofocus>{{ t(data.damagedTitle) }}</h2>
        <p>{{ t(data.damagedText) }}</p>
        <p v-if="recovery?.lastSavedAt" class="muted">{{ t(data.lastSaved(formatTime(recovery.lastSavedAt))) }}</p>
      </header>
      <p v-if="problem" class="notice fail" role="alert">{{ t(problem) }}</p>
      <TaskProgress v-if="runningLabel" :label="runningLabel" />
      <div v-if="choices.length > 0" class="stack">
        <section
          v-for="({ title, candidate }, index) in choices"
          :key="candidate.id"
          class="card stack"
          :aria-label="t(title)"
        >
          <div class="row">
            <h3 class="grow">{{ t(title) }}</h3>
            <UiButton :kind="index === 0 ? 'primary' : 'plain'" @click="restoreCandidate(candidate)">{{
              t(data.restore)
            }}</UiButton>
          </div>
          <RestoreCandidateSummary :candidate="candidate" />
        </section>
      </div>
      <p v-else-if="recovery" class="notice warn">{{ t(data.noRestoreCandidate) }}</p>
      <div class="row wrap">
        <UiButton @click="chooseFile">{{ t(data.restoreFile) }}</UiButton>
        <UiButton :icon="FolderOpen" @click="api.data.openDataDirectory({})">{{ t(data.openDirectory) }}</UiButton>
        <UiButton v-if="recovery" kind="quiet" @click="runRecoveryTask(data.restoring, () => api.data.startEmpty({}))">
          {{ t(data.startEmpty) }}
        </UiButton>
      </div>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  padding: 0;
  border: 0;
  background: var(--surface);
  color: inherit;
}

.page {
  max-width: 640px;
  padding-top: 6vh;
}

header svg {
  width: 28px;
  height: 28px;
  color: var(--warn);
}

h2 {
  outline: none;
}
</style>
