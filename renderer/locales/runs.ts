import { defineMessage, formatCount, formatInteger, type Message } from '../../test-plans/common/language'

export const runs = {
  none: defineMessage('No runs yet', '아직 실행 기록이 없습니다'),
  noneHint: defineMessage(
    'A run is one pass through a plan, for one release.',
    '실행 기록은 릴리스 하나를 두고 테스트 계획을 한 번 수행한 결과입니다.',
  ),
  filter: defineMessage('Filter by release, build or plan', '릴리스, 빌드, 계획으로 찾기'),
  inProgress: defineMessage('In progress', '진행 중'),
  progress: (done: number, total: number): Message =>
    defineMessage(
      `${formatInteger(done)} of ${formatCount(total, 'case')} done`,
      `케이스 ${formatInteger(total)}개 중 ${formatInteger(done)}개 완료`,
    ),

  plan: defineMessage('Test plan', '테스트 계획'),
  needsPlan: defineMessage('This game has no plan yet.', '이 게임에는 아직 테스트 계획이 없습니다.'),
  optional: (field: Message): Message => defineMessage(`${field.en} (optional)`, `${field.ko}(선택)`),
  build: defineMessage('Build', '빌드'),
  buildHint: defineMessage('Commit or place version', '커밋 또는 플레이스 버전'),
  place: defineMessage('Place', '플레이스'),
  environment: defineMessage('Environment', '환경'),
  tester: defineMessage('Tester', '담당자'),
  variables: defineMessage('Values that the steps use', '단계에서 쓰는 값'),
  start: defineMessage('Start run', '실행 시작'),
  started: defineMessage('Started', '시작'),
  finishedAt: defineMessage('Finished', '종료'),
  reopenedAt: defineMessage('Reopened', '다시 연 시각'),
  details: defineMessage('Details', '실행 정보'),
  editDetails: defineMessage('Edit details', '실행 정보 수정'),
  apply: defineMessage('Apply', '적용'),

  run: defineMessage('Run', '실행 기록'),
  report: defineMessage('Report', '보고서'),
  finish: defineMessage('Finish run', '실행 종료'),
  finished: defineMessage('Run finished and locked', '실행을 종료하고 잠갔습니다'),
  reopen: defineMessage('Reopen', '다시 열기'),
  locked: defineMessage(
    'This run is finished and locked. Reopening it is recorded.',
    '종료되어 잠긴 실행 기록입니다. 다시 열면 이력에 남습니다.',
  ),
  rerun: defineMessage('Rerun what failed', '실패한 케이스 재실행'),
  rerunHint: defineMessage(
    'Cases that did not pass start blank. Passes are carried over, and marked as such.',
    '통과하지 못한 케이스는 비운 채로 시작합니다. 통과한 결과는 가져오고, 가져왔다고 표시합니다.',
  ),
  compare: defineMessage('Compare with an earlier run', '이전 실행 기록과 비교'),
  history: defineMessage('History', '변경 이력'),
  noHistory: defineMessage('Nothing has changed here yet.', '아직 변경 이력이 없습니다.'),
  goToNextOpenCase: defineMessage('Go to the next open case', '남은 케이스로 이동'),
  noCase: defineMessage('No required case covers it.', '연결된 필수 케이스가 없습니다.'),
  otherOpen: defineMessage('Other cases that need attention', '그 밖에 확인할 케이스'),
  exemptCases: defineMessage('Set aside', '판정에서 제외한 케이스'),
  show: defineMessage('Show', '표시할 케이스'),
  all: defineMessage('All', '전체'),

  thisCase: defineMessage('This case', '이 케이스'),
  stepNumber: (stepNumber: number): Message => defineMessage(`Step ${stepNumber}`, `${stepNumber}단계`),
  wholeCase: defineMessage('Whole case', '케이스 전체'),
  markLabels: {
    passed: defineMessage('Pass', '통과'),
    failed: defineMessage('Fail', '실패'),
    blocked: defineMessage('Block', '진행 불가'),
    skipped: defineMessage('Skip', '건너뜀'),
    untested: defineMessage('Clear', '지우기'),
  },
  markStep: (verb: Message): Message => defineMessage(`${verb.en} the step`, `단계: ${verb.ko}`),
  markCase: (verb: Message): Message => defineMessage(`${verb.en} the whole case`, `케이스 전체: ${verb.ko}`),
  clearCaseMark: defineMessage('Clear the mark', '표시 지우기'),
  failedCaseHint: defineMessage(
    'Paste a screenshot or write a note (N).',
    '스크린샷을 붙여 넣거나 메모(N)를 남길 수 있습니다.',
  ),
  staleMark: defineMessage(
    'Nothing was marked: the other window had moved to another case.',
    '다른 창에서 케이스를 이동하여 결과를 입력하지 않았습니다.',
  ),
  nextStep: defineMessage('Next step', '다음 단계'),
  previousStep: defineMessage('Previous step', '이전 단계'),
  copySnippet: defineMessage('Copy the step’s code', '단계의 코드 복사'),
  timeSpent: defineMessage('Time spent', '소요 시간'),
  carried: (build: string): Message =>
    defineMessage(
      `Carried over from an earlier run${build && ` of build ${build}`}, and not tested again. Marking it starts it blank.`,
      `이전 실행 기록${build && `(빌드 ${build})`}에서 가져온 결과이며 다시 테스트하지 않았습니다. 결과를 입력하면 새로 시작합니다.`,
    ),
  carriedTag: defineMessage('Carried over', '가져옴'),
  outdated: defineMessage('The plan has newer text for this case.', '테스트 계획에서 이 케이스의 내용이 바뀌었습니다.'),
  outdatedKept: defineMessage(
    'It has results here, so this run keeps the old text.',
    '이미 결과가 있으므로 이 실행 기록에서는 이전 내용을 유지합니다.',
  ),
  outdatedTag: defineMessage('Changed', '변경됨'),
  adoptNewText: defineMessage('Use the new text', '새 내용 적용'),

  waive: defineMessage('Waive…', '예외 승인…'),
  notApplicable: defineMessage('Not applicable…', '해당 없음…'),
  reason: defineMessage('Reason', '사유'),
  reasonHint: defineMessage('It is printed on the report’s first page.', '보고서 첫 쪽에 표시됩니다.'),
  reasonRequired: defineMessage('Give a reason.', '사유를 입력해 주세요.'),
  removeExemption: defineMessage('Count it again', '판정에 다시 포함'),

  enterMeasurements: defineMessage('Enter measurements', '측정값 입력'),
  measurementRequired: defineMessage('Needed before the case can pass.', '이 값을 입력해야 케이스가 통과합니다.'),
  undecidable: defineMessage(
    'The expectation cannot be worked out: a value it refers to is missing.',
    '기대값에 쓰인 값이 없어서 판정할 수 없습니다.',
  ),
  expectationFailed: (expectation: string): Message =>
    defineMessage(
      `Expected ${expectation}, so the case fails.`,
      `기대값(${expectation})을 벗어나 케이스가 실패합니다.`,
    ),
  expects: (expectation: string): Message => defineMessage(`Expected ${expectation}`, `기대값 ${expectation}`),
  fromEvidence: (value: string): Message => defineMessage(`Measured: ${value}`, `근거의 측정값: ${value}`),
  yes: defineMessage('Yes', '예'),
  no: defineMessage('No', '아니요'),

  notes: defineMessage('Notes', '메모'),
  writeNote: defineMessage('Write a note', '메모 쓰기'),
  bugLink: defineMessage('Link to a bug', '버그 링크'),
  invalidLink: defineMessage(
    'Kept as text: a link starts with https:// or http://.',
    '글자로만 보관합니다. 링크는 https:// 또는 http://로 시작해야 합니다.',
  ),
  openLink: defineMessage('Open in the browser', '브라우저에서 열기'),
  attachments: defineMessage('Attachments', '첨부 파일'),
  attach: defineMessage('Attach files', '파일 첨부'),
  attachHint: defineMessage(
    'or paste a screenshot, or drop files here',
    '스크린샷을 붙여 넣거나 파일을 끌어 놓아도 됩니다',
  ),
  saveCopy: defineMessage('Save a copy…', '사본 저장…'),
  missingFile: defineMessage('File missing', '파일 없음'),
  removeNamed: (name: string): Message => defineMessage(`Remove ${name}`, `${name} 제거`),
  attachmentRemoved: defineMessage(
    'Attachment removed. The file stays in the Trash until you erase it.',
    '첨부를 제거했습니다. 파일은 영구 삭제할 때까지 휴지통에 남습니다.',
  ),
  attached: (names: string[]): Message =>
    defineMessage(`Attached ${names.join(', ')}`, `첨부했습니다: ${names.join(', ')}`),

  countdown: defineMessage('Start or stop the countdown', '카운트다운 시작 또는 중지'),
  wait: (duration: string): Message => defineMessage(`Wait ${duration}`, `${duration} 대기`),
  timeRemaining: (duration: string): Message => defineMessage(`${duration} left`, `${duration} 남음`),
  waitElapsed: defineMessage('The wait is over', '대기 완료'),
}
