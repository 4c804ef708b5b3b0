import type { Message } from '../../common/language'
import type { Finding } from '../../model/evidence'
import type { CoreCriterion } from '../../model/plan'
import type { TraceEvent } from '../../trace/events'
import { messages } from './messages'

/** A finding whose `witness` contains raw trace events. Without `criterion`, it applies to the whole drill. */
export interface RawFinding extends Pick<Finding, 'rule' | 'severity' | 'sentence' | 'fix' | 'library'> {
  criterion?: CoreCriterion
  witness: (TraceEvent | undefined)[]
}

export function createNotExercisedFinding(
  criterion: CoreCriterion | undefined,
  sentence: Message,
  fix = messages.runAgain,
): RawFinding {
  return { rule: 'not-exercised', severity: 'inconclusive', criterion, sentence, fix, witness: [] }
}

/** The first item from the creator's own code, and the first from each library. */
export function pickFirstPerLibrary<Item>(
  items: readonly Item[],
  getLibrary: (item: Item) => string | undefined,
): Item[] {
  const firstByLibrary = new Map<string | undefined, Item>()
  for (const item of items) if (!firstByLibrary.has(getLibrary(item))) firstByLibrary.set(getLibrary(item), item)
  return [...firstByLibrary.values()]
}
