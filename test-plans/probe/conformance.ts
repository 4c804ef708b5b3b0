import type { Message } from '../common/language'
import { assumptions } from './conformance-messages'
import source from './conformance.luau?raw'

export interface ConformanceResult {
  id: string
  assumption: Message
  outcome: 'differs' | 'error' | 'missing' | 'agrees'
  seen: string
  /** Every outcome that the simulation can give. */
  simulated: string[]
}

const outcomesBySeverity: ConformanceResult['outcome'][] = ['differs', 'error', 'missing', 'agrees']
const resultLine = /sp-conformance 1 (\w+) (agrees|differs|error) seen <([^<>\n]*)> simulated <([^<>\n]*)>/g

/**
 * Returns a result for every assumption, disagreements first, or none if `output` has no result line. Of several runs,
 * the worst outcome is used.
 */
export function readConformance(output: string): ConformanceResult[] {
  const results = Array.from(output.matchAll(resultLine), ([, id, outcome, seen = '', simulated = '']) => {
    return { id, outcome: outcome as ConformanceResult['outcome'], seen, simulated: simulated.split('|') }
  })
  if (results.length === 0) return []
  const compareByOutcome = (a: Pick<ConformanceResult, 'outcome'>, b: Pick<ConformanceResult, 'outcome'>): number =>
    outcomesBySeverity.indexOf(a.outcome) - outcomesBySeverity.indexOf(b.outcome)
  results.sort(compareByOutcome)
  return Array.from(assumptions, ([id, assumption]): ConformanceResult => {
    return {
      outcome: 'missing',
      seen: '',
      simulated: [],
      ...results.find((result) => result.id === id),
      id,
      assumption,
    }
  }).sort(compareByOutcome)
}

/** Returns the conformance script, which runs only in the experience `testExperienceId`. */
export function generateConformanceScript(testExperienceId: string): string {
  return source.replace('TEST_EXPERIENCE_ID = 0', `TEST_EXPERIENCE_ID = ${Number(testExperienceId)}`)
}
