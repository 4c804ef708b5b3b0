import { defineMessage } from '../../test-plans/common/language'

export const messages = {
  cancelled: defineMessage('Cancelled.', '취소했습니다.'),
}
