<script setup lang="ts">
import { Download, File as FileIcon, Paperclip, X } from '@lucide/vue'
import { useEventListener, useFileDialog } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import type { Attachment } from '../../../test-plans/model/run'
import type { CaseEvaluation } from '../../../test-plans/verdicts/case'
import { api } from '../../api'
import { runs } from '../../locales/runs'
import { t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import { useCommands } from '../../ui/commands'
import { isTextField } from '../../ui/keys'
import { useQuery } from '../../ui/query'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import EraseAttachmentButton from '../erasure/EraseAttachmentButton.vue'
import { attachFiles } from './attach-files'

const props = defineProps<{ evaluation: CaseEvaluation; pickerKey?: string }>()
const run = useRun()
const caseId = props.evaluation.testCase.id
const previewedAttachment = shallowRef<Attachment>()
const picker = useFileDialog({ reset: true })
const hashes = computed(() => props.evaluation.result.attachments.map(({ hash }) => hash).join())
const missingHashes = useQuery(() =>
  hashes.value ? api.runs.missingFiles({ hashes: hashes.value.split(',') }) : undefined,
)
const isImage = ({ type, hash }: Attachment): boolean =>
  type.startsWith('image/') && !missingHashes.value?.includes(hash)
const saveCopy = ({ hash, name }: Attachment): Promise<void> => api.runs.saveAttachment({ hash, name })

function removeAttachment({ hash }: Attachment): void {
  run.editWithToast(caseId, { kind: 'detach', hash }, runs.attachmentRemoved)
}

picker.onChange((files) => void attachFiles(caseId, files))
useEventListener('paste', (event) => {
  // Spreadsheets put both an image and text on the clipboard. In a text field, the text takes precedence.
  const isTextPaste = isTextField(event.target) && event.clipboardData?.types.includes('text/plain')
  if (!event.clipboardData?.files.length || isTextPaste || run.isLocked) return
  event.preventDefault()
  void attachFiles(caseId, event.clipboardData.files)
})
useCommands(runs.thisCase, [
  {
    label: runs.attach,
    keys: props.pickerKey ? [props.pickerKey] : [],
    run: () => picker.open(),
    when: () => !run.isLocked,
  },
])
</script>

<template>
  <section
    v-if="!run.isLocked || evaluation.result.attachments.length > 0"
    class="stack tight"
    :aria-label="t(runs.attachments)"
  >
    <div class="tiles">
      <div v-for="attachment in evaluation.result.attachments" :key="attachment.hash" class="tile">
        <button
          type="button"
          class="preview"
          :aria-label="attachment.name"
          @click="isImage(attachment) ? (previewedAttachment = attachment) : saveCopy(attachment)"
        >
          <span v-if="missingHashes?.includes(attachment.hash)" class="problem">{{ t(runs.missingFile) }}</span>
          <img v-else-if="isImage(attachment)" :src="`storeproof://file/${attachment.hash}`" alt="" loading="lazy" />
          <FileIcon v-else class="muted" aria-hidden="true" />
        </button>
        <div class="row">
          <span class="grow truncate small" :title="attachment.name">{{ attachment.name }}</span>
          <EraseAttachmentButton v-if="run.record" :run-id="run.record.id" :attachment />
          <UiButton
            v-if="!run.isLocked"
            kind="quiet"
            :icon="X"
            :label="t(runs.removeNamed(attachment.name))"
            @click="removeAttachment(attachment)"
          />
        </div>
      </div>
    </div>
    <div v-if="!run.isLocked" class="row wrap">
      <UiButton :icon="Paperclip" :keys="pickerKey" @click="picker.open()">{{ t(runs.attach) }}</UiButton>
      <span class="small muted">{{ t(runs.attachHint) }}</span>
    </div>
    <UiDialog
      v-if="previewedAttachment"
      :title="previewedAttachment.name"
      :width="1100"
      @close="previewedAttachment = undefined"
    >
      <img :src="`storeproof://file/${previewedAttachment.hash}`" :alt="previewedAttachment.name" class="large" />
      <template #footer>
        <UiButton :icon="Download" @click="saveCopy(previewedAttachment)">{{ t(runs.saveCopy) }}</UiButton>
      </template>
    </UiDialog>
  </section>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, 200px);
  gap: 8px;
}

.preview {
  display: flex;
  align-items: center;
  justify-content: center;
  width: 100%;
  height: 96px;
  padding: 0;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface-sunken);
}

.preview img {
  width: 100%;
  height: 100%;
  object-fit: cover;
}

.large {
  align-self: center;
  max-width: 100%;
  max-height: 64vh;
}
</style>
