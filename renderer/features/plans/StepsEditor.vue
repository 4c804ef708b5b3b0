<script setup lang="ts">
import { Ellipsis, GripVertical, Plus } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import type { Message } from '../../../test-plans/common/language'
import { readSeconds } from '../../../test-plans/model/parse-values'
import type { Case, Step } from '../../../test-plans/model/plan'
import { moveItem } from '../../../test-plans/model/plan-edit'
import { isNegativeWait } from '../../../test-plans/model/variable-constraints'
import { common } from '../../locales/common'
import { plans } from '../../locales/plans'
import { t } from '../../locales/translate'
import { usePlan } from '../../stores/plan-store'
import { useCommands, type Command } from '../../ui/commands'
import UiButton from '../../ui/UiButton.vue'
import UiMenu from '../../ui/UiMenu.vue'
import MarkdownField from './MarkdownField.vue'
import RangeCheckedField from './RangeCheckedField.vue'
import { useReordering } from './reorder'

const props = defineProps<{ testCase: Case }>()
const editor = usePlan()
const caseId = props.testCase.id
const list = useTemplateRef('list')
const getFocusedStepIndex = (): number =>
  [...(list.value?.children ?? [])].findIndex((item) => item.contains(document.activeElement))

async function setSteps(steps: Step[], focusIndex: number): Promise<void> {
  editor.edit([{ kind: 'setCase', caseId, fields: { steps } }])
  await nextTick()
  list.value?.children[focusIndex]?.querySelector('textarea')?.focus()
}

function setField(index: number, field: keyof Step, text: string): void {
  editor.edit([{ kind: 'setStep', caseId, index, fields: { [field]: text } }], `${caseId} ${index} ${field}`)
}

const insertStep = (index: number, step: Step): Promise<void> =>
  setSteps(props.testCase.steps.toSpliced(index, 0, step), index)

/** Inserts a blank step after the focused step, or at the end if none has focus. */
function addStep(): Promise<void> {
  const focusedIndex = getFocusedStepIndex()
  const index = focusedIndex < 0 ? props.testCase.steps.length : focusedIndex + 1
  return insertStep(index, { action: '', expected: '', wait: '' })
}

function moveStep(fromIndex: number, toIndex: number): void {
  if (props.testCase.steps[toIndex]) void setSteps(moveItem(props.testCase.steps, fromIndex, toIndex), toIndex)
}

const reordering = useReordering(moveStep)

function createStepMenu(step: Step, index: number): Command[] {
  return [
    { label: plans.moveUp, keys: ['Alt+ArrowUp'], run: () => moveStep(index, index - 1) },
    { label: plans.moveDown, keys: ['Alt+ArrowDown'], run: () => moveStep(index, index + 1) },
    { label: common.duplicate, run: () => insertStep(index + 1, step) },
    { label: common.remove, run: () => setSteps(props.testCase.steps.toSpliced(index, 1), index) },
  ]
}

function findWaitError(wait: string): Message | undefined {
  if (isNegativeWait(wait)) return plans.negativeWait
  const isVariable = editor.plan.variables.some(({ name, type }) => type === 'number' && wait.trim() === `{${name}}`)
  return !wait.trim() || isVariable || readSeconds(wait) !== undefined ? undefined : plans.invalidWait
}

const isStepFocused = (): boolean => getFocusedStepIndex() >= 0
useCommands(common.steps, [
  { label: plans.addStep, keys: ['Mod+Enter'], run: addStep },
  {
    label: plans.moveUp,
    keys: ['Alt+ArrowUp'],
    run: () => moveStep(getFocusedStepIndex(), getFocusedStepIndex() - 1),
    when: isStepFocused,
  },
  {
    label: plans.moveDown,
    keys: ['Alt+ArrowDown'],
    run: () => moveStep(getFocusedStepIndex(), getFocusedStepIndex() + 1),
    when: isStepFocused,
  },
])
defineExpose({ addStep })
</script>

<template>
  <section class="stack">
    <h3>{{ t(common.steps) }}</h3>
    <ol v-show="testCase.steps.length > 0" ref="list" class="stack">
      <li
        v-for="(step, index) in testCase.steps"
        :key="index"
        class="card"
        v-bind="reordering.getTargetAttributes(index)"
      >
        <span class="grip muted" :title="t(plans.dragToMove)" v-bind="reordering.getHandleAttributes(index)"
          ><GripVertical aria-hidden="true"
        /></span>
        <div class="grow stack">
          <MarkdownField
            :model-value="step.action"
            :label="t(plans.action(index + 1))"
            :placeholder="t(plans.actionHint)"
            @update:model-value="setField(index, 'action', $event)"
          />
          <div class="outcome">
            <MarkdownField
              :model-value="step.expected"
              :label="t(plans.expected(index + 1))"
              @update:model-value="setField(index, 'expected', $event)"
            />
            <RangeCheckedField
              :model-value="step.wait"
              :label="t(plans.wait)"
              :find-error="findWaitError"
              :is-out-of-range="isNegativeWait"
              @update:model-value="setField(index, 'wait', $event)"
            />
          </div>
        </div>
        <UiMenu v-slot="triggerAttributes" :items="createStepMenu(step, index)">
          <UiButton v-bind="triggerAttributes" kind="quiet" :icon="Ellipsis" :label="t(plans.stepActions(index + 1))" />
        </UiMenu>
      </li>
    </ol>
    <div>
      <UiButton :icon="Plus" keys="Mod+Enter" @click="addStep">{{ t(plans.addStep) }}</UiButton>
    </div>
  </section>
</template>

<style scoped>
ol {
  padding: 0;
}

li {
  display: flex;
  align-items: start;
  gap: 4px;
  padding: 10px 6px 12px;
}

.grip {
  padding: 2px;
  cursor: grab;
}

.outcome {
  display: grid;
  grid-template-columns: 1fr min(150px, 30%);
  gap: 12px;
}
</style>
