import { joinMessages, type Message } from '../common/language'
import { getCriterionName } from '../model/messages'
import type { VerdictSummary } from './criteria'
import { messages } from './messages'
import type { CriterionVerdict } from './vote-counts'

/** A short explanation of the verdict of a run or a release. */
export function describeVerdict({ readiness, criteria, counts, onlyRehearsed }: VerdictSummary): Message {
  const joinCriterionNames = (expectedVerdict: CriterionVerdict): Message => {
    const names = criteria
      .filter(({ verdict }) => verdict === expectedVerdict)
      .map(({ criterion }) => getCriterionName(criterion))
    return joinMessages(names, ', ')
  }
  if (readiness === 'notReady') {
    const failedCriteria = joinCriterionNames('fail')
    return messages.casesFailed(counts.failed, failedCriteria)
  }
  if (onlyRehearsed) {
    return messages.passedOnlyInRehearsal
  }
  if (readiness === 'incomplete') {
    const inconclusiveCriteria = joinCriterionNames('inconclusive')
    if (inconclusiveCriteria.en) return messages.criteriaInconclusive(inconclusiveCriteria)
    return messages.requiredCasesOpen
  }
  if (readiness === 'ready') return messages.allPassed
  return messages.passedWithWaivers(counts.waived)
}
