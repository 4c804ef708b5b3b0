<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { PlanProposal } from '../../../main/ipc/contract'
import { getCriterionName, statusNames } from '../../../test-plans/model/messages'
import { getPlanRoute } from '../../../test-plans/model/routes'
import { api } from '../../api'
import { common } from '../../locales/common'
import { design } from '../../locales/design'
import { language, t } from '../../locales/translate'
import { useSheet } from '../../stores/sheet-store'
import { trackSave } from '../../ui/saving'
import { showToast } from '../../ui/toasts'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import PlanDifferences from '../plans/PlanDifferences.vue'

const { proposal, gameId } = defineProps<{ proposal: PlanProposal; gameId: string }>()
const emit = defineEmits<{ close: [] }>()
const store = useSheet()
const router = useRouter()
const errorCount = computed(() => store.advice.filter(({ severity }) => severity === 'error').length)
const isAccepting = ref(false)

async function showAdapter(): Promise<void> {
  store.section = 'adapter'
  await router.push('/design')
}

async function acceptPlan(): Promise<void> {
  if (isAccepting.value) return
  isAccepting.value = true
  try {
    const planId = await trackSave(api.design.acceptPlan({ gameId, language: language.value, token: proposal.token }))
    if (proposal.current) showToast(design.planUpdated)
    else showToast(design.planCreated, { action: { label: design.showAdapter, run: showAdapter } })
    await router.push(getPlanRoute(planId))
  } finally {
    emit('close')
  }
}
</script>

<template>
  <UiDialog
    :title="t(proposal.current ? design.updatePlan : design.createPlan)"
    :width="proposal.current ? 820 : 560"
    @close="emit('close')"
    @submit="acceptPlan"
  >
    <p>{{ t(proposal.current ? design.updateIntro : design.caseCount(proposal.proposed.cases.length)) }}</p>
    <p v-if="errorCount > 0" class="notice warn">{{ t(design.hasErrors(errorCount)) }}</p>
    <p v-if="store.advice.some(({ rule }) => rule === 'unanswered')" class="notice warn">
      {{ t(design.hasUndecided) }}
    </p>

    <template v-if="proposal.current">
      <section v-if="proposal.keptEdits.length > 0" class="notice warn stack">
        <h3>{{ t(design.keptEdits) }}</h3>
        <div v-for="({ title, kept, suggested }, index) in proposal.keptEdits" :key="index" class="kept">
          <h4>{{ title }}</h4>
          <p v-if="suggested === undefined">{{ t(design.noLongerNeeded) }}</p>
          <template v-else>
            <p v-if="kept">{{ t(design.userValue) }}: {{ kept }}</p>
            <p>{{ t(design.generatedValue) }}: {{ suggested }}</p>
          </template>
        </div>
      </section>
      <PlanDifferences :before="proposal.current.plan" :after="proposal.proposed" />
    </template>
    <template v-else>
      <ul>
        <li v-for="{ id, title, drill } in proposal.proposed.cases" :key="id" class="row">
          <span class="grow">{{ title }}</span>
          <span class="tag">{{ t(drill ? design.drill : design.manual) }}</span>
        </li>
      </ul>
      <p v-for="criterion in proposal.proposed.criteria" :key="criterion.id" class="small muted">
        {{ t(getCriterionName(criterion)) }}: {{ t(statusNames.notApplicable) }}. {{ criterion.notApplicable }}
      </p>
    </template>

    <template #footer>
      <UiButton @click="emit('close')">{{ t(common.cancel) }}</UiButton>
      <UiButton kind="primary" type="submit" autofocus>
        {{ t(proposal.current ? design.acceptChanges : design.createPlan) }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
ul {
  padding: 0;
}

li {
  padding: 4px 0;
  border-top: 1px solid var(--border);
}

.kept p {
  white-space: pre-wrap;
}
</style>
