import { defineMessage, type Message } from '../../../test-plans/common/language'

export const messages = {
  importedFrom: (fileName: string): Message => defineMessage(`Imported from ${fileName}`, `${fileName}에서 가져옴`),
  fileClosed: defineMessage('That file is no longer open.', '이미 닫은 파일입니다.'),
  fileNotRead: defineMessage('The file has not been read yet.', '아직 파일을 읽지 못했습니다.'),
  supportedFilesFilter: defineMessage('Plans, runs and results', '계획, 실행 기록, 결과'),
  allFilesFilter: defineMessage('All files', '모든 파일'),
}
