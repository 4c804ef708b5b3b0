import type { Evidence } from '../model/evidence'
import { coreCriteria } from '../model/plan'
import type { DrillTrace } from '../trace/reader'
import { checkDrill, type CheckOptions } from './check-drill'
import { combineEvidence, type CriterionVerdicts } from './combine'

export interface TraceVerdict {
  criteria: CriterionVerdicts
  drills: Evidence[]
  /** Ids of drills that were started in the same set as `drills`, but have no lines. */
  missing: string[]
}

function findMissingDrills(drills: readonly DrillTrace[]): string[] {
  const presentIds = new Set(drills.map(({ id }) => id))
  const expectedIds = drills.flatMap(
    ({ id, kind, begin }) => begin?.set?.map((otherKind) => otherKind + id.slice(kind.length)) ?? [],
  )
  return [...new Set(expectedIds)].filter((id) => !presentIds.has(id))
}

/** Evaluates every drill of a trace, and the four criteria across all of them. */
export function checkTrace(drills: readonly DrillTrace[], options: CheckOptions): TraceVerdict {
  const evidence = drills.map((drill) => checkDrill(drill, options))
  const missing = findMissingDrills(drills)
  const unknown = { criteria: Object.fromEntries(coreCriteria.map((id) => [id, 'inconclusive' as const])) }
  return {
    criteria: combineEvidence(missing.length > 0 ? [...evidence, unknown] : evidence),
    drills: evidence,
    missing,
  }
}
