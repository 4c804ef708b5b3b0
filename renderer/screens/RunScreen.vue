<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { computed, ref, toRef, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { environmentNames, getCriterionName, statusNames } from '../../test-plans/model/messages'
import { getRunRoute } from '../../test-plans/model/routes'
import type { CaseOutcome } from '../../test-plans/verdicts/case'
import { api } from '../api'
import MissingCasesNotice from '../features/runs/MissingCasesNotice.vue'
import RunActions from '../features/runs/RunActions.vue'
import RunCase from '../features/runs/RunCase.vue'
import RunOverview from '../features/runs/RunOverview.vue'
import RunVerdictBadge from '../features/runs/RunVerdictBadge.vue'
import { common } from '../locales/common'
import { runs } from '../locales/runs'
import { shell } from '../locales/shell'
import { t } from '../locales/translate'
import { verdicts } from '../locales/verdicts'
import { useApp } from '../stores/app-store'
import { openRouteItem } from '../stores/open-route-item'
import { useRun } from '../stores/run-store'
import { useRunVerdict } from '../stores/verdict-store'
import CaseBrowser from '../ui/CaseBrowser.vue'
import { useQuery } from '../ui/query'
import ScreenFrame from '../ui/ScreenFrame.vue'
import SelectField from '../ui/SelectField.vue'
import StatusBadge from '../ui/StatusBadge.vue'

const props = defineProps<{ runId: string; caseId?: string }>()
const app = useApp()
const run = useRun()
const router = useRouter()
const effectiveVerdict = useRunVerdict()
const trashedOwner = toRef(run, 'trashedOwner')
const browser = useTemplateRef('caseBrowser')
const actions = useTemplateRef('runActions')
const outcomeFilter = ref<CaseOutcome | 'all'>('all')
const filters = ['untested', 'failed', 'passed', 'blocked', 'skipped', 'waived', 'notApplicable'] as const

const record = computed(() => (run.record?.id === props.runId ? run.record : undefined))
const evaluation = computed(() => run.getDisplayedCase(run.find(props.caseId)))
const revision = computed(() => (run.isLocked ? undefined : record.value?.revision))
const outdatedCaseIds = useQuery(
  async () => new Set(revision.value ? await api.runs.outdatedCases({ runId: props.runId }) : []),
  ['planChanged'],
)
const selectCase = (caseId?: string): Promise<unknown> => router.replace(getRunRoute(props.runId, caseId))

openRouteItem('/runs', async () => {
  await run.open(props.runId)
  return run.record
})
</script>

<template>
  <ScreenFrame
    v-if="record"
    :title="record.run.release || record.planTitle || t(common.untitled)"
    :parent="{ title: t(shell.runs), to: '/runs' }"
    fill
  >
    <template #status>
      <RunVerdictBadge />
      <span class="tag">{{ t(environmentNames[record.run.environment]) }}</span>
      <span v-if="app.game?.sample" class="tag">{{ t(common.sample) }}</span>
      <Lock v-if="run.isLocked" class="muted" role="img" :aria-label="t(trashedOwner?.message ?? runs.locked)" />
    </template>
    <template #actions><RunActions ref="runActions" :record /></template>
    <ul class="criteria row wrap small" :aria-label="t(common.criteria)">
      <li v-for="{ criterion, verdict } in effectiveVerdict.criteria" :key="criterion.id" class="row">
        <span class="truncate">{{ t(getCriterionName(criterion)) }}</span>
        <StatusBadge :status="verdict" />
      </li>
    </ul>
    <p v-if="trashedOwner && !evaluation" class="notice warn banner">{{ t(trashedOwner.message) }}</p>
    <MissingCasesNotice class="banner" />
    <CaseBrowser
      ref="caseBrowser"
      :cases="run.plan.cases"
      :with-text="run.addCaseText"
      :selected="evaluation?.testCase.id"
      :is-included="
        outcomeFilter === 'all' ? undefined : (caseIndex) => run.cases[caseIndex]?.outcome === outcomeFilter
      "
      @select="selectCase"
    >
      <template #filter>
        <SelectField
          v-model="outcomeFilter"
          class="filter"
          :label="t(runs.show)"
          :options="[
            { value: 'all', label: t(runs.all) },
            ...filters.map((value) => ({ value, label: t(statusNames[value]) })),
          ]"
          hide-label
        />
      </template>
      <template #case="{ testCase, caseIndex }">
        <button
          type="button"
          class="list-row"
          tabindex="-1"
          :title="testCase.title"
          :aria-current="testCase.id === caseId ? 'true' : undefined"
          @click="selectCase(testCase.id)"
        >
          <StatusBadge :status="run.cases[caseIndex]?.outcome ?? 'untested'" variant="icon" />
          <span class="grow truncate">{{ testCase.title || t(common.untitled) }}</span>
          <span v-if="effectiveVerdict.uncountedPasses.has(testCase.id)" class="tag">{{
            t(verdicts.uncountedTag)
          }}</span>
          <span v-else-if="run.cases[caseIndex]?.result.carriedFrom" class="tag">{{ t(runs.carriedTag) }}</span>
          <span v-else-if="outdatedCaseIds?.has(testCase.id)" class="tag">{{ t(runs.outdatedTag) }}</span>
        </button>
      </template>
      <template #footer>
        <p class="small muted progress">
          {{ t(runs.progress(run.cases.length - run.briefVerdict.counts.untested, run.cases.length)) }}
        </p>
      </template>
      <RunCase
        v-if="evaluation"
        :key="evaluation.testCase.id"
        :evaluation
        :is-outdated="outdatedCaseIds?.has(evaluation.testCase.id) ?? false"
        @next="browser?.selectNextCase()"
      />
      <RunOverview v-else :record @edit-details="actions?.editDetails()" />
    </CaseBrowser>
  </ScreenFrame>
</template>

<style scoped>
.criteria {
  flex: none;
  gap: 2px 24px;
  padding: 7px 16px;
  border-bottom: 1px solid var(--border);
  background: var(--surface-sunken);
}

.banner {
  flex: none;
  padding-inline: 16px;
  border-radius: 0;
}

.filter {
  flex: none;
  width: max(36%, 68px);
}

/* In a narrow list, the tag shrinks before the title. */
.list-row .tag {
  flex: 0 100 auto;
  min-width: 40px;
}

.list-row .grow {
  flex-basis: auto;
}

.progress {
  padding: 4px 10px;
}

@media (height < 480px) {
  .criteria,
  .progress {
    display: none;
  }
}
</style>
