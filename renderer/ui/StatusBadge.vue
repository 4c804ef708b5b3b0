<script setup lang="ts">
import { t } from '../locales/translate'
import { statusLabels, statusStyles, type AnyStatus } from './status'

/** Shows a case outcome, a criterion verdict or a readiness as an icon and a label. */
const { variant = 'text' } = defineProps<{ status: AnyStatus; variant?: 'icon' | 'text' | 'pill' }>()
</script>

<template>
  <span class="status" :class="[statusStyles[status].tone, variant]" :title="t(statusLabels[status])">
    <component :is="statusStyles[status].icon" aria-hidden="true" />
    <span :class="{ 'visually-hidden': variant === 'icon' }">{{ t(statusLabels[status]) }}</span>
  </span>
</template>

<style scoped>
.status {
  position: relative;
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 5px;
  color: var(--tone, var(--text-muted));
  font-weight: 550;
  vertical-align: middle;
  white-space: nowrap;
}

.pill {
  padding: 2px 10px 2px 7px;
  border-radius: 14px;
  background: var(--tone-soft, var(--hover));
}

.pass {
  --tone: var(--pass);
  --tone-soft: var(--pass-soft);
}

.fail {
  --tone: var(--fail);
  --tone-soft: var(--fail-soft);
}

.warn {
  --tone: var(--warn);
  --tone-soft: var(--warn-soft);
}
</style>
