<script setup lang="ts">
import { BellRing, Timer, TimerOff } from '@lucide/vue'
import { useIntervalFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import { readSeconds } from '../../../test-plans/model/parse-values'
import { fillPlaceholders } from '../../../test-plans/model/placeholders'
import type { CaseEvaluation } from '../../../test-plans/verdicts/case'
import { runs } from '../../locales/runs'
import { formatClock, t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import { useCommands } from '../../ui/commands'
import UiButton from '../../ui/UiButton.vue'

/** `step` is the step's index. Renders nothing if that step has no `wait`. */
const props = defineProps<{ evaluation: CaseEvaluation; step: number; isCurrent: boolean }>()
const run = useRun()
const now = ref(Date.now())

const seconds = computed(
  () =>
    readSeconds(fillPlaceholders(props.evaluation.testCase.steps[props.step]?.wait ?? '', run.stepContext.values)) ?? 0,
)
const endsAt = computed(() =>
  props.evaluation.result.countdown?.step === props.step ? props.evaluation.result.countdown.endsAt : undefined,
)
const isRunning = computed(() => endsAt.value !== undefined && endsAt.value > now.value)
const buttonContent = computed(() => {
  if (endsAt.value === undefined) return { icon: Timer, text: runs.wait(formatClock(seconds.value)) }
  if (isRunning.value)
    return { icon: TimerOff, text: runs.timeRemaining(formatClock((endsAt.value - now.value) / 1000)) }
  return { icon: BellRing, text: runs.waitElapsed }
})

function toggleCountdown(): void {
  now.value = Date.now()
  const countdown = isRunning.value ? undefined : { step: props.step, endsAt: now.value + seconds.value * 1000 }
  run.editWithoutUndo(props.evaluation.testCase.id, { kind: 'countdown', countdown })
}

useIntervalFn(() => {
  if (isRunning.value) now.value = Date.now()
}, 250)
useCommands(runs.thisCase, [
  {
    label: runs.countdown,
    keys: ['T'],
    run: toggleCountdown,
    when: () => props.isCurrent && seconds.value > 0 && !run.isLocked,
  },
])
</script>

<template>
  <UiButton
    v-if="seconds > 0"
    class="countdown"
    :icon="buttonContent.icon"
    :keys="isCurrent ? 'T' : undefined"
    :disabled="run.isLocked"
    :aria-pressed="endsAt !== undefined"
    @click="toggleCountdown"
  >
    {{ t(buttonContent.text) }}
  </UiButton>
</template>

<style scoped>
.countdown {
  align-self: start;
  font-variant-numeric: tabular-nums;
}
</style>
