<script setup lang="ts">
import { Copy } from '@lucide/vue'
import type { Message } from '../../../test-plans/common/language'
import { common } from '../../locales/common'
import { t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import { copyText } from '../../ui/clipboard'
import MarkdownText from '../../ui/MarkdownText.vue'
import UiButton from '../../ui/UiButton.vue'

/** Unlike a step's snippet, `luau` gets no guard: it goes into the game, where it must run in every experience. */
defineProps<{ text: Message; luau?: string }>()
const run = useRun()
</script>

<template>
  <div class="stack tight">
    <MarkdownText class="muted" :source="t(text)" :context="run.stepContext" />
    <div v-if="luau" class="code">
      <UiButton class="small" :icon="Copy" @click="copyText(luau)">{{ t(common.copy) }}</UiButton>
      <pre>{{ luau }}</pre>
    </div>
  </div>
</template>

<style scoped>
.code {
  display: flow-root;
  padding: 8px 10px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface-sunken);
}

.button {
  float: right;
  height: 24px;
  margin-left: 8px;
}

pre {
  overflow-wrap: anywhere;
  tab-size: 2;
  white-space: pre-wrap;
}
</style>
