<script setup lang="ts">
import type { Component } from 'vue'
import { formatShortcut } from './keys'

const { kind = 'plain', type = 'button' } = defineProps<{
  kind?: 'plain' | 'primary' | 'quiet'
  type?: 'button' | 'submit'
  icon?: Component
  /** The accessible name and tooltip of an icon-only button. */
  label?: string
  /** The shortcut to display. It is bound separately, with `useCommands`. */
  keys?: string
}>()
</script>

<template>
  <button :type class="button" :class="[kind, { square: label }]" :aria-label="label" :title="label">
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <slot />
    <kbd v-if="keys" aria-hidden="true">{{ formatShortcut(keys) }}</kbd>
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: 30px;
  padding: 0 10px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--surface-raised);
  white-space: nowrap;
}

.square {
  width: 30px;
  padding: 0;
}

.quiet {
  border-color: transparent;
  background: none;
  color: var(--text-muted);
}

.button:hover:enabled {
  background: var(--hover);
}

.button[aria-pressed='true'] {
  background: var(--selected);
}

.button.primary {
  border-color: transparent;
  background: var(--accent-solid);
  color: white;
  outline-offset: 2px;
}

.button.primary:hover:enabled {
  background: color-mix(in srgb, var(--accent-solid) 88%, black);
}

.button:disabled {
  opacity: 0.45;
}
</style>
