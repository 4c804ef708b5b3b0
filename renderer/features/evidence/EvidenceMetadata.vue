<script setup lang="ts">
import type { Evidence } from '../../../test-plans/model/evidence'
import { describeSubstitutes } from '../../../test-plans/model/substitute-messages'
import { evidence as messages } from '../../locales/evidence'
import { t } from '../../locales/translate'
import ReplaySeed from '../simulation/ReplaySeed.vue'
import TimelineEventIcon from './TimelineEventIcon.vue'

defineProps<{ evidence: Evidence }>()
</script>

<template>
  <p class="row wrap small muted metadata">
    <span class="row"
      ><TimelineEventIcon kind="server" decorative />{{ t(messages.servers(evidence.servers.length)) }}</span
    >
    <span class="row"
      ><TimelineEventIcon kind="injectedFault" decorative />{{ t(messages.injected(evidence.faults.injected)) }}</span
    >
    <span class="row"
      ><TimelineEventIcon kind="realFault" decorative />{{ t(messages.real(evidence.faults.real)) }}</span
    >
    <span v-if="evidence.lossWindow">{{ t(messages.lossWindow(evidence.lossWindow)) }}</span>
  </p>
  <div v-if="evidence.origin === 'rehearsal'" class="notice stack tight">
    <p>{{ t(messages.rehearsed) }}</p>
    <template v-if="evidence.rehearsal">
      <p>{{ t(messages.seeds(evidence.rehearsal)) }}</p>
      <p v-if="evidence.rehearsal.stubs.length > 0">{{ t(messages.stubs(evidence.rehearsal.stubs)) }}</p>
      <p v-for="line in describeSubstitutes([evidence.rehearsal])" :key="line.en" class="substitutes">{{ t(line) }}</p>
      <ReplaySeed :evidence />
    </template>
  </div>
</template>

<style scoped>
.substitutes {
  overflow-wrap: anywhere;
}

.metadata {
  gap: 0 14px;
  margin-top: -4px;
}

.metadata .row {
  gap: 3px;
}
</style>
