<script setup lang="ts">
import { Shredder } from '@lucide/vue'
import { defineAsyncComponent, shallowRef } from 'vue'
import type { Attachment } from '../../../test-plans/model/run'
import { erasure } from '../../locales/erasure'
import { t } from '../../locales/translate'
import UiButton from '../../ui/UiButton.vue'

const EraseDialog = defineAsyncComponent(() => import('./EraseDialog.vue'))

defineProps<{ runId: string; attachment: Attachment }>()
const isOpen = shallowRef(false)
</script>

<template>
  <UiButton kind="quiet" :icon="Shredder" :label="t(erasure.eraseNamed(attachment.name))" @click="isOpen = true" />
  <EraseDialog
    v-if="isOpen"
    :target="{ kind: 'attachment', runId, hash: attachment.hash }"
    :attachment-name="attachment.name"
    @close="isOpen = false"
  />
</template>
