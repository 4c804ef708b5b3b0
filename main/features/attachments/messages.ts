import { defineMessage, type Message } from '../../../test-plans/common/language'

export const messages = {
  fileMissing: (name: string): Message =>
    defineMessage(`The file of ${name} is missing.`, `첨부 파일이 없습니다: ${name}`),
}
