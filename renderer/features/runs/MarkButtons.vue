<script setup lang="ts">
import type { Status } from '../../../test-plans/model/run'
import { runs } from '../../locales/runs'
import { t } from '../../locales/translate'
import { statusStyles } from '../../ui/status'
import UiButton from '../../ui/UiButton.vue'
import { markKeys } from './marking'

const { statuses = ['passed', 'failed', 'blocked', 'skipped'] } = defineProps<{ statuses?: Status[] }>()
defineEmits<{ mark: [status: Status] }>()
</script>

<template>
  <UiButton
    v-for="status in statuses"
    :key="status"
    :class="statusStyles[status].tone"
    :icon="statusStyles[status].icon"
    :keys="markKeys[status]"
    @click="$emit('mark', status)"
  >
    {{ t(runs.markLabels[status]) }}
  </UiButton>
</template>

<style scoped>
.pass {
  color: var(--pass);
}

.fail {
  color: var(--fail);
}
</style>
