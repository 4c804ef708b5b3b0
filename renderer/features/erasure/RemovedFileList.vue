<script setup lang="ts">
import { Download, File as FileIcon, Shredder } from '@lucide/vue'
import { reactive } from 'vue'
import type { RemovedFile } from '../../../main/ipc/contract'
import { api } from '../../api'
import { erasure } from '../../locales/erasure'
import { formatSize } from '../../locales/format-size'
import { runs } from '../../locales/runs'
import { formatTime, t } from '../../locales/translate'
import UiButton from '../../ui/UiButton.vue'

defineProps<{ files: RemovedFile[] }>()
const emit = defineEmits<{ erase: [hash: string] }>()

/** The media type was removed with the attachment, so a file is an image if it decodes as one. */
const nonImageHashes = reactive(new Set<string>())
</script>

<template>
  <section class="stack">
    <h2>{{ t(erasure.removedFiles) }}</h2>
    <p class="muted">{{ t(erasure.removedFilesHint) }}</p>
    <div v-for="{ hash, name = t(erasure.unnamedFile), size, storedAt } in files" :key="hash" class="card row wrap">
      <span class="thumbnail">
        <FileIcon v-if="nonImageHashes.has(hash)" class="muted" aria-hidden="true" />
        <img v-else :src="`storeproof://file/${hash}`" alt="" loading="lazy" @error="nonImageHashes.add(hash)" />
      </span>
      <div class="grow">
        <p class="truncate">{{ name }}</p>
        <p class="small muted">{{ formatSize(size) }} · {{ formatTime(storedAt) }}</p>
      </div>
      <UiButton :icon="Download" @click="api.runs.saveAttachment({ hash, name })">{{ t(runs.saveCopy) }}</UiButton>
      <UiButton :icon="Shredder" @click="emit('erase', hash)">{{ t(erasure.erase) }}</UiButton>
    </div>
  </section>
</template>

<style scoped>
section {
  margin-top: 12px;
}

.thumbnail {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  width: 64px;
  height: 40px;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--surface-sunken);
}

.thumbnail img {
  width: 100%;
  height: 100%;
  object-fit: cover;
}
</style>
