<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { valueTypes, type Case, type Measurement } from '../../../test-plans/model/plan'
import { renameMeasurement } from '../../../test-plans/model/rename'
import { validateExpectation } from '../../../test-plans/verdicts/validate-expectation'
import { common } from '../../locales/common'
import { plans } from '../../locales/plans'
import { t } from '../../locales/translate'
import { usePlan } from '../../stores/plan-store'
import CheckField from '../../ui/CheckField.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import UiButton from '../../ui/UiButton.vue'
import NameField from './NameField.vue'
import { generateUniqueName } from './identifiers'

const props = defineProps<{ testCase: Case }>()
const editor = usePlan()
const caseId = props.testCase.id
const usedNames = computed(() => [
  ...editor.plan.variables.map(({ name }) => name),
  ...props.testCase.measurements.map(({ id }) => id),
])

function setMeasurements(measurements: Measurement[], topic?: string): void {
  editor.edit([{ kind: 'setCase', caseId, fields: { measurements } }], topic)
}

function updateMeasurement(index: number, fields: Partial<Measurement>): void {
  const updated = props.testCase.measurements.map((measurement, measurementIndex) =>
    measurementIndex === index ? { ...measurement, ...fields } : measurement,
  )
  setMeasurements(updated, `${caseId} measurement ${index} ${Object.keys(fields)}`)
}

function handleRename(oldId: string, newId: string): void {
  // A pending rename is also committed on unmount, when the case may have been removed.
  const testCase = editor.plan.cases.find(({ id }) => id === caseId)
  if (testCase) setMeasurements(renameMeasurement(testCase.measurements, oldId, newId))
}

function addMeasurement(): void {
  setMeasurements([
    ...props.testCase.measurements,
    {
      id: generateUniqueName('value', usedNames.value),
      label: '',
      type: 'number',
      unit: '',
      expect: '',
      required: true,
    },
  ])
}

function getExpectationError(measurement: Measurement): string | undefined {
  const problem = validateExpectation(
    measurement,
    usedNames.value.filter((name) => name !== measurement.id),
  )
  return problem && t(problem)
}
</script>

<template>
  <section class="stack">
    <h3>{{ t(common.measurements) }}</h3>
    <div
      v-for="(measurement, index) in testCase.measurements"
      :key="index"
      class="card fields"
      role="group"
      :aria-label="measurement.label || measurement.id"
    >
      <TextField
        class="wide"
        :model-value="measurement.label"
        :label="t(plans.label)"
        @update:model-value="updateMeasurement(index, { label: $event })"
      />
      <TextField
        class="wide"
        :model-value="measurement.expect"
        :label="t(plans.expectation)"
        placeholder="= 1"
        :problem="getExpectationError(measurement)"
        @update:model-value="updateMeasurement(index, { expect: $event })"
      />
      <NameField
        :name="measurement.id"
        :used-names="usedNames"
        :rename-warning="testCase.drill ? t(plans.drillMeasurementRenameWarning) : undefined"
        @rename="handleRename(measurement.id, $event)"
      />
      <SelectField
        :model-value="measurement.type"
        :label="t(plans.type)"
        :options="valueTypes.map((value) => ({ value, label: t(plans.types[value]) }))"
        @update:model-value="updateMeasurement(index, { type: $event })"
      />
      <TextField
        :model-value="measurement.unit"
        :label="t(plans.unit)"
        @update:model-value="updateMeasurement(index, { unit: $event })"
      />
      <div class="row last">
        <CheckField
          class="grow"
          :model-value="measurement.required"
          :label="t(plans.required)"
          @update:model-value="updateMeasurement(index, { required: $event })"
        />
        <UiButton
          kind="quiet"
          :icon="X"
          :label="t(common.remove)"
          @click="setMeasurements(testCase.measurements.toSpliced(index, 1))"
        />
      </div>
    </div>
    <div>
      <UiButton :icon="Plus" @click="addMeasurement">{{ t(plans.addMeasurement) }}</UiButton>
    </div>
  </section>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 8px 12px;
}

.wide {
  grid-column: span 2;
}

.last {
  align-self: start;
  margin-top: 22px;
}

@media (width < 800px) {
  .fields {
    grid-template-columns: repeat(2, 1fr);
  }
}
</style>
