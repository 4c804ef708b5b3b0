import { defineMessage, formatCount, formatInteger, type Message } from '../common/language'
import type { MatrixFilter } from './matrix-filter'

export const matrixViewNames: Record<MatrixFilter['show'], Message> = {
  all: defineMessage('All cases', '전체 케이스'),
  failing: defineMessage('Failed', '실패'),
  flaky: defineMessage('Flaky', '결과 불안정'),
  open: defineMessage('Not run', '실행 안 함'),
  waived: defineMessage('Set aside', '예외 승인·해당 없음'),
}

export const messages = {
  filterPrefix: defineMessage('Only: ', '필터: '),
  releaseMismatch: (path: string, name: string, otherPath: string, otherName: string): Message =>
    defineMessage(
      `${path} is of release "${name}" and ${otherPath} is of release "${otherName}"; a report covers one release`,
      `릴리스가 서로 다릅니다: ${path}("${name}"), ${otherPath}("${otherName}"). 보고서 하나에는 한 릴리스만 담을 수 있습니다`,
    ),
  gameMismatch: (path: string, name: string, otherPath: string, otherName: string): Message =>
    defineMessage(
      `${path} is of game "${name}" and ${otherPath} is of game "${otherName}"; a report covers one game`,
      `게임이 서로 다릅니다: ${path}("${name}"), ${otherPath}("${otherName}"). 보고서 하나에는 한 게임만 담을 수 있습니다`,
    ),
  failuresInOtherRuns: (failedCount: number): Message =>
    defineMessage(
      `Unresolved failures in other runs: ${formatCount(failedCount, 'case')}.`,
      `다른 실행 기록에서 실패한 케이스 ${formatInteger(failedCount)}개가 해결되지 않았습니다.`,
    ),
  uncountedPasses: (uncountedCount: number): Message =>
    defineMessage(
      `${formatCount(uncountedCount, 'pass here does', 'passes here do')} not count toward the release.`,
      `통과한 케이스 ${formatInteger(uncountedCount)}개는 릴리스 판정에 반영되지 않습니다.`,
    ),
  missingCases: (missingCount: number): Message =>
    defineMessage(
      `The plan has ${formatCount(missingCount, 'required case')} that this run lacks.`,
      `테스트 계획의 필수 케이스 ${formatInteger(missingCount)}개가 이 실행 기록에 없습니다.`,
    ),
  openCasesInOtherRuns: (openCount: number): Message =>
    defineMessage(
      `Still open in other runs: ${formatCount(openCount, 'required case')}.`,
      `다른 실행 기록에 필수 케이스 ${formatInteger(openCount)}개가 남아 있습니다.`,
    ),
  releaseReadiness: ({ en, ko }: Message): Message =>
    defineMessage(`With its other runs, the release is: ${en}.`, `다른 실행 기록을 합친 릴리스 판정은 ‘${ko}’입니다.`),
  passedButNotReady: defineMessage(
    'This run’s cases pass, but the release is not ready.',
    '이 실행 기록의 케이스는 통과했지만 아직 출시할 수 없습니다.',
  ),
  noFailureButNotReady: defineMessage(
    'Nothing failed in this run, but the release is not ready.',
    '이 실행 기록에는 실패가 없지만 아직 출시할 수 없습니다.',
  ),
}
