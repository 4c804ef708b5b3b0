import { defineMessage, type Message } from '../../test-plans/common/language'

export const messages = {
  erasureInProgress: defineMessage(
    'An erasure is in progress. Try again when it ends.',
    '영구 삭제가 진행 중입니다. 끝난 뒤에 다시 시도해 주세요.',
  ),
  newerFormat: (format: number, supportedFormat: number): Message =>
    defineMessage(
      `This data was saved by a newer Storeproof (format ${format}; this version reads format ${supportedFormat}). Nothing was changed. Update Storeproof to open it.`,
      `더 새로운 버전의 Storeproof에서 저장한 데이터입니다(형식 ${format}, 현재 버전은 형식 ${supportedFormat}까지 지원). 데이터는 변경하지 않았습니다. Storeproof를 업데이트한 뒤 열어 주세요.`,
    ),
  databaseNotWritable: defineMessage(
    'the database cannot be written; the disk may be full or read-only',
    '데이터베이스에 쓸 수 없습니다. 디스크가 가득 찼거나 읽기 전용일 수 있습니다',
  ),
  storeClosed: defineMessage('Storeproof is quitting.', 'Storeproof를 종료하는 중입니다.'),
  changeTooLarge: defineMessage(
    'One change can hold 100 MB at most.',
    '한 번에 저장할 수 있는 크기는 최대 100MB입니다.',
  ),
  changeSupersededByRestore: defineMessage(
    'A backup was restored before this change was saved.',
    '변경 내용이 저장되기 전에 백업이 복원되었습니다.',
  ),
}
