import { defineMessage, formatCount, joinMessages, type Message } from '../common/language'
import type { CallEvent, TraceEvent } from './events'

/** Converts milliseconds to seconds, rounded to one decimal. */
export function toSeconds(ms: number): number {
  return Math.round(ms / 100) / 10
}

/** "server A at 3.1 s" */
export function describeServerTime(event: TraceEvent): Message {
  const seconds = toSeconds(event.ms).toFixed(1)
  return defineMessage(`server ${event.s} at ${seconds} s`, `서버 ${event.s} ${seconds}초`)
}

export function describeCall(call: CallEvent): Message {
  return defineMessage(`${call.op} on ${call.store}`, `${call.store}의 ${call.op}`)
}

export function describeTimes(count: number): Message {
  return defineMessage(['never', 'once', 'twice'][count] ?? `${count} times`, `${count}번`)
}

export function joinSentences(...parts: (Message | false | undefined)[]): Message {
  return joinMessages(parts, ' ')
}

/** For a finding that describes one job and applies to `count` more. */
export function describeMoreJobs(count: number): Message | false {
  return (
    count > 0 &&
    defineMessage(
      `The same happened to ${formatCount(count, 'more job')}.`,
      `다른 작업 ${count}개에서도 같은 일이 있었습니다.`,
    )
  )
}

export function describeLibraryOrigin(library: string | undefined): Message | false {
  return !!library && defineMessage(`This happened inside ${library}.`, `${library} 내부에서 일어난 일입니다.`)
}

export const messages = {
  missingLine: (sequence: number, server: string): Message =>
    defineMessage(
      `Line ${sequence} of server ${server} is missing.`,
      `서버 ${server}의 ${sequence}번째 줄이 없습니다.`,
    ),
  conflictingLines: (server: string, sequence: number): Message =>
    defineMessage(
      `Server ${server} has two different lines numbered ${sequence}.`,
      `서버 ${server}에 번호가 ${sequence}인 서로 다른 줄이 있습니다.`,
    ),
  noServerLines: (server: string): Message =>
    defineMessage(`No lines came from server ${server}.`, `서버 ${server}의 기록이 없습니다.`),
  notOnRoster: (server: string): Message =>
    defineMessage(`Server ${server} is not on the roster.`, `서버 ${server}의 이름이 참여 목록에 없습니다.`),
  noEndEvent: (server: string): Message =>
    defineMessage(`Server ${server} has no end mark.`, `서버 ${server}의 종료 표시가 없습니다.`),
  callKind: defineMessage('Call', '호출'),
  logKind: defineMessage('Output', '출력'),
  jobKind: defineMessage('Job', '작업'),
  serverKind: defineMessage('Server', '서버'),
  auditKind: defineMessage('Audit', '원본 확인'),
  errorKind: defineMessage('Error', '오류'),
  injectedFaultKind: defineMessage('Injected fault', '주입한 장애'),
  realFaultKind: defineMessage('Real fault', '실제 장애'),
  serverName: (server: string): Message => defineMessage(`Server ${server}`, `서버 ${server}`),
  seconds: (value: string): Message => defineMessage(`${value} s`, `${value}초`),
  unsupportedVersion: (version: string, supportedVersion: number): Message =>
    defineMessage(
      `This trace is in format ${version}, and this Storeproof reads format ${supportedVersion}. Update Storeproof, or save the probe again.`,
      `이 기록은 형식 ${version}이고, 이 Storeproof는 형식 ${supportedVersion}만 읽습니다. Storeproof를 업데이트하거나 검증 모듈을 다시 저장해 주세요.`,
    ),
}
