<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { defineAsyncComponent, ref, shallowRef } from 'vue'
import type { PendingFile } from '../../../main/ipc/contract'
import { defineMessage } from '../../../test-plans/common/language'
import { getErrorMessage } from '../../../test-plans/common/user-error'
import { checkFileSize } from '../../../test-plans/formats/limits'
import { api, onEvent } from '../../api'
import { files } from '../../locales/files'
import { t } from '../../locales/translate'
import { useCommands } from '../../ui/commands'
import { showToast } from '../../ui/toasts'

const ImportDialog = defineAsyncComponent(() => import('./ImportDialog.vue'))
const pendingFiles = shallowRef<PendingFile[]>([])
const chooseFiles = (): Promise<void> => api.files.choose({})

void api.files.listPending({}).then((list) => (pendingFiles.value = list))
onEvent('pendingFilesChanged', (list) => (pendingFiles.value = list))
onEvent('menuCommand', (name) => {
  if (name === 'open') void chooseFiles()
})
useCommands(files.group, [{ label: files.open, keys: ['Mod+O'], run: chooseFiles }])

// `dragover` repeats during a drag, and no event fires when the drag moves to a case or another window, so a timeout
// hides the overlay.
const isDragging = ref(false)
const overlayTimeout = useTimeoutFn(() => (isDragging.value = false), 400, { immediate: false })

useEventListener('dragover', (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return
  event.preventDefault()
  isDragging.value = true
  overlayTimeout.start()
})

useEventListener('drop', (event) => void handleDrop(event))

async function handleDrop(event: DragEvent): Promise<void> {
  isDragging.value = false
  const droppedFiles = [...(event.dataTransfer?.files ?? [])]
  if (droppedFiles.length === 0 || event.defaultPrevented) return
  event.preventDefault()
  for (const file of droppedFiles) await uploadFile(file)
}

async function uploadFile(file: File): Promise<void> {
  const { name, size } = file
  try {
    checkFileSize(name, size)
    await api.files.drop({ name }, new Uint8Array(await file.arrayBuffer()))
  } catch (error) {
    const cause = error instanceof DOMException ? files.unreadable : getErrorMessage(error)
    showToast(defineMessage(`${name}: ${cause.en}`, `${name}: ${cause.ko}`), { isProblem: true })
  }
}
</script>

<template>
  <div v-if="isDragging" class="target" aria-hidden="true">
    <p class="card">{{ t(files.dropHere) }}</p>
  </div>
  <ImportDialog v-if="pendingFiles[0]" :key="pendingFiles[0].id" :file="pendingFiles[0]" />
</template>

<style scoped>
.target {
  position: fixed;
  inset: 6px;
  z-index: 10;
  display: grid;
  place-items: end center;
  padding: 24px;
  border: 2px dashed var(--accent);
  border-radius: 10px;
  pointer-events: none;
}

.card {
  box-shadow: var(--shadow);
}
</style>
