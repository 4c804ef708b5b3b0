import { UserError } from '../../test-plans/common/user-error'
import type { Plan } from '../../test-plans/model/plan'
import type { CaseEdit } from '../../test-plans/model/result-edit'
import type { CaseResult, HistoryEntry, Run } from '../../test-plans/model/run'
import type { CaseEvaluation } from '../../test-plans/verdicts/case'
import type { EmitWorkspaceEvent } from './events'
import { readHistoryTail, type HistoryNote } from './history'
import { messages } from './messages'
import { applyEdits, createOpenRun, findCaseIndexes, writeResults } from './open-run'
import type { PlanReader } from './plan-reader'
import { createPromiseCache } from './promise-cache'
import { tablePrefixes, type GameRecord, type RecordReader, type RunRecord, type SerializedItem } from './records'
import { RunReader, type RunContent } from './run-reader'
import { writeNewRun, writeNextVersion, type RunState } from './run-storage'
import { RecordTable, type TableReader } from './table'
import type { Transaction } from './transaction'

type RunTable = RecordTable<RunRecord, CaseResult[]>

export function assertNotFinished(run: Run): void {
  if (run.finishedAt === undefined) return
  throw new UserError(messages.finishedRunIsReadOnly)
}

export class Runs extends RunReader<RunTable> {
  private readonly openRunCache = createPromiseCache(async (id) => {
    const { run, revision, historyLength } = await this.table.get(id)
    const [plan, results, history] = await Promise.all([
      this.plans.revisions.getPlanForEvaluation(revision),
      this.readResults(id),
      readHistoryTail(this.store, id, historyLength),
    ])
    return createOpenRun({ run, plan, results }, history)
  })

  constructor(store: RecordReader, games: TableReader<GameRecord>, plans: PlanReader, emit: EmitWorkspaceEvent) {
    const table: RunTable = new RecordTable(store, tablePrefixes.run, (event) => emit('runChanged', event))
    super(store, table, games, plans)
  }

  /** Throws if the run or its game is in the trash. */
  async assertNotTrashed(id: string): Promise<RunRecord> {
    const record = await this.table.get(id)
    if ((record.trashedAt ?? (await this.games.find(record.gameId))?.trashedAt) === undefined) return record
    throw new UserError(messages.trashedRunIsReadOnly)
  }

  /** Throws if the run is finished, or if it or its game is in the trash. */
  async assertEditable(id: string): Promise<RunRecord> {
    const record = await this.assertNotTrashed(id)
    assertNotFinished(record.run)
    return record
  }

  /** Returns the pinned plan and the current evaluation of its cases. A large plan's cases may lack their text. */
  getEvaluation(id: string): Promise<{ plan: Plan; cases: readonly CaseEvaluation[] }> {
    return this.openRunCache.memo(id)
  }

  /** Evicts the cached run, after its stored chunks were changed or erased. */
  evictRun(id: string): void {
    this.openRunCache.delete(id)
  }

  /** `changedResults` is given when nothing else changed, so that the windows need not reload the run. */
  private putState(transaction: Transaction, { record, openRun }: RunState, changedResults?: CaseResult[]): RunRecord {
    transaction.afterCommit(() => this.openRunCache.set(record.id, Promise.resolve(openRun)))
    return this.table.put(transaction, record, changedResults)
  }

  putSerialized(transaction: Transaction, { record, contentWrites }: SerializedItem<RunRecord>): void {
    transaction.putSerialized(contentWrites)
    transaction.afterCommit(() => this.evictRun(record.id))
    this.table.put(transaction, record)
  }

  /** Stores a run with an unused id. The files that it references must already be in the store. */
  add(transaction: Transaction, gameId: string, content: RunContent, history: readonly HistoryEntry[]): RunRecord {
    const revision = this.plans.revisions.put(transaction, content.plan)
    return this.putState(transaction, writeNewRun(transaction, { gameId, revision }, content, history))
  }

  /**
   * Changes the run's own fields, or the text of its cases. `change.plan` may append cases, and must preserve the
   * order of the existing ones. `change.results` replace the results of their cases.
   */
  async update(
    transaction: Transaction,
    id: string,
    change: { run?: Partial<Run>; plan?: Plan; results?: readonly CaseResult[]; edits?: readonly CaseEdit[] },
    note: HistoryNote,
  ): Promise<RunRecord> {
    const [record, before] = await Promise.all([this.assertNotTrashed(id), this.openRunCache.memo(id)])
    const run = { ...record.run, ...change.run }
    const revision = change.plan ? this.plans.revisions.put(transaction, change.plan) : record.revision
    const results = [...before.cases.map(({ result }) => result), ...(change.results ?? [])]
    const reevaluated = createOpenRun({ run, plan: change.plan ?? before.plan, results }, before.history)
    writeResults(transaction, id, reevaluated, findCaseIndexes(reevaluated, change.results ?? []))
    const { openRun, notes } = applyEdits(transaction, run, reevaluated, change.edits ?? [])
    const state = writeNextVersion(transaction, { ...record, run, revision }, openRun, [note, ...notes])
    return this.putState(transaction, state)
  }

  /** Stores re-evaluated evidence. Evidence is derived from its trace, so a finished run accepts it too. */
  async reviseEvidence(
    transaction: Transaction,
    id: string,
    edits: readonly CaseEdit[],
    notes: readonly HistoryNote[],
  ): Promise<RunRecord> {
    const [record, before] = await Promise.all([this.table.get(id), this.openRunCache.memo(id)])
    const { openRun, results } = applyEdits(transaction, record.run, before, edits)
    return this.putState(transaction, writeNextVersion(transaction, record, openRun, notes), results)
  }

  async edit(transaction: Transaction, id: string, edits: readonly CaseEdit[]): Promise<RunRecord> {
    const [record, before] = await Promise.all([this.assertEditable(id), this.openRunCache.memo(id)])
    const { openRun, notes, results } = applyEdits(transaction, record.run, before, edits)
    return this.putState(transaction, writeNextVersion(transaction, record, openRun, notes), results)
  }
}
