import { isOutdated, type Evidence } from '../../../test-plans/model/evidence'
import { isManualRun } from '../../../test-plans/model/run-details'
import type { Workspace } from '../../workspace/workspace'
import { broadcastStudioEvent } from './events'
import {
  findEarlierEvidence,
  isClosed,
  loadEvidenceTarget,
  resolveCaseId,
  type EvidenceTarget,
} from './evidence-target'
import type { UnassignedReason } from './probe-record'
import { updateProbeRecord } from './probe-setup'
import { checkStoredEvidence } from './reevaluate-evidence'
import type { EvidenceAssignment } from './state'
import type { Provenance } from './trace-processor'

const maxCollectedHashes = 100

export interface AssignmentRequest {
  evidence: Evidence
  /** The case whose "Run drill" started the drill, or that the user selected. */
  requestedCaseId?: string
  /** Omitted when the user assigns the evidence manually, which skips the provenance checks. */
  provenance?: Provenance
}

function getUnassignedReason(
  { record, game }: EvidenceTarget,
  { evidence, provenance }: AssignmentRequest,
  caseId?: string,
): UnassignedReason | undefined {
  if (isClosed(record, game)) return 'finished'
  if (caseId === undefined) return 'noCase'
  if (evidence.origin === 'rehearsal') return undefined
  if (!isManualRun(record.run)) return 'notRehearsed'
  if (!provenance) return undefined
  if (game.testExperienceId && provenance.experienceId !== game.testExperienceId) return 'otherGame'
  // The user does not select collected traces, so they may be as old as the test DataStore.
  return evidence.origin === 'collected' && provenance.startedAt < record.run.startedAt ? 'earlier' : undefined
}

interface AssignmentDecision {
  evidence: Evidence
  caseId?: string
  unassignedReason?: UnassignedReason
  isDuplicate: boolean
}

function decideAssignment(target: EvidenceTarget, request: AssignmentRequest): AssignmentDecision {
  const { evidence } = request
  const earlier = findEarlierEvidence(target, evidence.id)
  const caseId = resolveCaseId(target, evidence.id, evidence.drill, request.requestedCaseId)
  const reason = getUnassignedReason(target, request, caseId)
  const isAlreadyAssigned =
    earlier?.caseId !== undefined && earlier.evidence.trace === evidence.trace && !isOutdated(earlier.evidence)
  const isDuplicate =
    isAlreadyAssigned || (reason === 'earlier' && target.probe.collected.includes(evidence.trace ?? ''))
  return { evidence, caseId, isDuplicate, unassignedReason: isDuplicate ? undefined : reason }
}

/**
 * Adds each evidence record to its case, or else to the game's unassigned evidence; none is dropped. The records at
 * `lineKeys` are removed in the same transaction.
 */
export function assignEvidence(
  workspace: Workspace,
  runId: string,
  requests: readonly AssignmentRequest[],
  lineKeys: readonly string[] = [],
): Promise<EvidenceAssignment[]> {
  return workspace.transact(async (transaction) => {
    for (const key of lineKeys) transaction.remove(key)
    if (requests.length === 0) return []
    const target = await loadEvidenceTarget(workspace, runId)
    const decisions = requests.map((request) => decideAssignment(target, request))
    const newDecisions = decisions.filter(({ isDuplicate }) => !isDuplicate)
    const ids = new Set(newDecisions.map(({ evidence }) => evidence.id))

    const edits = newDecisions.flatMap(({ evidence, caseId, unassignedReason }) =>
      caseId === undefined || unassignedReason ? [] : { caseId, edit: { kind: 'addEvidence' as const, evidence } },
    )
    if (edits.length > 0) await workspace.runs.edit(transaction, runId, edits)
    await updateProbeRecord(workspace, transaction, target.record.gameId, (record) => ({
      held: [
        ...record.held.filter(({ evidence, discarded }) => !discarded && !ids.has(evidence.id)),
        ...newDecisions.flatMap(({ evidence, unassignedReason: reason }) =>
          reason ? { evidence, reason, at: Date.now() } : [],
        ),
      ],
      collected: [
        ...record.collected,
        ...newDecisions.flatMap(({ evidence: { origin, trace = '' } }) => (origin === 'collected' ? trace : [])),
      ].slice(-maxCollectedHashes),
    }))

    return decisions.map(({ evidence: { drill, verdict, origin }, ...outcome }) => ({
      runId,
      drill,
      verdict,
      origin,
      ...outcome,
    }))
  })
}

/** Unassigned evidence is re-evaluated under the bounds of the run that receives it. */
export async function assignEvidenceToCase(
  workspace: Workspace,
  runId: string,
  id: string,
  caseId: string,
): Promise<void> {
  const target = await loadEvidenceTarget(workspace, runId)
  const unassigned = target.probe.held.find(({ evidence }) => evidence.id === id)
  if (!unassigned) return
  const evidence = await checkStoredEvidence(workspace.store, target, unassigned.evidence)
  broadcastStudioEvent(
    'evidenceAssigned',
    await assignEvidence(workspace, runId, [{ evidence, requestedCaseId: caseId }]),
  )
}
