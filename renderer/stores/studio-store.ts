import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { StudioState } from '../../main/ipc/contract'
import { isManualRun } from '../../test-plans/model/run-details'
import { api, onEvent } from '../api'
import { useQuery } from '../ui/query'
import { showToast } from '../ui/toasts'
import { useRun } from './run-store'

export type StudioTab = 'setUp' | 'traceImport' | 'unassigned' | 'accepted'

/** The Studio connection state and open drills of the run that this window shows. */
export const useStudio = defineStore('studio', () => {
  const run = useRun()
  const state = shallowRef<StudioState>({ arriving: [] })
  const runId = computed(() => run.record?.id ?? '')
  const gameId = computed(() => run.record?.gameId ?? '')
  const selectForCurrentRun = <Part extends { runId: string }>(part?: Part): Part | undefined =>
    part?.runId === runId.value ? part : undefined

  onEvent('studioChanged', (next) => (state.value = next))
  onEvent('studioNotice', (text) => showToast(text))
  onEvent('studioProblem', (text) => showToast(text, { isProblem: true }))
  void api.studio.state({}).then((initialState) => (state.value = initialState))

  return {
    runId,
    gameId,
    /** The open tab of the Studio dialog. */
    tab: ref<StudioTab>(),
    setUp: useQuery(
      () => (gameId.value ? api.studio.setUp({ gameId: gameId.value }) : undefined),
      ['probeChanged', 'gameChanged'],
    ),
    listening: computed(() => selectForCurrentRun(state.value.listening)),
    following: computed(() => selectForCurrentRun(state.value.following)),
    arriving: computed(() => state.value.arriving.filter(selectForCurrentRun)),
    canRunDrills: computed(() => run.record !== undefined && isManualRun(run.record.run) && !run.isLocked),
  }
})
