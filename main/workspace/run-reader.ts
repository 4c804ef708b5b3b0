import { getSafeTestExperienceId } from '../../test-plans/model/game'
import type { CaseResult, HistoryEntry, Run, RunDocument } from '../../test-plans/model/run'
import { isManualRun } from '../../test-plans/model/run-details'
import { readHistory } from './history'
import type { PlanReader } from './plan-reader'
import { PlanUpdates } from './plan-updates'
import type { GameRecord, RecordReader, RunRecord } from './records'
import type { TableReader } from './table'

export type RunContent = Omit<RunDocument, 'game'>

export class RunReader<Table extends TableReader<RunRecord> = TableReader<RunRecord>> {
  readonly planUpdates: PlanUpdates

  constructor(
    protected readonly store: RecordReader,
    readonly table: Table,
    protected readonly games: TableReader<GameRecord>,
    protected readonly plans: PlanReader,
  ) {
    this.planUpdates = new PlanUpdates(plans)
  }

  /** Sorted by start time, newest first. */
  async list(gameId: string): Promise<RunRecord[]> {
    const records = (await this.table.listActive()).filter((record) => record.gameId === gameId)
    return records.sort((a, b) => b.run.startedAt - a.run.startedAt)
  }

  listResultChunks(id: string): Promise<[key: string, json: string][]> {
    return this.store.list(`result/${id}/`)
  }

  protected async readResults(id: string): Promise<CaseResult[]> {
    return (await this.listResultChunks(id)).flatMap(([, json]) => JSON.parse(json) as CaseResult[])
  }

  async readContent(id: string): Promise<RunContent> {
    const { run, revision } = await this.table.get(id)
    const [plan, results] = await Promise.all([this.plans.revisions.getPlan(revision), this.readResults(id)])
    return { run, plan, results }
  }

  /** Returns the record, split plan and results as JSON, concatenated from the stored text without parsing it. */
  async readContentJson(id: string): Promise<string> {
    const record = await this.table.get(id)
    const [planJson, chunks] = await Promise.all([
      this.plans.revisions.readSplitPlanJson(record.revision),
      this.listResultChunks(id),
    ])
    const chunksWithoutBrackets = chunks.map(([, json]) => json.slice(1, -1)).filter(Boolean)
    return `{"record":${JSON.stringify(record)},"plan":${planJson},"results":[${chunksWithoutBrackets.join()}]}`
  }

  /** Returns the fields that are derived from the game and the plan while a run is open, and stored when it finishes. */
  async getLiveFields(id: string): Promise<Pick<Run, 'testExperienceId' | 'planUpdate'>> {
    const record = await this.table.get(id)
    if (record.run.finishedAt !== undefined || !isManualRun(record.run)) return {}
    const testExperienceId =
      getSafeTestExperienceId(await this.games.find(record.gameId), await this.games.listAll()) ?? ''
    return { testExperienceId, planUpdate: await this.planUpdates.find(record) }
  }

  async readDocument(id: string): Promise<RunDocument> {
    const { trashedAt, ...game } = await this.games.get((await this.table.get(id)).gameId)
    const content = await this.readContent(id)
    return { game, ...content, run: { ...content.run, ...(await this.getLiveFields(id)) } }
  }

  /** Derived from the plan while the run is open, and the stored `run.planUpdate` once it is finished. */
  async findPlanUpdate(id: string): Promise<Run['planUpdate']> {
    return this.planUpdates.find(await this.table.get(id))
  }

  readHistory(id: string): Promise<HistoryEntry[]> {
    return readHistory(this.store, id)
  }
}
