<script setup lang="ts">
import { computed } from 'vue'
import { renderMarkdown } from '../../test-plans/markdown/render'
import type { StepContext } from '../../test-plans/markdown/snippet'
import { common } from '../locales/common'
import { t } from '../locales/translate'
import { copyText } from './clipboard'

const props = defineProps<{ source: string; context: StepContext }>()
const html = computed(() => renderMarkdown(props.source, props.context, t(common.copy)))

async function copySnippet(event: MouseEvent): Promise<void> {
  const code = (event.target as Element).closest('button.copy')?.nextElementSibling
  if (!code) return
  event.stopPropagation()
  await copyText(code.textContent)
}
</script>

<template>
  <!-- eslint-disable-next-line vue/no-v-html -- renderMarkdown escapes all of the user's text -->
  <div class="markdown" @click="copySnippet" v-html="html" />
</template>

<style>
.markdown > * + * {
  margin-top: 6px;
}

.markdown :is(ul, ol) {
  padding-inline-start: 20px;
}

.markdown :is(h1, h2, h3) {
  font-size: inherit;
}

.markdown :not(pre) > code {
  padding: 1px 4px;
  border-radius: 4px;
  background: var(--hover);
}

.markdown .snippet {
  padding: 8px 10px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface-sunken);
}

.markdown pre {
  min-height: 22px;
  overflow-wrap: anywhere;
  tab-size: 2;
  white-space: pre-wrap;
}

.markdown .copy {
  float: right;
  margin: -2px -4px 0 8px;
  padding: 2px 8px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--surface-raised);
  font-size: 12px;
}
</style>
