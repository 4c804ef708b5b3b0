import type { Game } from '../../../test-plans/model/game'
import type { Run, RunDocument } from '../../../test-plans/model/run'
import type { GameRecord, RunRecord, SerializedItem } from '../../workspace/records'
import { serializeNewRun, serializeRunReplacement } from '../../workspace/run-storage'
import type { ImportChanges } from '../../workspace/workspace'
import type { WorkspaceReader } from '../../workspace/workspace-reader'
import {
  allocateCopyId,
  computeConflictStartTime,
  type RunVersion,
  type StoredRunVersion,
  type VersionRelation,
} from './run-versions'

type RunChanges = Pick<ImportChanges, 'runs' | 'restoredRunId'> & { runId: string }

/**
 * Teammates may have created the game independently, so this falls back from its id to the plan's game, the live
 * experience id and the name.
 */
export async function findMatchingGame(
  { games, plans }: WorkspaceReader,
  { game, run }: RunDocument,
): Promise<GameRecord | undefined> {
  const allGames = await games.listAll()
  const planGameId = (await plans.table.find(run.planId))?.gameId
  const candidates = (await games.listActive()).filter(({ sample }) => Boolean(sample) === Boolean(game.sample))
  const hasSameValue = (other: Game, key: keyof Game): boolean => Boolean(game[key]) && other[key] === game[key]
  const haveBothLiveIds = (other: Game): boolean => Boolean(game.liveExperienceId && other.liveExperienceId)
  return (
    allGames.find(({ id }) => id === game.id) ??
    allGames.find(({ id }) => id === planGameId) ??
    candidates.find((other) => hasSameValue(other, 'liveExperienceId')) ??
    candidates.find((other) => hasSameValue(other, 'name') && !haveBothLiveIds(other))
  )
}

/** Keeps a copy of `stored` in the trash, so that no data is lost if the versions were classified wrongly. */
async function prepareReplacement(
  reader: WorkspaceReader,
  stored: StoredRunVersion,
  incoming: RunVersion,
): Promise<SerializedItem<RunRecord>[]> {
  const { id, gameId, run } = stored.record
  const copyId = await allocateCopyId(reader, stored)
  const copy = serializeNewRun(gameId, { ...stored.content, run: { ...run, id: copyId } }, stored.history)
  const content = { ...incoming.content, run: { ...incoming.content.run, id, startedAt: run.startedAt } }
  // The common entries are redacted in the file, so the local ones are kept.
  const history = [...stored.history, ...incoming.history.slice(stored.history.length)]
  return [
    { ...copy, record: { ...copy.record, trashedAt: Date.now() } },
    await serializeRunReplacement(reader.runs, stored.record, content, history),
  ]
}

/** Returns the changes that `relation` requires, and the id that `incoming` has after they are applied. */
export async function prepareRunChanges(
  reader: WorkspaceReader,
  gameId: string,
  incoming: RunVersion,
  relation: VersionRelation,
): Promise<RunChanges> {
  const { content, history } = incoming
  function prepareAddition(overrides: Partial<Run>): RunChanges {
    const run = { ...content.run, ...overrides }
    return { runId: run.id, runs: [serializeNewRun(gameId, { ...content, run }, history)] }
  }

  if (relation.kind === 'new')
    return prepareAddition(relation.isIdTaken ? { id: await allocateCopyId(reader, incoming) } : {})
  const { storedVersion } = relation
  const runId = storedVersion.record.id
  switch (relation.kind) {
    case 'conflict':
      return prepareAddition({
        id: await allocateCopyId(reader, incoming),
        startedAt: computeConflictStartTime(storedVersion, incoming),
      })
    case 'newer':
      return { runId, runs: await prepareReplacement(reader, storedVersion, incoming) }
    case 'trashed':
      return { runId, restoredRunId: runId }
    case 'same':
    case 'older':
      return { runId }
  }
}
