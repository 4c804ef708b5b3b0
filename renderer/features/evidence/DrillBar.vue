<script setup lang="ts">
import { Play, Terminal, X } from '@lucide/vue'
import { computed } from 'vue'
import { getEffectiveVerdict } from '../../../test-plans/model/evidence'
import { drillNames } from '../../../test-plans/model/messages'
import type { CaseEvaluation } from '../../../test-plans/verdicts/case'
import { api } from '../../api'
import { common } from '../../locales/common'
import { evidence as messages } from '../../locales/evidence'
import { runs } from '../../locales/runs'
import { studio as studioMessages } from '../../locales/studio'
import { t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import { useStudio } from '../../stores/studio-store'
import { copyText } from '../../ui/clipboard'
import { useCommands } from '../../ui/commands'
import UiButton from '../../ui/UiButton.vue'
import { describeDrillProgress, needsUserAction, runDrills } from './drills'
import { summarizeEvidence } from './summary'
import TimelineEventLine from './TimelineEventLine.vue'

const props = defineProps<{ evaluation: CaseEvaluation; compact?: boolean }>()
const run = useRun()
const studio = useStudio()
const caseId = props.evaluation.testCase.id

const drills = computed(() => studio.listening?.drills ?? [])
const queueIndex = computed(() => drills.value.findIndex((item) => item.caseId === caseId))
const openDrill = computed(() => studio.arriving.findLast((item) => item.caseId === caseId))
const status = computed(() => {
  if (queueIndex.value > 0) return messages.queued
  if (queueIndex.value === 0 && studio.listening) return describeDrillProgress(studio.listening)
  return openDrill.value && messages.receiving
})
const needsUser = computed(() => queueIndex.value === 0 && needsUserAction(studio.listening))
const hint = computed(() => {
  if (props.evaluation.result.evidence.some(({ verdict }) => verdict === 'fail')) return messages.rerunHint
  const lacksServers = props.evaluation.testCase.drill === 'contention' && (studio.listening?.servers ?? 0) < 2
  return lacksServers && props.evaluation.status === 'untested' ? messages.needsTwoServers : messages.drillHint
})
const notApplicableEvidence = computed(() =>
  props.evaluation.outcome === 'untested'
    ? props.evaluation.result.evidence.find(
        (item) => getEffectiveVerdict(item) === 'notApplicable' && item.drill === props.evaluation.testCase.drill,
      )
    : undefined,
)

function markNotApplicable(): void {
  const reason = notApplicableEvidence.value && t(summarizeEvidence(notApplicableEvidence.value))
  if (reason) run.edit(caseId, { kind: 'setAside', setAside: { kind: 'notApplicable', reason } })
}

const copyCommand = async (): Promise<void> =>
  copyText(await api.studio.consoleCommand({ runId: studio.runId, caseId }))

useCommands(runs.thisCase, [
  { label: messages.runDrill, keys: ['D'], run: () => runDrills(caseId), when: () => queueIndex.value < 0 },
])
</script>

<template>
  <div class="drill stack tight" :class="{ 'notice warn': needsUser }">
    <div class="row wrap">
      <UiButton v-if="queueIndex >= 0" :icon="X" @click="api.studio.stopDrills({})">{{ t(common.cancel) }}</UiButton>
      <UiButton
        v-else
        :kind="evaluation.result.evidence.length > 0 ? 'plain' : 'primary'"
        :icon="Play"
        keys="D"
        @click="runDrills(caseId)"
        >{{ t(messages.runDrill) }}</UiButton
      >
      <UiButton v-if="notApplicableEvidence" @click="markNotApplicable">{{ t(messages.nothingToTest) }}</UiButton>
      <p class="grow status" role="status">
        <template v-if="status">
          <strong v-if="queueIndex === 0 && drills[0]"
            >{{ t(messages.running(drillNames[drills[0].drill], drills.length - 1)) }}:
          </strong>
          {{ t(status) }}
        </template>
        <span v-else-if="!compact" class="muted small">{{ t(hint) }}</span>
      </p>
      <UiButton kind="quiet" :icon="Terminal" :label="t(studioMessages.copyCommand)" @click="copyCommand" />
    </div>
    <div v-if="openDrill?.latestEvent" class="row"><TimelineEventLine :event="openDrill.latestEvent" /></div>
  </div>
</template>

<style scoped>
.status {
  flex-basis: 120px;
}
</style>
