<script setup lang="ts">
import { Camera } from '@lucide/vue'
import { computed } from 'vue'
import { getEffectiveVerdict } from '../../../test-plans/model/evidence'
import type { CaseEvaluation } from '../../../test-plans/verdicts/case'
import { api } from '../../api'
import { companion } from '../../locales/companion'
import { evidence as evidenceMessages } from '../../locales/evidence'
import { runs } from '../../locales/runs'
import { t } from '../../locales/translate'
import { offerRevert } from '../../stores/run-editor'
import { useRun } from '../../stores/run-store'
import { useStudio } from '../../stores/studio-store'
import { useCommands } from '../../ui/commands'
import { trackSave } from '../../ui/saving'
import StatusBadge from '../../ui/StatusBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import DrillBar from '../evidence/DrillBar.vue'
import { sortEvidence, summarizeEvidence } from '../evidence/summary'
import RunCase from '../runs/RunCase.vue'

const props = defineProps<{ evaluation: CaseEvaluation; isOutdated: boolean }>()
defineEmits<{ next: [] }>()
const run = useRun()
const studio = useStudio()
const evidence = computed(() => sortEvidence(props.evaluation.result.evidence)[0])

async function captureStudio(): Promise<void> {
  const { runId } = studio
  const inverse = await run.trackUpload(trackSave(api.studio.capture({ runId, caseId: props.evaluation.testCase.id })))
  offerRevert(companion.captured, runId, [inverse])
}

useCommands(runs.thisCase, [{ label: companion.capture, keys: ['A'], run: captureStudio, when: () => !run.isLocked }])
</script>

<template>
  <RunCase :evaluation :is-outdated compact @next="$emit('next')">
    <template #evidence>
      <DrillBar v-if="evaluation.testCase.drill && studio.canRunDrills" :evaluation compact />
      <div
        v-if="evidence"
        class="notice stack tight"
        :class="getEffectiveVerdict(evidence)"
        :data-evidence="getEffectiveVerdict(evidence)"
      >
        <div class="row">
          <StatusBadge :status="getEffectiveVerdict(evidence)" class="grow" />
          <span class="small">{{ t(evidenceMessages.origins[evidence.origin]) }}</span>
        </div>
        <p>{{ t(summarizeEvidence(evidence, evaluation.testCase.criteria)) }}</p>
      </div>
    </template>
    <template #actions>
      <span v-if="evaluation.result.attachments.length > 0" class="small muted">
        {{ t(companion.attachments(evaluation.result.attachments.length)) }}
      </span>
      <UiButton :icon="Camera" :label="t(companion.capture)" @click="captureStudio" />
    </template>
  </RunCase>
</template>
