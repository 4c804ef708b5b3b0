#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander'
import { version } from '../../package.json'
import { languages } from '../../test-plans/common/language'
import { getErrorMessage } from '../../test-plans/common/user-error'
import { addCheckCommand } from './check'
import { addCompareCommand } from './compare'
import { addConvertCommand } from './convert'
import { exitCodes } from './exit-code'
import { messages } from './messages'
import { addRehearseCommand } from './rehearse'
import { addReportCommand } from './report'
import { language, printJson, t, toSingleLine } from './terminal'

function addMissingOption(command: Command, option: Option): void {
  if (!command.options.some(({ long }) => long === option.long)) command.addOption(option)
}

const program = new Command('storeproof')
  .exitOverride()
  .enablePositionalOptions()
  .configureOutput({ outputError: () => {} })
  .configureHelp({ styleTitle: (title) => t(messages.helpTitle(title)) })
  .helpOption('-h, --help', t(messages.helpOptionHelp))
  .helpCommand('help [command]', t(messages.helpCommandHelp))
  .version(version, '-v, --version', t(messages.versionOptionHelp))
  .description(t(messages.programHelp))
  .usage('[file] | <command> [options]')
  .argument('[file...]', t(messages.programFileHelp))
  .addHelpText('after', t(messages.programHelpFooter))
  // Makes the error name a mistyped command, instead of the unknown options that follow it.
  .passThroughOptions()
  .action(async (files: string[]) => (await import('./open')).openApp(files))

addCheckCommand(program)
addRehearseCommand(program)
addReportCommand(program)
addCompareCommand(program)
addConvertCommand(program)

for (const command of [program, ...program.commands]) {
  if (command !== program) addMissingOption(command, new Option('--json', t(messages.jsonOptionHelp)))
  const languageOption = new Option('--lang <language>', t(messages.languageOptionHelp))
  addMissingOption(command, languageOption.choices(languages).default(language))
}

// A consumer that closes the pipe early, such as `head`, must not change the exit code.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError && error.exitCode === 0) return
  const cause = toSingleLine(
    error instanceof CommanderError ? error.message.replace(/^error: /, '') : t(getErrorMessage(error)),
  )
  console.error(`storeproof: ${cause}`)
  if (process.argv.includes('--json')) printJson({ error: cause })
  process.exitCode = exitCodes.badInput
})
