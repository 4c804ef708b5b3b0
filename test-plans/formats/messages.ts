import { defineMessage, formatCount, formatInteger, type Message } from '../common/language'

export const messages = {
  unclosedQuote: defineMessage(
    'a quoted cell is not closed properly; the file may be cut short',
    '따옴표로 시작한 셀이 제대로 닫히지 않았습니다. 파일이 잘렸을 수 있습니다',
  ),
  errorAtLine: (line: number, cause: Message): Message =>
    defineMessage(`line ${line}: ${cause.en}`, `${line}번째 줄: ${cause.ko}`),
  errorAtRow: (row: number, cause: Message): Message =>
    defineMessage(`row ${row}: ${cause.en}`, `${row}행: ${cause.ko}`),
  sizeLimitExceeded: (megabytes: number, maxMegabytes: number): Message =>
    defineMessage(
      `it holds ${megabytes} MB or more, and the limit is ${maxMegabytes} MB`,
      `내용이 ${megabytes}MB 이상이어서 한도인 ${maxMegabytes}MB를 넘습니다`,
    ),
  casesUnit: defineMessage('cases', '케이스'),
  archiveEntriesUnit: defineMessage('files', '압축 파일 안의 파일'),
  columnsUnit: defineMessage('columns', '열'),
  sheetCellsUnit: defineMessage('cells in a sheet', '시트의 셀'),
  suiteNameLengthUnit: defineMessage('characters in the name of a suite', '스위트 이름의 글자'),
  countLimitExceeded: (limit: number, unit: Message): Message =>
    defineMessage(
      `it has more than the limit of ${formatInteger(limit)} ${unit.en}`,
      `${unit.ko} 수가 한도인 ${formatInteger(limit)}개를 넘습니다`,
    ),
  nestingLimitExceeded: (maxDepth: number): Message =>
    defineMessage(`it is nested more than ${maxDepth} levels deep`, `중첩이 한도인 ${maxDepth}단계를 넘습니다`),
  planCounts: (caseCount: number, stepCount: number): Message =>
    defineMessage(
      `${formatCount(caseCount, 'case')}, ${formatCount(stepCount, 'step')}`,
      `케이스 ${formatInteger(caseCount)}개, 단계 ${formatInteger(stepCount)}개`,
    ),
  rowAndPlanCounts: (rowCount: number, planCounts: Message): Message =>
    defineMessage(
      `${formatCount(rowCount, 'row')}, ${planCounts.en}`,
      `${formatInteger(rowCount)}행, ${planCounts.ko}`,
    ),
  unreadColumns: (headers: string): Message => defineMessage(`Columns left out: ${headers}`, `제외한 열: ${headers}`),
  resultCounts: (total: number, counts: readonly [statusName: Message, count: number][]): Message =>
    defineMessage(
      [
        formatCount(total, 'case'),
        ...counts.map(([{ en }, count]) => `${formatInteger(count)} ${en.toLowerCase()}`),
      ].join(', '),
      [`케이스 ${formatInteger(total)}개`, ...counts.map(([{ ko }, count]) => `${ko} ${formatInteger(count)}개`)].join(
        ', ',
      ),
    ),
  matchCounts: (matchedCount: number, addedCount: number): Message =>
    defineMessage(
      `${formatCount(matchedCount, 'test')} matched the plan by id, and ${formatInteger(addedCount)} came in as extra cases`,
      `테스트 ${formatInteger(matchedCount)}개는 계획의 케이스와 ID로 연결되었고, ${formatInteger(addedCount)}개는 추가 케이스입니다`,
    ),
  expectedString: defineMessage('text', '텍스트'),
  expectedNumber: defineMessage('a number', '숫자'),
  expectedBoolean: defineMessage('true or false', 'true 또는 false'),
  expectedArray: defineMessage('a list', '목록'),
  expectedObject: defineMessage('a set of keys and values', '키와 값의 묶음'),
  unknownKey: (path: string): Message => defineMessage(`${path} is not a known key`, `알 수 없는 키입니다: ${path}`),
  missingValue: (path: string): Message => defineMessage(`${path} is missing`, `${path} 항목이 없습니다`),
  emptyValue: (path: string): Message => defineMessage(`${path} is empty`, `${path} 항목이 비어 있습니다`),
  expectedPattern: (pattern: string | null): Message => defineMessage(`of the form ${pattern}`, `${pattern} 형식`),
  invalidValue: (path: string, expected: Message, actual: string): Message =>
    defineMessage(
      `${path || 'the content'} must be ${expected.en}, not ${actual}`,
      `${path || '내용'} 값이 잘못되었습니다(필요한 값: ${expected.ko}, 실제 값: ${actual})`,
    ),
  truncatedJson: defineMessage('the JSON is cut short', 'JSON이 중간에 잘려 있습니다'),
  invalidJson: (cause: string): Message =>
    defineMessage(`this is not valid JSON (${cause})`, `올바른 JSON이 아닙니다(${cause})`),
}
