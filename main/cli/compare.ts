import type { Command } from 'commander'
import { exitCodes } from './exit-code'
import { messages } from './messages'
import { language, printJson, t, toSingleLine } from './terminal'

async function runCompare(oldFile: string, newFile: string, { json }: { json?: boolean }): Promise<void> {
  const { readRunFile } = await import('../files/read')
  const { compareRuns } = await import('../../test-plans/releases/compare-runs')
  const { formatComparisonLines } = await import('../../test-plans/releases/comparison-text')
  const before = await readRunFile(oldFile)
  const after = await readRunFile(newFile)
  const comparison = compareRuns(before.document, after.document, {
    before: before.releaseStatus,
    after: after.releaseStatus,
  })
  if (json) {
    printJson(comparison)
  } else {
    const lines = formatComparisonLines(comparison, language).map(
      ([depth, text]) => '  '.repeat(depth) + toSingleLine(text),
    )
    console.log(lines.join('\n'))
  }
  process.exitCode = comparison.hasRegression ? exitCodes.fail : exitCodes.pass
}

export function addCompareCommand(program: Command): void {
  program
    .command('compare')
    .description(t(messages.compareCommandHelp))
    .argument('<old>', t(messages.compareOldHelp))
    .argument('<new>', t(messages.compareNewHelp))
    .action(runCompare)
}
