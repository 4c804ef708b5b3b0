<script setup lang="ts">
import type { Component } from 'vue'

/** The default slot contains the action buttons. */
defineProps<{ icon: Component; title: string; text?: string }>()
</script>

<template>
  <div class="empty stack">
    <component :is="icon" class="muted" aria-hidden="true" />
    <h2>{{ title }}</h2>
    <p v-if="text" class="muted">{{ text }}</p>
    <div class="row wrap"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  max-width: 440px;
  margin: 12vh auto;
  padding: 0 16px;
  text-align: center;
}

.empty > svg {
  width: 32px;
  height: 32px;
  stroke-width: 1.5;
}

h2 {
  font-size: 16px;
}

.row {
  justify-content: center;
}
</style>
