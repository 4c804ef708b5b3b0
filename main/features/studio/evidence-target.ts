import type { CheckOptions } from '../../../test-plans/checkers/check-drill'
import { findCaseForDrill } from '../../../test-plans/model/drill-cases'
import { readDrillSettings, type DrillSettings } from '../../../test-plans/model/drill-settings'
import type { Evidence } from '../../../test-plans/model/evidence'
import { resolveVariables } from '../../../test-plans/model/placeholders'
import type { DrillId } from '../../../test-plans/model/plan'
import type { CaseEvaluation } from '../../../test-plans/verdicts/case'
import type { GameRecord, RunRecord } from '../../workspace/records'
import type { Workspace } from '../../workspace/workspace'
import { readProbeRecord, type ProbeRecord } from './probe-record'

/** The run that receives evidence, with the data needed to check and assign it. */
export interface EvidenceTarget {
  record: RunRecord
  game: GameRecord
  cases: readonly CaseEvaluation[]
  probe: ProbeRecord
  bounds: DrillSettings
}

export async function loadEvidenceTarget(workspace: Workspace, runId: string): Promise<EvidenceTarget> {
  const record = await workspace.runs.table.get(runId)
  const { plan, cases } = await workspace.runs.getEvaluation(runId)
  const bounds = readDrillSettings(resolveVariables(plan, record.run.variables))
  const [game, probe] = await Promise.all([
    workspace.games.get(record.gameId),
    readProbeRecord(workspace.store, record.gameId),
  ])
  return { record, game, cases, bounds, probe }
}

export type CheckPolicy = Pick<EvidenceTarget, 'bounds' | 'probe'>

export function getCheckOptions({ bounds, probe }: CheckPolicy, origin: Evidence['origin']): CheckOptions {
  return { origin, bounds, accepted: probe.accepted }
}

/** Whether the run is finished, or it or its game is in the trash. */
export function isClosed({ run, trashedAt }: RunRecord, game: GameRecord | undefined): boolean {
  return (run.finishedAt ?? trashedAt ?? game?.trashedAt) !== undefined
}

/** Finds the evidence already stored for drill `id`, on a case or unassigned. */
export function findEarlierEvidence(
  { cases, probe }: EvidenceTarget,
  id: string,
): { evidence: Evidence; caseId?: string } | undefined {
  for (const { testCase, result } of cases) {
    const evidence = result.evidence.find((candidate) => candidate.id === id)
    if (evidence) return { evidence, caseId: testCase.id }
  }
  return probe.held.find(({ evidence }) => evidence.id === id)
}

export function resolveCaseId(
  target: EvidenceTarget,
  id: string,
  drill: DrillId,
  requestedCaseId?: string,
): string | undefined {
  const cases = target.cases.map(({ testCase }) => testCase)
  return findEarlierEvidence(target, id)?.caseId ?? requestedCaseId ?? findCaseForDrill(cases, drill)?.id
}
