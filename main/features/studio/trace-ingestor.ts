import type { Evidence } from '../../../test-plans/model/evidence'
import { createSerialQueue } from '../../platform/serial-queue'
import { getCurrentWorkspace } from '../../workspace/current'
import { assignEvidence, type AssignmentRequest } from './assign-evidence'
import { findLineKeyPrefix, getDrillKey, storeLineBatch, type StoredDrill } from './drill-lines'
import { broadcastStudioEvent } from './events'
import { findEarlierEvidence, getCheckOptions, loadEvidenceTarget, resolveCaseId } from './evidence-target'
import { messages } from './messages'
import type { DrillSnapshot } from './open-drill'
import type { OpenDrillState } from './state'
import type { BatchMetadata, DrillContext, ProbeOutput } from './trace-processor'
import { callTraceProcessor } from './trace-processor-client'

/** A drill that receives no lines for this long is finalized. Later lines are merged into its evidence. */
const idleTimeoutMs = 120_000

interface BatchSource extends Omit<BatchMetadata, 'receivedAt'> {
  /** By drill id: the case whose "Run drill" started the drill. */
  requestedCaseIds?: ReadonlyMap<string, string>
}

/** A seed's drill id does not depend on the game's code, so a finished rehearsal is never merged with another. */
const isStandalone = ({ isRehearsal, isFinished }: DrillSnapshot): boolean => isRehearsal && isFinished

/**
 * Connects the `TraceProcessor`, which owns the open drills, to the workspace: stores each batch of lines, and
 * finalizes a drill, which is to check it, assign its evidence and close it.
 */
export class TraceIngestor {
  /** The processor's last reply, cached for synchronous reads. It is only ever replaced as a whole. */
  private snapshots: readonly DrillSnapshot[] = []
  private readonly runExclusive = createSerialQueue()

  listOpenDrills(): OpenDrillState[] {
    return this.snapshots.map(({ runId, caseId, id, eventCount, latestEvent }) => ({
      runId,
      caseId,
      id,
      events: eventCount,
      latest: latestEvent,
    }))
  }

  /**
   * Resolves, once the lines are stored, to whether `output` contained probe lines. Pasted output has no further
   * batches, so its drills are finalized immediately.
   */
  ingest(source: Pick<BatchSource, 'runId' | 'origin' | 'requestedCaseIds'>, output: ProbeOutput): Promise<boolean> {
    return this.runExclusive(async () => {
      const { runId } = source
      const lineKeyPrefix =
        typeof output === 'string' ? await findLineKeyPrefix(getCurrentWorkspace(), runId) : undefined
      const drills = await this.appendLines({ ...source, lineKeyPrefix }, output)
      const isPasted = source.origin === 'pasted'
      const dueDrills = drills.filter(({ isFinished }) => isPasted || isFinished)
      await this.finalizeDrills(runId, dueDrills, { reportsDuplicates: isPasted })
      return drills.length > 0
    })
  }

  /** Finalizes a drill from its stored lines. Lines that arrive later are merged into that evidence. */
  finalizeStoredDrill({ runId, drillId, origin, caseId, lines, keys }: StoredDrill): Promise<void> {
    return this.runExclusive(async () => {
      const workspace = getCurrentWorkspace()
      const requestedCaseIds = new Map(caseId === undefined ? [] : [[drillId, caseId]])
      const source = { runId, origin, requestedCaseIds, storedLineKeys: keys }
      const hasRun = await workspace.runs.table.find(runId)
      const drills = hasRun ? await this.appendLines(source, new TextEncoder().encode(lines)) : []
      if (drills.length > 0) await this.finalizeDrills(runId, drills)
      else await assignEvidence(workspace, runId, [], keys)
    })
  }

  /** Finalizes the drills that match `isSelected`, have timed out, or are finished but failed to finalize earlier. */
  flush(isSelected: (drill: { runId: string; id: string; origin: Evidence['origin'] }) => boolean): Promise<void> {
    return this.runExclusive(async () => {
      const dueDrills = this.snapshots.filter(
        (drill) => drill.isFinished || performance.now() - drill.receivedAt > idleTimeoutMs || isSelected(drill),
      )
      for (const [runId, drills] of Map.groupBy(dueDrills, ({ runId }) => runId)) {
        await this.finalizeDrills(runId, drills)
      }
    })
  }

  /** Resolves to the drills that have lines in `output`, after storing those lines if `lineKeyPrefix` is set. */
  private async appendLines(
    { requestedCaseIds, ...batch }: BatchSource,
    output: ProbeOutput,
  ): Promise<DrillSnapshot[]> {
    const { runId } = batch
    const metadata = { ...batch, receivedAt: performance.now() }
    const { updates, openDrills } = await callTraceProcessor('appendLines', metadata, output)
    const newIds = new Set(updates.filter(({ isNew }) => isNew).map(({ id }) => id))
    const newDrills = openDrills.filter((drill) => drill.runId === runId && newIds.has(drill.id))
    this.setSnapshots(
      newDrills.length > 0 ? await this.initializeDrills(runId, newDrills, requestedCaseIds) : openDrills,
    )

    const drills: DrillSnapshot[] = []
    for (const { id, lineRecord } of updates) {
      const drill = this.snapshots.find((snapshot) => snapshot.runId === runId && snapshot.id === id)
      if (!drill) continue
      drills.push(drill)
      if (!lineRecord) continue
      const { origin, caseId } = drill
      const { key, lines } = lineRecord
      await storeLineBatch(getCurrentWorkspace(), key, { runId, drillId: id, origin, caseId, lines })
    }
    return drills
  }

  /** Loads the existing evidence of new drills, so that pastes and resent batches merge with it. */
  private async initializeDrills(
    runId: string,
    drills: readonly DrillSnapshot[],
    requestedCaseIds?: ReadonlyMap<string, string>,
  ): Promise<DrillSnapshot[]> {
    const workspace = getCurrentWorkspace()
    const contexts: DrillContext[] = []
    try {
      const target = await loadEvidenceTarget(workspace, runId)
      for (const drill of drills) {
        const { id } = drill
        const existing = isStandalone(drill) ? undefined : findEarlierEvidence(target, id)?.evidence
        contexts.push({
          id,
          origin: existing?.origin ?? drill.origin,
          caseId: resolveCaseId(target, id, drill.kind, requestedCaseIds?.get(id)),
          trace: existing?.trace ? await workspace.store.readFile(existing.trace) : undefined,
        })
      }
    } catch (error) {
      // Finalizing these drills could replace their evidence with a partial trace. The batch is not acknowledged.
      await this.closeDrills(runId, drills)
      throw error
    }
    return callTraceProcessor('initializeDrills', runId, contexts)
  }

  /** If saving fails, the drills stay open and the next `flush` retries. */
  private async finalizeDrills(
    runId: string,
    drills: readonly DrillSnapshot[],
    { reportsDuplicates = false } = {},
  ): Promise<void> {
    if (drills.length === 0) return
    const workspace = getCurrentWorkspace()
    const requests = (await workspace.runs.table.find(runId)) ? await this.checkDrills(runId, drills) : []
    const lineKeys = drills.flatMap((drill) => drill.lineKeys)
    const assignments = await assignEvidence(workspace, runId, requests, lineKeys)
    await this.closeDrills(runId, drills)
    // A restore removed the run, or the worker crashed.
    if (assignments.length < drills.length) broadcastStudioEvent('studioProblem', messages.drillLost)
    if (reportsDuplicates || assignments.some(({ isDuplicate }) => !isDuplicate)) {
      broadcastStudioEvent('evidenceAssigned', assignments)
    }
  }

  /** One call per drill, so that the main thread never deserializes the evidence of a large paste in one task. */
  private async checkDrills(runId: string, drills: readonly DrillSnapshot[]): Promise<AssignmentRequest[]> {
    const workspace = getCurrentWorkspace()
    const target = await loadEvidenceTarget(workspace, runId)
    const requests: AssignmentRequest[] = []
    for (const drill of drills) {
      const checked = await callTraceProcessor('checkOpenDrill', runId, drill.id, getCheckOptions(target, drill.origin))
      if (!checked) continue
      const trace = await workspace.store.putFile(checked.trace)
      const id = isStandalone(drill) ? `${drill.id}.${trace.slice(0, 8)}` : drill.id
      requests.push({
        evidence: { ...checked.evidence, id, trace },
        requestedCaseId: drill.caseId,
        provenance: checked.provenance,
      })
    }
    return requests
  }

  private async closeDrills(runId: string, drills: readonly DrillSnapshot[]): Promise<void> {
    const ids = drills.map(({ id }) => id)
    this.setSnapshots(await callTraceProcessor('closeDrills', runId, ids), drills)
  }

  /** A drill that disappears without being in `closedDrills` was lost in a worker crash. Its stored lines remain. */
  private setSnapshots(snapshots: readonly DrillSnapshot[], closedDrills: readonly DrillSnapshot[] = []): void {
    const expectedKeys = new Set([...snapshots, ...closedDrills].map(getDrillKey))
    const hasLostDrill = this.snapshots.some((drill) => !expectedKeys.has(getDrillKey(drill)))
    this.snapshots = snapshots
    if (hasLostDrill) broadcastStudioEvent('studioProblem', messages.drillLost)
  }
}
