// The labels of trace events on a timeline.
import { defineMessage, joinMessages, type Message } from '../common/language'
import type { CallEvent, TraceEvent, TraceEventOfType } from './events'
import { describeCall, describeTimes } from './messages'

const errorNames = {
  throttled: defineMessage('throttled', '요청 제한'),
  configuration: defineMessage('configuration error', '설정 오류'),
  unknown: defineMessage('error, outcome unknown', '오류, 결과 불명'),
}
const injectionNames = {
  refused: errorNames.throttled,
  afterCommit: defineMessage('committed, but reported an error', '저장 후 오류 응답'),
  skipped: defineMessage('skipped', '생략됨'),
}
const faultNames = new Map([
  ['expiry', defineMessage('A cached item expired', '캐시 항목 만료')],
  ['cacheDown', defineMessage('Every cache call fails from here', '이후 모든 캐시 호출 실패')],
  ['stall', defineMessage('A save stalls', '저장 지연')],
  ['burst', defineMessage('A burst uses up the write budget', '집중 호출로 쓰기 한도 소진')],
  ['outlasted', defineMessage('Still retrying when the faults ended', '장애가 끝날 때까지 재시도 중')],
  ['lostRemove', defineMessage('A RemoveAsync was lost', 'RemoveAsync 유실')],
  ['earlyExpiry', defineMessage('An item expired early', '항목 조기 만료')],
  ['latency', defineMessage('A call was slow', '호출 지연')],
])
export const leakNames = {
  userId: defineMessage('a user id', '사용자 ID'),
  playerName: defineMessage("a player's name", '플레이어 이름'),
  email: defineMessage('an email address', '이메일 주소'),
  secret: defineMessage('a secret', '비밀 값'),
}

/** Calibration jobs and players have numbers below 1. */
function describeJob(job: number): Message {
  return job > 0 ? defineMessage(`Job ${job}`, `작업 ${job}`) : defineMessage('Calibration job', '보정 작업')
}

function describePlayer(player: number): Message {
  return player > 0
    ? defineMessage(`Player ${player}`, `플레이어 ${player}`)
    : defineMessage('Calibration player', '보정 플레이어')
}

function appendPredicate(subject: Message, en: string, ko: string): Message {
  return defineMessage(`${subject.en} ${en}`, `${subject.ko} ${ko}`)
}

function appendDetails(head: Message, details: readonly (Message | false | undefined)[]): Message {
  if (!details.some(Boolean)) return head
  const { en, ko } = joinMessages(details, ', ')
  return defineMessage(`${head.en}: ${en}`, `${head.ko}: ${ko}`)
}

function describeCallEvent(call: CallEvent): Message {
  const adds = call.adds?.filter((job) => job > 0).join(', ')
  const { job = 0, attempt, runs = 1 } = call
  return appendDetails(describeCall(call), [
    adds
      ? defineMessage(`adds job ${adds}`, `작업 ${adds} 반영`)
      : job > 0 && defineMessage(`job ${job}`, `작업 ${job}`),
    !!attempt && defineMessage(`attempt ${attempt}`, `${attempt}번째 시도`),
    runs > 1 && defineMessage(`callback ran ${describeTimes(runs).en}`, `콜백 ${runs}번 실행`),
    call.cancelled && defineMessage('cancelled', '취소됨'),
    call.injected ? injectionNames[call.injected] : call.error && errorNames[call.error],
  ])
}

function describeAudit({ player, jobs, times: counts, stray }: TraceEventOfType<'audit'>): Message {
  const jobCounts = jobs.map((job, index) =>
    defineMessage(`job ${job} ×${counts[index]}`, `작업 ${job} ×${counts[index]}`),
  )
  const head = defineMessage(`In the source for player ${player}`, `플레이어 ${player}의 원본`)
  return appendDetails(head, [...jobCounts, stray && defineMessage('an unexplained amount', '설명되지 않는 수량')])
}

function describeCacheObservation({ player, after, shown, source }: TraceEventOfType<'look'>): Message {
  const cause =
    after === 'expiry'
      ? defineMessage('After expiry', '만료 후')
      : defineMessage('During a cache error', '캐시 오류 중')
  return defineMessage(
    `${cause.en} player ${player} sees ${shown ?? 'nothing'}; the source has ${source}`,
    `${cause.ko} 플레이어 ${player} 표시 값 ${shown ?? '없음'}, 원본 값 ${source}`,
  )
}

function describeLog({ text, leak }: TraceEventOfType<'log'>): Message {
  const head = text ? defineMessage(`Printed "${text}…"`, `출력 "${text}…"`) : defineMessage('A print', '출력')
  return appendDetails(head, [leak && defineMessage(`holds ${leakNames[leak].en}`, `${leakNames[leak].ko} 포함`)])
}

export function describeEvent(event: TraceEvent): Message {
  switch (event.e) {
    case 'call':
      return describeCallEvent(event)
    case 'submit':
      return appendPredicate(describeJob(event.job), 'submitted', '제출')
    case 'deliver':
      return appendPredicate(describeJob(event.job), 'read from the queue', '큐에서 수신')
    case 'ack':
      return event.by === 'game'
        ? appendPredicate(describeJob(event.job), 'acknowledged', '완료 알림')
        : appendPredicate(describeJob(event.job), 'removed from the queue', '큐에서 제거')
    case 'happened':
      return appendPredicate(describeJob(event.job), 'took effect', '반영')
    case 'declined':
      return appendPredicate(describeJob(event.job), 'declined', '거절 알림')
    case 'join':
      return appendPredicate(describePlayer(event.player), 'joins', '입장')
    case 'leave':
      return appendPredicate(describePlayer(event.player), 'leaves', '퇴장')
    case 'met':
      return appendPredicate(describePlayer(event.player), 'is being written by two servers', '두 서버 동시 쓰기')
    case 'fault':
      return faultNames.get(event.fault) ?? defineMessage(event.fault, event.fault)
    case 'threw':
      return defineMessage(`${event.part} threw: ${event.text}`, `${event.part} 오류: ${event.text}`)
    case 'log':
      return describeLog(event)
    case 'look':
      return describeCacheObservation(event)
    case 'audit':
      return describeAudit(event)
    case 'calibration':
      return event.problem ? defineMessage('Calibration failed', '보정 실패') : defineMessage('Calibrated', '보정 완료')
    case 'settled':
      return event.quiet ? defineMessage('Settled', '안정화됨') : defineMessage('Still at work', '아직 처리 중')
    case 'heard':
      return defineMessage(
        `Server ${event.server} is at line ${event.last}`,
        `서버 ${event.server}: ${event.last}번째 줄`,
      )
    case 'open':
      return defineMessage(`Opened ${event.store}`, `${event.store} 열기`)
    case 'begin':
      return defineMessage('The drill begins', '장애 재현 시작')
    case 'notApplicable':
      return defineMessage('The game has no part for this drill', '이 장애 재현에 해당하는 기능 없음')
    case 'calm':
      return defineMessage('Faults stop', '장애 주입 종료')
    case 'closing':
      return defineMessage('The server starts to close', '서버 종료 시작')
    case 'alive':
      return event.retrying
        ? defineMessage('Closing; a retry waits', '종료 중, 재시도 대기')
        : defineMessage('Closing', '종료 중')
    case 'stop':
      return event.by === 'crash'
        ? defineMessage('The server crashes', '서버 비정상 종료')
        : defineMessage('The server has closed', '서버 종료 완료')
    case 'end':
      return defineMessage('The drill ends', '장애 재현 끝')
  }
}
