<script setup lang="ts">
import { Shredder, Trash2, Undo2 } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { ErasureTarget } from '../../main/ipc/contract'
import { api } from '../api'
import EraseDialog from '../features/erasure/EraseDialog.vue'
import RemovedFileList from '../features/erasure/RemovedFileList.vue'
import { common } from '../locales/common'
import { erasure } from '../locales/erasure'
import { shell } from '../locales/shell'
import { formatTime, t } from '../locales/translate'
import { restoreFromTrash } from '../stores/trash'
import { useCommands } from '../ui/commands'
import EmptyState from '../ui/EmptyState.vue'
import { useQuery } from '../ui/query'
import ScreenFrame from '../ui/ScreenFrame.vue'
import StatusBadge from '../ui/StatusBadge.vue'
import UiButton from '../ui/UiButton.vue'

const items = useQuery(() => api.data.listTrashRows({}), ['gameChanged', 'planChanged', 'runChanged', 'erasureChanged'])
const removedFiles = useQuery(() => api.data.listRemovedFiles({}), ['erasureChanged'])
const isErasurePending = useQuery(() => api.data.isErasurePending({}), ['erasureChanged'])
const hasContent = computed(() => Boolean(items.value?.length || removedFiles.value?.length))
const erasureTarget = shallowRef<ErasureTarget>()

function confirmEmptyTrash(): void {
  erasureTarget.value = { kind: 'trash' }
}

useCommands(shell.trash, [{ label: erasure.emptyTrash, run: confirmEmptyTrash, when: () => hasContent.value }])
</script>

<template>
  <ScreenFrame :title="t(shell.trash)">
    <template v-if="hasContent" #actions>
      <UiButton :icon="Shredder" @click="confirmEmptyTrash">{{ t(erasure.emptyTrash) }}</UiButton>
    </template>
    <div v-if="hasContent || isErasurePending" class="page stack">
      <div v-if="isErasurePending" class="notice warn row" role="status">
        <span class="grow">{{ t(erasure.pending) }}</span>
        <UiButton @click="api.data.resumeErasure({})">{{ t(erasure.resume) }}</UiButton>
      </div>
      <p class="muted">{{ t(shell.trashHint) }}</p>
      <div v-for="item in items" :key="`${item.kind}/${item.id}`" class="card row wrap">
        <span class="tag">{{ t(shell.kinds[item.kind]) }}</span>
        <div class="grow">
          <p class="truncate">{{ item.title || t(common.untitled) }}</p>
          <p class="small muted truncate">
            {{
              [item.gameName, item.build && t(erasure.build(item.build)), formatTime(item.trashedAt)]
                .filter(Boolean)
                .join(' · ')
            }}
          </p>
        </div>
        <StatusBadge v-if="item.readiness" :status="item.readiness" />
        <UiButton :icon="Undo2" @click="restoreFromTrash(item.kind, item.id)">{{ t(shell.restore) }}</UiButton>
        <UiButton :icon="Shredder" @click="erasureTarget = { kind: item.kind, id: item.id }">
          {{ t(erasure.erase) }}
        </UiButton>
      </div>
      <RemovedFileList
        v-if="removedFiles?.length"
        :files="removedFiles"
        @erase="(hash) => (erasureTarget = { kind: 'removedFile', hash })"
      />
    </div>
    <EmptyState
      v-else-if="items && removedFiles"
      :icon="Trash2"
      :title="t(shell.trashEmpty)"
      :text="t(shell.trashHint)"
    />
    <EraseDialog v-if="erasureTarget" :target="erasureTarget" @close="erasureTarget = undefined" />
  </ScreenFrame>
</template>
