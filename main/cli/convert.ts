import type { Command } from 'commander'
import { encodings } from '../../test-plans/formats/encodings'
import type { ConvertOptions } from './convert-file'
import { messages } from './messages'
import { t } from './terminal'

export function addConvertCommand(program: Command): void {
  program
    .command('convert')
    .description(t(messages.convertCommandHelp))
    .argument('<in>', t(messages.convertInputHelp))
    .requiredOption('-o, --output <out>', t(messages.convertOutputHelp))
    .option('--plan <plan>', t(messages.convertPlanHelp))
    .option('--release <name>', t(messages.convertReleaseHelp))
    .option('--build <name>', t(messages.convertBuildHelp))
    .option('--sheet <name>', t(messages.convertSheetHelp))
    .option('--columns <fields>', t(messages.convertColumnsHelp))
    .option('--encoding <name>', `${t(messages.convertEncodingHelp)}: ${encodings.join(', ')}`)
    .addHelpText('after', t(messages.convertHelpFooter))
    .action(async (input: string, options: ConvertOptions) =>
      (await import('./convert-file')).convertFile(input, options),
    )
}
