<script setup lang="ts">
import { t } from '../../locales/translate'
import { verdicts } from '../../locales/verdicts'
import { useRunVerdict } from '../../stores/verdict-store'
import StatusBadge from '../../ui/StatusBadge.vue'

const verdict = useRunVerdict()
</script>

<template>
  <span v-if="verdict.isPending" class="tag">{{ t(verdicts.checking) }}</span>
  <StatusBadge v-else :status="verdict.readiness" variant="pill" data-readiness />
</template>
