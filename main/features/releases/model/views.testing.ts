// Reads a verdict through the functions that each screen, report and command calls.
import { mergeRunFiles } from '../../../../test-plans/releases/merge-files'
import { game } from '../../../../test-plans/releases/runs.testing'
import { prepareReleaseReport } from '../../../files/release-report'
import { readRunJson, writeRunJson } from '../../../files/run-file'
import { prepareReport } from '../../../files/write-report'
import type { Workspace } from '../../../workspace/workspace'
import { getStoredReleaseStatus, getStoredRunVerdict, listRunReadiness } from '../run-verdicts'
import { listReleases, openRelease } from '../views'

const reportOptions = { language: 'en', readFile: () => undefined } as const

function roundTripRunFile(document) {
  const json = writeRunJson({ document, history: [], files: new Map() })
  return { path: 'run.json', document: readRunJson(JSON.parse(json)).document }
}

/** The readiness of a release, by view. */
export async function readReleaseViews(workspace: Workspace, name: string, runIds: string[]) {
  const releasePage = await openRelease(workspace, game.id, name)
  const documents = await Promise.all(runIds.map((id) => workspace.runs.readDocument(id)))
  // The order of the arguments must not matter for files that the app exported.
  const mergedFiles = mergeRunFiles(documents.map(roundTripRunFile).toReversed(), Date.now())
  return {
    releasePage: releasePage!.readiness,
    releaseList: (await listReleases(workspace, game.id)).find((release) => release.name === name)!.readiness!,
    releaseReport: (await prepareReleaseReport({ documents, game, ...reportOptions })).evaluation.readiness,
    commandLine: (await prepareReleaseReport({ ...mergedFiles, ...reportOptions })).evaluation.readiness,
  }
}

/** The readiness of a run, by view. The companion window has the run screen's source. */
export async function readRunViews(workspace: Workspace, runId: string) {
  const releaseStatus = await getStoredReleaseStatus(workspace, runId)
  const document = await workspace.runs.readDocument(runId)
  const { files, ...runFile } = readRunJson(
    JSON.parse(writeRunJson({ document, releaseStatus, history: [], files: new Map() })),
  )
  return {
    runScreen: (await getStoredRunVerdict(workspace, runId)).verdict.readiness,
    runList: new Map(await listRunReadiness(workspace, game.id)).get(runId)!,
    runReport: (await prepareReport({ document, releaseStatus, ...reportOptions })).evaluation.readiness,
    runFileReport: (await prepareReport({ ...runFile, ...reportOptions })).evaluation.readiness,
  }
}
