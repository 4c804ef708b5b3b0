import type { RunDocument } from '../../test-plans/model/run'
import { computeSha256 } from '../platform/hash'

export interface ResultsTarget {
  gameId?: string
  planId?: string
  release?: string
  build?: string
}

/** Returns the id prefix shared by every run that `assignResults` derives from the run `runId`. */
export const getAssignedIdPrefix = (runId: string): string => `${runId.slice(0, 40)}-`

/**
 * Assigns imported results to the game, plan, release and build of `target`, and derives the run id from them. Some
 * tools write no timestamps, so the same file with another build must be another run. The same file with the same
 * `target` has the same id, which prevents a duplicate import.
 */
export function assignResults(document: RunDocument, target: ResultsTarget): RunDocument {
  const { run } = document
  const { gameId = '', planId = run.planId, release = run.release, build = run.build } = target
  if (!gameId && release === run.release && build === run.build) return document
  const id =
    getAssignedIdPrefix(run.id) + computeSha256(JSON.stringify([run.id, gameId, planId, release, build])).slice(0, 12)
  return { ...document, run: { ...run, id, planId, release, build } }
}
