<script setup lang="ts">
import { ArrowRight, Pencil } from '@lucide/vue'
import { computed } from 'vue'
import type { RunRecord } from '../../../main/ipc/contract'
import {
  coreCriterionMeanings,
  environmentNames,
  getCriterionName,
  readinessNames,
} from '../../../test-plans/model/messages'
import { isCoreCriterion } from '../../../test-plans/model/plan'
import { getRunRoute } from '../../../test-plans/model/routes'
import { formatBuild } from '../../../test-plans/releases/builds'
import { common } from '../../locales/common'
import { runs } from '../../locales/runs'
import { formatTime, t } from '../../locales/translate'
import { verdicts } from '../../locales/verdicts'
import { useRun } from '../../stores/run-store'
import { useRunVerdict } from '../../stores/verdict-store'
import { vFallbackFocus } from '../../ui/fallback-focus'
import { statusStyles } from '../../ui/status'
import StatusBadge from '../../ui/StatusBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import DesignContradictions from '../design/DesignContradictions.vue'
import CaseLinks from './CaseLinks.vue'
import ReleaseBlockers from './ReleaseBlockers.vue'

const props = defineProps<{ record: RunRecord }>()
defineEmits<{ editDetails: [] }>()
const run = useRun()
const effectiveVerdict = useRunVerdict()

const lists = computed(() => {
  const decidingCases = new Set(run.verdict.criteria.flatMap(({ deciding }) => deciding))
  const otherCases = run.cases.filter(
    (evaluation) =>
      !decidingCases.has(evaluation) &&
      (evaluation.outcome === 'failed' ||
        (evaluation.testCase.required && evaluation.outcome !== 'passed' && !evaluation.exemption)),
  )
  return [
    { title: runs.otherOpen, cases: otherCases },
    { title: runs.exemptCases, cases: run.cases.filter(({ exemption }) => exemption) },
  ].filter(({ cases }) => cases.length > 0)
})
const details = computed(() => {
  const { release, place, environment, tester, startedAt, finishedAt, reopenedAt } = props.record.run
  return [
    [t(runs.plan), run.plan.title],
    [t(common.release), release],
    [t(runs.build), formatBuild(props.record.run)],
    [t(runs.environment), t(environmentNames[environment])],
    [t(runs.place), place],
    [t(runs.tester), tester],
    [t(runs.started), formatTime(startedAt)],
    [t(runs.finishedAt), finishedAt && formatTime(finishedAt)],
    [t(runs.reopenedAt), reopenedAt.map(formatTime).join(', ')],
    ...run.plan.variables.map(({ name, label }) => [label || name, run.stepContext.values.get(name)]),
  ].filter(([, value]) => value)
})
</script>

<template>
  <article v-fallback-focus class="scrolls" tabindex="0" :aria-label="t(common.overview)">
    <div class="page stack">
      <div class="notice answer row wrap" :class="statusStyles[effectiveVerdict.readiness].tone">
        <div class="grow stack tight">
          <h2>
            {{ record.run.release }}{{ record.run.release && ': '
            }}{{ t(effectiveVerdict.isPending ? verdicts.checking : readinessNames[effectiveVerdict.readiness]) }}
          </h2>
          <p>{{ t(effectiveVerdict.headline) }}</p>
        </div>
        <UiButton
          v-if="run.nextUntestedCase && !run.isLocked"
          kind="primary"
          :icon="ArrowRight"
          @click="$router.replace(getRunRoute(record.id, run.nextUntestedCase.testCase.id))"
          >{{ t(runs.goToNextOpenCase) }}</UiButton
        >
      </div>
      <ReleaseBlockers :run-id="record.id" />
      <div class="criteria">
        <section
          v-for="({ criterion, verdict, deciding }, index) in run.verdict.criteria"
          :key="criterion.id"
          class="card stack tight"
        >
          <div class="row">
            <h3 class="grow">{{ t(getCriterionName(criterion)) }}</h3>
            <StatusBadge :status="effectiveVerdict.criteria[index]?.verdict ?? verdict" />
          </div>
          <p v-if="isCoreCriterion(criterion.id)" class="small muted">{{ t(coreCriterionMeanings[criterion.id]) }}</p>
          <CaseLinks v-if="deciding.length > 0" :run-id="record.id" :cases="deciding" />
          <p v-else>{{ criterion.notApplicable || t(runs.noCase) }}</p>
        </section>
      </div>
      <section v-for="{ title, cases } in lists" :key="title.en" class="card stack tight">
        <h3>{{ t(title) }}</h3>
        <CaseLinks :run-id="record.id" :cases />
      </section>
      <DesignContradictions />
      <section class="card stack tight">
        <div class="row">
          <h3 class="grow">{{ t(runs.details) }}</h3>
          <UiButton v-if="!run.isLocked" kind="quiet" :icon="Pencil" @click="$emit('editDetails')">{{
            t(runs.editDetails)
          }}</UiButton>
        </div>
        <dl class="columns">
          <div v-for="([label, value], index) in details" :key="index">
            <dt class="small muted">{{ label }}</dt>
            <dd>{{ value }}</dd>
          </div>
        </dl>
      </section>
    </div>
  </article>
</template>

<style scoped>
.answer .grow {
  flex-basis: 240px;
}

.criteria {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(290px, 100%), 1fr));
  gap: 12px;
}
</style>
