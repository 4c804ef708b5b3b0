import { UserError } from '../../test-plans/common/user-error'
import { getSafeTestExperienceId, validateGame, type Game } from '../../test-plans/model/game'
import { createSerialQueue } from '../platform/serial-queue'
import type { RecordStore } from '../storage/record-store'
import type { EmitWorkspaceEvent } from './events'
import { Plans } from './plans'
import { tablePrefixes, type GameRecord, type PlanRecord, type RunRecord, type SerializedItem } from './records'
import { Runs } from './runs'
import { RecordTable } from './table'
import { Transaction } from './transaction'
import type { WorkspaceReader } from './workspace-reader'

/** The changes that importing one file makes. The import worker computes them, including all large serialization. */
export interface ImportChanges {
  /** Created if it does not exist, and restored if it is in the trash. */
  game?: Game
  /** A new plan, or the next version of a stored plan. */
  plan?: SerializedItem<PlanRecord>
  /** New runs, or the next versions of stored runs. */
  runs?: SerializedItem<RunRecord>[]
  /** A trashed run to restore. */
  restoredRunId?: string
}

/** Games, plans and runs, and the serial queue through which every change to them passes. */
export class Workspace implements WorkspaceReader {
  readonly games: RecordTable<GameRecord>
  readonly plans: Plans
  readonly runs: Runs
  /** Incremented by each erasure. A cache of derived data that was filled under a lower count is stale. */
  erasureCount = 0
  private readonly runExclusive = createSerialQueue()

  constructor(
    readonly store: RecordStore,
    emit: EmitWorkspaceEvent,
  ) {
    this.games = new RecordTable(store, tablePrefixes.game, ({ record }) => emit('gameChanged', record))
    this.plans = new Plans(store, emit)
    this.runs = new Runs(store, this.games, this.plans, emit)
  }

  /**
   * Runs `work` exclusively, and resolves once its changes are saved. If it throws, nothing changes. The next
   * transaction starts before this one is on disk, so a slow disk never blocks typing.
   */
  async transact<Result>(work: (transaction: Transaction) => Result | Promise<Result>): Promise<Result> {
    const accepted = this.runExclusive(async () => {
      const transaction = new Transaction()
      const result = await work(transaction)
      const commit = transaction.change.size > 0 ? this.store.commit(transaction.change) : undefined
      for (const effect of transaction.effects) effect()
      return { result, commit }
    })
    const { result, commit } = await accepted
    await commit
    return result
  }

  /** Runs `work` after every transaction started so far. No change is applied between its reads. */
  read<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return this.transact(work)
  }

  async saveGame(transaction: Transaction, game: Game): Promise<GameRecord> {
    const [problem] = Object.values(validateGame(game, await this.games.listAll()))
    if (problem) throw new UserError(problem)
    return this.games.put(transaction, game)
  }

  /** `changes` must have been computed during `transaction`, so that the records they are based on are current. */
  async applyImport(transaction: Transaction, { game, plan, runs = [], restoredRunId }: ImportChanges): Promise<void> {
    if (game) await this.ensureGame(transaction, game)
    if (plan) this.plans.putSerialized(transaction, plan)
    for (const run of runs) this.runs.putSerialized(transaction, run)
    if (restoredRunId !== undefined) await this.runs.table.setTrashed(transaction, restoredRunId, false)
  }

  private async ensureGame(transaction: Transaction, game: Game): Promise<void> {
    const storedGame = await this.games.find(game.id)
    if (storedGame?.trashedAt !== undefined) await this.games.setTrashed(transaction, game.id, false)
    if (storedGame) return
    // A teammate's test experience may be a live experience in this workspace, and the probe must not write to it.
    const problems = validateGame(game, await this.games.listAll())
    await this.saveGame(transaction, {
      ...game,
      liveExperienceId: problems.liveExperienceId ? '' : game.liveExperienceId,
      testExperienceId: problems.testExperienceId ? '' : game.testExperienceId,
    })
  }

  /** Returns the id of the only experience that the probe and snippets may write to. */
  async getTestExperienceId(gameId: string): Promise<string | undefined> {
    return getSafeTestExperienceId(await this.games.find(gameId), await this.games.listAll())
  }
}
