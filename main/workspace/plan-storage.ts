// The stored form of a plan. Nothing here uses a cache, so the import worker can call it too.
import type { Case, Plan } from '../../test-plans/model/plan'
import {
  getChunkKey,
  readChunks,
  splitIntoChunks,
  type PlanRecord,
  type RecordReader,
  type SerializedItem,
} from './records'
import { writeRevision } from './revisions'
import { WriteBatch } from './transaction'

const casesPerChunk = 20

export async function readDraft(store: RecordReader, { id, head, caseCount }: PlanRecord): Promise<Plan> {
  return { ...head, cases: await readChunks<Case>(store, `draft/${id}/`, Math.ceil(caseCount / casesPerChunk)) }
}

/** Returns a record at version 0, for the first `writeDraft`. */
export function createBlankPlanRecord(id: string, gameId: string, plan: Plan): PlanRecord {
  return { id, gameId, head: plan, caseCount: 0, revisions: [], version: 0, updatedAt: Date.now() }
}

/** Returns `record` with `hash` as its latest revision. A repeat of the latest revision only updates its version. */
export function appendRevision(record: PlanRecord, hash: string): PlanRecord {
  const latest = record.revisions.at(-1)
  const isRepeat = latest?.hash === hash
  const note = { hash, at: isRepeat ? latest.at : record.updatedAt, version: record.version }
  return { ...record, revisions: [...(isRepeat ? record.revisions.slice(0, -1) : record.revisions), note] }
}

/** Writes the chunks of `plan` that differ from `previousCases`. Returns the next record, which the caller stores. */
export function writeDraft(batch: WriteBatch, record: PlanRecord, previousCases: Case[], plan: Plan): PlanRecord {
  const { cases, ...head } = plan
  const oldChunks = splitIntoChunks(previousCases, casesPerChunk)
  const newChunks = splitIntoChunks(cases, casesPerChunk)
  for (let chunkIndex = 0; chunkIndex < Math.max(oldChunks.length, newChunks.length); chunkIndex++) {
    const oldChunk = oldChunks[chunkIndex]
    const newChunk = newChunks[chunkIndex]
    const key = getChunkKey(`draft/${record.id}/`, chunkIndex)
    if (!newChunk) {
      batch.remove(key)
    } else if (
      oldChunk?.length !== newChunk.length ||
      newChunk.some((testCase, index) => testCase !== oldChunk[index])
    ) {
      batch.put(key, newChunk)
    }
  }
  return { ...record, head, caseCount: cases.length, version: record.version + 1, updatedAt: Date.now() }
}

export function serializeNewPlan(id: string, gameId: string, plan: Plan): SerializedItem<PlanRecord> {
  const batch = new WriteBatch()
  const record = writeDraft(batch, createBlankPlanRecord(id, gameId, plan), [], plan)
  return { record: appendRevision(record, writeRevision(batch, plan)), contentWrites: batch.change }
}

/** Serializes `plan` as the next draft of `record`, and `previousDraft` as a revision. */
export function serializePlanReplacement(
  record: PlanRecord,
  previousDraft: Plan,
  plan: Plan,
): SerializedItem<PlanRecord> {
  const batch = new WriteBatch()
  const recordWithRevision = appendRevision(record, writeRevision(batch, previousDraft))
  return { record: writeDraft(batch, recordWithRevision, previousDraft.cases, plan), contentWrites: batch.change }
}
