import type { Language } from '../../test-plans/common/language'
import type { Game } from '../../test-plans/model/game'
import type { RunDocument } from '../../test-plans/model/run'
import { evaluateReleaseDocuments } from '../../test-plans/releases/documents'
import { isPending } from '../../test-plans/releases/observations'
import { renderPageHtml } from '../../test-plans/report/page'
import type { Paper } from '../../test-plans/report/paper'
import { createReleaseReport, type ReleaseReport, type ReleaseRunSources } from '../../test-plans/report/release-report'
import { renderReleasePage } from '../../test-plans/report/release-report-page'
import { evaluateCases } from '../../test-plans/verdicts/run'
import { buildFontFaces } from './fonts'
import { createProseRenderer, readAttachments, translateDocument, type ReportRequest } from './write-report'

export interface ReleaseReportRequest extends Pick<ReportRequest, 'readFile' | 'otherGames'> {
  /** The runs of one release, with distinct ids. */
  documents: readonly RunDocument[]
  game: Pick<Game, 'name' | 'sample'>
  language: Language
}

export async function prepareReleaseReport(request: ReleaseReportRequest): Promise<ReleaseReport> {
  const { documents, game, language, otherGames, readFile } = request
  const runSources = new Map<string, ReleaseRunSources>()
  for (const original of documents) {
    const document = await translateDocument(original, language)
    const prose = await createProseRenderer({ document, language, otherGames })
    runSources.set(document.run.id, { document, prose, cases: evaluateCases(document) })
  }
  const getCases = ({ run }: Pick<RunDocument, 'run'>): ReleaseRunSources['cases'] => runSources.get(run.id)!.cases
  // Definitions are compared untranslated, as the Releases screen compares them.
  const release = evaluateReleaseDocuments(documents, getCases)
  const reportedResults = [...new Set(release.cases.flatMap(({ deciding, failures }) => [deciding, ...failures]))]
    .filter((observation) => !isPending(observation))
    .map(({ digestedRun, caseIndex }) => getCases(digestedRun)[caseIndex]!.result)
  return createReleaseReport({
    release,
    runSources,
    game,
    language,
    files: await readAttachments(reportedResults, readFile),
  })
}

export function renderReleaseHtml(report: ReleaseReport, paper: Paper): Promise<string> {
  return renderPageHtml(renderReleasePage(report, paper), paper, buildFontFaces)
}
