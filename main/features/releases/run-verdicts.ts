import type { Release } from '../../../test-plans/releases/release'
import { getReleaseStatus, getRunVerdict, type ReleaseStatus } from '../../../test-plans/releases/release-status'
import { combineReadiness, type RunVerdict } from '../../../test-plans/releases/run-verdict'
import { evaluateVoteCounts, type Readiness } from '../../../test-plans/verdicts/criteria'
import { countVotes } from '../../../test-plans/verdicts/vote-counts'
import type { Workspace } from '../../workspace/workspace'
import { getGameDigests } from './digests'

// These functions queue reads of their own, so calling one inside `workspace.read` or `transact` deadlocks.

export async function getStoredRelease(workspace: Workspace, runId: string): Promise<Release> {
  const { gameId } = await workspace.runs.table.get(runId)
  return getGameDigests(workspace, gameId).getRelease(runId)
}

export async function getStoredReleaseStatus(workspace: Workspace, runId: string): Promise<ReleaseStatus> {
  return getReleaseStatus(await getStoredRelease(workspace, runId), runId)
}

export async function getStoredRunVerdict(
  workspace: Workspace,
  runId: string,
): Promise<{ release: Release; verdict: RunVerdict }> {
  const release = await getStoredRelease(workspace, runId)
  const { plan, cases } = await workspace.read(() => workspace.runs.getEvaluation(runId))
  return { release, verdict: getRunVerdict(release, runId, evaluateVoteCounts(plan, countVotes(cases))) }
}

/** The readiness to show for each run of a game that is not in the trash, by run id. */
export async function listRunReadiness(workspace: Workspace, gameId: string): Promise<[string, Readiness][]> {
  const history = await getGameDigests(workspace, gameId).getHistory()
  return history
    .getReleases()
    .flatMap(({ runs, readiness }) =>
      runs.map(({ run, digest }): [string, Readiness] => [run.id, combineReadiness(digest.readiness, readiness)]),
    )
}
