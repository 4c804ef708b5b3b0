import { randomUUID } from 'node:crypto'
import type { Language } from '../../test-plans/common/language'
import { createSampleRuns } from '../../test-plans/content/sample-runs'
import type { Workspace } from './workspace'

/** Adds the samples to a separate game, so that they never affect a real release. Returns that game's id. */
export function addSamples(workspace: Workspace, language: Language): Promise<string> {
  const { game, plan, runs } = createSampleRuns(language, Date.now(), randomUUID)
  return workspace.transact(async (transaction) => {
    await workspace.saveGame(transaction, game)
    const planId = workspace.plans.create(transaction, game.id, plan).id
    for (const { run, results } of runs)
      workspace.runs.add(transaction, game.id, { run: { ...run, planId }, plan, results }, [])
    return game.id
  })
}
