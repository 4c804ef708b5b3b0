import { defineMessage, formatCount, type Message } from '../../test-plans/common/language'

export const releases = {
  views: defineMessage('Views', '보기'),
  verdict: defineMessage('Verdict', '판정'),
  matrix: defineMessage('Matrix', '매트릭스'),
  trends: defineMessage('Trends', '추세'),
  none: defineMessage('No releases yet', '아직 릴리스가 없습니다'),
  noneHint: defineMessage(
    'A release gathers every run that names it, by hand, probe, rehearsal or import, into one verdict.',
    '직접 확인, 검증 모듈, 시뮬레이션, 가져온 결과 가운데 릴리스 이름이 같은 실행 기록을 모아 하나로 판정합니다.',
  ),
  previous: defineMessage('Previous release', '이전 릴리스'),
  next: defineMessage('Next release', '다음 릴리스'),
  failureRule: defineMessage(
    'A failure stands until the case passes from the same source on a later build, or is waived.',
    '실패는 더 새로운 빌드에서 같은 출처로 통과하거나 예외 승인될 때까지 유지됩니다.',
  ),
  loading: defineMessage('Reading the runs…', '실행 기록을 읽는 중…'),
  runCount: (count: number): Message => defineMessage(formatCount(count, 'run'), `실행 기록 ${count}개`),
  firstFailed: (release: string): Message => defineMessage(`First failed in ${release}`, `${release}에서 처음 실패`),
  anyCriterion: defineMessage('Any criterion', '모든 기준'),
  anySource: defineMessage('Any source', '모든 출처'),
  newer: defineMessage('Newer releases', '더 새로운 릴리스'),
  older: defineMessage('Older releases', '더 오래된 릴리스'),
  range: (first: number, last: number, total: number): Message =>
    defineMessage(`${first}–${last} of ${total}`, `${total}개 중 ${first}–${last}`),
  noTrends: defineMessage('No numbers to follow yet', '표시할 측정값이 없습니다'),
  noTrendsHint: defineMessage(
    'Numeric measurements, such as attempts or seconds to recover, are charted here from release to release.',
    '시도 횟수나 복구 시간 같은 숫자 측정값의 변화를 릴리스별로 보여 줍니다.',
  ),
  moreTrends: (count: number): Message =>
    defineMessage(
      `${count} more. Narrow the filters to see them.`,
      `${count}개가 더 있습니다. 필터를 좁히면 볼 수 있습니다.`,
    ),
  outsideExpectation: defineMessage('outside its expectation', '기대값을 벗어남'),
}
