<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { ErasureTarget } from '../../../main/ipc/contract'
import type { Message } from '../../../test-plans/common/language'
import { getErrorMessage } from '../../../test-plans/common/user-error'
import { api } from '../../api'
import { common } from '../../locales/common'
import { erasure } from '../../locales/erasure'
import { shell } from '../../locales/shell'
import { t } from '../../locales/translate'
import { showError, showToast } from '../../ui/toasts'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'

const maxListedNames = 10

/** `attachmentName` names the target when it is an attachment. */
const { target } = defineProps<{ target: ErasureTarget; attachmentName?: string }>()
const emit = defineEmits<{ close: [] }>()

const preview = shallowRef<Awaited<ReturnType<typeof api.data.previewErasure>>>()
const problem = shallowRef<Message>()
const isErasing = shallowRef(false)

function formatNames(names: string[]): string {
  const uniqueNames = [...new Set(names.filter(Boolean))]
  return uniqueNames.slice(0, maxListedNames).join(', ') + (uniqueNames.length > maxListedNames ? ', …' : '')
}

const erasedContent = computed((): Message[] => {
  if (!preview.value) return []
  const { counts, fileNames, unattributedFileCount, damagedCopyCount } = preview.value
  const lines: [number, (count: number) => Message][] = [
    [counts.game, erasure.games],
    [counts.plan, erasure.plans],
    [counts.run, erasure.runs],
    [fileNames.length, (count) => erasure.files(count, formatNames(fileNames))],
    [unattributedFileCount, erasure.unattributedFiles],
    [damagedCopyCount, erasure.damagedCopies],
  ]
  return lines.filter(([count]) => count > 0).map(([count, createMessage]) => createMessage(count))
})

/** The outcome is a toast, because an attachment's tile, and this dialog with it, is removed at the commit. */
async function confirmErasure(): Promise<void> {
  if (!preview.value) return
  isErasing.value = true
  await api.data.erase({ previewId: preview.value.previewId }).then(() => showToast(erasure.erased), showError)
  emit('close')
}

api.data.previewErasure({ target }).then(
  (reply) => (preview.value = reply),
  (error: unknown) => (problem.value = getErrorMessage(error)),
)
</script>

<template>
  <UiDialog :title="t(erasure.title)" @close="emit('close')">
    <p v-if="problem" class="notice fail" role="alert">{{ t(problem) }}</p>
    <p v-else-if="!preview" class="muted" role="status">{{ t(erasure.loading) }}</p>
    <template v-else>
      <p v-if="attachmentName" class="row">
        <span class="tag">{{ t(erasure.attachment) }}</span>
        <strong class="grow truncate">{{ attachmentName }}</strong>
      </p>
      <p v-for="({ kind, title }, index) in preview.items" :key="index" class="row">
        <span class="tag">{{ t(shell.kinds[kind]) }}</span>
        <strong class="grow truncate">{{ title || t(common.untitled) }}</strong>
      </p>
      <ul v-if="erasedContent.length > 0">
        <li v-for="line in erasedContent" :key="line.en">{{ t(line) }}</li>
      </ul>
      <p v-if="preview.sharedFileCount > 0" class="notice">
        {{ t(erasure.sharedFiles(preview.sharedFileCount, formatNames(preview.sharingRunTitles))) }}
      </p>
      <p class="notice warn">{{ t(erasure.warning) }}</p>
    </template>
    <template #footer>
      <span v-if="isErasing" class="muted" role="status">{{ t(erasure.erasing) }}</span>
      <UiButton autofocus @click="emit('close')">{{ t(isErasing ? common.close : common.cancel) }}</UiButton>
      <UiButton v-if="!isErasing" kind="primary" :disabled="!preview" @click="confirmErasure">
        {{ t(erasure.confirm) }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
ul {
  margin: 0;
  padding-inline-start: 20px;
  overflow-wrap: anywhere;
}
</style>
