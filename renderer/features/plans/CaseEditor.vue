<script setup lang="ts">
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import { drillNames, getCriterionName } from '../../../test-plans/model/messages'
import { drillIds, getPlanCriteria, type Case } from '../../../test-plans/model/plan'
import { common } from '../../locales/common'
import { plans } from '../../locales/plans'
import { t } from '../../locales/translate'
import { usePlan } from '../../stores/plan-store'
import CheckField from '../../ui/CheckField.vue'
import type { Command } from '../../ui/commands'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import UiMenu from '../../ui/UiMenu.vue'
import MarkdownField from './MarkdownField.vue'
import MeasurementsEditor from './MeasurementsEditor.vue'
import StepsEditor from './StepsEditor.vue'

const props = defineProps<{ testCase: Case; menu: Command[] }>()
const editor = usePlan()
const caseId = props.testCase.id
const titleInput = useTemplateRef('titleField')
const stepList = useTemplateRef('stepsEditor')
/** The raw input, kept apart from `testCase.tags` so that a trailing comma is not removed while the user types. */
const tagText = ref(props.testCase.tags.join(', '))
const parseTags = (text: string): string[] => [
  ...new Set(
    text
      .split(',')
      .map((tag) => tag.trim())
      .filter(Boolean),
  ),
]

function updateCase(fields: Partial<Case>): void {
  editor.edit([{ kind: 'setCase', caseId, fields }], `${caseId} ${Object.keys(fields)}`)
}

function setCriterionLinked(criterionId: string, isLinked: boolean): void {
  const otherIds = props.testCase.criteria.filter((id) => id !== criterionId)
  updateCase({ criteria: isLinked ? [...otherIds, criterionId] : otherIds })
}

watch(
  () => props.testCase.tags.join(', '),
  (tags) => {
    if (parseTags(tagText.value).join(', ') !== tags) tagText.value = tags
  },
)
onMounted(() => {
  if (!props.testCase.title) titleInput.value?.focus()
})
</script>

<template>
  <article class="scrolls" tabindex="-1" :aria-label="testCase.title || t(common.untitled)">
    <div class="page stack loose">
      <div class="stack">
        <div class="row">
          <TextField
            ref="titleField"
            class="grow title"
            :model-value="testCase.title"
            :label="t(plans.title)"
            :placeholder="t(plans.title)"
            hide-label
            @update:model-value="updateCase({ title: $event })"
            @enter="stepList?.addStep()"
          />
          <UiMenu :items="menu" />
        </div>
        <div class="row wrap criteria" role="group" :aria-label="t(common.criteria)">
          <span class="small muted">{{ t(common.criteria) }}</span>
          <CheckField
            v-for="criterion in getPlanCriteria(editor.plan)"
            :key="criterion.id"
            :model-value="testCase.criteria.includes(criterion.id)"
            :label="t(getCriterionName(criterion))"
            @update:model-value="setCriterionLinked(criterion.id, $event)"
          />
        </div>
        <MarkdownField
          :model-value="testCase.preconditions"
          :label="t(common.preconditions)"
          @update:model-value="updateCase({ preconditions: $event })"
        />
      </div>
      <StepsEditor ref="stepsEditor" :test-case />
      <MeasurementsEditor :test-case />
      <section class="stack">
        <h3>{{ t(plans.caseSettings) }}</h3>
        <div class="columns">
          <TextField
            :model-value="testCase.section"
            :label="t(plans.section)"
            @update:model-value="updateCase({ section: $event })"
          />
          <TextField
            v-model="tagText"
            :label="t(plans.tags)"
            @update:model-value="updateCase({ tags: parseTags($event) })"
          />
          <SelectField
            :model-value="testCase.drill"
            :label="t(plans.drill)"
            :options="[
              { value: '', label: t(plans.noDrill) },
              ...drillIds.map((value) => ({ value, label: t(drillNames[value]) })),
            ]"
            @update:model-value="updateCase({ drill: $event })"
          />
        </div>
        <TextField
          :model-value="testCase.notApplicable"
          :label="t(plans.notApplicableBecause)"
          @update:model-value="updateCase({ notApplicable: $event })"
        />
        <div class="row">
          <CheckField
            class="grow"
            :model-value="testCase.required"
            :label="t(plans.requiredCase)"
            @update:model-value="updateCase({ required: $event })"
          />
          <span class="small muted">{{ t(plans.caseId(caseId)) }}</span>
        </div>
      </section>
    </div>
  </article>
</template>

<style scoped>
.title {
  font-size: 19px;
  font-weight: 650;
}

.title :deep(.input:not(:hover, :focus)) {
  border-color: var(--border);
}

.criteria {
  gap: 0 16px;
}
</style>
