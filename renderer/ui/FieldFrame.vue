<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string; hideLabel?: boolean; hint?: string; problem?: string }>()
const id = useId()
</script>

<template>
  <div class="stack tight">
    <label :for="id" class="small muted" :class="{ 'visually-hidden': hideLabel }">{{ label }}</label>
    <slot
      :control="{
        id,
        'aria-invalid': Boolean(problem),
        'aria-describedby': problem || hint ? `${id}-note` : undefined,
      }"
    />
    <p v-if="problem" :id="`${id}-note`" class="problem" role="alert">{{ problem }}</p>
    <p v-else-if="hint" :id="`${id}-note`" class="small muted">{{ hint }}</p>
  </div>
</template>

<style scoped>
div {
  position: relative;
}
</style>
