<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'

/** A screen's title bar and body. With `fill` the body does not scroll, and its children share its height. */
defineProps<{ title: string; parent?: { title: string; to: string }; fill?: boolean }>()
</script>

<template>
  <div class="screen">
    <header class="row wrap">
      <div class="row heading">
        <template v-if="parent">
          <RouterLink :to="parent.to" class="parent muted truncate">{{ parent.title }}</RouterLink>
          <ChevronRight class="muted" aria-hidden="true" />
        </template>
        <h1 class="truncate" :title>{{ title }}</h1>
        <slot name="status" />
      </div>
      <slot name="actions" />
    </header>
    <div class="body" :class="{ fill }" :tabindex="fill ? -1 : 0"><slot /></div>
  </div>
</template>

<style scoped>
.screen {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

header {
  min-height: 47px;
  padding: 8px 12px 8px 16px;
  border-bottom: 1px solid var(--border);
}

.heading {
  flex: 1 1 auto;
  width: 240px;
}

.parent {
  flex: none;
  max-width: 30%;
  margin-right: -4px;
  text-decoration: none;
}

.parent:hover {
  color: var(--text);
}

.body {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: auto;
}

.fill {
  display: flex;
  flex-direction: column;
}

/* Only the icon is visible. The text stays in the DOM as the button's accessible name. */
@media (width < 900px) {
  header :deep(.button:not(.primary):has(svg)) {
    gap: 0;
    width: 30px;
    padding: 0;
    font-size: 0;
  }

  header {
    gap: 4px;
  }

  .heading :deep(span.tag) {
    display: none;
  }
}
</style>
