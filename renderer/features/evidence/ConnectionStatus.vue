<script setup lang="ts">
import { Radio } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { ProbeSetup } from '../../../main/ipc/contract'
import { isUsablePort } from '../../../test-plans/model/port'
import { api } from '../../api'
import { evidence } from '../../locales/evidence'
import { studio as messages } from '../../locales/studio'
import { t } from '../../locales/translate'
import { useStudio } from '../../stores/studio-store'
import { trackSave } from '../../ui/saving'
import TextField from '../../ui/TextField.vue'
import UiButton from '../../ui/UiButton.vue'

const props = defineProps<{ setUp: ProbeSetup }>()
const studio = useStudio()
const port = ref(String(props.setUp.port))
const isPortUsable = computed(() => isUsablePort(Number(port.value)))
const tone = computed(() => {
  const connection = studio.listening?.connection ?? 'waiting'
  return connection === 'connected' ? 'pass' : connection !== 'waiting' && 'warn'
})

async function changePort(text: string): Promise<void> {
  port.value = text
  if (isPortUsable.value) await trackSave(api.studio.setPort({ gameId: studio.gameId, port: Number(text) }))
}
</script>

<template>
  <div class="notice row wrap" :class="tone">
    <Radio aria-hidden="true" />
    <p class="grow state" role="status">
      <template v-if="studio.listening">
        <strong>{{ t(messages.connections[studio.listening.connection]) }}</strong>
        <template v-if="tone === 'pass'"> · {{ t(evidence.servers(studio.listening.servers)) }}</template>
        {{ studio.listening.problem }}
      </template>
      <template v-else>{{ t(messages.notListening) }}</template>
    </p>
    <slot />
    <UiButton v-if="studio.listening" @click="api.studio.stopListening({})">{{ t(messages.stopListening) }}</UiButton>
    <UiButton
      v-else
      :kind="setUp.probe === 'saved' ? 'primary' : 'plain'"
      :disabled="!isPortUsable"
      @click="api.studio.listen({ runId: studio.runId })"
      >{{ t(messages.listen) }}</UiButton
    >
  </div>
  <div class="row small muted">
    <span aria-hidden="true">127.0.0.1 :</span>
    <TextField
      class="port"
      :model-value="port"
      :label="t(messages.port)"
      :readonly="Boolean(studio.listening)"
      :aria-invalid="!isPortUsable"
      inputmode="numeric"
      hide-label
      @update:model-value="changePort"
    />
    <span v-if="!isPortUsable" class="problem" role="alert">{{ t(messages.badPort) }}</span>
  </div>
</template>

<style scoped>
.state {
  flex-basis: 160px;
}

.port {
  width: 72px;
}
</style>
