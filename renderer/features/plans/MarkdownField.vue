<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { findUnknownInMarkdown } from '../../../test-plans/markdown/unknown-placeholders'
import { formatPlaceholders } from '../../../test-plans/model/placeholders'
import { plans } from '../../locales/plans'
import { t } from '../../locales/translate'
import { usePlan } from '../../stores/plan-store'
import MarkdownText from '../../ui/MarkdownText.vue'
import TextField from '../../ui/TextField.vue'

/** Renders `modelValue` as a run does, and shows the Markdown source while the field has focus. */
const props = defineProps<{ modelValue: string; label: string; placeholder?: string }>()
defineEmits<{ 'update:modelValue': [text: string] }>()
const editor = usePlan()
const field = useTemplateRef('source')
const unknownNames = computed(() => findUnknownInMarkdown(props.modelValue, editor.plan.variables))
</script>

<template>
  <div class="field stack tight" :class="{ filled: modelValue.trim() }">
    <TextField
      ref="source"
      :model-value
      :label
      :placeholder
      multiline
      @update:model-value="$emit('update:modelValue', $event)"
    />
    <MarkdownText
      v-if="modelValue.trim()"
      class="input preview"
      :source="modelValue"
      :context="editor.stepContext"
      @click="field?.focus()"
    />
    <p v-if="unknownNames.length > 0" class="problem" role="alert">
      {{ t(plans.formatUnknownPlaceholders(formatPlaceholders(unknownNames))) }}
    </p>
  </div>
</template>

<style scoped>
.preview {
  border-color: var(--border);
  cursor: text;
}

.preview:hover {
  border-color: var(--border-strong);
}

.field :deep(textarea) {
  min-height: 30px;
}

.field:has(textarea:focus) .preview {
  display: none;
}

.filled :deep(textarea:not(:focus)) {
  position: absolute;
  height: 30px;
  opacity: 0;
  pointer-events: none;
}
</style>
