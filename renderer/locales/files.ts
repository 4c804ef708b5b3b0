import { defineMessage, formatCount, type Message } from '../../test-plans/common/language'

export const files = {
  group: defineMessage('Files', '파일'),
  open: defineMessage('Open file…', '파일 열기…'),
  dropHere: defineMessage('Drop a plan, a run file or test results', '계획, 실행 기록 파일, 테스트 결과를 놓아 주세요'),
  title: (name: string): Message => defineMessage(`Import ${name}`, `${name} 가져오기`),
  reading: defineMessage('Reading the file…', '파일을 읽는 중…'),
  cannotImport: (cause: Message): Message =>
    defineMessage(`Cannot import this file: ${cause.en}.`, `가져올 수 없습니다. ${cause.ko}.`),
  unreadable: defineMessage('it is a folder, or cannot be read', '폴더이거나 읽을 수 없는 파일입니다'),
  import: defineMessage('Import', '가져오기'),
  importing: defineMessage('Importing…', '가져오는 중…'),
  show: defineMessage('Show it', '보기'),
  encoding: defineMessage('Encoding', '인코딩'),
  automatic: defineMessage('Automatic', '자동'),
  sheet: defineMessage('Sheet', '시트'),
  sheetHint: (count: number): Message =>
    defineMessage(
      `${count} sheets may hold cases. Only this one is imported.`,
      `케이스가 든 시트가 ${count}개입니다. 선택한 시트만 가져옵니다.`,
    ),
  columns: defineMessage('Columns', '열'),
  column: defineMessage('Column in the file', '파일의 열'),
  example: defineMessage('First value', '첫 번째 값'),
  readAs: defineMessage('Read as', '읽을 내용'),
  readColumnAs: (header: string): Message => defineMessage(`Read ${header} as`, `${header} 열에서 읽을 내용`),
  ignoreColumn: defineMessage('Leave out', '제외'),
  steps: (count: number): Message => defineMessage(formatCount(count, 'step'), `${count}단계`),
  gameName: defineMessage('Name of the game', '게임 이름'),
  importAs: defineMessage('Import as', '가져올 위치'),
  newPlan: defineMessage('A new plan', '새 테스트 계획'),
  replace: (title: string): Message => defineMessage(`A new revision of ${title}`, `${title}의 새 버전`),
  replaceHint: defineMessage('Its present text stays in its revisions.', '지금 내용은 이전 버전으로 남습니다.'),
  matchTo: defineMessage('Match to a plan by id', 'ID로 연결할 테스트 계획'),
  noPlan: defineMessage('None', '연결하지 않음'),
  matching: (title: string, count: number): Message =>
    defineMessage(`${title} (${count} matched)`, `${title} (${count}개 일치)`),
  matchHint: defineMessage(
    'Tests that match no case are kept as extra cases.',
    '일치하는 케이스가 없는 테스트는 추가 케이스로 남습니다.',
  ),
  targetGame: ({ name, isNew }: { name: string; isNew: boolean }): Message =>
    isNew
      ? defineMessage(`Adds the game ${name}.`, `새 게임을 추가합니다: ${name}`)
      : defineMessage(`Goes into ${name}.`, `가져올 게임: ${name}`),
  /** The predicted outcome of an import, for each outcome other than adding a new run. */
  expectedOutcomes: {
    same: defineMessage(
      'This run is here already, so nothing is added.',
      '이미 있는 실행 기록이라 아무것도 추가하지 않습니다.',
    ),
    older: defineMessage(
      'A later version of this run is here already, so nothing is added.',
      '이 실행 기록의 더 새로운 버전이 이미 있어 아무것도 추가하지 않습니다.',
    ),
    trashed: defineMessage(
      'This run is in the trash, and will be taken out.',
      '휴지통에 있는 실행 기록입니다. 가져오면 복원됩니다.',
    ),
    newer: defineMessage(
      'This is a later version of a run that is here. The earlier version goes to the trash.',
      '이미 있는 실행 기록의 더 새로운 버전입니다. 이전 버전은 휴지통에 보관됩니다.',
    ),
    conflict: defineMessage(
      'This run was changed both here and in the file. Both versions are kept, and both count towards the release.',
      '이 컴퓨터와 파일 양쪽에서 수정된 실행 기록입니다. 두 버전을 모두 보관하며, 둘 다 릴리스 판정에 반영됩니다.',
    ),
  },
  outcomes: {
    new: defineMessage('Imported', '가져왔습니다'),
    same: defineMessage('Already here; nothing was added', '이미 있어 추가하지 않았습니다'),
    older: defineMessage('A later version is here; nothing was added', '더 새로운 버전이 있어 추가하지 않았습니다'),
    trashed: defineMessage('Taken out of the trash', '휴지통에서 복원했습니다'),
    newer: defineMessage('Updated from the file', '파일 내용으로 업데이트했습니다'),
    conflict: defineMessage('Imported beside your version', '기존 버전과 함께 보관했습니다'),
  },
  export: defineMessage('Export', '내보내기'),
  exportAs: (format: Message): Message => defineMessage(`Export: ${format.en}`, `내보내기: ${format.ko}`),
  exporting: defineMessage('Exporting…', '내보내는 중…'),
  showInDirectory: defineMessage('Show in folder', '폴더에서 보기'),
  exported: (name: string): Message => defineMessage(`Exported ${name}`, `${name} 파일을 저장했습니다`),
  exportedWithMissingFiles: (name: string, count: number): Message =>
    defineMessage(
      `Exported ${name} without ${formatCount(count, 'attached file')} that the data folder no longer has`,
      `${name} 파일을 저장했지만, 데이터 폴더에 없는 첨부 파일 ${count}개는 빠졌습니다`,
    ),
  planFormats: {
    '.yaml': defineMessage('YAML, for git', 'YAML(git용)'),
    '.xlsx': defineMessage('Excel workbook', 'Excel 통합 문서'),
    '.csv': defineMessage('CSV', 'CSV'),
    '.md': defineMessage('Markdown checklist', 'Markdown 체크리스트'),
    '.json': defineMessage('JSON', 'JSON'),
  },
  runFormats: {
    '.storeproof': defineMessage('Run file, for a teammate', '실행 기록 파일(팀원 전달용)'),
    '.csv': defineMessage('CSV', 'CSV'),
    '.md': defineMessage('Markdown', 'Markdown'),
    '.xml': defineMessage('JUnit XML', 'JUnit XML'),
    '.ctrf.json': defineMessage('CTRF', 'CTRF'),
  },
}
