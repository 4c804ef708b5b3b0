import { defineMessage, type Message } from '../../test-plans/common/language'

export const messages = {
  corruptArchive: defineMessage('the archive is cut short or damaged', '압축 파일이 잘렸거나 손상되었습니다'),
  unknownFormat: defineMessage(
    'this is not a plan (YAML, JSON, CSV, XLSX, Markdown), a run file or results (JUnit XML, Jest JSON, CTRF)',
    '계획(YAML, JSON, CSV, XLSX, Markdown), 실행 기록 파일, 결과(JUnit XML, Jest JSON, CTRF) 중 어느 것도 아닙니다',
  ),
  legacyWorkbook: defineMessage(
    'this is an old or password-protected workbook; save it as .xlsx without a password',
    '이전 형식이거나 암호가 걸린 통합 문서입니다. 암호 없는 .xlsx로 저장해 주세요',
  ),
  emptyFile: defineMessage('the file is empty', '빈 파일입니다'),
  unexpectedProbeOutput: defineMessage(
    'this is probe output; open a run and drop it there, or use storeproof check',
    '검증 모듈의 출력입니다. 실행 기록을 열고 그 화면에 끌어 놓거나 storeproof check 명령을 사용해 주세요',
  ),
  unknownEncoding: defineMessage(
    'the text is neither UTF-8 nor CP949; save it as UTF-8, or choose its encoding',
    'UTF-8도 CP949도 아닌 텍스트입니다. UTF-8로 저장하거나 인코딩을 직접 선택해 주세요',
  ),
  unsupportedExtension: (contentName: Message, choices: string): Message =>
    defineMessage(
      `${contentName.en} can be written as ${choices}`,
      `${contentName.ko} 파일로 쓸 수 있는 형식: ${choices}`,
    ),
  notAPlan: defineMessage('it holds results, not a plan', '계획이 아니라 결과가 담긴 파일입니다'),
  notARun: defineMessage(
    'this is not a run file or results (JUnit XML, Jest JSON, CTRF)',
    '실행 기록 파일이나 결과(JUnit XML, Jest JSON, CTRF)가 아닙니다',
  ),
  measurementEdited: defineMessage('Measurement edited', '측정값 수정'),
  edited: defineMessage('Edited', '수정'),
  attachmentAdded: defineMessage('Attachment added', '첨부 추가'),
  detailsChanged: defineMessage('Details changed', '실행 정보 변경'),
  imported: defineMessage('Imported', '파일에서 가져옴'),
  rehearsed: defineMessage('Rehearsed', '시뮬레이션'),
  seedReplayed: defineMessage('Replayed a seed', '시드 재현'),
  newerRunFile: defineMessage(
    'a newer Storeproof wrote it; update Storeproof to open it',
    '더 새로운 Storeproof에서 만든 파일입니다. Storeproof를 업데이트해 주세요',
  ),
  hashMismatch: (name: string): Message =>
    defineMessage(
      `it is damaged: ${name} is missing or has changed`,
      `파일이 손상되었습니다. 없거나 바뀐 항목: ${name}`,
    ),
  unknownCase: (quotedId: string): Message =>
    defineMessage(`its plan has no case ${quotedId}`, `계획에 없는 케이스의 결과가 있습니다: ${quotedId}`),
  duplicateCase: (quotedId: string): Message =>
    defineMessage(`the case ${quotedId} appears twice`, `케이스가 중복됩니다: ${quotedId}`),
  emptyWorkbook: defineMessage('the workbook is empty', '빈 통합 문서입니다'),
  unknownSheet: (quotedName: string, sheetNames: string): Message =>
    defineMessage(
      `it has no sheet ${quotedName}, only ${sheetNames}`,
      `${quotedName} 시트가 없습니다(있는 시트: ${sheetNames})`,
    ),
  corruptWorkbook: (cause: string): Message =>
    defineMessage(`the workbook is damaged (${cause})`, `통합 문서가 손상되었습니다(${cause})`),
  cellTooLong: defineMessage(
    'a cell is longer than the 32,767 characters that Excel allows; export YAML or CSV',
    'Excel의 한도인 32,767자를 넘는 셀이 있습니다. YAML이나 CSV로 내보내 주세요',
  ),
  casesSheetName: defineMessage('Cases', '케이스'),
  planAsCtrf: defineMessage('CTRF holds results, and this is a plan', 'CTRF는 결과 형식이라 계획을 담을 수 없습니다'),
  planContentName: defineMessage('a plan', '계획'),
  imagesTooLarge: (maxMegabytes: number): Message =>
    defineMessage(
      `A report can hold ${maxMegabytes} MB of pictures, and this one has more. Remove some, or export the run file.`,
      `보고서에 넣을 수 있는 그림은 최대 ${maxMegabytes}MB입니다. 일부를 삭제하거나 실행 기록 파일로 내보내 주세요.`,
    ),
  runContentName: defineMessage('a run', '실행 기록'),
}
