import { defineMessage, joinMessages, type Message } from '../common/language'
import { isOutdated, type Evidence } from './evidence'

export const outdatedLabel = defineMessage('Outdated', '재검증 필요')

const olderRules = defineMessage(
  'An earlier version of Storeproof judged this under older rules.',
  '이전 버전의 Storeproof가 예전 규칙으로 판정한 근거입니다.',
)
const changedAcceptance = defineMessage(
  'The game’s accepted findings have changed since this was judged.',
  '이 근거를 판정한 뒤에 게임의 수용 항목이 바뀌었습니다.',
)
const failureStillCounts = defineMessage('Its failure still counts.', '실패 판정은 그대로 유지됩니다.')
const cannotPass = defineMessage('It does not pass the case.', '케이스 통과의 근거로 인정되지 않습니다.')
const rehearseAgain = defineMessage('Rehearse again.', '시뮬레이션을 다시 실행해 주세요.')
const runAgain = defineMessage('Run the drill again.', '장애 재현을 다시 실행해 주세요.')

/** Why `evidence` is outdated, the effect on its case, and the remedy. `undefined` if it is current. */
export function describeOutdatedEvidence(evidence: Evidence): Message | undefined {
  if (!isOutdated(evidence)) return undefined
  const sentences = [
    evidence.acceptanceChanged ? changedAcceptance : olderRules,
    evidence.verdict === 'fail' ? failureStillCounts : cannotPass,
    evidence.origin === 'rehearsal' ? rehearseAgain : runAgain,
  ]
  return joinMessages(sentences, ' ')
}
