<script setup lang="ts">
import type { Message } from '../../test-plans/common/language'
import { shell } from '../locales/shell'
import { t } from '../locales/translate'
import { listAvailableCommands, type Command } from '../ui/commands'
import { formatShortcut } from '../ui/keys'
import UiDialog from '../ui/UiDialog.vue'

// Several components register commands under one title. The outermost has the main shortcuts, so it is listed first.
const commandsByTitle = new Map<Message, Command[]>()
for (const { title, commands } of listAvailableCommands()) {
  commandsByTitle.set(title, [...commands.filter(({ keys }) => keys?.length), ...(commandsByTitle.get(title) ?? [])])
}
const groups = [...commandsByTitle].filter(([, commands]) => commands.length > 0)
</script>

<template>
  <UiDialog :title="t(shell.shortcuts)" :width="760">
    <p class="muted">{{ t(shell.shortcutsHint) }}</p>
    <div class="sheet" tabindex="0" role="group" :aria-label="t(shell.shortcuts)">
      <section v-for="([title, commands], index) in groups" :key="index" class="stack tight">
        <h3>{{ t(title) }}</h3>
        <p v-for="{ label, keys } in commands" :key="label.en" class="row">
          <span class="grow">{{ t(label) }}</span>
          <kbd v-for="shortcut in keys" :key="shortcut">{{ formatShortcut(shortcut) }}</kbd>
        </p>
      </section>
    </div>
  </UiDialog>
</template>

<style scoped>
.sheet {
  columns: 280px;
  gap: 32px;
  outline: none;
}

section {
  margin-bottom: 16px;
  break-inside: avoid;
}
</style>
