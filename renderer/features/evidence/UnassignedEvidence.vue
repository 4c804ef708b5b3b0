<script setup lang="ts">
import { computed, ref } from 'vue'
import type { UnassignedEvidence } from '../../../main/ipc/contract'
import { findCaseForDrill } from '../../../test-plans/model/drill-cases'
import { getEffectiveVerdict } from '../../../test-plans/model/evidence'
import { drillNames } from '../../../test-plans/model/messages'
import { api } from '../../api'
import { evidence as evidenceMessages } from '../../locales/evidence'
import { studio as messages } from '../../locales/studio'
import { formatTime, t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import { useStudio } from '../../stores/studio-store'
import { trackSave } from '../../ui/saving'
import SelectField from '../../ui/SelectField.vue'
import StatusBadge from '../../ui/StatusBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import { summarizeEvidence } from './summary'

const props = defineProps<{ entry: UnassignedEvidence }>()
defineEmits<{ discard: [] }>()
const run = useRun()
const studio = useStudio()
const caseId = ref((findCaseForDrill(run.plan.cases, props.entry.evidence.drill) ?? run.plan.cases[0])?.id ?? '')
const options = computed(() => run.plan.cases.map(({ id, title }) => ({ value: id, label: title || id })))

const assignToCase = (): Promise<void> =>
  trackSave(api.studio.assignEvidence({ runId: studio.runId, id: props.entry.evidence.id, caseId: caseId.value }))
</script>

<template>
  <section class="card stack tight" :aria-label="t(drillNames[entry.evidence.drill])">
    <div class="row wrap">
      <StatusBadge :status="getEffectiveVerdict(entry.evidence)" variant="pill" />
      <h3>{{ t(drillNames[entry.evidence.drill]) }}</h3>
      <span class="tag">{{ t(evidenceMessages.origins[entry.evidence.origin]) }}</span>
      <span class="grow" />
      <span class="small muted">{{ formatTime(entry.at) }}</span>
    </div>
    <p>{{ t(summarizeEvidence(entry.evidence)) }}</p>
    <p class="small muted">{{ t(messages.unassignedReasons[entry.reason]) }}</p>
    <div class="row wrap">
      <template v-if="studio.canRunDrills && caseId">
        <SelectField v-model="caseId" class="grow" :label="t(messages.case)" :options hide-label />
        <UiButton @click="assignToCase">{{ t(messages.addToCase) }}</UiButton>
      </template>
      <p v-else class="grow small muted">{{ t(messages.assignmentNeedsRun) }}</p>
      <UiButton kind="quiet" @click="$emit('discard')">{{ t(messages.discard) }}</UiButton>
    </div>
  </section>
</template>
