<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Variable } from '../../../test-plans/model/plan'
import { createVariableRenameEdits } from '../../../test-plans/model/rename'
import { findRangeError, findVariableError, isDrillSetting } from '../../../test-plans/model/variable-constraints'
import { common } from '../../locales/common'
import { plans } from '../../locales/plans'
import { t } from '../../locales/translate'
import { usePlan } from '../../stores/plan-store'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import UiButton from '../../ui/UiButton.vue'
import NameField from './NameField.vue'
import { generateUniqueName } from './identifiers'
import RangeCheckedField from './RangeCheckedField.vue'

const editor = usePlan()
/** Includes measurement ids, which would shadow a variable in their case's expectations. */
const usedNames = computed(() => [
  ...new Set([
    ...editor.stepContext.values.keys(),
    ...editor.plan.cases.flatMap(({ measurements }) => measurements.map(({ id }) => id)),
  ]),
])
const types = ['text', 'number'] as const

function setVariables(variables: Variable[], topic?: string): void {
  editor.edit([{ kind: 'setHead', fields: { variables } }], topic)
}

function updateVariable(index: number, fields: Partial<Variable>): void {
  const updated = editor.plan.variables.map((variable, variableIndex) =>
    variableIndex === index ? { ...variable, ...fields } : variable,
  )
  setVariables(updated, `variable ${index} ${Object.keys(fields)}`)
}

function addVariable(): void {
  setVariables([
    ...editor.plan.variables,
    { name: generateUniqueName('variable', usedNames.value), label: '', type: 'text', default: '' },
  ])
}
</script>

<template>
  <section class="stack">
    <div>
      <h3>{{ t(plans.variables) }}</h3>
      <p class="small muted">{{ t(plans.variablesHint) }}</p>
    </div>
    <div
      v-for="(variable, index) in editor.plan.variables"
      :key="index"
      class="variable"
      role="group"
      :aria-label="variable.label || variable.name"
    >
      <NameField
        :name="variable.name"
        :used-names="usedNames"
        :rename-warning="isDrillSetting(variable.name) ? t(plans.drillSettingRenameWarning) : undefined"
        @rename="editor.edit(createVariableRenameEdits(editor.plan, variable.name, $event))"
      />
      <TextField
        :model-value="variable.label"
        :label="t(plans.label)"
        @update:model-value="updateVariable(index, { label: $event })"
      />
      <SelectField
        :model-value="variable.type"
        :label="t(plans.type)"
        :options="types.map((value) => ({ value, label: t(plans.types[value]) }))"
        @update:model-value="updateVariable(index, { type: $event })"
      />
      <RangeCheckedField
        :model-value="variable.default"
        :label="t(plans.default)"
        :find-error="(text) => findVariableError(variable, text)"
        :is-out-of-range="(text) => findRangeError(variable, text) !== undefined"
        @update:model-value="updateVariable(index, { default: $event })"
      />
      <UiButton
        kind="quiet"
        :icon="X"
        :label="t(common.remove)"
        @click="setVariables(editor.plan.variables.toSpliced(index, 1))"
      />
    </div>
    <div>
      <UiButton :icon="Plus" @click="addVariable">{{ t(plans.addVariable) }}</UiButton>
    </div>
  </section>
</template>

<style scoped>
.variable {
  display: grid;
  grid-template-columns: 3fr 4fr 2fr 3fr auto;
  gap: 8px;
}

.variable > .button {
  margin-top: 22px;
}
</style>
