<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import type { CaseEvaluation } from '../../../test-plans/verdicts/case'
import { useStudio } from '../../stores/studio-store'
import DrillBar from './DrillBar.vue'
import { sortEvidence } from './summary'

const EvidenceCard = defineAsyncComponent(() => import('./EvidenceCard.vue'))
const TraceTimeline = defineAsyncComponent(() => import('./TraceTimeline.vue'))

const props = defineProps<{ evaluation: CaseEvaluation }>()
const studio = useStudio()
const evidence = computed(() => sortEvidence(props.evaluation.result.evidence))
const openDrill = computed(() => studio.arriving.findLast(({ caseId }) => caseId === props.evaluation.testCase.id))
</script>

<template>
  <DrillBar v-if="evaluation.testCase.drill && studio.canRunDrills" :evaluation />
  <TraceTimeline
    v-if="openDrill"
    :key="openDrill.id"
    :source="{ runId: openDrill.runId, id: openDrill.id }"
    :version="openDrill.events"
  />
  <EvidenceCard
    v-for="(item, index) in evidence"
    :key="item.id"
    :evidence="item"
    :test-case="evaluation.testCase"
    :starts-open="index === 0"
  />
</template>
