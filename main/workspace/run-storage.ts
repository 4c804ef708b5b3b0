// The stored form of a run. Nothing here uses a cache, so the import worker can call it too.
import type { HistoryEntry } from '../../test-plans/model/run'
import { appendHistory, type HistoryNote } from './history'
import { createOpenRun, findCaseIndexes, summarizeRun, writeResults, type OpenRun } from './open-run'
import type { RunRecord, SerializedItem } from './records'
import { writeRevision } from './revisions'
import type { RunContent, RunReader } from './run-reader'
import { WriteBatch } from './transaction'

/** A run's record, which the caller stores, and its matching in-memory state. */
export interface RunState {
  record: RunRecord
  openRun: OpenRun
}

/** Appends `notes` to the history, and returns the next version of `record`. */
export function writeNextVersion(
  batch: WriteBatch,
  record: Omit<RunRecord, 'summary'>,
  openRun: OpenRun,
  notes: readonly HistoryNote[],
): RunState {
  const history = appendHistory(batch, record.id, openRun.history, notes)
  return {
    record: { ...record, summary: summarizeRun(openRun), historyLength: history.length, version: record.version + 1 },
    openRun: { ...openRun, history },
  }
}

/** Writes the results and history of a new run. `revision` is the hash of `content.plan`. */
export function writeNewRun(
  batch: WriteBatch,
  { gameId, revision }: Pick<RunRecord, 'gameId' | 'revision'>,
  content: RunContent,
  history: readonly HistoryEntry[],
): RunState {
  const { run, plan, results } = content
  const openRun = createOpenRun(content, { length: 0, lastChunk: [] })
  writeResults(batch, run.id, openRun, findCaseIndexes(openRun, results))
  const record = { id: run.id, gameId, run, revision, planTitle: plan.title, historyLength: 0, version: 0 }
  return writeNextVersion(batch, record, openRun, history)
}

export function serializeNewRun(
  gameId: string,
  content: RunContent,
  history: readonly HistoryEntry[],
  batch = new WriteBatch(),
): SerializedItem<RunRecord> {
  const revision = writeRevision(batch, content.plan)
  const { record } = writeNewRun(batch, { gameId, revision }, content, history)
  return { record, contentWrites: batch.change }
}

/** Serializes `content` as the next version of the stored run `previous`, and removes that run's other results. */
export async function serializeRunReplacement(
  runs: RunReader,
  previous: RunRecord,
  content: RunContent,
  history: readonly HistoryEntry[],
): Promise<SerializedItem<RunRecord>> {
  const batch = new WriteBatch()
  for (const [key] of await runs.listResultChunks(previous.id)) batch.remove(key)
  const { record, contentWrites } = serializeNewRun(previous.gameId, content, history, batch)
  return { record: { ...record, version: previous.version + 1 }, contentWrites }
}
