<script setup lang="ts">
import { markerStyles, type TimelineEventKind } from '../../../test-plans/trace/marker-styles'
import { t } from '../../locales/translate'

defineProps<{ kind: TimelineEventKind; decorative?: boolean }>()
</script>

<template>
  <svg
    viewBox="-8 -8 16 16"
    width="14"
    height="14"
    role="img"
    :aria-label="t(markerStyles[kind].name)"
    :aria-hidden="decorative"
  >
    <path :d="`M0 0${markerStyles[kind].shape}`" :fill="markerStyles[kind].color" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
}
</style>
