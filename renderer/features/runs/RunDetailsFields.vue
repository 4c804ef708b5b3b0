<script setup lang="ts">
import { computed } from 'vue'
import type { Message } from '../../../test-plans/common/language'
import { environmentNames } from '../../../test-plans/model/messages'
import { resolveVariables } from '../../../test-plans/model/placeholders'
import type { PlanHead } from '../../../test-plans/model/plan'
import type { Environment, RunDetails } from '../../../test-plans/model/run'
import { validateRunDetails } from '../../../test-plans/model/run-details'
import { common } from '../../locales/common'
import { runs } from '../../locales/runs'
import { t } from '../../locales/translate'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'

const props = defineProps<{
  plan: PlanHead
  showProblems: boolean
  keepsEnvironment?: boolean
  requiresBuild?: boolean
}>()
const details = defineModel<RunDetails>({ required: true })
const problems = computed(() =>
  props.showProblems
    ? validateRunDetails(details.value, props.plan, { requiresBuild: props.requiresBuild })
    : new Map<string, Message>(),
)
const variableValues = computed(
  () => new Map([...resolveVariables(props.plan), ...Object.entries(details.value.variables)]),
)
const environments = computed<Environment[]>(() =>
  props.keepsEnvironment ? [details.value.environment] : ['studio', 'published'],
)

function updateDetails(fields: Partial<RunDetails>): void {
  details.value = { ...details.value, ...fields }
}

function getFieldError(field: string): string | undefined {
  const problem = problems.value.get(field)
  return problem && t(problem)
}
</script>

<template>
  <div class="columns">
    <TextField
      :model-value="details.release"
      :label="t(common.release)"
      placeholder="1.4.0"
      :problem="getFieldError('release')"
      :autofocus="!requiresBuild"
      @focus="$event.target.select()"
      @update:model-value="updateDetails({ release: $event })"
    />
    <TextField
      :model-value="details.build"
      :label="t(requiresBuild ? runs.build : runs.optional(runs.build))"
      :problem="getFieldError('build')"
      :autofocus="requiresBuild"
      :placeholder="t(runs.buildHint)"
      @update:model-value="updateDetails({ build: $event })"
    />
  </div>
  <div class="columns">
    <SelectField
      :model-value="details.environment"
      :label="t(runs.environment)"
      :disabled="keepsEnvironment"
      :options="environments.map((value) => ({ value, label: t(environmentNames[value]) }))"
      @update:model-value="updateDetails({ environment: $event })"
    />
    <TextField
      v-for="field in ['place', 'tester'] as const"
      :key="field"
      :model-value="details[field]"
      :label="t(runs.optional(runs[field]))"
      @update:model-value="updateDetails({ [field]: $event })"
    />
  </div>
  <template v-if="plan.variables.length > 0">
    <h3>{{ t(runs.variables) }}</h3>
    <div class="columns">
      <TextField
        v-for="{ name, label, default: fallback } in plan.variables"
        :key="name"
        :model-value="variableValues.get(name) ?? ''"
        :label="label || name"
        :placeholder="fallback"
        :problem="getFieldError(`{${name}}`)"
        @update:model-value="updateDetails({ variables: { ...details.variables, [name]: $event } })"
      />
    </div>
  </template>
</template>
