import { defineMessage } from '../common/language'

export const messages = {
  guardFailure: defineMessage('Run this only in the test experience', '테스트 체험에서만 실행해 주세요'),
}
