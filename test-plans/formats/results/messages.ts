import { defineMessage, type Message } from '../../common/language'

export const messages = {
  unknownStatus: (name: string, status: string): Message =>
    defineMessage(
      `${name} has the unknown status ${status}; change it to passed, failed, skipped, blocked or untested`,
      `${name}의 상태(${status})를 알 수 없습니다. passed, failed, skipped, blocked, untested 중 하나로 바꿔 주세요`,
    ),
  noTests: defineMessage('it holds no tests', '테스트가 하나도 없습니다'),
  truncatedXml: (cause: string): Message =>
    defineMessage(`the XML is cut short (${cause})`, `XML이 중간에 잘려 있습니다(${cause})`),
  invalidXml: (cause: string): Message =>
    defineMessage(`this is not valid XML (${cause})`, `올바른 XML이 아닙니다(${cause})`),
  notJunit: (name: string): Message =>
    defineMessage(
      `this is not JUnit XML: it starts with <${name}>, not <testsuites>`,
      `JUnit XML이 아닙니다. <testsuites> 대신 <${name}> 태그로 시작합니다`,
    ),
  statusColumn: defineMessage('Status', '상태'),
  sourceColumn: defineMessage('Source', '출처'),
  measurementsColumn: defineMessage('Measurements', '측정값'),
  notesColumn: defineMessage('Notes', '메모'),
  bugColumn: defineMessage('Bug', '버그 링크'),
  secondsColumn: defineMessage('Seconds', '소요 시간(초)'),
  releaseColumn: defineMessage('Release', '릴리스'),
  buildColumn: defineMessage('Build', '빌드'),
}
