import { defineMessage, type Language, type Message } from '../../../test-plans/common/language'
import { getEffectiveVerdict, type Evidence, type Finding } from '../../../test-plans/model/evidence'
import { coreCriterionMeanings } from '../../../test-plans/model/messages'
import { describeOutdatedEvidence } from '../../../test-plans/model/outdated-evidence-messages'
import { coreCriteria } from '../../../test-plans/model/plan'
import { evidence as messages } from '../../locales/evidence'

const verdictOrder = ['fail', 'pass', 'inconclusive', 'notApplicable']

/** Warnings and accepted findings are displayed, but do not affect the verdict. */
export const isDecisiveFinding = ({ severity, accepted }: Finding): boolean =>
  severity !== 'warning' && accepted === undefined

/** Sorts by severity. Ties put findings on the first of the case's `criteria` first. */
export function sortFindings({ findings }: Evidence, criteria: readonly string[]): Finding[] {
  const getRank = (finding: Finding): number => (!isDecisiveFinding(finding) ? 2 : finding.severity === 'fail' ? 0 : 1)
  const getCriterionRank = ({ criterion }: Finding): number => Number(criterion !== criteria[0])
  return findings.toSorted((a, b) => getRank(a) - getRank(b) || getCriterionRank(a) - getCriterionRank(b))
}

/** Sorts the evidence that decides the case first. Ties put the newest first. */
export function sortEvidence(evidence: readonly Evidence[]): Evidence[] {
  const getRank = (item: Evidence): number => verdictOrder.indexOf(getEffectiveVerdict(item))
  return evidence.toReversed().sort((a, b) => getRank(a) - getRank(b))
}

/** Returns the one-sentence summary of `evidence`. */
export function summarizeEvidence(evidence: Evidence, criteria: readonly string[] = []): Message {
  const outdatedReason = evidence.verdict !== 'fail' && describeOutdatedEvidence(evidence)
  if (outdatedReason) return outdatedReason
  const [first] = sortFindings(evidence, criteria)
  if (first && isDecisiveFinding(first) && evidence.verdict !== 'pass') return first.sentence
  if (evidence.verdict === 'notApplicable') return messages.notApplicable
  if (evidence.verdict !== 'pass') return messages.provedNothing
  const passedMeanings = coreCriteria
    .filter((id) => evidence.criteria[id] === 'pass')
    .map((id) => coreCriterionMeanings[id])
  const joinMeanings = (language: Language): string => passedMeanings.map((meaning) => meaning[language]).join(' ')
  return passedMeanings.length > 0 ? defineMessage(joinMeanings('en'), joinMeanings('ko')) : messages.foundNothingWrong
}
