<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from 'vue'
import FieldFrame from './FieldFrame.vue'
import { isComposing } from './keys'

defineOptions({ inheritAttrs: false })
const props = defineProps<{
  modelValue: string
  label: string
  hideLabel?: boolean
  hint?: string
  problem?: string
  multiline?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [text: string]; enter: [] }>()
const control = useTemplateRef<HTMLInputElement | HTMLTextAreaElement>('control')

/** Emitted values that have not yet returned as `modelValue`. When one returns, it must not overwrite newer input. */
let pendingValues: string[] = []

// Unlike v-model, this also emits during IME composition, so that quitting cannot lose the last syllable.
function emitValue(): void {
  const text = control.value?.value ?? ''
  if (text === (pendingValues.at(-1) ?? props.modelValue)) return
  pendingValues.push(text)
  emit('update:modelValue', text)
}

function applyModelValue(text: string): void {
  const pendingIndex = pendingValues.indexOf(text)
  pendingValues = pendingIndex < 0 ? [] : pendingValues.slice(pendingIndex + 1)
  if (pendingIndex < 0 && control.value && control.value.value !== text) control.value.value = text
}

function handleEnter(event: KeyboardEvent): void {
  if (!props.multiline && !isComposing(event)) emit('enter')
}

onMounted(() => applyModelValue(props.modelValue))
watch(() => props.modelValue, applyModelValue)
defineExpose({ focus: () => control.value?.focus() })
</script>

<template>
  <FieldFrame v-slot="frame" :label :hide-label :hint :problem :class="$attrs.class">
    <component
      :is="multiline ? 'textarea' : 'input'"
      ref="control"
      v-bind="{ ...frame.control, ...$attrs, class: 'input' }"
      @input="emitValue"
      @keydown.enter.exact="handleEnter"
    />
  </FieldFrame>
</template>

<style scoped>
textarea {
  field-sizing: content;
  min-height: 52px;
  resize: none;
}
</style>
