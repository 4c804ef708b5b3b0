<script setup lang="ts">
import { ChevronDown, ChevronRight, TriangleAlert } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { getEffectiveVerdict, type Evidence, type Finding } from '../../../test-plans/model/evidence'
import { coreCriterionNames, drillNames } from '../../../test-plans/model/messages'
import { describeOutdatedEvidence, outdatedLabel } from '../../../test-plans/model/outdated-evidence-messages'
import { coreCriteria, type Case } from '../../../test-plans/model/plan'
import { api } from '../../api'
import { evidence as messages } from '../../locales/evidence'
import { t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import type { Command } from '../../ui/commands'
import StatusBadge from '../../ui/StatusBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import UiMenu from '../../ui/UiMenu.vue'
import EvidenceMetadata from './EvidenceMetadata.vue'
import FindingDetail from './FindingDetail.vue'
import { isDecisiveFinding, sortFindings, summarizeEvidence } from './summary'
import TraceTimeline from './TraceTimeline.vue'

const props = defineProps<{ evidence: Evidence; testCase: Case; startsOpen: boolean }>()
const run = useRun()
const isOpen = ref(props.startsOpen)
const selectedIndex = ref<number>()
const headline = useTemplateRef('headline')

const effectiveVerdict = computed(() => getEffectiveVerdict(props.evidence))
const outdatedReason = computed(() => describeOutdatedEvidence(props.evidence))
const findings = computed(() => sortFindings(props.evidence, props.testCase.criteria))
const selectedFinding = computed(
  () => findings.value[selectedIndex.value ?? findings.value.findIndex(isDecisiveFinding)],
)
const otherFindings = computed(() => findings.value.filter((finding) => finding !== selectedFinding.value))
const headlineText = computed(() =>
  isOpen.value && selectedFinding.value
    ? selectedFinding.value.sentence
    : summarizeEvidence(props.evidence, props.testCase.criteria),
)
const criteria = computed(() =>
  coreCriteria.flatMap((id) => {
    const verdict = props.evidence.criteria[id]
    return verdict ? { id, verdict: getEffectiveVerdict(props.evidence, verdict) } : []
  }),
)
const getTone = (finding?: Finding): string =>
  finding && !isDecisiveFinding(finding) ? 'warning' : (finding?.severity ?? 'pass')

function selectFinding(finding: Finding): void {
  selectedIndex.value = findings.value.indexOf(finding)
  headline.value?.focus()
}

function removeEvidence(): void {
  run.editWithToast(props.testCase.id, { kind: 'removeEvidence', id: props.evidence.id }, messages.removed)
}

const menu: Command[] = [
  {
    label: messages.saveTrace,
    run: () => api.runs.saveAttachment({ hash: props.evidence.trace ?? '', name: `${props.evidence.id}.jsonl` }),
    when: () => props.evidence.trace !== undefined,
  },
  { label: messages.remove, run: removeEvidence, when: () => !run.isLocked },
]

watch(
  () => props.startsOpen,
  (startsOpen) => (isOpen.value = startsOpen),
)
</script>

<template>
  <section
    class="card stack"
    :class="[effectiveVerdict, `shows-${getTone(selectedFinding)}`]"
    :aria-label="t(messages.cardLabel(drillNames[evidence.drill]))"
    :data-evidence="effectiveVerdict"
  >
    <header class="row">
      <StatusBadge :status="effectiveVerdict" variant="pill" />
      <h3 class="truncate">{{ t(drillNames[evidence.drill]) }}</h3>
      <span class="tag" data-origin>{{ t(messages.origins[evidence.origin]) }}</span>
      <span v-if="outdatedReason" class="tag">{{ t(outdatedLabel) }}</span>
      <span class="grow" />
      <UiMenu :items="menu" />
      <UiButton
        kind="quiet"
        :icon="isOpen ? ChevronDown : ChevronRight"
        :label="t(messages.details)"
        :aria-expanded="isOpen"
        @click="isOpen = !isOpen"
      />
    </header>
    <p ref="headline" tabindex="-1" :class="{ headline: isOpen }">
      {{ t(headlineText) }}
    </p>
    <p v-if="outdatedReason && outdatedReason.en !== headlineText.en" class="notice warn">{{ t(outdatedReason) }}</p>
    <template v-if="isOpen">
      <EvidenceMetadata :evidence />
      <TraceTimeline
        v-if="evidence.trace"
        :source="{ trace: evidence.trace }"
        :version="evidence.trace"
        :witness="selectedFinding?.witness"
      />
      <FindingDetail
        v-if="selectedFinding"
        :key="`${selectedFinding.rule} ${selectedIndex}`"
        :finding="selectedFinding"
      />
      <div v-if="otherFindings.length > 0" role="group" :aria-label="t(messages.alsoFound)">
        <p class="small muted">{{ t(messages.alsoFound) }}</p>
        <button
          v-for="(finding, index) in otherFindings"
          :key="index"
          type="button"
          class="list-row finding"
          @click="selectFinding(finding)"
        >
          <span v-if="!isDecisiveFinding(finding)" class="row aside">
            <TriangleAlert aria-hidden="true" />{{
              t(finding.accepted === undefined ? messages.warning : messages.accepted)
            }}
          </span>
          <StatusBadge v-else :status="finding.severity === 'fail' ? 'fail' : 'inconclusive'" />
          <span class="grow">{{ t(finding.sentence) }}</span>
        </button>
      </div>
      <ul v-if="criteria.length > 0" class="row wrap small criteria" :aria-label="t(messages.criteriaLabel)">
        <li v-for="{ id, verdict } in criteria" :key="id" class="row">
          {{ t(coreCriterionNames[id]) }} <StatusBadge :status="verdict" />
        </li>
      </ul>
    </template>
  </section>
</template>

<style scoped>
.card {
  --tone: var(--text-muted);
  gap: 10px;
  padding: 10px 16px 14px;
  border-top: 3px solid var(--border-strong);
}

.card.fail {
  border-top-color: var(--fail);
}

.card.pass {
  border-top-color: var(--pass);
}

.shows-fail {
  --tone: var(--fail);
}

.shows-warning {
  --tone: var(--warn);
}

header {
  margin-right: -8px;
}

.headline {
  font-size: 17px;
  font-weight: 620;
  line-height: 1.4;
  letter-spacing: -0.01em;
  scroll-margin-top: 56px;
}

.finding {
  align-items: start;
  padding: 6px 4px;
}

.aside {
  flex: none;
  gap: 5px;
  color: var(--warn);
  font-weight: 550;
}

.criteria {
  gap: 2px 20px;
  padding: 0;
}
</style>
