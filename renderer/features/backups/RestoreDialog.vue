<script setup lang="ts">
import { shallowRef } from 'vue'
import type { RestoreCandidate } from '../../../main/ipc/contract'
import type { Message } from '../../../test-plans/common/language'
import { getErrorMessage } from '../../../test-plans/common/user-error'
import { api } from '../../api'
import { common } from '../../locales/common'
import { data } from '../../locales/data'
import { t } from '../../locales/translate'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import RestoreCandidateSummary from './RestoreCandidateSummary.vue'
import { useTask } from './task'
import TaskProgress from './TaskProgress.vue'

const { candidate } = defineProps<{ candidate: RestoreCandidate }>()
const emit = defineEmits<{ close: [] }>()

const { runningLabel, runTask } = useTask()
const problem = shallowRef<Message>()

async function restoreBackup(): Promise<void> {
  problem.value = undefined
  try {
    await runTask(data.restoring, () => api.data.restore({ offerId: candidate.id }))
  } catch (error) {
    problem.value = getErrorMessage(error)
  }
}

function closeDialog(): void {
  if (runningLabel.value) void api.data.cancel({})
  emit('close')
}
</script>

<template>
  <UiDialog :title="t(data.restoreTitle)" @close="closeDialog" @submit="restoreBackup">
    <RestoreCandidateSummary :candidate />
    <p class="notice">{{ t(data.replacementNotice) }}</p>
    <p v-if="problem" class="notice fail" role="alert">{{ t(problem) }}</p>
    <template #footer>
      <TaskProgress v-if="runningLabel" :label="runningLabel" />
      <template v-else>
        <UiButton @click="closeDialog">{{ t(common.cancel) }}</UiButton>
        <UiButton kind="primary" type="submit">{{ t(data.restore) }}</UiButton>
      </template>
    </template>
  </UiDialog>
</template>
