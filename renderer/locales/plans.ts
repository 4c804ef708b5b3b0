import { defineMessage, formatCount, formatInteger, type Message } from '../../test-plans/common/language'

export const plans = {
  none: defineMessage('No plans yet', '아직 테스트 계획이 없습니다'),
  noneHint: defineMessage(
    'Start from a shipped plan or a blank one, or drop a spreadsheet here.',
    '기본 제공 계획이나 빈 계획으로 시작하세요. 스프레드시트를 끌어 놓아도 됩니다.',
  ),
  caseCount: (count: number): Message => defineMessage(formatCount(count, 'case'), `케이스 ${formatInteger(count)}개`),
  blank: defineMessage('Blank plan', '빈 계획'),
  blankHint: defineMessage('Write your own cases.', '케이스를 직접 작성합니다.'),
  copyTitle: (title: string): Message => defineMessage(`${title} (copy)`, `${title} (사본)`),
  startRun: defineMessage('Start a run', '실행 시작'),

  plan: defineMessage('Plan', '테스트 계획'),
  title: defineMessage('Title', '제목'),
  description: defineMessage('Description', '설명'),
  uncovered: (names: string): Message =>
    defineMessage(
      `No required case covers: ${names}. No run can be ready until a case is linked, or a reason says why it does not apply.`,
      `연결된 필수 케이스가 없는 기준: ${names}. 케이스를 연결하거나 해당 없는 사유를 적어야 출시 가능 판정을 받을 수 있습니다.`,
    ),
  uncoveredCount: (count: number): Message =>
    defineMessage(`${formatCount(count, 'criterion', 'criteria')} not covered`, `케이스가 없는 기준 ${count}개`),
  notCovered: defineMessage('Not covered', '케이스 없음'),
  notApplicableBecause: defineMessage('Reason, if it does not apply', '해당하지 않는다면 그 사유'),
  addCriterion: defineMessage('Add a criterion', '통과 기준 추가'),
  criterionTitle: defineMessage('Criterion', '기준 이름'),
  newCriterion: defineMessage('New criterion', '새 통과 기준'),
  variables: defineMessage('Variables', '변수'),
  variablesHint: defineMessage(
    'Asked for when a run starts. Write {name} in a step or an expectation to use one.',
    '실행을 시작할 때 값을 입력받습니다. 단계나 기대값에 {name} 형식으로 적으면 그 값으로 바뀝니다.',
  ),
  addVariable: defineMessage('Add a variable', '변수 추가'),
  name: defineMessage('Name', '이름'),
  label: defineMessage('Label', '표시 이름'),
  type: defineMessage('Type', '형식'),
  types: {
    number: defineMessage('Number', '숫자'),
    text: defineMessage('Text', '문자'),
    boolean: defineMessage('Yes or no', '예/아니요'),
  },
  default: defineMessage('Default', '기본값'),
  invalidName: defineMessage(
    'Use Latin letters, digits and _, starting with a letter.',
    '영문자로 시작하고, 영문자와 숫자, _만 쓸 수 있습니다.',
  ),
  duplicateName: defineMessage('That name is already in use.', '이미 쓰고 있는 이름입니다.'),
  valueNotSaved: defineMessage('This value is not saved.', '이 값은 저장되지 않습니다.'),
  drillSettingRenameWarning: defineMessage(
    'Drills read this variable by name, and will not get it after a rename.',
    '장애 재현은 이 변수를 이름으로 찾으므로, 이름을 바꾸면 값이 전달되지 않습니다.',
  ),
  drillMeasurementRenameWarning: defineMessage(
    'The drill fills in measurements by name.',
    '장애 재현은 이름이 같은 측정값만 채웁니다.',
  ),
  formatUnknownPlaceholders: (placeholders: string): Message =>
    defineMessage(`No variable is named ${placeholders}.`, `변수에 없는 이름입니다: ${placeholders}`),
  formatUnknownPlaceholderCount: (count: number): Message =>
    defineMessage(formatCount(count, 'unknown variable'), `정의되지 않은 변수 ${count}개`),
  unknownPlaceholdersNotice: defineMessage(
    'The plan uses names that no variable defines. A run cannot fill them in.',
    '변수로 정의되지 않은 이름이 계획에 있습니다. 실행할 때 값으로 바뀌지 않습니다.',
  ),

  addCase: defineMessage('Add a case', '케이스 추가'),
  addSection: defineMessage('Add a section', '섹션 추가'),
  newSection: defineMessage('New section', '새 섹션'),
  renameSection: defineMessage('Section name', '섹션 이름'),
  duplicateCase: defineMessage('Duplicate the case', '케이스 복제'),
  removeCase: defineMessage('Remove the case', '케이스 삭제'),
  caseRemoved: defineMessage('Case removed', '케이스를 삭제했습니다'),
  moveUp: defineMessage('Move up', '위로 이동'),
  moveDown: defineMessage('Move down', '아래로 이동'),
  dragToMove: defineMessage('Drag to move', '끌어서 이동'),
  caseId: (id: string): Message => defineMessage(`Id: ${id}`, `ID: ${id}`),
  section: defineMessage('Section', '섹션'),
  tags: defineMessage('Tags, separated by commas', '태그(쉼표로 구분)'),
  required: defineMessage('Required', '필수'),
  requiredCase: defineMessage('Required: a release is not ready until it passes', '필수: 통과해야 출시할 수 있습니다'),
  caseSettings: defineMessage('Case settings', '케이스 설정'),
  drill: defineMessage('Drill that fills it in', '자동으로 채울 장애 재현'),
  noDrill: defineMessage('None', '없음'),
  addStep: defineMessage('Add a step', '단계 추가'),
  action: (number: number): Message => defineMessage(`Step ${number}`, `${number}단계`),
  actionHint: defineMessage(
    'What to do. Markdown and ```luau blocks work.',
    '수행할 내용. Markdown과 ```luau 코드 블록을 쓸 수 있습니다.',
  ),
  expected: (number: number): Message => defineMessage(`Expected after step ${number}`, `${number}단계 기대 결과`),
  stepActions: (number: number): Message => defineMessage(`Actions for step ${number}`, `${number}단계 작업`),
  wait: defineMessage('Wait (seconds)', '대기(초)'),
  invalidWait: defineMessage(
    'Enter seconds, or a number variable such as {ttl}.',
    '초 단위 숫자나 {ttl} 같은 숫자 변수를 입력해 주세요.',
  ),
  negativeWait: defineMessage('A wait must be at least 0 seconds.', '대기 시간은 0초 이상이어야 합니다.'),
  addMeasurement: defineMessage('Add a measurement', '측정값 추가'),
  unit: defineMessage('Unit', '단위'),
  expectation: defineMessage('Expectation', '기대값'),

  revisions: defineMessage('Revisions', '버전 기록'),
  revisionsHint: defineMessage(
    'A revision is kept when a run starts, and when you come back to the plan after a pause.',
    '실행을 시작할 때, 그리고 한동안 쉬었다가 다시 수정할 때 그 시점의 버전을 보관합니다.',
  ),
  revision: (number: number, time: string): Message =>
    defineMessage(`Revision ${number}, ${time}`, `버전 ${number}, ${time}`),
  current: defineMessage('The plan now', '현재 계획'),
  from: defineMessage('From', '이전'),
  to: defineMessage('To', '이후'),
  restoreRevision: (number: number): Message =>
    defineMessage(`Go back to revision ${number}`, `버전 ${number} 내용으로 되돌리기`),
  noDifference: defineMessage('No difference.', '달라진 내용이 없습니다.'),
  showMore: defineMessage('Show more', '더 보기'),
  kinds: {
    added: defineMessage('Added', '추가'),
    removed: defineMessage('Removed', '삭제'),
    changed: defineMessage('Changed', '변경'),
    moved: defineMessage('Moved', '이동'),
  },
}
