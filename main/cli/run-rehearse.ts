import path from 'node:path'
import type { Acceptance } from '../../test-plans/checkers/check-drill'
import { UserError } from '../../test-plans/common/user-error'
import { createBuiltinPlan } from '../../test-plans/content/builtin-plans'
import { runExtensions } from '../../test-plans/formats/output-formats'
import { readDrillSettings, type DrillSettings } from '../../test-plans/model/drill-settings'
import { drillIds, type DrillId } from '../../test-plans/model/plan'
import { formatReplayCommand, parseSeed, parseSeeds, parseServers } from '../../test-plans/model/rehearsal-options'
import { readDrills } from '../../test-plans/trace/reader'
import { matchExtension } from '../files/extensions'
import { withFileErrorContext } from '../platform/file-error-context'
import { bootMessages } from '../simulator/runner/boot-messages'
import type { BootReport } from '../simulator/runner/boot-report'
import { summarizeBoot } from '../simulator/runner/boot-summary'
import { noRunStored } from '../simulator/runner/findings'
import { runRehearsal, type Rehearsal } from '../simulator/runner/rehearse'
import { createRehearsalRun } from '../simulator/runner/rehearsed-run'
import { workerPool } from '../simulator/runner/worker-pool'
import { exitCodes } from './exit-code'
import { getCommandVerdict } from './findings'
import { messages } from './messages'
import { formatBootSummary, formatRehearsalSummary } from './rehearsal-summary'
import { language, printJson, withProgress } from './terminal'

export interface RehearseOptions {
  place?: string
  seeds: string
  seed?: string
  trace?: string
  servers: string
  drill?: string[]
  set?: string[]
  accept?: string[]
  output?: string
  release: string
  build: string
  json?: boolean
}

const progressLabels = {
  seeds: messages.rehearsing,
  shrinking: messages.shrinking,
}

function parseDrills(names: string[] = [...drillIds]): DrillId[] {
  const unknownName = names.find((name) => !drillIds.some((id) => id === name))
  if (unknownName === undefined) return drillIds.filter((id) => names.includes(id))
  const choices = drillIds.join(', ')
  throw new UserError(messages.unknownDrill(unknownName, choices))
}

function parseSettings(pairs: string[] = []): DrillSettings {
  const settings = pairs.map((pair) => {
    const [name = '', value = ''] = pair.split('=')
    const setting = readDrillSettings(new Map([[name.trim(), value]]))
    if (Object.keys(setting).length > 0) return setting
    throw new UserError(messages.invalidSetting(pair))
  })
  return Object.assign({}, ...settings) as DrillSettings
}

function parseAcceptance(text: string): Acceptance {
  const [, library, rule, reason] = /^([^/=]+)\/([\w-]+)=\s*(\S.*)$/.exec(text) ?? []
  if (library && rule && reason) return { library, rule, reason }
  const example = '"ProfileStore/retries-beyond-bound=It backs off"'
  throw new UserError(messages.invalidAcceptance(example))
}

/**
 * The checklist evaluates attempts against its `maxAttempts` variable, which must equal the bound that the drills used.
 */
function getRunVariables({ drills }: Rehearsal): Record<string, string> {
  const [drill] = readDrills(
    drills.find(({ representativeTrial: representative }) => representative)?.representativeTrial?.outcome.trace ?? '',
  )
  return drill?.begin ? { maxAttempts: String(drill.begin.maxAttempts) } : {}
}

async function writeRun(
  file: string,
  project: string,
  rehearsal: Rehearsal,
  fields: Parameters<typeof createRehearsalRun>[2],
) {
  const { writeRunFile } = await import('../files/write-run')
  const { files, ...content } = createRehearsalRun(
    rehearsal,
    createBuiltinPlan('studio-checklist', language),
    fields,
    language,
  )
  const game = { id: '', name: path.parse(path.resolve(project)).name, liveExperienceId: '', testExperienceId: '' }
  await writeRunFile(file, { document: { game, ...content }, history: [], files }, language)
}

function toJsonOutput({ criteria, drills, seedsTried, calls, boot, missingPaths, projectWarnings }: Rehearsal): object {
  return {
    criteria: Object.fromEntries(Object.entries(criteria).map(([id, verdict]) => [id, { verdict }])),
    seedsTried,
    serviceCalls: calls,
    missingPaths,
    projectWarnings,
    boot,
    drills: drills.map(({ evidence, representativeTrial: representative }) => {
      const shrunk =
        evidence.verdict === 'fail' && representative
          ? { from: representative.before, to: representative.after }
          : undefined
      return { ...evidence, shrunk }
    }),
  }
}

/** No fault was injected, so the verdict is never a pass, and there is no evidence for `--output` or `--trace`. */
function printBootResult(rehearsal: Rehearsal, boot: BootReport, options: RehearseOptions): void {
  if (options.json) printJson({ verdict: 'inconclusive', ...toJsonOutput(rehearsal) })
  else console.log(formatBootSummary(summarizeBoot(boot, rehearsal.projectWarnings)).join('\n'))
  if (options.output !== undefined || options.trace !== undefined) console.error(bootMessages.noRunStored[language])
  process.exitCode = exitCodes.inconclusive
}

export async function runRehearse(project: string, options: RehearseOptions): Promise<void> {
  if (options.trace !== undefined && options.seed === undefined) {
    throw new UserError(messages.traceNeedsSeed)
  }
  const { output } = options
  if (output !== undefined) {
    await withFileErrorContext(output, async () => matchExtension(output, runExtensions, messages.runContentName))
  }
  const startedAt = Date.now()
  const request = {
    project,
    place: options.place,
    seeds: options.seed === undefined ? parseSeeds(options.seeds) : [parseSeed(options.seed)],
    servers: parseServers(options.servers),
    drills: parseDrills(options.drill),
    settings: parseSettings(options.set),
    accepted: (options.accept ?? []).map(parseAcceptance),
  }
  const rehearsal = await withProgress((showProgress) =>
    runRehearsal(
      { ...request, onProgress: ({ stage, done, total }) => showProgress(progressLabels[stage], done, total) },
      workerPool,
    ),
  )
  if (rehearsal.boot) return printBootResult(rehearsal, rehearsal.boot, options)

  // The summary is printed before any file is written, so that a write error does not lose the results.
  const formatReplay = (seed: number): string =>
    formatReplayCommand(project, seed, request.servers, request.settings, options.place)
  if (!options.json) console.log(formatRehearsalSummary(rehearsal, request.servers, formatReplay).join('\n'))
  if (options.trace !== undefined) {
    const { writeFileAtomic } = await import('../platform/write-file-atomic')
    await writeFileAtomic(
      options.trace,
      rehearsal.drills.map(({ representativeTrial: representative }) => representative?.outcome.trace ?? '').join(''),
    )
  }
  if (output !== undefined && rehearsal.loadError) console.error(noRunStored[language])
  else if (output !== undefined) {
    const { release, build } = options
    await writeRun(output, project, rehearsal, { release, build, startedAt, variables: getRunVariables(rehearsal) })
  }
  const verdict = getCommandVerdict(
    rehearsal.criteria,
    rehearsal.drills.map(({ evidence }) => evidence),
  )
  if (options.json) printJson({ verdict, ...toJsonOutput(rehearsal) })
  process.exitCode = exitCodes[verdict]
}
