import type { Plan } from '../../test-plans/model/plan'
import { readDraft } from './plan-storage'
import { createPromiseCache } from './promise-cache'
import type { PlanRecord, RecordReader } from './records'
import { Revisions } from './revisions'
import type { TableReader } from './table'

export class PlanReader<Table extends TableReader<PlanRecord> = TableReader<PlanRecord>> {
  readonly revisions: Revisions
  protected readonly draftCache = createPromiseCache(async (id) => readDraft(this.store, await this.table.get(id)))

  constructor(
    private readonly store: RecordReader,
    readonly table: Table,
  ) {
    this.revisions = new Revisions(store)
  }

  /** Sorted by title. */
  async list(gameId: string): Promise<PlanRecord[]> {
    const records = (await this.table.listActive()).filter((record) => record.gameId === gameId)
    return records.sort((a, b) => a.head.title.localeCompare(b.head.title))
  }

  /** Returns the current, editable version of the plan. */
  getDraft(id: string): Promise<Plan> {
    return this.draftCache.memo(id)
  }
}
