<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { Message } from '../../../test-plans/common/language'
import { formatNumberError, getMeasurementUnit } from '../../../test-plans/model/units'
import { isMeasurementPending, type CaseEvaluation } from '../../../test-plans/verdicts/case'
import {
  normalizeMeasurementValue,
  readValue,
  type MeasurementEvaluation,
} from '../../../test-plans/verdicts/measurement'
import { common } from '../../locales/common'
import { runs } from '../../locales/runs'
import { t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'

const props = defineProps<{ evaluation: CaseEvaluation }>()
const emit = defineEmits<{ done: [] }>()
const run = useRun()
const section = useTemplateRef('section')
const listControls = (): (HTMLInputElement | HTMLSelectElement)[] => [
  ...(section.value?.querySelectorAll<HTMLInputElement | HTMLSelectElement>('.input') ?? []),
]

function getInput({ measurement }: MeasurementEvaluation): string {
  return new Map(Object.entries(props.evaluation.result.measurements)).get(measurement.id) ?? ''
}

/** Checks `input` itself, because `state` describes the drill's value when there is evidence. */
function isInvalidInput({ measurement }: MeasurementEvaluation, input: string): boolean {
  const value = normalizeMeasurementValue(measurement, input)
  return value.trim() !== '' && readValue(measurement.type, value) === undefined
}

function findMeasurementError(measurementEvaluation: MeasurementEvaluation): Message | undefined {
  if (
    measurementEvaluation.state === 'unreadable' ||
    isInvalidInput(measurementEvaluation, getInput(measurementEvaluation))
  )
    return formatNumberError(getMeasurementUnit(measurementEvaluation.measurement))
  if (measurementEvaluation.state === 'missed') return runs.expectationFailed(measurementEvaluation.expectation)
  if (!props.evaluation.pendingMeasurements.includes(measurementEvaluation)) return undefined
  return measurementEvaluation.state === 'empty' ? runs.measurementRequired : runs.undecidable
}

function getFieldProps(measurementEvaluation: MeasurementEvaluation) {
  const { id, label, unit, required } = measurementEvaluation.measurement
  const input = getInput(measurementEvaluation)
  const hints = [
    measurementEvaluation.value !== normalizeMeasurementValue(measurementEvaluation.measurement, input) &&
      measurementEvaluation.value &&
      runs.fromEvidence(measurementEvaluation.value),
    measurementEvaluation.expectation && runs.expects(measurementEvaluation.expectation),
    !required && common.optional,
  ]
  const problem = findMeasurementError(measurementEvaluation)
  return {
    modelValue: input,
    label: `${label || id}${unit && ` (${unit})`}`,
    hint: hints.flatMap((hint) => (hint ? t(hint) : [])).join(' · '),
    problem: problem && t(problem),
    'onUpdate:modelValue': (value: string) =>
      run.edit(props.evaluation.testCase.id, { kind: 'measure', id, value }, id),
  }
}

function focusNextField(index: number): void {
  const current = props.evaluation.measurements[index]
  // Read from the element, because `evaluation` is updated only after main has saved the edit.
  const input = listControls()[index]?.value ?? ''
  if (current && !run.isLocked && isInvalidInput(current, input)) return
  const next = listControls()[index + 1]
  if (next) next.focus()
  else emit('done')
}

defineExpose({
  /** Focuses the first pending measurement. Returns `false` if there is none. */
  focusPendingField(): boolean {
    const control = listControls()[props.evaluation.measurements.findIndex(isMeasurementPending)]
    control?.focus()
    section.value?.scrollIntoView({ block: 'nearest' })
    return control !== undefined
  },
  focus: () => listControls()[0]?.focus(),
})
</script>

<template>
  <section ref="section" class="stack tight">
    <h3>{{ t(common.measurements) }}</h3>
    <div class="columns">
      <template
        v-for="(measurementEvaluation, index) in evaluation.measurements"
        :key="measurementEvaluation.measurement.id"
      >
        <SelectField
          v-if="measurementEvaluation.measurement.type === 'boolean'"
          v-bind="getFieldProps(measurementEvaluation)"
          :disabled="run.isLocked"
          :options="[
            { value: '', label: '–' },
            { value: 'true', label: t(runs.yes) },
            { value: 'false', label: t(runs.no) },
          ]"
          @keydown.enter.prevent="focusNextField(index)"
        />
        <TextField
          v-else
          v-bind="getFieldProps(measurementEvaluation)"
          :readonly="run.isLocked"
          :placeholder="measurementEvaluation.value"
          @enter="focusNextField(index)"
        />
      </template>
    </div>
  </section>
</template>

<style scoped>
section {
  scroll-margin: 40px;
}

.columns {
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
}
</style>
