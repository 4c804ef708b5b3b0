import type { EvidenceAssignment } from '../../main/ipc/contract'
import { defineMessage, formatCount, formatInteger, type Message } from '../../test-plans/common/language'
import type { Evidence } from '../../test-plans/model/evidence'
import { drillNames, environmentNames, verdictNames } from '../../test-plans/model/messages'

const maxListedSeeds = 12

export const evidence = {
  title: defineMessage('Evidence', '근거'),
  cardLabel: (drill: Message): Message => defineMessage(`Evidence: ${drill.en}`, `근거: ${drill.ko}`),
  origins: {
    live: defineMessage('Studio, live', 'Studio 실시간'),
    log: defineMessage('Studio log', 'Studio 로그'),
    pasted: defineMessage('Pasted output', '붙여 넣은 출력'),
    collected: defineMessage('Published servers', '게시한 서버'),
    rehearsal: environmentNames.rehearsal,
  } satisfies Record<Evidence['origin'], Message>,
  details: defineMessage('Details', '자세히'),
  notApplicable: defineMessage(
    'The game has no part that this drill tests.',
    '이 게임에는 이 장애 재현이 검증할 기능이 없습니다.',
  ),
  provedNothing: defineMessage('This drill proved nothing either way.', '이번 장애 재현으로는 판정할 수 없습니다.'),
  foundNothingWrong: defineMessage('The drill found nothing wrong.', '장애 재현에서 문제가 발견되지 않았습니다.'),
  alsoFound: defineMessage('Also found', '그 밖의 발견 사항'),
  criteriaLabel: defineMessage('What this drill says of each criterion', '이 장애 재현의 기준별 판정'),
  likelyFix: defineMessage('Likely fix:', '해결 방법:'),
  warning: defineMessage('Warning', '경고'),
  accepted: defineMessage('Accepted', '수용함'),
  accept: defineMessage('Accept', '수용'),
  acceptForGame: defineMessage('Accept for this game', '이 게임에서 수용'),
  acceptHint: defineMessage(
    'It no longer counts against this game’s open runs or later ones. Reports print it with your reason.',
    '이 게임의 진행 중인 실행 기록과 이후의 판정에 반영되지 않습니다. 보고서에는 사유와 함께 표시됩니다.',
  ),
  saveTrace: defineMessage('Save the trace…', '추적 기록 저장…'),
  remove: defineMessage('Remove this evidence', '이 근거 삭제'),
  removed: defineMessage('Evidence removed', '근거를 삭제했습니다'),

  servers: (count: number): Message => defineMessage(formatCount(count, 'server'), `서버 ${count}대`),
  injected: (count: number): Message => defineMessage(formatCount(count, 'injected fault'), `주입한 장애 ${count}건`),
  real: (count: number): Message => defineMessage(formatCount(count, 'real fault'), `실제 장애 ${count}건`),
  lossWindow: (seconds: number): Message => defineMessage(`Loss window ${seconds} s`, `손실 허용 구간 ${seconds}초`),
  rehearsed: defineMessage(
    'This ran against simulated services. It is not a Studio result.',
    '시뮬레이션 서비스에서 실행한 결과이며, Studio 결과가 아닙니다.',
  ),
  seeds({ seedsTried, failingSeeds, seed }: NonNullable<Evidence['rehearsal']>): Message {
    const failingCount = failingSeeds.length
    const list = failingCount
      ? `: ${failingSeeds.slice(0, maxListedSeeds).join(', ')}${failingCount > maxListedSeeds ? ', …' : ''}`
      : ''
    const shownSeed =
      seed === undefined ? defineMessage('', '') : defineMessage(` Seed ${seed} is shown.`, ` 표시 중인 시드: ${seed}.`)
    return defineMessage(
      `${failingCount} of ${formatCount(seedsTried, 'seed')} failed${list}.${shownSeed.en}`,
      `시드 ${seedsTried}개 중 ${failingCount}개 실패${list}.${shownSeed.ko}`,
    )
  },
  stubs: (names: string[]): Message =>
    defineMessage(`Stubbed, so not tested: ${names.join(', ')}`, `스텁으로 대체해 검증하지 않음: ${names.join(', ')}`),

  timeline: defineMessage('Timeline', '타임라인'),
  timelineKeys: defineMessage(
    '← → step through events, with Shift through faults. + − or Ctrl and the wheel zoom, 0 fits. Drag to move.',
    '← → 이벤트 이동, Shift와 함께 누르면 장애 간 이동. + − 또는 Ctrl과 휠로 확대, 0은 전체 보기. 끌어서 이동.',
  ),
  events: (count: number): Message => defineMessage(formatCount(count, 'event'), `이벤트 ${formatInteger(count)}개`),
  zoomIn: defineMessage('Zoom in', '확대'),
  zoomOut: defineMessage('Zoom out', '축소'),
  zoomToFit: defineMessage('Show the whole drill', '전체 보기'),

  runDrill: defineMessage('Run drill', '장애 재현'),
  runAll: defineMessage('Run all drills', '모든 장애 재현'),
  drillHint: defineMessage(
    'The probe causes the fault and fills in this case.',
    '검증 모듈이 장애를 일으키고 이 케이스를 채웁니다.',
  ),
  rerunHint: defineMessage(
    'A failure stands until you remove its evidence. After a fix, start a run for the new build.',
    '실패 근거는 삭제하기 전까지 유지됩니다. 코드를 고쳤다면 새 빌드의 실행 기록을 시작하세요.',
  ),
  nothingToTest: defineMessage('Mark not applicable', '해당 없음으로 표시'),
  queued: defineMessage('Waiting for its turn.', '차례를 기다리는 중입니다.'),
  running: (drill: Message, remainingCount: number): Message =>
    defineMessage(
      drill.en + (remainingCount ? `, ${remainingCount} more to go` : ''),
      drill.ko + (remainingCount ? ` 외 ${remainingCount}개 남음` : ''),
    ),
  phases: {
    starting: defineMessage('Checking the adapter with one clean job…', '정상 작업 하나로 어댑터를 확인하는 중…'),
    faulting: defineMessage('Causing faults…', '장애를 일으키는 중…'),
    awaitingClose: defineMessage(
      'A retry is waiting. In Studio, press Stop now, then Play again.',
      '재시도가 대기 중입니다. 지금 Studio에서 중지를 누른 뒤 다시 플레이해 주세요.',
    ),
    awaitingAuditor: defineMessage(
      'The server has closed. Press Play again.',
      '서버가 종료되었습니다. 다시 플레이해 주세요.',
    ),
    settling: defineMessage('Waiting for the game to settle…', '게임이 안정되기를 기다리는 중…'),
  },
  needsTwoServers: defineMessage(
    'This needs two servers: play in two Studio windows, or run it on published servers.',
    '서버가 두 대 필요합니다. Studio 창 두 개에서 플레이하거나 게시한 서버에서 실행하세요.',
  ),
  receiving: defineMessage('Receiving…', '받는 중…'),

  noProbeLines: defineMessage('That holds no lines from the probe.', '검증 모듈이 출력한 줄이 없습니다.'),
  show: defineMessage('Show', '보기'),
  assigned(assignments: readonly EvidenceAssignment[]): Message {
    const newAssignments = assignments.filter(({ isDuplicate }) => !isDuplicate)
    const unassignedCount = assignments.filter(({ unassignedReason }) => unassignedReason).length
    const [firstAssignment] = newAssignments
    if (unassignedCount > 0)
      return defineMessage(
        `Evidence from ${formatCount(unassignedCount, 'drill')} is kept, and waits for a case.`,
        `장애 재현 ${unassignedCount}건의 근거를 보관했습니다. 케이스를 지정해 주세요.`,
      )
    if (!firstAssignment)
      return defineMessage('This run has these lines already.', '이미 이 실행 기록에 있는 내용입니다.')
    if (newAssignments.length > 1)
      return defineMessage(
        `Evidence from ${newAssignments.length} drills added`,
        `근거 ${newAssignments.length}건을 추가했습니다`,
      )
    const drill = drillNames[firstAssignment.drill]
    const verdict = verdictNames[firstAssignment.verdict]
    const note =
      firstAssignment.origin === 'rehearsal' ? defineMessage(' (rehearsal)', ' (시뮬레이션)') : defineMessage('', '')
    return defineMessage(`${drill.en}${note.en}: ${verdict.en}`, `${drill.ko}${note.ko}: ${verdict.ko}`)
  },
}
