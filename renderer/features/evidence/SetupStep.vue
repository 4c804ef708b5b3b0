<script setup lang="ts">
import { Check } from '@lucide/vue'
import { studio } from '../../locales/studio'
import { t } from '../../locales/translate'

defineProps<{ number: number; title: string; isDone: boolean }>()
</script>

<template>
  <li>
    <span class="number" :class="{ done: isDone }">
      <Check v-if="isDone" role="img" :aria-label="t(studio.done)" />
      <template v-else>{{ number }}</template>
    </span>
    <div class="grow stack">
      <h3>{{ title }}</h3>
      <slot />
    </div>
  </li>
</template>

<style scoped>
li {
  display: flex;
  gap: 12px;
}

.stack {
  gap: 6px;
}

h3 {
  line-height: 24px;
}

.number {
  display: grid;
  flex: none;
  width: 24px;
  height: 24px;
  border-radius: 50%;
  background: var(--hover);
  font-size: 12px;
  font-weight: 650;
  place-items: center;
}

.done {
  background: var(--pass-soft);
  color: var(--pass);
}
</style>
