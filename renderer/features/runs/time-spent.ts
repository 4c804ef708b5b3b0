import { useIntervalFn } from '@vueuse/core'
import { onBeforeUnmount } from 'vue'
import type { CaseEvaluation } from '../../../test-plans/verdicts/case'
import { api } from '../../api'
import { useRun } from '../../stores/run-store'
import { trackSave } from '../../ui/saving'

const intervalMs = 15_000
/** A shorter interval is navigation through the case, and is not counted. */
const minSeconds = 3
/** Caps the time recorded for a case that is left open, for example overnight. */
const maxSecondsPerVisit = 3600
/** An interval this long means that the system was suspended, and is not counted. */
const suspendThresholdSeconds = 300

/** Records how long an untested case is displayed. Window focus is ignored, because the user mostly works in Studio. */
export function trackTimeSpent(getEvaluation: () => CaseEvaluation): void {
  const run = useRun()
  const runId = run.record?.id ?? ''
  let wasUntested = getEvaluation().outcome === 'untested'
  let intervalStart = performance.now()
  let recordedSeconds = 0

  function recordInterval(): void {
    const seconds = Math.round((performance.now() - intervalStart) / 1000)
    const isCounted = wasUntested && !run.isLocked && run.record?.id === runId && recordedSeconds < maxSecondsPerVisit
    if (isCounted && seconds >= minSeconds && seconds < suspendThresholdSeconds) {
      void trackSave(api.runSession.addTime({ runId, caseId: getEvaluation().testCase.id, seconds }))
      recordedSeconds += seconds
    }
    wasUntested = getEvaluation().outcome === 'untested'
    intervalStart = performance.now()
  }

  useIntervalFn(recordInterval, intervalMs)
  onBeforeUnmount(recordInterval)
}
