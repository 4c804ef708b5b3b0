<script setup lang="ts">
import { ArrowRight, Flag } from '@lucide/vue'
import { getCriterionName } from '../../../test-plans/model/messages'
import { api } from '../../api'
import { common } from '../../locales/common'
import { runs } from '../../locales/runs'
import { t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import { useRunVerdict } from '../../stores/verdict-store'
import { vFallbackFocus } from '../../ui/fallback-focus'
import { trackSave } from '../../ui/saving'
import StatusBadge from '../../ui/StatusBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import MissingCasesNotice from '../runs/MissingCasesNotice.vue'
import RunVerdictBadge from '../runs/RunVerdictBadge.vue'

const props = defineProps<{ runId: string }>()
defineEmits<{ select: [caseId: string] }>()
const run = useRun()
const verdict = useRunVerdict()
const finishRun = (): Promise<unknown> => trackSave(api.runs.setFinished({ runId: props.runId, finished: true }))
</script>

<template>
  <article v-fallback-focus class="scrolls stack" tabindex="0" :aria-label="t(common.overview)">
    <div class="row"><RunVerdictBadge /></div>
    <p role="status">{{ t(verdict.headline) }}</p>
    <MissingCasesNotice />
    <ul class="stack tight" :aria-label="t(common.criteria)">
      <li v-for="criterionResult in verdict.criteria" :key="criterionResult.criterion.id" class="row">
        <span class="grow">{{ t(getCriterionName(criterionResult.criterion)) }}</span>
        <StatusBadge :status="criterionResult.verdict" />
      </li>
    </ul>
    <p v-if="run.isLocked" class="notice">{{ t(run.trashedOwner?.message ?? runs.locked) }}</p>
    <div v-else class="row wrap">
      <UiButton
        v-if="run.nextUntestedCase"
        kind="primary"
        :icon="ArrowRight"
        @click="$emit('select', run.nextUntestedCase.testCase.id)"
      >
        {{ t(runs.goToNextOpenCase) }}
      </UiButton>
      <UiButton :icon="Flag" :kind="run.nextUntestedCase ? 'plain' : 'primary'" @click="finishRun">{{
        t(runs.finish)
      }}</UiButton>
    </div>
  </article>
</template>

<style scoped>
article {
  padding: 12px;
}

article > * {
  flex-shrink: 0;
}

ul {
  padding: 0;
}
</style>
