import { defineMessage, type Message } from './language'

export const messages = {
  permissionDenied: defineMessage('permission was denied', '권한이 없습니다'),
  diskFull: defineMessage('the disk is full', '디스크 공간이 부족합니다'),
  notFound: defineMessage('no such file or folder', '파일이나 폴더가 없습니다'),
  notDirectory: defineMessage('part of the path is not a folder', '경로 일부가 폴더가 아닙니다'),
  isDirectory: defineMessage('it is a folder', '파일이 아니라 폴더입니다'),
  nameTooLong: defineMessage('the name is too long', '이름이 너무 깁니다'),
  fileBusy: defineMessage('another program has it open', '다른 프로그램이 사용 중입니다'),
  readOnly: defineMessage('the folder is read-only', '읽기 전용 폴더입니다'),
  unexpectedError: (message: string): Message => defineMessage(message, `오류가 발생했습니다: ${message}`),
}
