<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue'
import { common } from '../locales/common'
import { t } from '../locales/translate'
import { openDialogs } from './open-dialogs'
import { dismissToast, toasts, type Toast } from './toasts'
import UiButton from './UiButton.vue'

function runAction({ id, action }: Toast): unknown {
  dismissToast(id)
  return action?.run()
}
</script>

<template>
  <!-- Rendered inside the topmost dialog: outside it, toasts would be inert or would cover its buttons. -->
  <Teleport :to="openDialogs.at(-1)?.firstElementChild ?? 'body'">
    <div class="toasts">
      <div v-for="toast in toasts" :key="toast.id" class="toast row" :role="toast.isProblem ? 'alert' : 'status'">
        <CircleAlert v-if="toast.isProblem" class="alert" aria-hidden="true" />
        <span class="grow">{{ t(toast.text) }}</span>
        <UiButton v-if="toast.action" @click="runAction(toast)">{{ t(toast.action.label) }}</UiButton>
        <UiButton kind="quiet" :icon="X" :label="t(common.close)" @click="dismissToast(toast.id)" />
      </div>
    </div>
  </Teleport>
</template>

<style scoped>
body > .toasts {
  position: fixed;
  inset: auto 16px 64px auto;
  z-index: 20;
  max-width: min(420px, 90vw);
}

.toast {
  margin-top: 8px;
  padding: 6px 6px 6px 14px;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--surface-raised);
  box-shadow: var(--shadow);
}

dialog .toast {
  margin: 0 12px 12px;
  box-shadow: none;
}

.alert {
  color: var(--fail);
}
</style>
