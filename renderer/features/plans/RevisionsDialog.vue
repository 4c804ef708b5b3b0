<script setup lang="ts">
import { ref } from 'vue'
import type { PlanRecord } from '../../../main/ipc/contract'
import type { Plan } from '../../../test-plans/model/plan'
import { api } from '../../api'
import { plans } from '../../locales/plans'
import { formatTime, t } from '../../locales/translate'
import { usePlan } from '../../stores/plan-store'
import { useQuery } from '../../ui/query'
import { trackSave } from '../../ui/saving'
import SelectField from '../../ui/SelectField.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import PlanDifferences from './PlanDifferences.vue'

const props = defineProps<{ record: PlanRecord }>()
const emit = defineEmits<{ close: [] }>()
const editor = usePlan()
const { revisions } = props.record
const revisionOptions = revisions
  .map(({ at: timestamp }, index) => ({
    value: String(index),
    label: t(plans.revision(index + 1, formatTime(timestamp))),
  }))
  .reverse()
const fromRevision = ref(String(revisions.length - 1))
const toRevision = ref('current')

async function loadPlan(choice: string): Promise<Plan> {
  const revision = revisions[Number(choice)]
  return revision ? api.plans.revision({ hash: revision.hash }) : editor.plan
}

const comparedPlans = useQuery(() => Promise.all([loadPlan(fromRevision.value), loadPlan(toRevision.value)]))

async function restoreRevision(): Promise<void> {
  const hash = revisions[Number(fromRevision.value)]?.hash ?? ''
  emit('close')
  await trackSave(api.plans.restoreRevision({ planId: props.record.id, hash }))
}
</script>

<template>
  <UiDialog :title="t(plans.revisions)" :width="820" @close="emit('close')">
    <p class="muted">{{ t(plans.revisionsHint) }}</p>
    <div class="columns">
      <SelectField v-model="fromRevision" :label="t(plans.from)" :options="revisionOptions" />
      <SelectField
        v-model="toRevision"
        :label="t(plans.to)"
        :options="[{ value: 'current', label: t(plans.current) }, ...revisionOptions]"
      />
    </div>
    <PlanDifferences v-if="comparedPlans" :before="comparedPlans[0]" :after="comparedPlans[1]" />
    <template #footer>
      <UiButton @click="restoreRevision">{{ t(plans.restoreRevision(Number(fromRevision) + 1)) }}</UiButton>
    </template>
  </UiDialog>
</template>
