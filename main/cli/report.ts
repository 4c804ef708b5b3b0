import { Option, type Command } from 'commander'
import path from 'node:path'
import { UserError } from '../../test-plans/common/user-error'
import { papers, type Paper } from '../../test-plans/report/paper'
import { messages } from './messages'
import { printJson, t, toSingleLine, withProgress, type ProgressCallback } from './terminal'

interface ReportOptions {
  output: string
  baseline?: string
  paper: Paper
  json?: boolean
}

const reportExtensions = ['.pdf', '.html', '.md']

async function writeReport(
  paths: readonly string[],
  options: ReportOptions,
  showProgress: ProgressCallback,
): Promise<object> {
  const { output, paper } = options
  const format = path.extname(output).toLowerCase()
  if (!reportExtensions.includes(format)) {
    throw new UserError(messages.invalidReportExtension(output))
  }
  if (paths.length > 1 && options.baseline !== undefined) {
    throw new UserError(messages.baselineNeedsOneRun(paths.length))
  }
  const { readRunFile } = await import('../files/read')
  const runs = []
  for (const file of paths) {
    showProgress(messages.readingFile(file))
    runs.push({ ...(await readRunFile(file)), path: file })
  }
  const baseline = options.baseline === undefined ? undefined : await readRunFile(options.baseline)

  showProgress(messages.writingFile(output))
  const { renderReleaseReport, renderRunReport } = await import('./render-report')
  const { report, text } = await (runs.length > 1
    ? renderReleaseReport(runs, { format, paper })
    : renderRunReport(runs[0]!, baseline, { format, paper }))
  const content = format === '.pdf' ? await (await import('./print-pdf')).printPdfInSubprocess(text) : text
  await (await import('../platform/write-file-atomic')).writeFileAtomic(output, content)
  return {
    output,
    readiness: report.evaluation.readiness,
    reason: t(report.headline),
    counts: report.evaluation.counts,
  }
}

export function addReportCommand(program: Command): void {
  program
    .command('report')
    .description(t(messages.reportCommandHelp))
    .argument('<run...>', t(messages.reportRunHelp))
    .requiredOption('-o, --output <file>', t(messages.reportOutputHelp))
    .option('--baseline <run>', t(messages.reportBaselineHelp))
    .addOption(new Option('--paper <size>', t(messages.reportPaperHelp)).choices(papers).default('A4'))
    .action(async (paths: string[], options: ReportOptions) => {
      const outcome = await withProgress((showProgress) => writeReport(paths, options, showProgress))
      if (options.json) printJson(outcome)
      else console.log(toSingleLine(t(messages.wroteReport(options.output))))
    })
}
