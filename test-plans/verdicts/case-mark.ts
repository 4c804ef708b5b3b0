import type { Message } from '../common/language'
import type { CaseEvaluation } from './case'
import { caseMarkMessages } from './messages'

/** Describes a tester's `result.mark`. Imports and rehearsals store their status in the same field, and are excluded. */
export function describeCaseMark({ result: { mark }, source }: CaseEvaluation): Message | undefined {
  return mark === 'untested' || source === 'imported' || source === 'rehearsal' ? undefined : caseMarkMessages[mark]
}
