import type { TimelineEvent } from '../../../test-plans/model/evidence'
import type { RecordStore } from '../../storage/record-store'
import { readStoredTrace } from './reevaluate-evidence'
import type { TraceSource } from './state'
import { callTraceProcessor } from './trace-processor-client'

const getCacheKey = (source: TraceSource): string => JSON.stringify(source)

/** Returns a trace's `TimelineColumns` as JSON, or `undefined` if `source` is an open drill that has since closed. */
export async function loadTimeline(store: RecordStore, source: TraceSource): Promise<string | undefined> {
  return callTraceProcessor(
    'loadTimeline',
    getCacheKey(source),
    'trace' in source ? await readStoredTrace(store, source.trace) : source,
  )
}

export async function loadTimelineEvents(
  store: RecordStore,
  source: TraceSource,
  from: number,
  count: number,
): Promise<TimelineEvent[]> {
  const readPage = (): Promise<TimelineEvent[] | undefined> =>
    callTraceProcessor('readTimelineEvents', getCacheKey(source), from, count)
  return (await readPage()) ?? (await loadTimeline(store, source).then(readPage)) ?? []
}
