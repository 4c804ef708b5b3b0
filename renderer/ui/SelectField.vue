<script setup lang="ts" generic="Value extends string">
import FieldFrame from './FieldFrame.vue'

defineProps<{
  label: string
  options: readonly { value: Value; label: string }[]
  hideLabel?: boolean
  hint?: string
  problem?: string
  disabled?: boolean
}>()
const selectedValue = defineModel<Value>({ required: true })
</script>

<template>
  <FieldFrame v-slot="{ control }" :label :hide-label :hint :problem>
    <select v-model="selectedValue" v-bind="control" class="input" :disabled>
      <option v-for="option in options" :key="option.value" :value="option.value">{{ option.label }}</option>
    </select>
  </FieldFrame>
</template>
