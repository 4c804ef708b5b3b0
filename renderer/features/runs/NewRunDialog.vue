<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { PlanRecord, RunRecord } from '../../../main/ipc/contract'
import { findUnknownPlaceholders } from '../../../test-plans/markdown/unknown-placeholders'
import { migrateVariableValues } from '../../../test-plans/model/rename'
import { getRunRoute } from '../../../test-plans/model/routes'
import type { RunDetails } from '../../../test-plans/model/run'
import { isManualRun } from '../../../test-plans/model/run-details'
import { api } from '../../api'
import { common } from '../../locales/common'
import { runs } from '../../locales/runs'
import { shell } from '../../locales/shell'
import { t } from '../../locales/translate'
import { useApp } from '../../stores/app-store'
import { openDialog } from '../../stores/dialogs'
import { useQuery } from '../../ui/query'
import { trackSave } from '../../ui/saving'
import SelectField from '../../ui/SelectField.vue'
import { showToast } from '../../ui/toasts'
import UnknownPlaceholdersNotice from '../plans/UnknownPlaceholdersNotice.vue'
import RunDetailsDialog from './RunDetailsDialog.vue'

const props = defineProps<{ planId?: string }>()
const emit = defineEmits<{ close: [] }>()
const router = useRouter()
const gameId = useApp().game?.id ?? ''
const plans = shallowRef<PlanRecord[]>([])
const selectedPlanId = ref('')
const details = shallowRef<RunDetails>()
const plan = computed(() => plans.value.find(({ id }) => id === selectedPlanId.value))
let variablesByPlan = new Map<string, Record<string, string>>()

const placeholderCheck = useQuery(async () => {
  const planId = selectedPlanId.value
  if (!planId) return undefined
  return { planId, locations: findUnknownPlaceholders((await api.plans.open({ planId })).plan) }
})

/** Returns the last run's values under the plan's current variable names. */
async function loadPreviousValues({ head }: PlanRecord, lastRun?: RunRecord): Promise<Record<string, string>> {
  if (!lastRun) return {}
  const values = lastRun.run.variables
  if (Object.keys(values).every((name) => head.variables.some((variable) => variable.name === name))) return values
  const revision = await api.plans.revision({ hash: lastRun.revision })
  return migrateVariableValues(values, revision.variables, head.variables)
}

function selectPlan(planId: string): void {
  selectedPlanId.value = planId
  if (details.value) details.value = { ...details.value, variables: variablesByPlan.get(planId) ?? {} }
}

/**
 * Prefills the details from the last manual run, except `build`: a stale value would attribute results to the wrong
 * build.
 */
async function loadDefaults(): Promise<void> {
  const [planList, runList] = await Promise.all([api.plans.list({ gameId }), api.runs.list({ gameId })])
  if (planList.length === 0) {
    showToast(runs.needsPlan)
    return openDialog({ name: 'newPlan' })
  }
  const manualRuns = runList.filter(({ run }) => isManualRun(run))
  const { release = '', place = '', tester = '', environment = 'studio', planId } = manualRuns[0]?.run ?? {}
  const previousValues = planList.map(async (record) => {
    const lastRun = manualRuns.find(({ run }) => run.planId === record.id)
    return [record.id, await loadPreviousValues(record, lastRun)] as const
  })
  variablesByPlan = new Map(await Promise.all(previousValues))
  plans.value = planList
  details.value = { release, place, tester, environment, build: '', variables: {} }
  selectPlan((planList.find(({ id }) => id === (props.planId ?? planId)) ?? planList[0])?.id ?? '')
}

async function startRun(runDetails: RunDetails): Promise<void> {
  const { runId, firstCaseId } = await trackSave(api.runs.start({ planId: selectedPlanId.value, details: runDetails }))
  await router.push(getRunRoute(runId, firstCaseId))
}

void loadDefaults().catch((error: unknown) => {
  emit('close')
  throw error
})
</script>

<template>
  <RunDetailsDialog
    v-if="details && plan"
    v-model="details"
    :title="t(shell.newRun)"
    :action="t(runs.start)"
    :plan="plan.head"
    :save="startRun"
    @close="emit('close')"
  >
    <SelectField
      :model-value="selectedPlanId"
      :label="t(runs.plan)"
      :options="plans.map(({ id, head }) => ({ value: id, label: head.title || t(common.untitled) }))"
      @update:model-value="selectPlan"
    />
    <UnknownPlaceholdersNotice
      v-if="placeholderCheck?.planId === selectedPlanId"
      v-bind="placeholderCheck"
      @navigate="emit('close')"
    />
  </RunDetailsDialog>
</template>
