import { defineMessage, type Message } from '../../common/language'

export const messages = {
  duplicateValue: (listName: string, key: string, quotedValue: string): Message =>
    defineMessage(
      `two ${listName} have the ${key} ${quotedValue}`,
      `${listName}에서 ${key} 값이 중복됩니다: ${quotedValue}`,
    ),
  unknownCriterion: (quotedId: string, choices: string): Message =>
    defineMessage(
      `${quotedId} is not one of the plan's criteria (${choices})`,
      `계획에 없는 통과 기준입니다: ${quotedId} (사용 가능: ${choices})`,
    ),
  negativeWait: defineMessage('wait must be at least 0 seconds', 'wait 값은 0초 이상이어야 합니다'),
  unexpectedDesignSheet: defineMessage(
    'it is a design sheet; import it on the Design screen',
    '설계 시트 파일입니다. 설계 화면에서 가져와 주세요',
  ),
  noChecklistItems: defineMessage(
    'it holds no checklist items, such as "- [ ] Title"',
    '"- [ ] 제목" 형식의 체크리스트 항목이 없습니다',
  ),
  invalidCell: (column: Message, expected: Message, actual: string): Message =>
    defineMessage(
      `${column.en} must be ${expected.en}, not ${actual}`,
      `${column.ko} 값이 잘못되었습니다(필요한 값: ${expected.ko}, 실제 값: ${actual})`,
    ),
  expectedChoice: (choices: string): Message => defineMessage(`one of ${choices}`, `${choices} 중 하나`),
  expectedBoolean: defineMessage('yes or no', '예 또는 아니요'),
  expectedIdentifier: defineMessage('a name such as timesApplied', 'timesApplied 같은 영문 이름'),
  expectedSeconds: defineMessage('a number of seconds, such as 1.5', '1.5 같은 초 단위 숫자'),
  duplicateMeasurement: (id: string): Message =>
    defineMessage(`the case measures ${id} twice`, `측정값 ID가 중복됩니다: ${id}`),
  duplicateCaseId: (id: string, earlierRow: number | undefined): Message =>
    defineMessage(
      `the id ${id} is also that of another case, in row ${earlierRow}; change one, or leave the column out`,
      `${earlierRow}행의 다른 케이스와 ID가 같습니다(${id}). 하나를 바꾸거나 ID 열을 제외해 주세요`,
    ),
  errorInColumn: (column: Message, cause: Message): Message =>
    defineMessage(`${column.en}: ${cause.en}`, `${column.ko}: ${cause.ko}`),
  noTitleColumn: (header: string): Message =>
    defineMessage(
      `no column is headed Title or Step (the header reads ${header}); rename one, or say what the columns hold`,
      `제목이나 단계 열을 찾지 못했습니다(머리글: ${header}). 머리글을 바꾸거나 열을 직접 지정해 주세요`,
    ),
  noCases: defineMessage('it holds no cases', '케이스가 하나도 없습니다'),
  tooManyCells: (columnCount: number): Message =>
    defineMessage(
      `it has more cells than the header's ${columnCount}; a cell that holds the separator needs quotes`,
      `셀이 머리글(${columnCount}개)보다 많습니다. 구분 기호가 들어간 셀은 따옴표로 감싸야 합니다`,
    ),
  invalidYaml: (cause: string): Message =>
    defineMessage(`this is not valid YAML (${cause})`, `올바른 YAML이 아닙니다(${cause})`),
  duplicateKey: (key: string): Message => defineMessage(`the key ${key} appears twice`, `키가 중복됩니다: ${key}`),
}
