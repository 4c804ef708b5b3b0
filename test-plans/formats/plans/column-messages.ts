import { defineMessage, type Message } from '../../common/language'

/** The header of each column in Storeproof's export, in column order. */
export const columnNames = {
  id: defineMessage('ID', 'ID'),
  title: defineMessage('Title', '제목'),
  section: defineMessage('Section', '섹션'),
  preconditions: defineMessage('Preconditions', '사전 조건'),
  stepNumber: defineMessage('Step no.', '단계 번호'),
  action: defineMessage('Step', '단계'),
  expected: defineMessage('Expected result', '기대 결과'),
  wait: defineMessage('Wait (s)', '대기(초)'),
  criteria: defineMessage('Criteria', '통과 기준'),
  tags: defineMessage('Tags', '태그'),
  required: defineMessage('Required', '필수'),
  notApplicable: defineMessage('Not applicable because', '해당 없음 사유'),
  drill: defineMessage('Drill', '장애 재현'),
  measurementId: defineMessage('Measurement ID', '측정값 ID'),
  measurementLabel: defineMessage('Measurement label', '측정값 이름'),
  measurementType: defineMessage('Measurement type', '측정값 형식'),
  measurementUnit: defineMessage('Measurement unit', '측정값 단위'),
  measurementExpect: defineMessage('Measurement expectation', '측정값 조건'),
  measurementRequired: defineMessage('Measurement required', '측정값 필수'),
  planTitle: defineMessage('Plan title', '계획 제목'),
  planSettings: defineMessage('Plan settings', '계획 설정'),
} satisfies Record<string, Message>

export const formatBoolean = (value: boolean): Message =>
  value ? defineMessage('yes', '예') : defineMessage('no', '아니요')

export type ColumnField = keyof typeof columnNames
export const columnFields = Object.keys(columnNames) as ColumnField[]

/** The field of each column, by column index. `''` ignores the column. */
export type ColumnMapping = (ColumnField | '')[]
