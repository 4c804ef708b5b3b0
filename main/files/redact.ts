import type { Message } from '../../test-plans/common/language'
import { statusNames } from '../../test-plans/model/messages'
import type { CaseResult, HistoryEntry, RunDocument } from '../../test-plans/model/run'
import { messages } from './messages'

/** Messages that embed user text, by English prefix, and their replacements. */
const replacementsByPrefix: [prefix: string, replacement: Message][] = [
  [`${statusNames.waived.en}: `, statusNames.waived],
  [`${statusNames.notApplicable.en}: `, statusNames.notApplicable],
  ['Attached ', messages.attachmentAdded],
  ['Details changed to ', messages.detailsChanged],
  ['Imported from ', messages.imported],
  ['Rehearsed ', messages.rehearsed],
  ['Replayed seed ', messages.seedReplayed],
]

const statusMessagePattern = /^(Case|Step \d+|Evidence from [\w -]+): [A-Za-z ]+$/
const addedCasesPattern = /^Added [\d,]+ cases? from the plan$/
const constantMessages = new Set([
  ...[messages.measurementEdited, ...replacementsByPrefix.map(([, replacement]) => replacement)].map(({ en }) => en),
  'Run started',
  'Started as a rerun of what failed',
  'Run finished',
  'Run reopened',
  'Took the plan’s newer text',
  'Notes edited',
  'Bug link edited',
  'Counts towards the verdict again',
  'Attachment removed',
  'Evidence removed',
  'Earlier result restored',
])

/**
 * Removes user text from a history message. Stored entries have no type field, so they are classified by text.
 * This is an allowlist: an unrecognized message is replaced. It is idempotent, which version comparison relies on.
 */
export function redactMessage(message: Message): Message {
  const { en, ko } = message
  // Only a measurement's "label: value" is the same in both languages.
  if (en === ko) return messages.measurementEdited
  if (constantMessages.has(en) || statusMessagePattern.test(en) || addedCasesPattern.test(en)) return message
  return replacementsByPrefix.find(([prefix]) => en.startsWith(prefix))?.[1] ?? messages.edited
}

/** Keeps every entry's timestamp and case, so that an import can still order two versions of a run. */
export function redactHistory(history: readonly HistoryEntry[]): HistoryEntry[] {
  return history.map((entry) => ({ ...entry, what: redactMessage(entry.what) }))
}

/**
 * An outdated pass records the replaced variables and build, so that reverting them restores it. The redacted result
 * stays outdated: with an empty `runId`, no change of details can restore it.
 */
function redactResult(result: CaseResult): CaseResult {
  return result.carriedFrom?.variables ? { ...result, carriedFrom: { runId: '', build: '', variables: {} } } : result
}

/** Removes replaced run details, and values of variables that are not in the plan, which 0.2.0 copied between runs. */
export function redactContent<Content extends Omit<RunDocument, 'game'>>(content: Content): Content {
  const { run, plan, results } = content
  const entries = Object.entries(run.variables).filter(([name]) =>
    plan.variables.some((variable) => variable.name === name),
  )
  return { ...content, run: { ...run, variables: Object.fromEntries(entries) }, results: results.map(redactResult) }
}
