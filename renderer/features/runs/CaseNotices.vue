<script setup lang="ts">
import { computed, ref } from 'vue'
import { writingCodePattern } from '../../../test-plans/markdown/snippet'
import { statusNames } from '../../../test-plans/model/messages'
import { isCaseStarted } from '../../../test-plans/model/result-edit'
import { isManualRun } from '../../../test-plans/model/run-details'
import { caveatMessages } from '../../../test-plans/releases/caveat-messages'
import type { CaseEvaluation } from '../../../test-plans/verdicts/case'
import { api } from '../../api'
import { common } from '../../locales/common'
import { games } from '../../locales/games'
import { runs } from '../../locales/runs'
import { t } from '../../locales/translate'
import { verdicts } from '../../locales/verdicts'
import { useApp } from '../../stores/app-store'
import { useRun } from '../../stores/run-store'
import { useRunVerdict } from '../../stores/verdict-store'
import { trackSave } from '../../ui/saving'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import GameSettings from '../games/GameSettings.vue'

const props = defineProps<{ evaluation: CaseEvaluation; isOutdated: boolean }>()
const app = useApp()
const run = useRun()
const verdict = useRunVerdict()
const caseId = props.evaluation.testCase.id
const caveat = computed(() => (props.evaluation.outcome === 'passed' ? verdict.uncountedPasses.get(caseId) : undefined))
const isSettingIds = ref(false)
const lacksTestId = computed(
  () =>
    !run.isLocked &&
    run.record &&
    isManualRun(run.record.run) &&
    !run.testExperienceId &&
    props.evaluation.testCase.steps.some(({ action }) => action.includes('```') && writingCodePattern.test(action)),
)
const adoptNewText = (): Promise<unknown> => trackSave(api.runs.adoptNewText({ runId: run.record?.id ?? '', caseId }))
</script>

<template>
  <p v-if="evaluation.exemption" class="notice warn row">
    <span class="grow">{{ t(statusNames[evaluation.exemption.kind]) }}: {{ evaluation.exemption.reason }}</span>
    <UiButton v-if="evaluation.result.setAside && !run.isLocked" @click="run.edit(caseId, { kind: 'setAside' })">{{
      t(runs.removeExemption)
    }}</UiButton>
  </p>
  <p v-if="caveat" class="notice warn">{{ t(verdicts.uncounted) }} {{ t(caveatMessages[caveat]) }}.</p>
  <p v-if="evaluation.result.carriedFrom?.variables" class="notice">{{ t(verdicts.startsBlank) }}</p>
  <p v-else-if="evaluation.result.carriedFrom" class="notice">
    {{ t(runs.carried(evaluation.result.carriedFrom.build)) }}
  </p>
  <p v-if="isOutdated" class="notice row">
    <span class="grow"
      >{{ t(runs.outdated) }} {{ isCaseStarted(evaluation.result) ? t(runs.outdatedKept) : '' }}
      {{ caveat === 'redefined' && isCaseStarted(evaluation.result) ? t(verdicts.retestInRerun) : '' }}</span
    >
    <UiButton v-if="!isCaseStarted(evaluation.result)" @click="adoptNewText">{{ t(runs.adoptNewText) }}</UiButton>
  </p>
  <p v-if="lacksTestId" class="notice warn row">
    <span class="grow">{{ t(games.noTestId) }}</span>
    <UiButton @click="isSettingIds = true">{{ t(games.setIds) }}</UiButton>
  </p>
  <UiDialog
    v-if="isSettingIds && app.game"
    :title="t(games.experiences)"
    :width="620"
    @close="isSettingIds = false"
    @submit="isSettingIds = false"
  >
    <GameSettings :game="app.game" embedded />
    <template #footer>
      <UiButton kind="primary" type="submit">{{ t(common.close) }}</UiButton>
    </template>
  </UiDialog>
</template>
