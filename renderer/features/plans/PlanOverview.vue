<script setup lang="ts">
import { computed } from 'vue'
import { getCriterionName } from '../../../test-plans/model/messages'
import { common } from '../../locales/common'
import { plans } from '../../locales/plans'
import { t } from '../../locales/translate'
import { usePlan } from '../../stores/plan-store'
import TextField from '../../ui/TextField.vue'
import CriteriaEditor from './CriteriaEditor.vue'
import MarkdownField from './MarkdownField.vue'
import UnknownPlaceholdersNotice from './UnknownPlaceholdersNotice.vue'
import VariablesEditor from './VariablesEditor.vue'

const editor = usePlan()
const uncoveredNames = computed(() =>
  editor.coverage.filter(({ isUncovered }) => isUncovered).map(({ criterion }) => t(getCriterionName(criterion))),
)

function updateField(field: 'title' | 'description', text: string): void {
  editor.edit([{ kind: 'setHead', fields: { [field]: text } }], field)
}
</script>

<template>
  <article class="scrolls" tabindex="-1" :aria-label="t(common.overview)">
    <div class="page stack loose">
      <div class="stack">
        <p v-if="uncoveredNames.length > 0" class="notice warn">{{ t(plans.uncovered(uncoveredNames.join(', '))) }}</p>
        <UnknownPlaceholdersNotice :plan-id="editor.record?.id ?? ''" :locations="editor.unknownPlaceholders" />
        <TextField
          :model-value="editor.plan.title"
          :label="t(plans.title)"
          @update:model-value="updateField('title', $event)"
        />
        <MarkdownField
          :model-value="editor.plan.description"
          :label="t(plans.description)"
          @update:model-value="updateField('description', $event)"
        />
      </div>
      <CriteriaEditor />
      <VariablesEditor />
    </div>
  </article>
</template>
