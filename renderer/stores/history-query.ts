import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'
import type { HistoryQuery } from '../../main/ipc/contract'
import { comparisonMessages } from '../../test-plans/releases/comparison-messages'
import type { MatrixFilter } from '../../test-plans/releases/matrix-filter'
import { t } from '../locales/translate'
import { useApp } from './app-store'

/** The filters of the matrix and the trends. They persist across navigation, so that Back returns to the same view. */
export const useHistoryQuery = defineStore('historyQuery', () => {
  const app = useApp()
  const gameId = computed(() => app.game?.id ?? '')
  const defaultFilter: MatrixFilter = { text: '', show: 'all', criterion: '', source: '' }
  const filter = reactive({ ...defaultFilter })
  const page = ref(0)
  watch(gameId, () => {
    Object.assign(filter, defaultFilter)
    page.value = 0
  })
  const query = computed<HistoryQuery>(() => ({ gameId: gameId.value, filter: { ...filter }, page: page.value }))
  return { filter, page, query }
})

/**
 * A path segment cannot be empty, so the unnamed release is encoded as a space. Names are trimmed, so none collides.
 */
export const getReleaseRoute = (name: string): string => `/releases/${encodeURIComponent(name || ' ')}`

export const formatReleaseLabel = (name: string): string => name || t(comparisonMessages.noRelease)
