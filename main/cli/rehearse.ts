import { Option, type Command } from 'commander'
import { defaultRehearsalOptions } from '../../test-plans/model/rehearsal-options'
import { messages } from './messages'
import type { RehearseOptions } from './run-rehearse'
import { t } from './terminal'

const collectValues = (value: string, previousValues: string[] = []): string[] => [...previousValues, value]

export function addRehearseCommand(program: Command): void {
  program
    .command('rehearse')
    .description(t(messages.rehearseCommandHelp))
    .argument('<project>', t(messages.rehearseProjectHelp))
    .option('--place <file>', t(messages.rehearsePlaceHelp))
    .option('--seeds <N or A-B>', t(messages.rehearseSeedsHelp), defaultRehearsalOptions.seeds)
    .addOption(new Option('--seed <S>', t(messages.rehearseSeedHelp)).conflicts('seeds'))
    .option('--trace <file>', t(messages.rehearseTraceHelp))
    .option('--servers <N>', t(messages.rehearseServersHelp), defaultRehearsalOptions.servers)
    .option('--drill <name>', t(messages.rehearseDrillHelp), collectValues)
    .option('--set <name=value>', t(messages.rehearseSetHelp), collectValues)
    .option('--accept <library/rule=reason>', t(messages.rehearseAcceptHelp), collectValues)
    .option('-o, --output <run>', t(messages.rehearseOutputHelp))
    .option('--release <name>', t(messages.rehearseReleaseHelp), '')
    .option('--build <name>', t(messages.rehearseBuildHelp), '')
    .action(async (project: string, options: RehearseOptions) => {
      await (await import('./run-rehearse')).runRehearse(project, options)
    })
}
