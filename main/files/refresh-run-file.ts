import { getRecordedAcceptances, reevaluateEvidence, type TraceChecker } from '../../test-plans/checkers/reevaluate'
import { UserError } from '../../test-plans/common/user-error'
import { readDrillSettings } from '../../test-plans/model/drill-settings'
import { isOutdated } from '../../test-plans/model/evidence'
import { resolveVariables } from '../../test-plans/model/placeholders'
import type { LoadedRun } from './loaded-run'

/** Re-evaluates a run file's outdated evidence from its traces, under the acceptances that the file records. */
export async function refreshRunFile(loaded: LoadedRun): Promise<LoadedRun> {
  const { document, files } = loaded
  if (!document.results.some(({ evidence }) => evidence.some(isOutdated))) return loaded
  const { checkDrill } = await import('../../test-plans/checkers/check-drill')
  const { readDrills } = await import('../../test-plans/trace/reader')

  const checkTrace: TraceChecker = async ({ trace = '', origin }, accepted) => {
    try {
      const bounds = readDrillSettings(resolveVariables(document.plan, document.run.variables))
      const [drill] = readDrills(new TextDecoder().decode(files.get(trace)))
      return drill && checkDrill(drill, { origin, bounds, accepted })
    } catch (error) {
      if (error instanceof UserError) return undefined
      throw error
    }
  }
  const accepted = getRecordedAcceptances(document.results)
  const results = await Promise.all(
    document.results.map(async (result) => ({
      ...result,
      evidence: await Promise.all(
        result.evidence.map((evidence) => reevaluateEvidence(evidence, accepted, checkTrace)),
      ),
    })),
  )
  return { ...loaded, document: { ...document, results } }
}
