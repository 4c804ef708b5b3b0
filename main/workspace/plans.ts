import { randomUUID } from 'node:crypto'
import type { Plan } from '../../test-plans/model/plan'
import { applyPlanEdits, type PlanEdit } from '../../test-plans/model/plan-edit'
import type { EmitWorkspaceEvent } from './events'
import { PlanReader } from './plan-reader'
import { appendRevision, createBlankPlanRecord, writeDraft } from './plan-storage'
import { tablePrefixes, type PlanRecord, type RecordReader, type SerializedItem } from './records'
import { RecordTable } from './table'
import type { Transaction } from './transaction'

/** The first edit after this much idle time saves the previous draft as a revision. */
const revisionIdleMs = 10 * 60_000

export class Plans extends PlanReader<RecordTable<PlanRecord>> {
  constructor(store: RecordReader, emit: EmitWorkspaceEvent) {
    super(store, new RecordTable<PlanRecord>(store, tablePrefixes.plan, (event) => emit('planChanged', event)))
  }

  /** Evicts the cached draft, after its stored chunks were changed or erased. */
  evictDraft(id: string): void {
    this.draftCache.delete(id)
  }

  private saveRevision(transaction: Transaction, record: PlanRecord, plan: Plan): PlanRecord {
    return appendRevision(record, this.revisions.put(transaction, plan))
  }

  private putRecord(transaction: Transaction, record: PlanRecord, draft: Plan): PlanRecord {
    transaction.afterCommit(() => this.draftCache.set(record.id, Promise.resolve(draft)))
    return this.table.put(transaction, record)
  }

  putSerialized(transaction: Transaction, { record, contentWrites }: SerializedItem<PlanRecord>): void {
    transaction.putSerialized(contentWrites)
    transaction.afterCommit(() => this.evictDraft(record.id))
    this.table.put(transaction, record)
  }

  create(transaction: Transaction, gameId: string, plan: Plan, id: string = randomUUID()): PlanRecord {
    const record = writeDraft(transaction, createBlankPlanRecord(id, gameId, plan), [], plan)
    return this.putRecord(transaction, this.saveRevision(transaction, record, plan), plan)
  }

  async edit(transaction: Transaction, id: string, edits: readonly PlanEdit[]): Promise<PlanRecord> {
    const [record, previousDraft] = await Promise.all([this.table.get(id), this.getDraft(id)])
    const wasIdle = Date.now() - record.updatedAt > revisionIdleMs
    const baseRecord = wasIdle ? this.saveRevision(transaction, record, previousDraft) : record
    const { plan } = applyPlanEdits(previousDraft, edits)
    return this.putRecord(transaction, writeDraft(transaction, baseRecord, previousDraft.cases, plan), plan)
  }

  /** Replaces the draft with `plan`, and saves the previous draft as a revision. */
  async replace(transaction: Transaction, id: string, plan: Plan): Promise<PlanRecord> {
    const [record, previousDraft] = await Promise.all([this.table.get(id), this.getDraft(id)])
    const baseRecord = this.saveRevision(transaction, record, previousDraft)
    return this.putRecord(transaction, writeDraft(transaction, baseRecord, previousDraft.cases, plan), plan)
  }

  /** Saves the draft as a revision, for a run to pin. */
  async pin(transaction: Transaction, id: string): Promise<{ record: PlanRecord; plan: Plan }> {
    const [record, plan] = await Promise.all([this.table.get(id), this.getDraft(id)])
    return { record: this.table.put(transaction, this.saveRevision(transaction, record, plan)), plan }
  }
}
