import { defineMessage } from '../../../test-plans/common/language'

export const messages = {
  staleProposal: defineMessage(
    'The sheet or the plan has just changed. Look at it again.',
    '시트나 계획이 방금 바뀌었습니다. 다시 확인해 주세요.',
  ),
  sheetFileKind: defineMessage('Design sheet', '설계 시트'),
}
