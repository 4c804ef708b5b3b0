<script setup lang="ts">
import { ArrowRight, ChevronUp, Clock, ExternalLink } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { getCriterionName, sourceNames, statusNames } from '../../../test-plans/model/messages'
import { isWebLink } from '../../../test-plans/model/parse-values'
import { getPlanCriteria } from '../../../test-plans/model/plan'
import type { Exemption } from '../../../test-plans/model/run'
import type { CaseEvaluation } from '../../../test-plans/verdicts/case'
import { describeCaseMark } from '../../../test-plans/verdicts/case-mark'
import { common } from '../../locales/common'
import { companion } from '../../locales/companion'
import { runs } from '../../locales/runs'
import { formatClock, t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import { useCommands, type Command } from '../../ui/commands'
import { vFallbackFocus } from '../../ui/fallback-focus'
import { getShortcut, isTextField } from '../../ui/keys'
import MarkdownText from '../../ui/MarkdownText.vue'
import ReasonDialog from '../../ui/ReasonDialog.vue'
import { statusStyles } from '../../ui/status'
import StatusBadge from '../../ui/StatusBadge.vue'
import TextField from '../../ui/TextField.vue'
import UiButton from '../../ui/UiButton.vue'
import UiMenu from '../../ui/UiMenu.vue'
import CaseEvidence from '../evidence/CaseEvidence.vue'
import { attachFiles } from './attach-files'
import CaseNotices from './CaseNotices.vue'
import MarkButtons from './MarkButtons.vue'
import { useMarking } from './marking'
import RunAttachments from './RunAttachments.vue'
import RunMeasurements from './RunMeasurements.vue'
import RunSteps from './RunSteps.vue'
import StepCountdown from './StepCountdown.vue'
import { trackTimeSpent } from './time-spent'

/** `compact` is the companion's layout, whose own header has the title and status. */
const props = defineProps<{ evaluation: CaseEvaluation; isOutdated: boolean; compact?: boolean }>()
const emit = defineEmits<{ next: [] }>()
defineSlots<{ evidence(): unknown; actions(): unknown }>()
const run = useRun()
const caseId = props.evaluation.testCase.id
const measurements = useTemplateRef('measurementFields')
const notes = useTemplateRef('notesField')
const exemptionKind = ref<Exemption['kind']>()
const reason = ref('')
const criteria = computed(() =>
  getPlanCriteria(run.plan).filter(({ id }) => props.evaluation.testCase.criteria.includes(id)),
)

const caseMark = computed(() => describeCaseMark(props.evaluation))

const { stepPosition, hasSteps, mark, selectStep, commands, caseMarkCommands } = useMarking(
  () => props.evaluation,
  (status) => {
    const needsMeasurement = status === 'passed' && measurements.value?.focusPendingField()
    if (!needsMeasurement) emit('next')
  },
)
trackTimeSpent(() => props.evaluation)

const isEditable = (): boolean => !run.isLocked
const exemptionCommands: Command[] = [
  { label: runs.waive, keys: ['W'], run: () => (exemptionKind.value = 'waived'), when: isEditable },
  { label: runs.notApplicable, run: () => (exemptionKind.value = 'notApplicable'), when: isEditable },
]
const wholeCaseCommands = [...caseMarkCommands, ...exemptionCommands]
useCommands(runs.thisCase, [
  ...commands,
  {
    label: common.nextCase,
    keys: ['P', 'Shift+P'],
    run: () => emit('next'),
    when: () => isEditable() && stepPosition.value === 'end',
  },
  ...exemptionCommands,
  {
    label: runs.enterMeasurements,
    keys: ['M'],
    run: () => measurements.value?.focus(),
    when: () => props.evaluation.measurements.length > 0,
  },
  { label: runs.writeNote, keys: ['N'], run: () => notes.value?.focus(), when: isEditable },
])

/** Attaches files dropped on an editable case, and stops the event so that the window's import handler ignores it. */
function handleFileDrag(event: DragEvent): Promise<void> | undefined {
  if (run.isLocked || !event.dataTransfer?.types.includes('Files')) return
  event.preventDefault()
  event.stopPropagation()
  return event.type === 'drop' ? attachFiles(caseId, event.dataTransfer.files) : undefined
}

/** Ctrl+Enter submits a text field in most programs. Here it leaves the field, and must not reach "Finish run". */
function blurFieldOnSubmit(event: KeyboardEvent): void {
  if (getShortcut(event) !== 'Mod+Enter' || !isTextField(event.target)) return
  event.preventDefault()
  const article = event.currentTarget as HTMLElement
  article.focus()
}
</script>

<template>
  <article
    v-fallback-focus
    class="scrolls"
    :class="{ compact }"
    tabindex="0"
    :aria-label="evaluation.testCase.title"
    @dragenter="handleFileDrag"
    @dragover="handleFileDrag"
    @drop="handleFileDrag"
    @keydown="blurFieldOnSubmit"
  >
    <div class="page stack">
      <header class="stack tight">
        <div v-if="!compact" class="row">
          <h2 class="grow">{{ evaluation.testCase.title || t(common.untitled) }}</h2>
          <StatusBadge :status="evaluation.outcome" variant="pill" data-case-status />
        </div>
        <div class="row wrap small muted">
          <span v-for="criterion in criteria" :key="criterion.id" class="tag">{{
            t(getCriterionName(criterion))
          }}</span>
          <span v-if="!evaluation.testCase.required" class="tag">{{ t(common.optional) }}</span>
          <span v-for="tag in evaluation.testCase.tags" :key="tag">#{{ tag }}</span>
          <span class="grow" />
          <span v-if="evaluation.status !== 'untested'">{{ t(sourceNames[evaluation.source]) }}</span>
          <span v-if="evaluation.result.seconds >= 1" class="row time" :title="t(runs.timeSpent)"
            ><Clock aria-hidden="true" />{{ formatClock(evaluation.result.seconds) }}</span
          >
        </div>
      </header>
      <CaseNotices :evaluation :is-outdated />
      <slot name="evidence"><CaseEvidence :evaluation /></slot>
      <section v-if="evaluation.testCase.preconditions" class="stack tight">
        <h3>{{ t(common.preconditions) }}</h3>
        <MarkdownText :source="evaluation.testCase.preconditions" :context="run.stepContext" />
      </section>
      <RunSteps v-if="hasSteps" :evaluation :step-position :compact @select="selectStep" />
      <RunMeasurements
        v-if="evaluation.measurements.length > 0"
        ref="measurementFields"
        :evaluation
        @done="emit('next')"
      />
      <TextField
        ref="notesField"
        :model-value="evaluation.result.notes"
        :label="t(runs.notes)"
        :readonly="run.isLocked"
        multiline
        @update:model-value="run.edit(caseId, { kind: 'notes', text: $event }, 'notes')"
      />
      <TextField
        :model-value="evaluation.result.bugUrl"
        :label="t(runs.bugLink)"
        :readonly="run.isLocked"
        :hint="evaluation.result.bugUrl && !isWebLink(evaluation.result.bugUrl) ? t(runs.invalidLink) : undefined"
        @update:model-value="run.edit(caseId, { kind: 'bugUrl', text: $event.trim() }, 'bugUrl')"
      />
      <a v-if="isWebLink(evaluation.result.bugUrl)" :href="evaluation.result.bugUrl" class="row small link"
        ><ExternalLink aria-hidden="true" />{{ t(runs.openLink) }}</a
      >
      <RunAttachments :evaluation :picker-key="compact ? undefined : 'A'" />
    </div>
  </article>
  <p v-if="caseMark" class="notice pinned row" :class="statusStyles[evaluation.result.mark].tone" data-case-mark>
    <span class="grow">{{ t(caseMark) }}</span>
    <UiButton v-if="!run.isLocked" @click="mark('case', 'untested')">{{ t(runs.clearCaseMark) }}</UiButton>
  </p>
  <p v-if="run.trashedOwner || (compact && run.isLocked)" class="notice pinned">
    {{ t(run.trashedOwner?.message ?? runs.locked) }}
  </p>
  <footer v-if="!run.isLocked" class="row wrap" :class="{ compact }">
    <div v-if="stepPosition === 'end'" class="row marks">
      <UiButton :icon="ArrowRight" keys="P" @click="emit('next')">{{ t(common.nextCase) }}</UiButton>
      <span v-if="evaluation.status === 'failed'" class="small muted" role="status">{{ t(runs.failedCaseHint) }}</span>
    </div>
    <template v-else>
      <StepCountdown v-if="compact" :key="stepPosition" class="countdown" :evaluation :step="stepPosition" is-current />
      <strong v-if="hasSteps" :class="compact ? 'small' : 'step'" aria-live="polite">{{
        t(
          compact
            ? companion.stepProgress(stepPosition + 1, evaluation.testCase.steps.length)
            : runs.stepNumber(stepPosition + 1),
        )
      }}</strong>
      <div class="row marks"><MarkButtons @mark="mark('step', $event)" /></div>
    </template>
    <span class="grow" />
    <slot name="actions" />
    <UiMenu v-slot="triggerAttributes" :items="wholeCaseCommands">
      <UiButton v-bind="triggerAttributes" kind="quiet" :icon="ChevronUp">{{ t(runs.wholeCase) }}</UiButton>
    </UiMenu>
  </footer>
  <ReasonDialog
    v-if="exemptionKind"
    v-model="reason"
    :title="t(statusNames[exemptionKind])"
    :hint="t(runs.reasonHint)"
    :action="t(runs.apply)"
    @give="run.edit(caseId, { kind: 'setAside', setAside: { kind: exemptionKind, reason: $event } })"
    @close="exemptionKind = undefined"
  />
</template>

<style scoped>
footer {
  padding: 8px 12px 8px 24px;
  border-top: 1px solid var(--border);
}

.step {
  min-width: 48px;
}

.pinned {
  flex: none;
  padding-block: 6px;
  border-radius: 0;
}

.compact > .page {
  padding: 12px;
}

/* Too narrow to wrap code between words. */
.compact :deep(.snippet) {
  overflow-x: auto;
}

.compact :deep(.snippet pre) {
  overflow-wrap: normal;
}

.compact > .marks {
  order: 1;
}

.compact > :is(.marks, .countdown) {
  width: 100%;
}

.compact > .marks > :deep(.button) {
  flex-grow: 1;
}

.time,
.link {
  gap: 4px;
}

.link {
  align-self: start;
}

@media (width < 900px) {
  footer {
    gap: 4px;
    padding: 6px 8px;
  }

  .marks {
    flex-wrap: wrap;
    gap: 4px;
  }

  .step,
  footer :deep(.button:not(.square) svg) {
    display: none;
  }

  footer :deep(.button) {
    gap: 4px;
    padding: 0 6px;
  }
}
</style>
