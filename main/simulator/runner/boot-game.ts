import { listDescendants, type ProjectNode } from '../project/tree'
import type { BootTrialResult } from './boot-executor'
import { classifyCalls, listUncaughtErrors } from './boot-records'
import type { BootReport } from './boot-report'
import { createProblemFinding, createSourceFileResolver } from './findings'
import { mergeSubstitutes } from './substitutes'
import type { WorkerClient } from './tasks'

/** Distinctive, so that a key that contains it belongs to the player. */
export const bootUserId = 271_828_182

function listScripts(game: ProjectNode): Set<string> {
  const scripts = listDescendants(game).filter(({ node }) => node.className === 'Script')
  return new Set(scripts.map(({ path }) => path.join('.')))
}

/**
 * Runs one session with an idle player. If that saves nothing, runs another with generated client actions, and reports
 * its store calls if it gets further. Its errors and kicks are never reported: a real client sends other arguments.
 */
export async function bootGame(game: ProjectNode, seed: number, worker: WorkerClient): Promise<BootReport> {
  const resolveFile = createSourceFileResolver(game)

  async function runSession(useClientActions: boolean): Promise<BootTrialResult> {
    const { boot, problem } = await worker.execute({ kind: 'boot', seed, userId: bootUserId, useClientActions })
    return boot ?? { records: [], stubs: [], defaults: [], placeholders: [], problem }
  }

  const idleSession = await runSession(false)
  const { records, problem } = idleSession
  const startedScripts = records.flatMap((record) => (record.type === 'script' ? record.fullName : []))
  const report: BootReport = {
    seed,
    userId: bootUserId,
    booted: problem === undefined,
    abortReason: problem && createProblemFinding(game, problem),
    scriptCount: startedScripts.length,
    inactiveScripts: problem ? [] : [...listScripts(game).difference(new Set(startedScripts))],
    usedClientActions: false,
    kickMessage: records.find((record) => record.type === 'kick')?.message,
    ...classifyCalls(records, bootUserId, resolveFile),
    uncaughtErrors: listUncaughtErrors(records, resolveFile),
    ...mergeSubstitutes([idleSession]),
  }
  if (!report.booted || report.saved) return report

  const activeSession = await runSession(true)
  const accesses = classifyCalls(activeSession.records, bootUserId, resolveFile)
  const isFurther = accesses.saved || (accesses.loaded && !report.loaded)
  if (activeSession.problem || !isFurther) return report
  return { ...report, ...accesses, ...mergeSubstitutes([idleSession, activeSession]), usedClientActions: true }
}
