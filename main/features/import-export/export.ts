import type { PlanExtension, RunExtension } from '../../../test-plans/formats/output-formats'
import { exportFile, type ExportResult } from '../../desktop/export-file'
import { getCurrentLanguage } from '../../desktop/settings'
import type { FeatureContext } from '../context'
import { getStoredReleaseStatus } from '../releases/run-verdicts'
import { startWorker, type FileWorker } from './start-worker'

function exportInWorker(
  { window, workspace }: FeatureContext,
  nameParts: string[],
  extension: string,
  serialize: (worker: FileWorker) => Promise<Uint8Array>,
): Promise<ExportResult | undefined> {
  return exportFile(window, nameParts, extension, (signal) => {
    const worker = startWorker(workspace.store)
    signal.addEventListener('abort', worker.terminate)
    return serialize(worker).finally(() => {
      signal.removeEventListener('abort', worker.terminate)
      worker.terminate()
    })
  })
}

/** `extension` selects the format, regardless of the file name that the user enters. */
export async function exportPlan(
  context: FeatureContext,
  planId: string,
  extension: PlanExtension,
): Promise<ExportResult | undefined> {
  const { workspace } = context
  const { head } = await workspace.plans.table.get(planId)
  return exportInWorker(context, [head.title], extension, async ({ call }) => {
    await workspace.read(() => call('loadPlan', planId))
    return call('serializePlan', extension, getCurrentLanguage())
  })
}

export async function exportRun(
  context: FeatureContext,
  runId: string,
  extension: RunExtension,
): Promise<ExportResult | undefined> {
  const { workspace } = context
  const { gameId, planTitle, run: details } = await workspace.runs.table.get(runId)
  const { name } = await workspace.games.get(gameId)
  const nameParts = [name, details.release, details.tester, planTitle]
  let missingFileCount = 0
  const exported = await exportInWorker(context, nameParts, extension, async ({ call }) => {
    // This query also re-evaluates outdated evidence, so it precedes the read of the run.
    const releaseStatus = await getStoredReleaseStatus(workspace, runId)
    await workspace.read(() => call('loadRun', runId, releaseStatus))
    if (['.storeproof', '.json', '.md'].includes(extension)) missingFileCount = await call('loadFiles')
    return call('serializeRun', extension, getCurrentLanguage())
  })
  return exported && { ...exported, missingFiles: missingFileCount }
}
