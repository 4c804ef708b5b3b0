<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed, ref, useId, useTemplateRef } from 'vue'
import { common } from '../locales/common'
import { t } from '../locales/translate'
import type { Command } from './commands'
import { formatShortcut } from './keys'
import UiButton from './UiButton.vue'

/** A native popover. The default slot is the button that opens it; without one it is a "…" button. */
const props = defineProps<{ items: Command[] }>()
defineSlots<{ default?(triggerAttributes: object): unknown }>()
const id = useId()
const menu = useTemplateRef('menu')
const isOpen = ref(false)
const triggerAttributes = computed(() => ({
  popovertarget: id,
  'aria-haspopup': 'menu' as const,
  'aria-expanded': isOpen.value,
}))
const enabledItems = computed(() => (isOpen.value ? props.items.filter(({ when }) => when?.() ?? true) : []))

// Hiding the popover first refocuses the trigger, so that a dialog opened by `run` restores focus to it.
function runItem({ run }: Command): unknown {
  menu.value?.hidePopover()
  return run()
}

function moveFocus(event: KeyboardEvent): void {
  if (event.key === 'Tab') return menu.value?.hidePopover()
  const buttons = [...menu.value!.children] as HTMLElement[]
  const currentIndex = buttons.indexOf(event.target as HTMLElement)
  const targetIndex = { ArrowDown: (currentIndex + 1) % buttons.length, ArrowUp: currentIndex - 1, Home: 0, End: -1 }[
    event.key
  ]
  if (targetIndex === undefined) return
  event.preventDefault()
  buttons.at(targetIndex)?.focus()
}
</script>

<template>
  <slot v-bind="triggerAttributes"
    ><UiButton v-bind="triggerAttributes" kind="quiet" :icon="Ellipsis" :label="t(common.more)"
  /></slot>
  <!-- Items are rendered before the popover opens and removed after it closes, so that focus is not lost. -->
  <div
    :id
    ref="menu"
    popover
    :role="isOpen ? 'menu' : undefined"
    @beforetoggle="isOpen = true"
    @toggle="isOpen = $event.newState === 'open'"
    @keydown="moveFocus"
  >
    <button
      v-for="(item, index) in enabledItems"
      :key="index"
      type="button"
      role="menuitem"
      class="list-row"
      :autofocus="index === 0"
      @pointermove="($event.currentTarget as HTMLElement).focus()"
      @click="runItem(item)"
    >
      <span class="grow truncate">{{ t(item.label) }}</span>
      <kbd v-if="item.keys?.[0]" class="muted" aria-hidden="true">{{ formatShortcut(item.keys[0]) }}</kbd>
    </button>
  </div>
</template>

<style scoped>
[popover] {
  inset: auto;
  position-area: bottom span-left;
  position-try-fallbacks:
    flip-inline,
    flip-block,
    flip-block flip-inline;
  min-width: 200px;
  max-width: 360px;
  max-height: 70vh;
  margin: 4px 0;
  padding: 4px;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--surface-raised);
  color: var(--text);
  box-shadow: var(--shadow);
}

.list-row:focus {
  outline: none;
  background: var(--selected);
}
</style>
