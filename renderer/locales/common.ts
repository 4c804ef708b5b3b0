import { defineMessage, formatInteger, type Message } from '../../test-plans/common/language'

export const common = {
  cancel: defineMessage('Cancel', '취소'),
  close: defineMessage('Close', '닫기'),
  back: defineMessage('Back', '뒤로'),
  // The usual Korean terms (실행 취소, 다시 실행) would read as "cancel the run" and "run again".
  undo: defineMessage('Undo', '되돌리기'),
  redo: defineMessage('Redo', '다시 적용'),
  copy: defineMessage('Copy', '복사'),
  copied: defineMessage('Copied', '복사했습니다'),
  remove: defineMessage('Remove', '삭제'),
  duplicate: defineMessage('Duplicate', '복제'),
  more: defineMessage('More actions', '더 보기'),
  andMore: (count: number): Message =>
    defineMessage(`and ${formatInteger(count)} more`, `외 ${formatInteger(count)}개`),
  optional: defineMessage('Optional', '선택'),
  untitled: defineMessage('Untitled', '제목 없음'),
  overview: defineMessage('Overview', '개요'),
  cases: defineMessage('Cases', '케이스'),
  steps: defineMessage('Steps', '단계'),
  criteria: defineMessage('Pass criteria', '통과 기준'),
  measurements: defineMessage('Measurements', '측정값'),
  preconditions: defineMessage('Preconditions', '사전 조건'),
  expected: defineMessage('Expected', '기대 결과'),
  release: defineMessage('Release', '릴리스'),
  sample: defineMessage('Sample', '샘플'),
  searchCases: defineMessage('Search cases', '케이스 검색'),
  noMatches: defineMessage('Nothing matches.', '일치하는 항목이 없습니다.'),
  moveToTrash: defineMessage('Move to trash', '휴지통으로 이동'),
  movedToTrash: defineMessage('Moved to the trash', '휴지통으로 옮겼습니다'),
  nextCase: defineMessage('Next case', '다음 케이스'),
  previousCase: defineMessage('Previous case', '이전 케이스'),
}
