<script setup lang="ts">
import { computed } from 'vue'
import type { Message } from '../../../test-plans/common/language'
import { isFlagField, validateField, type DesignField } from '../../../test-plans/design/fields'
import { fieldLabels } from '../../../test-plans/design/messages'
import { t } from '../../locales/translate'
import CheckField from '../../ui/CheckField.vue'
import TextField from '../../ui/TextField.vue'

const props = defineProps<{
  field: DesignField
  value: string
  label?: Message
  hint?: Message
  placeholder?: string
}>()
/** `topic` is set for text input, so that consecutive keystrokes form one undo step. */
defineEmits<{ change: [fields: Partial<Record<DesignField, never>>, topic?: string] }>()

const name = computed(() => t(props.label ?? fieldLabels[props.field]))
const validationMessage = computed(() => validateField(props.field, props.value))
</script>

<template>
  <div :data-field="field">
    <CheckField
      v-if="isFlagField(field)"
      :label="name"
      :model-value="value === 'yes'"
      @update:model-value="$emit('change', { [field]: $event ? 'yes' : 'no' })"
    />
    <TextField
      v-else
      :label="name"
      :model-value="value"
      :hint="hint && t(hint)"
      :problem="validationMessage && t(validationMessage)"
      :placeholder
      spellcheck="false"
      @update:model-value="$emit('change', { [field]: $event }, field)"
    />
  </div>
</template>
