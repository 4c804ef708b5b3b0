import { getReleaseKey } from '../../../test-plans/model/release-order'
import {
  collectNotes,
  computeDigest,
  type CaseNotes,
  type DigestedRun,
  type RunDigest,
} from '../../../test-plans/releases/digest'
import { ReleaseHistory } from '../../../test-plans/releases/history'
import { compareOldestFirst } from '../../../test-plans/releases/observations'
import {
  compressOutline,
  createOutline,
  expandOutline,
  getCaseOutlines,
  type PackedOutline,
  type PlanOutline,
} from '../../../test-plans/releases/outline'
import { evaluateRelease, type Release } from '../../../test-plans/releases/release'
import { computeSha256 } from '../../platform/hash'
import { createSerialQueue } from '../../platform/serial-queue'
import { MaterializedView } from '../../workspace/materialized-view'
import { splitIntoChunks, type RunRecord } from '../../workspace/records'
import type { Workspace } from '../../workspace/workspace'
import { refreshEvidence } from '../studio/refresh-evidence'

/** Edits to a run are queued behind each batch, so a small batch bounds their latency. */
const rebuildBatchSize = 20
const computeFingerprint = (definition: string): string => computeSha256(definition).slice(0, 16)

/** Includes the outcome counts, because a restore can reset `version`, which is then reused for other results. */
const getVersionStamp = ({ version, summary }: RunRecord): string =>
  `${version} ${Object.values(summary.counts).join()}`

/** Caches the digests of one game's runs for comparisons, release history and search. Reads refresh stale entries. */
class GameDigests {
  private readonly outlines: MaterializedView<PackedOutline>
  private readonly digests: MaterializedView<RunDigest>
  private readonly notes: MaterializedView<CaseNotes>
  private readonly expandedOutlines = new Map<string, PlanOutline>()
  /** A record is replaced whenever its run changes, so its identity is a valid cache key. */
  private readonly digestedRuns = new WeakMap<RunRecord, DigestedRun>()
  private readonly runsWithPendingCases = new WeakMap<DigestedRun, DigestedRun>()
  private cachedHistory: { runs: DigestedRun[]; history: ReleaseHistory } | undefined
  /** Serializes reads, so that concurrent requests do not compute the same digests twice. */
  private readonly runExclusive = createSerialQueue()
  private readonly erasureCount: number

  constructor(
    private readonly workspace: Workspace,
    private readonly gameId: string,
  ) {
    this.erasureCount = workspace.erasureCount
    this.outlines = new MaterializedView(workspace.store, `digest/${gameId}/outline/`)
    this.digests = new MaterializedView(workspace.store, `digest/${gameId}/run/`)
    this.notes = new MaterializedView(workspace.store, `digest/${gameId}/notes/`)
  }

  /** After an erasure the caches may describe erased runs, whose ids and versions an import can reuse. */
  get isInvalidated(): boolean {
    return this.erasureCount !== this.workspace.erasureCount
  }

  getRun(id: string): Promise<DigestedRun> {
    return this.runExclusive(async () => {
      const { table } = this.workspace.runs
      await refreshEvidence(this.workspace, this.gameId, [await table.get(id)])
      await Promise.all([this.digests.load([id]), this.outlines.load([(await table.get(id)).revision])])
      const [run] = await this.loadCurrentDigests(async () => [await table.get(id)])
      return run as DigestedRun
    })
  }

  /** Reads the digests of one release only. A trashed run is evaluated alone if its release has no other run. */
  getRelease(runId: string): Promise<Release> {
    const { runs } = this.workspace
    // The first record is that of `runId`.
    const selectRecords = async (): Promise<RunRecord[]> => {
      const [record, activeRuns] = await Promise.all([runs.table.get(runId), runs.list(this.gameId)])
      const releaseKey = getReleaseKey(record.run.release)
      return [record, ...activeRuns.filter(({ run }) => getReleaseKey(run.release) === releaseKey)]
    }
    return this.runExclusive(async () => {
      const records = await selectRecords()
      await refreshEvidence(this.workspace, this.gameId, [...new Set(records)])
      await Promise.all([
        this.digests.load(records.map(({ id }) => id)),
        this.outlines.load(records.map(({ revision }) => revision)),
      ])
      const selected = await this.loadCurrentDigests(selectRecords)
      const [digested, ...activeRuns] = (await this.addPendingCases(selected)) as [DigestedRun, ...DigestedRun[]]
      const members = activeRuns.length > 0 ? activeRuns.toSorted(compareOldestFirst) : [digested]
      return evaluateRelease(members[0]!.run.release.trim(), members)
    })
  }

  /** Returns the same object for a run until the run or its plan changes, which `ReleaseHistory` relies on. */
  private addPendingCases(runs: readonly DigestedRun[]): Promise<DigestedRun[]> {
    const addToRun = async (digested: DigestedRun): Promise<DigestedRun> => {
      const planUpdate = await this.workspace.runs.findPlanUpdate(digested.run.id)
      if (!planUpdate) return digested
      if (this.runsWithPendingCases.get(digested)?.run.planUpdate !== planUpdate) {
        const pendingCases = getCaseOutlines(planUpdate.cases, computeFingerprint)
        this.runsWithPendingCases.set(digested, { ...digested, run: { ...digested.run, planUpdate }, pendingCases })
      }
      return this.runsWithPendingCases.get(digested)!
    }
    return this.workspace.read(() => Promise.all(runs.map(addToRun)))
  }

  getHistory(): Promise<ReleaseHistory> {
    return this.runExclusive(async () => {
      const runs = await this.addPendingCases(await this.loadAllRuns())
      const { cachedHistory } = this
      if (
        cachedHistory?.runs.length === runs.length &&
        cachedHistory.runs.every((digestedRun, index) => digestedRun === runs[index])
      )
        return cachedHistory.history
      this.cachedHistory = { runs, history: new ReleaseHistory(runs, cachedHistory?.history) }
      return this.cachedHistory.history
    })
  }

  /** Newest first. */
  listRunsWithNotes(): Promise<[DigestedRun, CaseNotes][]> {
    return this.runExclusive(async () => {
      const [runs] = await Promise.all([this.loadAllRuns(), this.notes.load()])
      return runs.map((digestedRun) => [digestedRun, this.notes.get(digestedRun.run.id) ?? []])
    })
  }

  private async loadAllRuns(): Promise<DigestedRun[]> {
    const { runs } = this.workspace
    await refreshEvidence(this.workspace, this.gameId)
    await Promise.all([runs.table.listAll(), this.digests.load(), this.outlines.load()])
    return this.loadCurrentDigests(() => runs.list(this.gameId))
  }

  /** Retries if a run changes while other digests are being computed. */
  private async loadCurrentDigests(selectRecords: () => Promise<RunRecord[]>): Promise<DigestedRun[]> {
    for (;;) {
      const records = await this.workspace.read(selectRecords)
      const runs = records.map((record) => this.findCachedRun(record))
      if (runs.every((run) => run !== undefined)) return runs
      const stale = [...new Set(records.filter((_, index) => !runs[index]))]
      for (const batch of splitIntoChunks(stale, rebuildBatchSize)) await this.rebuildDigests(batch)
    }
  }

  private findCachedRun(record: RunRecord): DigestedRun | undefined {
    const { id, run, revision } = record
    if (this.digestedRuns.has(record)) return this.digestedRuns.get(record)
    const packed = this.outlines.get(revision)
    const digest = this.digests.get(id, getVersionStamp(record))
    if (!packed || !digest) return undefined
    const outline = this.expandedOutlines.get(revision) ?? expandOutline(packed)
    this.expandedOutlines.set(revision, outline)
    const digestedRun = { run, outline, digest }
    this.digestedRuns.set(record, digestedRun)
    return digestedRun
  }

  /** A run's notes are always written with its digest, so the digest's version stamp covers both. */
  private async rebuildDigests(batch: readonly RunRecord[]): Promise<void> {
    const { plans, runs, store } = this.workspace
    const evaluatedRuns = await this.workspace.read(() =>
      Promise.all(batch.map(({ id }) => Promise.all([runs.table.get(id), runs.getEvaluation(id)]))),
    )
    const writes = new Map<string, string>()
    for (const [record, { plan, cases }] of evaluatedRuns) {
      const { id, revision } = record
      writes.set(...this.digests.set(id, computeDigest(plan, cases), getVersionStamp(record)))
      writes.set(...this.notes.set(id, collectNotes(cases)))
      if (this.outlines.get(revision)) continue
      const outline = createOutline(await plans.revisions.getPlan(revision), computeFingerprint)
      writes.set(...this.outlines.set(revision, compressOutline(outline)))
    }
    // Not awaited: a slow or full disk must not delay a verdict, and a digest that is not stored is recomputed.
    if (!this.isInvalidated) store.commit(writes).catch(() => undefined)
  }
}

const digestsByWorkspace = new WeakMap<Workspace, Map<string, GameDigests>>()

export function getGameDigests(workspace: Workspace, gameId: string): GameDigests {
  const games = digestsByWorkspace.get(workspace) ?? new Map<string, GameDigests>()
  const cached = games.get(gameId)
  const digests = cached && !cached.isInvalidated ? cached : new GameDigests(workspace, gameId)
  digestsByWorkspace.set(workspace, games.set(gameId, digests))
  return digests
}
