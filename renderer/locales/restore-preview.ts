import { defineMessage, formatCount, type Message } from '../../test-plans/common/language'

export const restorePreview = {
  designSheet: defineMessage('Design sheet', '설계 시트'),
  formatSheetCount: (count: number): Message =>
    defineMessage(formatCount(count, 'design sheet'), `설계 시트 ${count}개`),
}
