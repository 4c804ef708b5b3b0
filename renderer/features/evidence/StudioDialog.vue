<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { computed, ref } from 'vue'
import type { ProbeSetup } from '../../../main/ipc/contract'
import { api } from '../../api'
import { common } from '../../locales/common'
import { evidence } from '../../locales/evidence'
import { studio as messages } from '../../locales/studio'
import { t } from '../../locales/translate'
import { useStudio, type StudioTab } from '../../stores/studio-store'
import { trackSave } from '../../ui/saving'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import SetupSteps from './SetupSteps.vue'
import TraceImport from './TraceImport.vue'
import UnassignedEvidence from './UnassignedEvidence.vue'

const props = defineProps<{ setUp: ProbeSetup }>()
const studio = useStudio()
const tabs = computed(() => {
  const counts = {
    setUp: 1,
    traceImport: 1,
    unassigned: props.setUp.held.length,
    accepted: props.setUp.accepted.length,
  }
  return (Object.keys(counts) as StudioTab[]).filter((tab) => counts[tab] > 0 || tab === studio.tab)
})

const discardedId = ref<string>()

async function setDiscarded(id: string, discarded: boolean): Promise<void> {
  await trackSave(api.studio.discardEvidence({ gameId: studio.gameId, id, discarded }))
  discardedId.value = discarded ? id : undefined
}

const withdrawAcceptance = (rule: string, library: string): Promise<void> =>
  trackSave(api.studio.accept({ runId: studio.runId, rule, library, reason: '' }))
</script>

<template>
  <UiDialog :title="t(messages.title)" :width="700" @close="studio.tab = undefined">
    <TabsRoot v-model="studio.tab" class="stack">
      <TabsList class="row wrap tabs" :aria-label="t(messages.title)">
        <TabsTrigger v-for="tab in tabs" :key="tab" :value="tab" class="tab">{{ t(messages.tabs[tab]) }}</TabsTrigger>
      </TabsList>
      <TabsContent value="setUp" tabindex="-1"><SetupSteps :set-up /></TabsContent>
      <TabsContent value="traceImport" tabindex="-1"><TraceImport :set-up /></TabsContent>
      <TabsContent value="unassigned" tabindex="-1">
        <div class="stack">
          <p v-if="discardedId" class="notice row" role="status">
            <span class="grow">{{ t(evidence.removed) }}</span>
            <UiButton @click="setDiscarded(discardedId, false)">{{ t(common.undo) }}</UiButton>
          </p>
          <UnassignedEvidence
            v-for="entry in setUp.held"
            :key="entry.evidence.id"
            :entry
            @discard="setDiscarded(entry.evidence.id, true)"
          />
          <p v-if="setUp.held.length === 0" class="muted">{{ t(messages.noUnassignedEvidence) }}</p>
        </div>
      </TabsContent>
      <TabsContent value="accepted" tabindex="-1">
        <div class="stack">
          <div v-for="{ rule, library, reason } in setUp.accepted" :key="`${library} ${rule}`" class="card row">
            <p class="grow">
              <strong>{{ library }}</strong> <code class="muted">{{ rule }}</code><br />{{ reason }}
            </p>
            <UiButton @click="withdrawAcceptance(rule, library)">{{ t(messages.withdraw) }}</UiButton>
          </div>
          <p v-if="setUp.accepted.length === 0" class="muted">{{ t(messages.nothingAccepted) }}</p>
          <p v-else class="small muted">{{ t(messages.withdrawHint) }}</p>
        </div>
      </TabsContent>
    </TabsRoot>
  </UiDialog>
</template>

<style scoped>
.tabs {
  gap: 4px;
  border-bottom: 1px solid var(--border);
}

.tab {
  padding: 6px 10px;
  border: 0;
  background: none;
  color: var(--text-muted);
  font-weight: 550;
}

.tab[aria-selected='true'] {
  box-shadow: 0 2px var(--accent);
  color: var(--text);
}
</style>
