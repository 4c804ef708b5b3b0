import type { Command } from 'commander'
import { messages } from './messages'
import { t } from './terminal'

export interface CheckFlags {
  plan?: string
  json?: boolean
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description(t(messages.checkCommandHelp))
    .argument('<TRACE...>', t(messages.checkTraceHelp))
    .option('--plan <PLAN>', t(messages.checkPlanHelp))
    .action(async (files: string[], flags: CheckFlags) => {
      const { runCheck } = await import('./run-check')
      process.exitCode = await runCheck(files, flags)
    })
}
