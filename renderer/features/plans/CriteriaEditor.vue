<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { coreCriterionMeanings, getCriterionName, statusNames } from '../../../test-plans/model/messages'
import { isCoreCriterion, type Criterion } from '../../../test-plans/model/plan'
import type { PlanEdit } from '../../../test-plans/model/plan-edit'
import { common } from '../../locales/common'
import { plans } from '../../locales/plans'
import { t } from '../../locales/translate'
import { usePlan } from '../../stores/plan-store'
import TextField from '../../ui/TextField.vue'
import UiButton from '../../ui/UiButton.vue'
import { generateRandomId } from './identifiers'

const editor = usePlan()

/** Inserts or replaces `criterion`. A core criterion is stored in the plan only while `notApplicable` is set. */
function upsertCriterion(criterion: Criterion): void {
  const byId = new Map([...editor.plan.criteria, criterion].map((entry) => [entry.id, entry]))
  const criteria = [...byId.values()].filter(({ id, notApplicable }) => notApplicable || !isCoreCriterion(id))
  editor.edit([{ kind: 'setHead', fields: { criteria } }], `criterion ${criterion.id}`)
}

function removeCriterion(criterionId: string): void {
  const unlinks = editor.plan.cases
    .filter(({ criteria }) => criteria.includes(criterionId))
    .map(({ id, criteria }): PlanEdit => ({
      kind: 'setCase',
      caseId: id,
      fields: { criteria: criteria.filter((linkedId) => linkedId !== criterionId) },
    }))
  editor.edit([
    { kind: 'setHead', fields: { criteria: editor.plan.criteria.filter(({ id }) => id !== criterionId) } },
    ...unlinks,
  ])
}
</script>

<template>
  <section class="stack">
    <h3>{{ t(common.criteria) }}</h3>
    <div
      v-for="{ criterion, cases, isUncovered } in editor.coverage"
      :key="criterion.id"
      class="criterion"
      role="group"
      :aria-label="t(getCriterionName(criterion))"
    >
      <div v-if="isCoreCriterion(criterion.id)">
        <p>{{ t(getCriterionName(criterion)) }}</p>
        <p class="small muted">{{ t(coreCriterionMeanings[criterion.id]) }}</p>
      </div>
      <div v-else class="row">
        <TextField
          class="grow"
          :model-value="criterion.title"
          :label="t(plans.criterionTitle)"
          hide-label
          @update:model-value="upsertCriterion({ ...criterion, title: $event })"
        />
        <UiButton kind="quiet" :icon="X" :label="t(common.remove)" @click="removeCriterion(criterion.id)" />
      </div>
      <span :class="isUncovered ? 'problem' : 'small muted'">
        {{
          t(
            isUncovered
              ? plans.notCovered
              : criterion.notApplicable.trim()
                ? statusNames.notApplicable
                : plans.caseCount(cases.length),
          )
        }}
      </span>
      <TextField
        :model-value="criterion.notApplicable"
        :label="t(plans.notApplicableBecause)"
        :placeholder="t(plans.notApplicableBecause)"
        hide-label
        @update:model-value="upsertCriterion({ ...criterion, notApplicable: $event })"
      />
    </div>
    <div>
      <UiButton
        :icon="Plus"
        @click="upsertCriterion({ id: generateRandomId('criterion'), title: t(plans.newCriterion), notApplicable: '' })"
        >{{ t(plans.addCriterion) }}</UiButton
      >
    </div>
  </section>
</template>

<style scoped>
.criterion {
  display: grid;
  grid-template-columns: 3fr 84px 2fr;
  align-items: center;
  gap: 12px;
}
</style>
