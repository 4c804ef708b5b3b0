<script setup lang="ts">
import { computed } from 'vue'
import { api } from '../../api'
import { companion } from '../../locales/companion'
import { evidence } from '../../locales/evidence'
import { runs } from '../../locales/runs'
import { t } from '../../locales/translate'
import { useApp } from '../../stores/app-store'
import CheckField from '../../ui/CheckField.vue'
import { formatShortcut } from '../../ui/keys'
import { useQuery } from '../../ui/query'

const app = useApp()
const labels = {
  P: runs.markLabels.passed,
  F: runs.markLabels.failed,
  T: companion.countdown,
  D: evidence.runDrill,
  A: companion.capture,
}
const isEnabled = computed(() => app.settings?.globalShortcuts ?? false)
const shortcuts = useQuery(() => api.studio.setGlobalShortcuts({ isOn: isEnabled.value }))
</script>

<template>
  <aside class="small muted">
    <div class="row">
      <CheckField
        class="grow"
        :model-value="isEnabled"
        :label="t(companion.globalShortcuts)"
        @update:model-value="api.app.changeSettings({ globalShortcuts: $event })"
      />
      <kbd v-if="isEnabled">{{ formatShortcut('Mod+Alt+Shift') }}</kbd>
    </div>
    <p v-if="shortcuts?.length" class="row wrap keys">
      <span v-for="{ letter, isInUse } in shortcuts" :key="letter" :class="{ problem: isInUse }">
        <kbd>{{ letter }}</kbd> {{ t(labels[letter]) }}{{ isInUse ? `: ${t(companion.shortcutInUse)}` : '' }}
      </span>
    </p>
  </aside>
</template>

<style scoped>
aside {
  padding: 2px 12px;
}

.keys {
  gap: 2px 10px;
  padding-bottom: 6px;
}
</style>
