<script setup lang="ts">
import { computed } from 'vue'
import type { ContentPreview } from '../../../main/ipc/contract'
import { common } from '../../locales/common'
import { files } from '../../locales/files'
import { runs } from '../../locales/runs'
import { t } from '../../locales/translate'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'

const { reading } = defineProps<{ reading: ContentPreview }>()
const target = defineModel<ContentPreview['suggested']>({ required: true })
const isPlan = computed(() => reading.kind === 'plan')

const plans = computed(() => [
  { value: '', label: t(isPlan.value ? files.newPlan : files.noPlan) },
  ...reading.plans.map(({ id, title, matched = 0 }) => {
    const name = title || t(common.untitled)
    return { value: id, label: t(isPlan.value ? files.replace(name) : files.matching(name, matched)) }
  }),
])
</script>

<template>
  <div v-if="reading.kind === 'results'" class="columns">
    <TextField v-model="target.release" :label="t(common.release)" placeholder="1.4.0" />
    <TextField v-model="target.build" :label="t(runs.optional(runs.build))" :placeholder="t(runs.buildHint)" />
  </div>
  <SelectField
    v-if="reading.plans.length > 0"
    v-model="target.planId"
    :label="t(isPlan ? files.importAs : files.matchTo)"
    :options="plans"
    :hint="target.planId ? t(isPlan ? files.replaceHint : files.matchHint) : undefined"
  />
</template>
