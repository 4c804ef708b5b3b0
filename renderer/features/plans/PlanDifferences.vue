<script setup lang="ts">
import { diffWordsWithSpace } from 'diff'
import { computed, ref } from 'vue'
import type { Plan } from '../../../test-plans/model/plan'
import { diffPlans, type FieldDifference } from '../../../test-plans/model/plan-diff'
import { common } from '../../locales/common'
import { plans } from '../../locales/plans'
import { t } from '../../locales/translate'
import UiButton from '../../ui/UiButton.vue'

const props = defineProps<{ before: Plan; after: Plan }>()
const pageSize = 50
const visibleCount = ref(pageSize)
const differences = computed(() => diffPlans(props.before, props.after))

/** Diffs by word. Beyond `maxEditLength`, falls back to one deletion and one insertion, which is easier to read. */
function computeWordDiff({ before, after }: FieldDifference): { tag: string; value: string }[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: 100 }) ?? [
    { removed: true, added: false, value: before },
    { removed: false, added: true, value: after },
  ]
  return parts.map(({ added, removed, value }) => ({ tag: added ? 'ins' : removed ? 'del' : 'span', value }))
}
</script>

<template>
  <p v-if="differences.length === 0" class="muted">{{ t(plans.noDifference) }}</p>
  <section
    v-for="{ caseId, title, kind, fields } in differences.slice(0, visibleCount)"
    :key="caseId"
    class="card stack tight"
  >
    <div class="row">
      <h3 class="grow">{{ title || t(common.untitled) }}</h3>
      <span class="tag">{{ t(plans.kinds[kind]) }}</span>
    </div>
    <div v-for="field in fields" :key="field.label.en" class="field">
      <span class="small muted">{{ t(field.label) }}</span>
      <p>
        <component :is="tag" v-for="({ tag, value }, index) in computeWordDiff(field)" :key="index">{{
          value
        }}</component>
      </p>
    </div>
  </section>
  <UiButton v-if="differences.length > visibleCount" @click="visibleCount += pageSize">{{
    t(plans.showMore)
  }}</UiButton>
</template>

<style scoped>
.field {
  display: grid;
  grid-template-columns: 150px 1fr;
  align-items: baseline;
  gap: 12px;
  white-space: pre-wrap;
}

ins {
  background: var(--pass-soft);
  color: var(--pass);
}

del {
  background: var(--fail-soft);
  color: var(--fail);
}
</style>
