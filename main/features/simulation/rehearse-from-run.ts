import { defineMessage, type Message } from '../../../test-plans/common/language'
import { UserError } from '../../../test-plans/common/user-error'
import { readDrillSettings } from '../../../test-plans/model/drill-settings'
import { parseSeed, parseSeeds, parseServers } from '../../../test-plans/model/rehearsal-options'
import { validateRunDetails } from '../../../test-plans/model/run-details'
import { createRunContext } from '../../../test-plans/verdicts/run'
import { getCurrentLanguage } from '../../desktop/settings'
import type { BootSummary } from '../../simulator/runner/boot-report'
import { summarizeBoot } from '../../simulator/runner/boot-summary'
import { noRunStored } from '../../simulator/runner/findings'
import { runRehearsal, type RehearsalProgress } from '../../simulator/runner/rehearse'
import { createRehearsalRun } from '../../simulator/runner/rehearsed-run'
import { workerPool } from '../../simulator/runner/worker-pool'
import type { Workspace } from '../../workspace/workspace'
import { readProbeRecord } from '../studio/probe-record'
import { messages } from './messages'
import { readRehearsalRecord, updateRehearsalRecord } from './rehearsal-record'

interface SimulationRequest {
  runId: string
  release: string
  build: string
  seeds: string
  servers: string
  replay: boolean
}

const maxStoredFailingSeeds = 50
const progressIntervalMs = 100

function throttleProgress(onProgress: (progress: RehearsalProgress) => void): (progress: RehearsalProgress) => void {
  let lastReportTime = 0
  return (progress) => {
    if (performance.now() - lastReportTime < progressIntervalMs) return
    lastReportTime = performance.now()
    onProgress(progress)
  }
}

/**
 * Rehearses the game's project on a run's plan and variables, and stores the results as a new run. A project with no
 * adapter is only booted, and nothing is stored.
 */
export async function simulateFromRun(
  workspace: Workspace,
  request: SimulationRequest,
  signal: AbortSignal,
  onProgress: (progress: RehearsalProgress) => void,
): Promise<{ runId: string; stoppedBy?: Message } | { bootSummary: BootSummary }> {
  const { game, run, plan } = await workspace.runs.readDocument(request.runId)
  const { project, place, failingSeeds } = await readRehearsalRecord(workspace.store, game.id)
  if (!project) throw new UserError(messages.noProject)
  const { planId, tester, variables } = run
  const fields = { planId, tester, variables, release: request.release, build: request.build, startedAt: Date.now() }
  const [problem] = validateRunDetails({ ...run, ...fields }, plan).values()
  if (problem) throw new UserError(problem)

  const rehearsal = await runRehearsal(
    {
      project,
      place,
      seeds: request.replay
        ? [parseSeed(request.seeds)]
        : [...new Set([...failingSeeds, ...parseSeeds(request.seeds)])],
      servers: parseServers(request.servers),
      settings: readDrillSettings(createRunContext({ run, plan }).variables),
      accepted: (await readProbeRecord(workspace.store, game.id)).accepted,
      signal,
      onProgress: throttleProgress(onProgress),
    },
    workerPool,
  )
  if (rehearsal.boot) return { bootSummary: summarizeBoot(rehearsal.boot, rehearsal.projectWarnings) }
  if (rehearsal.loadError) {
    const { sentence, fix } = rehearsal.loadError
    throw new UserError(
      defineMessage(`${sentence.en}\n${fix.en} ${noRunStored.en}`, `${sentence.ko}\n${fix.ko} ${noRunStored.ko}`),
    )
  }

  const { files, ...content } = createRehearsalRun(rehearsal, plan, fields, getCurrentLanguage())
  for (const trace of files.values()) await workspace.store.putFile(trace)
  const { seedsTried } = rehearsal
  const description = request.replay
    ? messages.replayedSeed(request.seeds, project)
    : messages.rehearsedProject(project, seedsTried)
  await workspace.transact((transaction) =>
    workspace.runs.add(transaction, game.id, content, [{ at: Date.now(), what: description }]),
  )

  // At most three seeds for each drill, so that a drill that always fails cannot evict the seeds of a rare failure.
  const newFailingSeeds = rehearsal.drills.flatMap(({ evidence }) => evidence.rehearsal!.failingSeeds.slice(0, 3))
  await updateRehearsalRecord(workspace, game.id, {
    ...(request.replay ? {} : { seeds: request.seeds, servers: request.servers }),
    failingSeeds: [...new Set([...newFailingSeeds, ...failingSeeds])].slice(0, maxStoredFailingSeeds),
  })
  return { runId: content.run.id, stoppedBy: rehearsal.abortReason?.sentence }
}
