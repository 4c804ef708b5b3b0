import type { Language } from '../../test-plans/common/language'
import { writeCsv } from '../../test-plans/formats/csv'
import { runExtensions, type RunExtension } from '../../test-plans/formats/output-formats'
import { writeCtrf } from '../../test-plans/formats/results/write-ctrf'
import { writeJunit } from '../../test-plans/formats/results/write-junit'
import { writeRunRows } from '../../test-plans/formats/results/write-rows'
import { withFileErrorContext } from '../platform/file-error-context'
import { writeFileAtomic } from '../platform/write-file-atomic'
import { matchExtension } from './extensions'
import type { LoadedRun } from './loaded-run'
import { messages } from './messages'
import { redactContent } from './redact'
import { writeRunArchive, writeRunJson } from './run-file'

async function writeMarkdown({ document, files, releaseStatus }: LoadedRun, language: Language): Promise<string> {
  const { prepareReport } = await import('./write-report')
  const { renderReportMarkdown } = await import('../../test-plans/report/markdown')
  return renderReportMarkdown(
    await prepareReport({
      document: redactContent(document),
      releaseStatus,
      language,
      readFile: (hash) => files.get(hash),
    }),
  )
}

export const runWriters: Record<
  RunExtension,
  (run: LoadedRun, language: Language) => string | Uint8Array | Promise<string>
> = {
  '.storeproof': writeRunArchive,
  '.json': writeRunJson,
  '.ctrf.json': ({ document, releaseStatus }, language) => writeCtrf(document, language, releaseStatus),
  '.xml': ({ document, releaseStatus }, language) => writeJunit(document, language, releaseStatus),
  '.csv': ({ document }, language) => writeCsv(writeRunRows(redactContent(document), language)),
  '.md': writeMarkdown,
}

/** The extension of `file` selects the format. */
export async function writeRunFile(file: string, run: LoadedRun, language: Language = 'en'): Promise<void> {
  const serializeRun = async () =>
    runWriters[matchExtension(file, runExtensions, messages.runContentName)](run, language)
  await writeFileAtomic(file, await withFileErrorContext(file, serializeRun))
}
