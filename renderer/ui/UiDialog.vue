<script setup lang="ts">
import { X } from '@lucide/vue'
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import { common } from '../locales/common'
import { t } from '../locales/translate'
import { openDialogs } from './open-dialogs'
import UiButton from './UiButton.vue'

/** Open for as long as it is mounted. Enter in a field, or a submit button, emits `submit`. */
const { width = 520 } = defineProps<{ title: string; width?: number; bare?: boolean }>()
const emit = defineEmits<{ close: []; submit: [] }>()
const dialog = useTemplateRef('dialog')
const titleId = useId()

// By default, Chromium focuses the scrollable body instead of the first control. Unselected tabs are skipped, because
// focusing a tab activates it.
onMounted(() => {
  dialog.value!.showModal()
  openDialogs.push(dialog.value!)
  if (!document.activeElement?.matches('.body')) return
  dialog.value
    ?.querySelector<HTMLElement>(
      ':is(input, select, textarea, button):enabled:not([aria-selected=false]), [tabindex="0"]',
    )
    ?.focus({ preventScroll: true })
})
// `close()` restores the previous focus, which removing the element does not.
onBeforeUnmount(() => {
  dialog.value!.close()
  openDialogs.splice(openDialogs.indexOf(dialog.value!), 1)
})
</script>

<template>
  <dialog
    ref="dialog"
    :aria-labelledby="titleId"
    :style="{ width: `${width}px` }"
    :closedby="bare ? 'any' : undefined"
    @cancel.self.prevent="emit('close')"
  >
    <form novalidate :class="{ bare }" @submit.prevent="emit('submit')">
      <h2 :id="titleId" :class="{ 'visually-hidden': bare }">{{ title }}</h2>
      <div class="body stack" tabindex="-1"><slot /></div>
      <footer v-if="$slots.footer" class="row wrap"><slot name="footer" /></footer>
      <UiButton v-if="!bare" class="close" kind="quiet" :icon="X" :label="t(common.close)" @click="emit('close')" />
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  max-width: 94vw;
  max-height: none;
  margin: 7vh auto auto;
  padding: 0;
  border: 1px solid var(--border);
  border-radius: 10px;
  background: var(--surface);
  box-shadow: var(--shadow);
  color: inherit;
}

dialog::backdrop {
  background: #0006;
}

form {
  display: flex;
  flex-direction: column;
  max-height: 86vh;
}

h2 {
  padding: 16px 52px 8px 20px;
  font-size: 16px;
}

.body {
  padding: 6px 20px 20px;
  overflow: auto;
}

.body > :deep(*) {
  flex-shrink: 0;
}

.bare .body {
  padding: 0;
}

footer {
  justify-content: flex-end;
  padding: 12px 20px;
  border-top: 1px solid var(--border);
}

.close {
  position: absolute;
  top: 12px;
  right: 12px;
}
</style>
