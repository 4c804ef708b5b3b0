import type { Run } from '../../../test-plans/model/run'
import { findPreviousReleaseRun } from '../../../test-plans/releases/baseline'
import { compareDigested, type ComparisonInput, type Comparison } from '../../../test-plans/releases/compare-runs'
import { combineReadiness } from '../../../test-plans/releases/run-verdict'
import type { Workspace } from '../../workspace/workspace'
import { getGameDigests } from '../releases/digests'
import { getStoredRelease } from '../releases/run-verdicts'

export interface RunChoice extends Pick<Run, 'id' | 'release' | 'build' | 'codeHash' | 'environment' | 'startedAt'> {
  plan: string
}

export interface RunChoices {
  /** Newest first. */
  runs: RunChoice[]
  /** The requested run, or else the newest. Empty if there is none, as is `baselineId`. */
  runId: string
  baselineId: string
}

export async function listRunChoices(workspace: Workspace, gameId: string, runId: string): Promise<RunChoices> {
  const requested = runId ? await workspace.runs.table.find(runId) : undefined
  const records = await workspace.runs.list(requested?.gameId ?? gameId)
  const selected = requested ?? records[0]
  const baseline =
    selected &&
    findPreviousReleaseRun(
      selected.run,
      records.map(({ run }) => run),
    )
  return {
    runs: records.map(({ run: { id, release, build, codeHash, environment, startedAt }, planTitle }) => ({
      id,
      release,
      build,
      codeHash,
      environment,
      startedAt,
      plan: planTitle,
    })),
    runId: selected?.id ?? '',
    baselineId: baseline?.id ?? '',
  }
}

export async function compareStored(workspace: Workspace, oldId: string, newId: string): Promise<Comparison> {
  async function loadComparable(runId: string): Promise<ComparisonInput> {
    const game = await workspace.games.get((await workspace.runs.table.get(runId)).gameId)
    const digested = await getGameDigests(workspace, game.id).getRun(runId)
    const release = await getStoredRelease(workspace, runId)
    return { game, ...digested, readiness: combineReadiness(digested.digest.readiness, release.readiness) }
  }
  return compareDigested(...(await Promise.all([loadComparable(oldId), loadComparable(newId)])))
}
