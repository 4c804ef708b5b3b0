<script setup lang="ts">
import { Inbox, Plug, Radio } from '@lucide/vue'
import { computed, defineAsyncComponent, onUnmounted } from 'vue'
import { useRouter } from 'vue-router'
import { getRunRoute } from '../../../test-plans/model/routes'
import { api, onEvent } from '../../api'
import { evidence as messages } from '../../locales/evidence'
import { studio as studioMessages } from '../../locales/studio'
import { t } from '../../locales/translate'
import { useStudio } from '../../stores/studio-store'
import { useCommands } from '../../ui/commands'
import { showToast } from '../../ui/toasts'
import UiButton from '../../ui/UiButton.vue'
import { needsUserAction, runDrills } from './drills'
import { useOutputPasteAndDrop } from './import-output'

const StudioDialog = defineAsyncComponent(() => import('./StudioDialog.vue'))

const studio = useStudio()
const router = useRouter()
const isConnected = computed(() => studio.listening?.connection === 'connected')
const runningDrill = computed(() => studio.listening?.drills[0])
const statusLabel = computed(() => {
  if (needsUserAction(studio.listening)) return studioMessages.needsUserAction
  if (isConnected.value && runningDrill.value) return studioMessages.drillsLeft(studio.listening?.drills.length ?? 0)
  if (isConnected.value) return studioMessages.connections.connected
  if (studio.listening) return studioMessages.listening
  return studio.following && studioMessages.followingLog
})
const unassignedCount = computed(() => studio.setUp?.held.length ?? 0)
function openDialog(): void {
  studio.tab = studio.following && !studio.listening ? 'traceImport' : 'setUp'
}
const isDrilling = (): boolean => runningDrill.value !== undefined
const showState = (): unknown =>
  runningDrill.value && isConnected.value
    ? router.push(getRunRoute(studio.runId, runningDrill.value.caseId))
    : openDialog()

useOutputPasteAndDrop()
onUnmounted(() => (studio.tab = undefined))
onEvent('evidenceAssigned', (assignments) => {
  const primaryAssignment =
    assignments.find(({ unassignedReason }) => unassignedReason) ??
    assignments.find(({ verdict }) => verdict === 'fail') ??
    assignments[0]
  if (primaryAssignment?.runId !== studio.runId) return
  async function showAssignment(): Promise<void> {
    studio.tab = primaryAssignment?.unassignedReason ? 'unassigned' : undefined
    if (!primaryAssignment?.unassignedReason) await router.push(getRunRoute(studio.runId, primaryAssignment?.caseId))
  }
  showToast(messages.assigned(assignments), { action: { label: messages.show, run: showAssignment } })
})
useCommands(messages.title, [
  { label: studioMessages.title, keys: ['E'], run: openDialog },
  {
    label: messages.runAll,
    keys: ['Shift+D'],
    run: () => runDrills(),
    when: () => studio.canRunDrills && !isDrilling(),
  },
  { label: studioMessages.stopDrills, run: () => api.studio.stopDrills({}), when: isDrilling },
])
</script>

<template>
  <UiButton v-if="unassignedCount > 0" kind="quiet" class="warn" :icon="Inbox" @click="studio.tab = 'unassigned'">
    {{ t(studioMessages.unassignedCount(unassignedCount)) }}
  </UiButton>
  <UiButton
    v-if="statusLabel"
    kind="quiet"
    :class="needsUserAction(studio.listening) ? 'warn' : { connected: isConnected }"
    :icon="Radio"
    :title="t(studioMessages.title)"
    @click="showState"
  >
    {{ t(statusLabel) }}
  </UiButton>
  <UiButton
    v-else-if="studio.canRunDrills"
    kind="quiet"
    :icon="Plug"
    :label="t(studioMessages.connect)"
    @click="openDialog"
  />
  <StudioDialog v-if="studio.tab && studio.setUp" :set-up="studio.setUp" />
</template>

<style scoped>
.button.connected {
  color: var(--pass);
}

.button.warn {
  color: var(--warn);
}
</style>
