import { Html, html } from '../../test-plans/common/html'
import type { Language } from '../../test-plans/common/language'
import { UserError } from '../../test-plans/common/user-error'
import type { Game } from '../../test-plans/model/game'
import type { Plan } from '../../test-plans/model/plan'
import type { CaseResult, RunDocument } from '../../test-plans/model/run'
import { renderPageHtml } from '../../test-plans/report/page'
import type { Paper } from '../../test-plans/report/paper'
import { createReport, findTestExperienceId, type Report, type ReportSources } from '../../test-plans/report/report'
import { renderReportPage } from '../../test-plans/report/report-page'
import { buildFontFaces } from './fonts'
import { messages } from './messages'

export interface ReportRequest extends Omit<ReportSources, 'files' | 'prose'> {
  /** No snippet is printed with a guard that matches the live experience of one of these games. */
  otherGames?: readonly Game[]
  /** `undefined` when the file is missing. */
  readFile(hash: string): Promise<Uint8Array | undefined> | Uint8Array | undefined
}

/** The report is a single string with base64 images. This limit keeps it below the maximum string length. */
const maxImageMegabytes = 250
const imageTypePattern = /^image\/(png|jpeg|gif|webp|avif|bmp)$/

export async function readAttachments(
  results: readonly CaseResult[],
  readFile: ReportRequest['readFile'],
): Promise<ReportSources['files']> {
  const files = new Map<string, string | undefined>()
  const attachments = results.filter((result) => result.attachments.length > 0).flatMap((result) => result.attachments)
  const imageBytes = attachments.reduce((sum, { type, size }) => sum + (imageTypePattern.test(type) ? size : 0), 0)
  if (imageBytes > maxImageMegabytes * 2 ** 20) {
    throw new UserError(messages.imagesTooLarge(maxImageMegabytes))
  }
  for (const { hash, type } of attachments) {
    const bytes = files.has(hash) ? undefined : await readFile(hash)
    if (!bytes) continue
    const isImage = imageTypePattern.test(type)
    files.set(hash, isImage ? `data:${type};base64,${Buffer.from(bytes).toString('base64')}` : undefined)
  }
  return files
}

const hasProse = ({ cases }: Plan): boolean =>
  cases.some(({ steps, preconditions }) => steps.length > 0 || preconditions)

/**
 * Imports the Markdown renderer only if the plan has prose: loading it takes longer than writing a report without any.
 */
export async function createProseRenderer({
  document,
  language,
  otherGames = [],
}: Pick<ReportRequest, 'document' | 'language' | 'otherGames'>): Promise<ReportSources['prose']> {
  const { plan, run } = document
  if (!hasProse(plan)) return (text) => html`${text}`
  const { renderMarkdown } = await import('../../test-plans/markdown/render')
  const { createStepContext } = await import('../../test-plans/markdown/snippet')
  const { getSafeTestExperienceId } = await import('../../test-plans/model/game')
  const game = { ...document.game, testExperienceId: findTestExperienceId(document) ?? '' }
  const context = createStepContext(plan, run.variables, getSafeTestExperienceId(game, otherGames), language)
  return (text) => new Html(renderMarkdown(text, context))
}

/** Translates unedited built-in text into `language`. Imported results contain none. */
export async function translateDocument(document: RunDocument, language: Language): Promise<RunDocument> {
  if (document.run.environment === 'imported' && !hasProse(document.plan)) return document
  const { translateBuiltinText } = await import('../../test-plans/content/builtin-plans')
  return { ...document, plan: translateBuiltinText(document.plan, language) }
}

export async function prepareReport(request: ReportRequest): Promise<Report> {
  const { language } = request
  const document = await translateDocument(request.document, language)
  const baseline = request.baseline && (await translateDocument(request.baseline, language))
  return createReport({
    ...request,
    document,
    baseline,
    files: await readAttachments(document.results, request.readFile),
    prose: await createProseRenderer(request),
  })
}

export function renderReportHtml(report: Report, paper: Paper): Promise<string> {
  return renderPageHtml(renderReportPage(report, paper), paper, buildFontFaces)
}
