// Evidence keeps its trace, so it can be re-evaluated when the bounds or the accepted findings change.
import type { Acceptance } from '../../../test-plans/checkers/check-drill'
import { markFormerAcceptances, matchesAcceptance } from '../../../test-plans/checkers/reevaluate'
import { UserError } from '../../../test-plans/common/user-error'
import { readDrillSettings } from '../../../test-plans/model/drill-settings'
import type { Evidence } from '../../../test-plans/model/evidence'
import type { VariableValues } from '../../../test-plans/model/placeholders'
import type { CaseEdit } from '../../../test-plans/model/result-edit'
import type { RecordStore } from '../../storage/record-store'
import type { Workspace } from '../../workspace/workspace'
import { getCheckOptions, type EvidenceTarget, type CheckPolicy } from './evidence-target'
import { messages } from './messages'
import { readProbeRecord } from './probe-record'
import { updateProbeSetup } from './probe-setup'
import { refreshEvidence } from './refresh-evidence'
import { callTraceProcessor } from './trace-processor-client'

export async function readStoredTrace(store: RecordStore, hash = ''): Promise<Uint8Array> {
  const trace = await store.readFile(hash)
  if (!trace) throw new UserError(messages.missingTrace)
  return trace
}

export async function checkStoredEvidence(
  store: RecordStore,
  rules: CheckPolicy,
  evidence: Evidence,
): Promise<Evidence> {
  const { id, origin, trace } = evidence
  const checked = await callTraceProcessor(
    'checkStoredTrace',
    await readStoredTrace(store, trace),
    getCheckOptions(rules, origin),
  )
  if (!checked) throw new UserError(messages.missingTrace)
  return markFormerAcceptances({ ...checked, id, trace }, evidence)
}

function buildRevisionEdits(
  store: RecordStore,
  rules: CheckPolicy,
  cases: EvidenceTarget['cases'],
): Promise<CaseEdit[]> {
  const edits = cases.flatMap(({ testCase, result }) =>
    result.evidence.map(async (evidence): Promise<CaseEdit> => ({
      caseId: testCase.id,
      edit: { kind: 'reviseEvidence', evidence: await checkStoredEvidence(store, rules, evidence) },
    })),
  )
  return Promise.all(edits)
}

/** A rehearsal's evidence aggregates many seeds but stores only one trace, so it cannot be re-evaluated. */
const isRehearsed = ({ rehearsal }: Evidence): boolean => rehearsal !== undefined

/** Returns the edits that re-evaluate a run's evidence under the bounds in `variables`. */
export async function evaluateWithBounds(
  { runs, store }: Workspace,
  runId: string,
  variables: VariableValues,
): Promise<CaseEdit[]> {
  const [{ gameId }, { cases }] = await Promise.all([runs.table.get(runId), runs.getEvaluation(runId)])
  if (cases.some(({ result }) => result.evidence.some(isRehearsed))) {
    throw new UserError(messages.rehearsalBoundsFixed)
  }
  const rules = { bounds: readDrillSettings(variables), probe: await readProbeRecord(store, gameId) }
  return buildRevisionEdits(store, rules, cases)
}

/** Accepts a library's finding for the run's game, or withdraws that if `reason` is empty, and updates all its runs. */
export async function acceptFinding(workspace: Workspace, runId: string, acceptance: Acceptance): Promise<void> {
  const { gameId } = await workspace.runs.table.get(runId)
  await updateProbeSetup(workspace, gameId, ({ accepted }) => ({
    accepted: [
      ...accepted.filter((existing) => !matchesAcceptance(existing, acceptance)),
      ...(acceptance.reason ? [acceptance] : []),
    ],
  }))
  await refreshEvidence(workspace, gameId)
}
