import { defineMessage, formatCount, formatInteger, type Message } from '../../test-plans/common/language'

export const verdicts = {
  checking: defineMessage('Checking…', '확인 중…'),
  checkingRelease: defineMessage(
    'Checking the other runs of this release…',
    '이 릴리스의 다른 실행 기록을 확인하는 중입니다…',
  ),
  uncountedTag: defineMessage('Not counted', '미반영'),
  uncounted: defineMessage(
    'This pass does not count toward the release.',
    '이 통과는 릴리스 판정에 반영되지 않습니다.',
  ),
  uncountedPasses: defineMessage('Passes that do not count', '판정에 반영되지 않는 통과'),
  retestInRerun: defineMessage(
    'To test it with the new text, choose “Rerun what failed”.',
    '새 내용으로 테스트하려면 ‘실패한 케이스 재실행’을 선택해 주세요.',
  ),
  startsBlank: defineMessage('Marking this case starts it blank.', '결과를 입력하면 이 케이스를 새로 시작합니다.'),
  missingCases: (count: number): Message =>
    defineMessage(
      `The plan has ${formatCount(count, 'new required case')}:`,
      `테스트 계획에 필수 케이스 ${formatInteger(count)}개가 추가되었습니다:`,
    ),
  addCases: defineMessage('Add to this run', '이 실행 기록에 추가'),
  addCasesCommand: defineMessage('Add the plan’s new required cases', '테스트 계획의 새 필수 케이스 추가'),
  blockingRuns: defineMessage('Other runs that hold the release back', '출시를 막고 있는 다른 실행 기록'),
  setByRelease: defineMessage('The release’s verdict applies', '릴리스 판정을 따릅니다'),
  trashed: defineMessage(
    'This run is in the trash. It cannot be edited, and counts toward no release.',
    '휴지통에 있는 실행 기록입니다. 수정할 수 없고 릴리스 판정에도 반영되지 않습니다.',
  ),
  gameTrashed: defineMessage(
    'This run’s game is in the trash, so the run cannot be edited.',
    '게임이 휴지통에 있어 이 실행 기록을 수정할 수 없습니다.',
  ),
  restore: defineMessage('Restore', '복원'),
}
