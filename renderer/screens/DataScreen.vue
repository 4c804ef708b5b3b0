<script setup lang="ts">
import { Archive, ArchiveRestore, FileText, FolderOpen } from '@lucide/vue'
import { shallowRef } from 'vue'
import type { RestoreCandidate } from '../../main/ipc/contract'
import { api } from '../api'
import RestoreDialog from '../features/backups/RestoreDialog.vue'
import { useTask } from '../features/backups/task'
import TaskProgress from '../features/backups/TaskProgress.vue'
import { data } from '../locales/data'
import { formatSize } from '../locales/format-size'
import { shell } from '../locales/shell'
import { formatTime, t } from '../locales/translate'
import { useCommands } from '../ui/commands'
import { useQuery } from '../ui/query'
import ScreenFrame from '../ui/ScreenFrame.vue'
import { showToast } from '../ui/toasts'
import UiButton from '../ui/UiButton.vue'

const state = useQuery(() => api.data.getState({}), ['dataChanged'])
const backups = useQuery(() => api.data.listBackups({}), ['dataChanged'])
const candidate = shallowRef<RestoreCandidate>()
const { runningLabel, runTask } = useTask()

async function createBackup(): Promise<void> {
  const result = await runTask(data.backingUp, () => api.data.backUpEverything({}))
  if (result) showToast(data.backedUp(result.fileName))
  if (result?.omittedCount) showToast(data.omittedAttachments(result.omittedCount), { isProblem: true })
}

async function previewBackup(name?: string): Promise<void> {
  candidate.value = await runTask(data.checking, () =>
    name ? api.data.previewBackup({ name }) : api.data.previewFile({}),
  )
}

useCommands(shell.data, [
  { label: data.backUp, run: createBackup },
  { label: data.restoreFile, run: () => previewBackup() },
  { label: data.openDirectory, run: () => api.data.openDataDirectory({}) },
])
</script>

<template>
  <ScreenFrame :title="t(shell.data)">
    <div class="page stack loose">
      <section class="stack">
        <h2>{{ t(data.backUpTitle) }}</h2>
        <p class="muted">{{ t(data.backUpHint) }}</p>
        <div class="row wrap">
          <UiButton kind="primary" :icon="Archive" @click="createBackup">{{ t(data.backUp) }}</UiButton>
          <UiButton :icon="ArchiveRestore" @click="previewBackup()">{{ t(data.restoreFile) }}</UiButton>
          <TaskProgress v-if="runningLabel" :label="runningLabel" />
        </div>
      </section>

      <section class="stack">
        <h2>{{ t(data.directoryTitle) }}</h2>
        <p class="muted">{{ t(data.directoryHint) }}</p>
        <code class="directory">{{ state?.dataDirectory }}</code>
        <div class="row wrap">
          <UiButton :icon="FolderOpen" @click="api.data.openDataDirectory({})">{{ t(data.openDirectory) }}</UiButton>
          <UiButton :icon="FileText" @click="api.data.showLog({})">{{ t(data.showLog) }}</UiButton>
        </div>
      </section>

      <section class="stack">
        <h2>{{ t(data.automaticTitle) }}</h2>
        <p class="muted">{{ t(data.automaticHint) }}</p>
        <p v-if="state?.backupProblem" class="notice fail" role="alert">
          {{ t(data.backupProblem(state.backupProblem)) }}
        </p>
        <p v-if="backups?.length === 0" class="card muted">{{ t(data.noBackups) }}</p>
        <table v-else-if="backups" class="table">
          <thead>
            <tr>
              <th>{{ t(data.createdAt) }}</th>
              <th>{{ t(data.kind) }}</th>
              <th>{{ t(data.size) }}</th>
              <td />
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ name, at: timestamp, kind, size } in backups" :key="name">
              <td>{{ formatTime(timestamp) }}</td>
              <td>{{ t(data.backupKinds[kind]) }}</td>
              <td class="muted">{{ formatSize(size) }}</td>
              <td class="action">
                <UiButton @click="previewBackup(name)">{{ t(data.preview) }}</UiButton>
              </td>
            </tr>
          </tbody>
        </table>
      </section>
    </div>
  </ScreenFrame>
  <RestoreDialog v-if="candidate" :candidate="candidate" @close="candidate = undefined" />
</template>

<style scoped>
.directory {
  align-self: start;
  max-width: 100%;
  overflow-wrap: anywhere;
}

.table .action {
  text-align: end;
}
</style>
