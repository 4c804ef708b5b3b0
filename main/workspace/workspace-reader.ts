import { PlanReader } from './plan-reader'
import { tablePrefixes, type GameRecord, type PlanRecord, type RecordReader, type RunRecord } from './records'
import { RunReader } from './run-reader'
import { TableReader } from './table'

/** The queries of a `Workspace`, without its transactions or events. */
export interface WorkspaceReader {
  readonly games: TableReader<GameRecord>
  readonly plans: PlanReader
  readonly runs: RunReader
}

/** For a worker thread. The reader's caches are never invalidated, so it must be used for one job only. */
export function createWorkspaceReader(store: RecordReader): WorkspaceReader {
  const games = new TableReader<GameRecord>(store, tablePrefixes.game)
  const plans = new PlanReader(store, new TableReader<PlanRecord>(store, tablePrefixes.plan))
  const runs = new RunReader(store, new TableReader<RunRecord>(store, tablePrefixes.run), games, plans)
  return { games, plans, runs }
}
