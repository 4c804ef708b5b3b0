// Findings that come from the simulator, in addition to those of the checkers.
import { defineMessage, type Message } from '../../../test-plans/common/language'
import type { Finding } from '../../../test-plans/model/evidence'
import type { SimulationProblem, SourceLocation } from '../host/simulation-host'
import { listDescendants, type ProjectNode } from '../project/tree'
import type { SourceFileResolver } from './boot-records'
import type { TrialResult } from './drill-executor'
import { describeProblem, messages } from './messages'

export const { noRunStored } = messages

/** A runtime error during loading carries its source location only in its message: "Script.Name:12: text". */
function getSourceLocation(problem: SimulationProblem): SourceLocation {
  const [, script, line] =
    (['couldNotStart', 'invalidStubs'].includes(problem.kind) && /^([^:\n]+):(\d+): /.exec(problem.name)) || []
  return script === undefined ? problem : { script, line: Number(line) }
}

/** Maps a script's full name to its source file, or to itself if the script has no file of its own. */
export function createSourceFileResolver(game: ProjectNode): SourceFileResolver {
  const scripts = listDescendants(game).filter(({ node }) => node.source !== undefined)
  const filesByFullName = new Map(scripts.map(({ node, path }) => [path.join('.'), node.file ?? path.join('.')]))
  return (fullName) => filesByFullName.get(fullName)
}

function formatLocation(game: ProjectNode, { script, line }: SourceLocation): string {
  if (script === undefined) return ''
  return `${createSourceFileResolver(game)(script) ?? script}${line === undefined ? '' : `:${line}`}: `
}

function addPrefix(prefix: Message, sentence: Message): Message {
  return defineMessage(prefix.en + sentence.en, prefix.ko + sentence.ko)
}

export function createProblemFinding(game: ProjectNode, problem: SimulationProblem): Finding {
  const [sentence, fix] = describeProblem(problem, game)
  const location = formatLocation(game, getSourceLocation(problem))
  const rule = `rehearsal-${problem.kind.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`
  return {
    rule,
    severity: 'inconclusive',
    sentence: addPrefix(defineMessage(location, location), sentence),
    fix,
    witness: [],
  }
}

export function createUncaughtErrorFinding({ text }: NonNullable<TrialResult['uncaught']>): Finding {
  return {
    rule: 'uncaught-error',
    severity: 'warning',
    sentence: messages.uncaughtError(text),
    fix: messages.uncaughtErrorFix,
    witness: [],
  }
}

/** Labels `finding` with a `seed` whose trace is not kept. The witness is dropped, since it refers to that trace. */
export function markFindingSeed(finding: Finding, seed: number): Finding {
  return {
    ...finding,
    sentence: addPrefix(messages.seedPrefix(seed), finding.sentence),
    witness: [],
  }
}
