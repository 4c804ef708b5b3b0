import { defineMessage, type Message } from '../common/language'
import type { Caveat } from './case-status'

/** Why a pass does not count toward its release. */
export const caveatMessages: Record<Caveat, Message> = {
  passedSince: defineMessage(
    'Passed after a failure, but not from the same source on a later build',
    '실패한 뒤 통과했지만 같은 출처의 더 새로운 빌드가 아닙니다',
  ),
  failedSince: defineMessage('Passed, but a later attempt failed', '통과했지만 이후 시도에서 실패했습니다'),
  blockedSince: defineMessage(
    'Passed, but a later attempt was blocked',
    '통과했지만 이후 시도가 진행 불가로 끝났습니다',
  ),
  carried: defineMessage(
    'Carried over, and not tested in this release',
    '이전 결과만 있고 이 릴리스에서는 확인하지 않았습니다',
  ),
  redefined: defineMessage('Passed before the case was rewritten', '케이스를 수정하기 전에 통과했습니다'),
  variablesChanged: defineMessage(
    'Outdated: passed with variable values that have since changed',
    '변수 값을 바꾸기 전에 통과한 결과입니다',
  ),
}
