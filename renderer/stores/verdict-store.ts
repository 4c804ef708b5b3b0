import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { getReleaseKey } from '../../test-plans/model/release-order'
import { casesPerPart } from '../../test-plans/model/split-plan'
import type { ReleaseStatus } from '../../test-plans/releases/release-status'
import { combineVerdicts, isReady } from '../../test-plans/releases/run-verdict'
import type { CaseEvaluation } from '../../test-plans/verdicts/case'
import { describeVerdict } from '../../test-plans/verdicts/headline'
import { api, onEvent } from '../api'
import { verdicts } from '../locales/verdicts'
import { useRun } from './run-store'

const refreshDelayMs = 300

function affectsRelease(before: CaseEvaluation | undefined, after: CaseEvaluation): boolean {
  if (before === after) return false
  return (
    before?.outcome !== after.outcome ||
    before.status !== after.status ||
    before.source !== after.source ||
    !before.result.carriedFrom !== !after.result.carriedFrom
  )
}

/** The verdict to show for the open run: its own, limited by its release's, which main computes. */
export const useRunVerdict = defineStore('runVerdict', () => {
  const run = useRun()
  const release = shallowRef<ReleaseStatus>()
  /** Something that `release` depends on has changed since it was requested. */
  const isStale = shallowRef(true)
  let generation = 0
  let timer: ReturnType<typeof setTimeout> | undefined

  async function refresh(): Promise<void> {
    const requestedGeneration = generation
    const status = run.record && (await api.releases.runStatus({ runId: run.record.id }))
    if (requestedGeneration !== generation) return
    release.value = status
    isStale.value = false
  }

  /** Refreshes immediately only if the verdict can be Ready. Otherwise requests are debounced. */
  function invalidate(delayMs = isReady(run.briefVerdict.readiness) ? 0 : refreshDelayMs): void {
    generation++
    isStale.value = true
    clearTimeout(timer)
    timer = setTimeout(() => void refresh(), delayMs)
  }

  /**
   * True if the release consists of this run alone, with no pending cases or uncounted passes. The run's own verdict is
   * then exact until all its cases pass.
   */
  const isOwnVerdictExact = computed(() => {
    const status = release.value
    if (!status || isReady(run.briefVerdict.readiness)) return false
    return (
      !status.hasPendingCases &&
      status.uncountedPasses.length === 0 &&
      status.runIds.every((id) => id === run.record?.id)
    )
  })

  watch(
    () => run.record?.id,
    () => (release.value = undefined),
    { flush: 'sync' },
  )
  watch(
    () => JSON.stringify([run.record?.run, run.record?.revision, run.record?.trashedAt]),
    // For a large run, main computes the digest only after the window has rendered.
    () => invalidate(run.cases.length > casesPerPart ? undefined : 0),
    { immediate: true },
  )
  watch(
    () => run.cases,
    (after, before) => {
      if (!isOwnVerdictExact.value && after.some((evaluation, index) => affectsRelease(before[index], evaluation)))
        invalidate()
    },
  )
  onEvent('runChanged', ({ record: changedRecord }) => {
    const { id, gameId } = changedRecord
    const { record } = run
    if (!record || id === record.id || gameId !== record.gameId) return
    const isSameRelease = getReleaseKey(changedRecord.run.release) === getReleaseKey(record.run.release)
    if (isStale.value || isSameRelease || release.value?.runIds.includes(id)) invalidate()
  })
  onEvent('planChanged', ({ record }) => {
    if (record.gameId === run.record?.gameId) invalidate(refreshDelayMs)
  })

  const isPending = computed(() => isStale.value && isReady(run.briefVerdict.readiness))
  const verdict = computed(() => {
    const runVerdict = run.briefVerdict
    if (isPending.value)
      return { readiness: 'incomplete' as const, criteria: runVerdict.criteria, headline: verdicts.checkingRelease }
    const status = isOwnVerdictExact.value ? undefined : release.value
    // A stale status is kept, to avoid flicker, only where it can make the verdict worse.
    const isUsable = status && !(isStale.value && isReady(status.readiness))
    return isUsable ? combineVerdicts(runVerdict, status) : { ...runVerdict, headline: describeVerdict(runVerdict) }
  })

  return {
    /** The run's own cases pass and the release status is still loading. `readiness` is 'incomplete' meanwhile. */
    isPending,
    readiness: computed(() => verdict.value.readiness),
    headline: computed(() => verdict.value.headline),
    criteria: computed(() => verdict.value.criteria),
    /** By case id. */
    uncountedPasses: computed(() => new Map(release.value?.uncountedPasses)),
    missingCases: computed(() => release.value?.missingCases ?? []),
    blockingRuns: computed(() => release.value?.blockingRuns ?? []),
  }
})
