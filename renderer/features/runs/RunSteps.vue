<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import type { StepPosition } from '../../../test-plans/model/run-cursor'
import type { CaseEvaluation } from '../../../test-plans/verdicts/case'
import { common } from '../../locales/common'
import { runs } from '../../locales/runs'
import { t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import { useCommands } from '../../ui/commands'
import MarkdownText from '../../ui/MarkdownText.vue'
import StatusBadge from '../../ui/StatusBadge.vue'
import StepCountdown from './StepCountdown.vue'

const props = defineProps<{ evaluation: CaseEvaluation; stepPosition: StepPosition; compact?: boolean }>()
defineEmits<{ select: [index: number] }>()
const run = useRun()
const list = useTemplateRef('list')
const getCurrentStepElement = (): Element | undefined =>
  props.stepPosition === 'end' ? undefined : list.value?.children[props.stepPosition]
const findCopyButton = (): HTMLElement | null | undefined =>
  getCurrentStepElement()?.querySelector<HTMLElement>('button.copy')

const scrollToCurrentStep = (): void =>
  getCurrentStepElement()?.scrollIntoView({ block: props.compact ? 'start' : 'nearest' })

// A case that opens on its first step is not scrolled, so that its preconditions are read first.
watch(
  [() => props.stepPosition, list],
  ([position], [previous]) => {
    if (position !== 0 || previous !== 0) requestAnimationFrame(scrollToCurrentStep)
  },
  { flush: 'post' },
)
useCommands(runs.thisCase, [
  { label: runs.copySnippet, keys: ['C'], run: () => findCopyButton()?.click(), when: () => Boolean(findCopyButton()) },
])
</script>

<template>
  <ol ref="list" :aria-label="t(common.steps)" :class="{ compact }">
    <li
      v-for="(step, index) in evaluation.testCase.steps"
      :key="index"
      :aria-current="index === stepPosition && !run.isLocked ? 'step' : undefined"
      @click="$emit('select', index)"
    >
      <span class="number muted">{{ index + 1 }}</span>
      <div class="grow stack tight">
        <MarkdownText :source="step.action" :context="run.stepContext" />
        <div v-if="step.expected" class="expected">
          <span class="small muted">{{ t(common.expected) }}</span>
          <MarkdownText :source="step.expected" :context="run.stepContext" />
        </div>
        <StepCountdown v-if="step.wait && !compact" :evaluation :step="index" :is-current="index === stepPosition" />
      </div>
      <StatusBadge :status="evaluation.result.steps[index] ?? 'untested'" class="small" />
    </li>
  </ol>
</template>

<style scoped>
ol {
  padding: 0;
  list-style: none;
}

li {
  display: flex;
  align-items: start;
  gap: 10px;
  padding: 12px;
  border: 1px solid var(--border);
  border-radius: 8px;
  scroll-margin: 16px;
}

li + li {
  margin-top: 8px;
}

li[aria-current] {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}

.number {
  flex: none;
  min-width: 12px;
  font-weight: 650;
}

.expected {
  margin-top: 2px;
  padding-left: 10px;
  border-left: 2px solid var(--border-strong);
}

li > .status {
  min-width: 72px;
}

/* The number and status share a row, which leaves the full width to the code. */
.compact li {
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 4px;
  padding: 8px;
  scroll-margin: 8px;
}

.compact li > .grow {
  flex-basis: 100%;
  order: 1;
}

.compact li > .status {
  min-width: 0;
}
</style>
