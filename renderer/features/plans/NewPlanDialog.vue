<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { createPlan, type Plan } from '../../../test-plans/model/plan'
import { getPlanRoute } from '../../../test-plans/model/routes'
import { api } from '../../api'
import { plans } from '../../locales/plans'
import { shell } from '../../locales/shell'
import { t } from '../../locales/translate'
import { useApp } from '../../stores/app-store'
import { useQuery } from '../../ui/query'
import { trackSave } from '../../ui/saving'
import UiDialog from '../../ui/UiDialog.vue'

const emit = defineEmits<{ close: [] }>()
const app = useApp()
const router = useRouter()
const builtInPlans = useQuery(() => api.plans.listBuiltin({}))
const choices = computed(() => [
  ...(builtInPlans.value ?? []).map((plan) => ({ plan, title: plan.title, hint: plan.description.split('\n')[0] })),
  { plan: createPlan({ title: t(shell.newPlan) }), title: t(plans.blank), hint: t(plans.blankHint) },
])

async function createFromTemplate(plan: Plan): Promise<void> {
  emit('close')
  const record = await trackSave(api.plans.create({ gameId: app.game?.id ?? '', plan }))
  await router.push(getPlanRoute(record.id))
}
</script>

<template>
  <UiDialog v-if="builtInPlans" :title="t(shell.newPlan)" :width="600" @close="emit('close')">
    <button
      v-for="{ plan, title, hint } in choices"
      :key="title"
      type="button"
      class="card stack tight"
      @click="createFromTemplate(plan)"
    >
      <span class="row">
        <strong class="grow">{{ title }}</strong>
        <span v-if="plan.cases.length > 0" class="small muted">{{ t(plans.caseCount(plan.cases.length)) }}</span>
      </span>
      <span class="small muted">{{ hint }}</span>
    </button>
  </UiDialog>
</template>

<style scoped>
button {
  text-align: start;
}

button:hover {
  background: var(--hover);
}
</style>
