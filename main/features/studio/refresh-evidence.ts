// Keeps a game's stored evidence under the current rules and acceptances. It runs before every release query, so it
// also covers evidence that arrived by import, by undo, or from a rehearsal that started before a withdrawal.
import { isDeepStrictEqual } from 'node:util'
import type { Acceptance } from '../../../test-plans/checkers/check-drill'
import {
  filterAcceptancesForFinishedRun,
  reevaluateEvidence,
  type TraceChecker,
} from '../../../test-plans/checkers/reevaluate'
import type { Message } from '../../../test-plans/common/language'
import { UserError } from '../../../test-plans/common/user-error'
import { readDrillSettings } from '../../../test-plans/model/drill-settings'
import { rulesVersion, type Evidence } from '../../../test-plans/model/evidence'
import { drillNames, verdictNames } from '../../../test-plans/model/messages'
import { resolveVariables, type VariableValues } from '../../../test-plans/model/placeholders'
import type { CaseEdit } from '../../../test-plans/model/result-edit'
import { countVotes } from '../../../test-plans/verdicts/vote-counts'
import { computeSha256 } from '../../platform/hash'
import { createSerialQueue } from '../../platform/serial-queue'
import type { RecordStore } from '../../storage/record-store'
import type { HistoryNote } from '../../workspace/history'
import { MaterializedView } from '../../workspace/materialized-view'
import { splitIntoChunks, type RunRecord } from '../../workspace/records'
import type { Transaction } from '../../workspace/transaction'
import type { Workspace } from '../../workspace/workspace'
import { messages } from './messages'
import { readProbeRecord } from './probe-record'

/** Runs per transaction, so that a key press never waits for a whole game to be scanned. */
const batchSize = 8
/** The policy hash of a run that has no evidence, and is therefore current under every policy. */
const anyPolicy = ''

/** Loaded on first use, so that a launch with no stale evidence does not load it. */
let clientModule: Promise<typeof import('./trace-processor-client')> | undefined

const getRunStamp = ({ version, historyLength }: RunRecord): string => `${version} ${historyLength}`

function computePolicyHash(accepted: readonly Acceptance[]): string {
  return computeSha256(JSON.stringify([rulesVersion, accepted.map(({ rule, library }) => [rule, library])])).slice(
    0,
    16,
  )
}

function createTraceChecker(store: RecordStore, variables: VariableValues): TraceChecker {
  return async ({ trace = '', origin }, accepted) => {
    const bytes = await store.readFile(trace)
    if (!bytes?.length) return undefined
    clientModule ??= import('./trace-processor-client')
    const { callTraceProcessor } = await clientModule
    try {
      return await callTraceProcessor('checkStoredTrace', bytes, {
        origin,
        bounds: readDrillSettings(variables),
        accepted,
      })
    } catch (error) {
      if (error instanceof UserError) return undefined
      throw error
    }
  }
}

function describeVerdictChange(previous: Evidence, current: Evidence): Message {
  return messages.verdictChanged(
    drillNames[current.drill],
    verdictNames[previous.verdict],
    verdictNames[current.verdict],
  )
}

class EvidenceRefresher {
  /** By run id: the hash of the rules version and acceptances that its evidence was last checked against. */
  private readonly policyHashes: MaterializedView<string>
  /** An erased run can be imported again under the same id, so an erasure invalidates this object. */
  readonly erasureCount: number
  private readonly runExclusive = createSerialQueue()

  constructor(
    private readonly workspace: Workspace,
    private readonly gameId: string,
  ) {
    this.erasureCount = workspace.erasureCount
    this.policyHashes = new MaterializedView(workspace.store, `digest/${gameId}/evidence/`)
  }

  refresh(selected?: readonly RunRecord[]): Promise<void> {
    return this.runExclusive(async () => {
      const { runs, store } = this.workspace
      const [records, { accepted }] = await Promise.all([
        selected ?? runs.list(this.gameId),
        readProbeRecord(store, this.gameId),
        this.policyHashes.load(selected?.map(({ id }) => id)),
      ])
      const currentHashes: unknown[] = [anyPolicy, computePolicyHash(accepted)]
      const stale = records.filter(
        (record) => !currentHashes.includes(this.policyHashes.get(record.id, getRunStamp(record))),
      )
      for (const batch of splitIntoChunks(stale, batchSize)) await this.refreshBatch(batch, stale.length > batchSize)
    })
  }

  /** Resolves when the transaction is accepted, not when it is saved: a full disk must not block a verdict. */
  private refreshBatch(batch: readonly RunRecord[], isBulkScan: boolean): Promise<void> {
    const { runs, store } = this.workspace
    return new Promise((resolve, reject) => {
      const refreshRuns = async (transaction: Transaction): Promise<void> => {
        const { accepted } = await readProbeRecord(store, this.gameId)
        const refreshById = async ({ id }: RunRecord): Promise<[RunRecord, string][]> => {
          const record = await runs.table.find(id)
          if (!record) return []
          if (!(await this.hasEvidence(id, isBulkScan))) return [[record, anyPolicy]]
          return [[await this.refreshRun(transaction, record, accepted), computePolicyHash(accepted)]]
        }
        for (const [record, policyHash] of (await Promise.all(batch.map(refreshById))).flat()) {
          transaction.change.set(...this.policyHashes.set(record.id, policyHash, getRunStamp(record)))
        }
        transaction.afterCommit(resolve)
      }
      this.workspace.transact(refreshRuns).catch(reject)
    })
  }

  /** A bulk scan searches the stored JSON, which is cheaper than loading runs that the cache cannot hold. */
  private async hasEvidence(runId: string, isBulkScan: boolean): Promise<boolean> {
    const { runs, store } = this.workspace
    if (isBulkScan) return (await store.list(`result/${runId}/`)).some(([, json]) => json.includes('"evidence":[{'))
    return (await runs.getEvaluation(runId)).cases.some(({ result }) => result.evidence.length > 0)
  }

  private async refreshRun(transaction: Transaction, record: RunRecord, accepted: Acceptance[]): Promise<RunRecord> {
    const { runs, store } = this.workspace
    const { plan, cases } = await runs.getEvaluation(record.id)
    const checkTrace = createTraceChecker(store, resolveVariables(plan, record.run.variables))
    const isFinished = record.run.finishedAt !== undefined
    const edits: CaseEdit[] = []
    const notes: HistoryNote[] = []
    for (const { result } of cases) {
      for (const previous of result.evidence) {
        const { caseId } = result
        const applicable = isFinished ? filterAcceptancesForFinishedRun(accepted, previous) : accepted
        const evidence = await reevaluateEvidence(previous, applicable, checkTrace)
        if (evidence !== previous) edits.push({ caseId, edit: { kind: 'reviseEvidence', evidence } })
        if (evidence.verdict !== previous.verdict)
          notes.push({ at: Date.now(), caseId, what: describeVerdictChange(previous, evidence) })
      }
    }
    // Evidence that stays outdated needs no edit, but the stored summary may still count its case as passed.
    const isSummaryStale = !isDeepStrictEqual(countVotes(cases).counts, record.summary.counts)
    return edits.length > 0 || isSummaryStale ? runs.reviseEvidence(transaction, record.id, edits, notes) : record
  }
}

const refreshersByWorkspace = new WeakMap<Workspace, Map<string, EvidenceRefresher>>()

/**
 * Refreshes the `selected` runs, by default all of the game's outside the trash. It reads only those that changed since
 * the last call, unless the rules or acceptances did. It starts transactions, so it must not be called inside one.
 */
export function refreshEvidence(workspace: Workspace, gameId: string, selected?: readonly RunRecord[]): Promise<void> {
  const refreshers = refreshersByWorkspace.get(workspace) ?? new Map<string, EvidenceRefresher>()
  const cached = refreshers.get(gameId)
  const refresher = cached?.erasureCount === workspace.erasureCount ? cached : new EvidenceRefresher(workspace, gameId)
  refreshersByWorkspace.set(workspace, refreshers.set(gameId, refresher))
  return refresher.refresh(selected)
}
