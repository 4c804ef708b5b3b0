import { useThrottleFn } from '@vueuse/core'
import { shallowReactive, shallowRef, watch, type ShallowRef } from 'vue'
import type { TraceSource } from '../../../main/ipc/contract'
import type { Message } from '../../../test-plans/common/language'
import { getErrorMessage } from '../../../test-plans/common/user-error'
import type { TimelineEvent } from '../../../test-plans/model/evidence'
import type { TimelineColumns } from '../../../test-plans/trace/timeline'
import { api } from '../../api'

const pageSize = 200
const maxCachedPages = 50

export interface LoadedTimeline {
  columns: ShallowRef<TimelineColumns | undefined>
  problem: ShallowRef<Message | undefined>
  /** Returns `undefined` until the event's page has loaded; reactive readers are then updated. */
  getEvent(index: number): TimelineEvent | undefined
}

/** Loads a trace's columns in one request, and its labeled events in pages. Reloads when `version` changes. */
export function useTimeline(source: () => TraceSource, version: () => unknown): LoadedTimeline {
  const columns = shallowRef<TimelineColumns>()
  const problem = shallowRef<Message>()
  const pages = shallowReactive(new Map<number, TimelineEvent[]>())
  const requestedPages = new Set<number>()

  function showProblem(error: unknown): void {
    problem.value = getErrorMessage(error)
  }

  async function loadColumns(): Promise<void> {
    const loaded = await api.studio.timeline({ source: source() })
    if (!loaded) return
    // Parsing and rendering a long trace in one task would delay input handling.
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 100 }))
    requestedPages.clear()
    pages.clear()
    problem.value = undefined
    columns.value = loaded
  }

  async function loadPage(page: number): Promise<void> {
    requestedPages.add(page)
    const events = await api.studio.timelineEvents({ source: source(), from: page * pageSize, count: pageSize })
    pages.set(page, events)
    const [oldest = 0] = pages.keys()
    if (pages.size <= maxCachedPages || !requestedPages.has(oldest)) return
    requestedPages.delete(oldest)
    pages.delete(oldest)
  }

  const loadThrottled = useThrottleFn(() => loadColumns().catch(showProblem), 1000, true)
  watch(version, loadThrottled, { immediate: true })

  return {
    columns,
    problem,
    getEvent(index) {
      const page = Math.floor(index / pageSize)
      if (!requestedPages.has(page)) loadPage(page).catch(showProblem)
      return pages.get(page)?.[index % pageSize]
    },
  }
}
