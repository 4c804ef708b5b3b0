<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Message } from '../../../test-plans/common/language'
import { plans } from '../../locales/plans'
import { t } from '../../locales/translate'
import TextField from '../../ui/TextField.vue'

/** Out-of-range text stays on screen with its error, while the model keeps the value that it had on focus. */
const props = defineProps<{
  modelValue: string
  label: string
  findError: (text: string) => Message | undefined
  isOutOfRange: (text: string) => boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [text: string] }>()
const text = ref(props.modelValue)
let valueOnFocus = props.modelValue
let emittedValue = props.modelValue

const errorText = computed(() => {
  const error = props.findError(text.value)
  if (!error) return undefined
  return text.value === props.modelValue ? t(error) : `${t(error)} ${t(plans.valueNotSaved)}`
})

function handleInput(input: string): void {
  text.value = input
  emittedValue = props.isOutOfRange(input) ? valueOnFocus : input
  if (emittedValue !== props.modelValue) emit('update:modelValue', emittedValue)
}

function handleFocus(): void {
  valueOnFocus = props.modelValue
}

watch(
  () => props.modelValue,
  (value) => {
    if (value === emittedValue) return
    text.value = value
    emittedValue = value
    valueOnFocus = value
  },
)
</script>

<template>
  <TextField :model-value="text" :label :problem="errorText" @focus="handleFocus" @update:model-value="handleInput" />
</template>
