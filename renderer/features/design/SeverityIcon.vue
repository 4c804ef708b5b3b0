<script setup lang="ts">
import { CircleX, Info, TriangleAlert } from '@lucide/vue'
import { severityNames } from '../../../test-plans/design/rules/messages'
import type { Severity } from '../../../test-plans/design/rules/rule'
import { t } from '../../locales/translate'

defineProps<{ severity: Severity }>()
const icons = { error: CircleX, warning: TriangleAlert, note: Info }
</script>

<template>
  <component :is="icons[severity]" :class="severity" role="img" :aria-label="t(severityNames[severity])" />
</template>

<style scoped>
.error {
  color: var(--fail);
}

.warning {
  color: var(--warn);
}

.note {
  color: var(--text-muted);
}
</style>
