import type { Game } from '../../test-plans/model/game'
import type { PlanHead } from '../../test-plans/model/plan'
import type { Run } from '../../test-plans/model/run'
import type { CaseOutcome } from '../../test-plans/verdicts/case'
import type { Readiness } from '../../test-plans/verdicts/criteria'
import type { CriterionVerdict } from '../../test-plans/verdicts/vote-counts'
import type { Change, RecordStore } from '../storage/record-store'

export const tablePrefixes = { game: 'game/', plan: 'plan/', run: 'run/' } as const

export type RecordReader = Pick<RecordStore, 'read' | 'list'>

export interface Trashable {
  trashedAt?: number
}

/** Stored at `game/ID`. */
export interface GameRecord extends Game, Trashable {}

export interface RevisionNote {
  /** The plan is stored at `revision/HASH`. */
  hash: string
  at: number
  /** The plan's last version known to have this content. */
  version: number
}

/** Stored at `plan/ID`. Its cases are at `draft/ID/N`. */
export interface PlanRecord extends Trashable {
  id: string
  gameId: string
  head: PlanHead
  caseCount: number
  /** Oldest first. */
  revisions: RevisionNote[]
  /** Incremented by each edit. */
  version: number
  updatedAt: number
}

/** Recomputed on each change, so that listing runs does not read their results. */
export interface RunSummary {
  /** Covers only the run's own cases, so it must not be displayed as the verdict: see `combineReadiness`. */
  readiness: Readiness
  criteria: { id: string; verdict: CriterionVerdict }[]
  counts: Record<CaseOutcome, number>
}

/** Stored at `run/ID`. Its results are at `result/ID/N` and its history at `history/ID/N`. */
export interface RunRecord extends Trashable {
  id: string
  gameId: string
  run: Run
  revision: string
  planTitle: string
  summary: RunSummary
  historyLength: number
  /** Incremented by each change to the run or its results. */
  version: number
}

/** A plan's or run's record, with its content already hashed and serialized, so that storing it takes little time. */
export interface SerializedItem<Row> {
  record: Row
  contentWrites: Change
}

const chunkIndexDigits = 6
/** A batch is the chunks whose keys share the first `batchIndexDigits` digits, so that one prefix query reads it. */
const batchIndexDigits = 5
const chunksPerBatch = 10 ** (chunkIndexDigits - batchIndexDigits)

/** `chunkIndex` is zero-padded, so that keys sort in chunk order. */
export function getChunkKey(prefix: string, chunkIndex: number): string {
  return prefix + String(chunkIndex).padStart(chunkIndexDigits, '0')
}

function getBatchPrefix(prefix: string, batchIndex: number): string {
  return prefix + String(batchIndex).padStart(batchIndexDigits, '0')
}

export function splitIntoChunks<Item>(items: readonly Item[], chunkSize: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / chunkSize) }, (_, chunkIndex) =>
    items.slice(chunkIndex * chunkSize, (chunkIndex + 1) * chunkSize),
  )
}

/** Reads in batches: one batch is parsed while the next is read, and none is large enough to block the event loop. */
export async function readChunks<Item>(store: RecordReader, prefix: string, chunkCount: number): Promise<Item[]> {
  const batches = Array.from({ length: Math.ceil(chunkCount / chunksPerBatch) }, async (_, batchIndex) => {
    const rows = await store.list(getBatchPrefix(prefix, batchIndex))
    return rows.flatMap(([, json]) => JSON.parse(json) as Item[])
  })
  return (await Promise.all(batches)).flat()
}
