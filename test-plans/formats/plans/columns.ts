import { formatLimits } from '../limits'
import { columnFields, columnNames, type ColumnField, type ColumnMapping } from './column-messages'

// Headers from TestRail and from hand-written sheets. If a sheet has several for one field, the earlier alias is
// preferred.
const headerAliases: Partial<Record<ColumnField, string>> = {
  id: 'case id, test case id, test id, tc id, tc no, tc, key, 아이디, 케이스 id, 테스트 id, 테스트 케이스 id, tc 번호, 케이스 번호, no, number, #, 번호, 순번',
  title:
    'case title, test title, test case title, test case name, test name, case name, test case, case, name, summary, scenario, test scenario, test, check, item, 케이스 제목, 케이스명, 케이스 이름, 테스트 케이스명, 테스트 케이스, 테스트명, 테스트 이름, 케이스, 테스트 항목, 점검 항목, 확인 항목, 검증 항목, 항목, 이름, 시나리오, 테스트 시나리오',
  section:
    'section hierarchy, suite, category, module, area, feature, folder, group, 분류, 구분, 카테고리, 영역, 기능, 대분류, 중분류, 소분류',
  preconditions: 'precondition, prerequisites, prerequisite, setup, 전제 조건, 선행 조건, 준비',
  stepNumber: 'step number, step #',
  action:
    'steps (step), action, actions, steps, test step, test steps, step description, procedure, instructions, 테스트 단계, 절차, 테스트 절차, 수행 절차, 재현 절차, 테스트 방법, 확인 방법, 방법, 동작',
  expected:
    'steps (expected result), expected, expected results, expected outcome, expected behavior, expectation, 예상 결과, 기대값, 기댓값, 기대 동작',
  wait: 'wait, 대기',
  criteria: 'criterion',
  tags: 'tag, labels, 라벨',
  required: '필수 여부',
  notApplicable: 'not applicable, 해당 없음',
}

// A description column supplies the first of title, action and preconditions that no other column does.
const descriptionNames = 'description, details, 설명, 내용, 테스트 내용, 점검 내용, 확인 사항'

const normalizeHeader = (header: string): string =>
  header
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, '')

const fieldByName = new Map(
  columnFields.flatMap((field) =>
    [...(headerAliases[field]?.split(',') ?? []), columnNames[field].en, columnNames[field].ko].map(
      (name) => [normalizeHeader(name), field] as const,
    ),
  ),
)
const headersByPriority = [
  ...['section hierarchy', 'steps (step)', 'steps (expected result)'],
  ...columnFields.flatMap((field) => [columnNames[field].en, columnNames[field].ko]),
  ...fieldByName.keys(),
].map(normalizeHeader)

/** Returns the priority of `header` among the columns of one field. The lowest rank is preferred. */
export function rankHeader(header: string): number {
  const rank = headersByPriority.indexOf(normalizeHeader(header))
  return rank < 0 ? headersByPriority.length : rank
}

/** Ignores a suffix in `header`, as in "Title (required)" or "제목 (Title)". */
function findField(header: string): ColumnField | '' {
  if (/^steps\s*\((?!step\)|expected result\))/i.test(header)) return ''
  return (
    fieldByName.get(normalizeHeader(header)) ?? fieldByName.get(normalizeHeader(header.split(/[(/\n]/)[0] ?? '')) ?? ''
  )
}

export function inferColumns(header: readonly string[]): ColumnMapping {
  const columns = header.map(findField)
  const getBestRank = (field: ColumnField): number =>
    Math.min(...header.filter((_, index) => columns[index] === field).map(rankHeader))
  const names = header.map(normalizeHeader)
  // Steps may be in either of TestRail's columns, and sections may have a column per level. Other fields have one
  // column.
  const inferred = columns.map((field, index) => {
    if (!field || field === 'action' || field === 'expected') return field
    if (field === 'section' && !names.includes('sectionhierarchy')) return field
    return rankHeader(header[index] ?? '') === getBestRank(field) ? field : ''
  })
  const descriptionIndex = names.findIndex((name) => descriptionNames.split(',').map(normalizeHeader).includes(name))
  const missingField = (['title', 'action', 'preconditions'] as const).find((field) => !inferred.includes(field))
  return descriptionIndex >= 0 && missingField ? inferred.with(descriptionIndex, missingField) : inferred
}

const maxRowsAboveHeader = 30

/** Finds the row near the top that names the most fields. Falls back to the first non-empty row. */
export function findHeader(rows: readonly string[][]): { index: number; score: number } {
  const firstNonEmptyIndex = Math.max(
    rows.findIndex((row) => row.some((cell) => cell.trim())),
    0,
  )
  let best = { index: firstNonEmptyIndex, score: 0 }
  rows.slice(firstNonEmptyIndex, firstNonEmptyIndex + maxRowsAboveHeader).forEach((row, offset) => {
    const score = new Set(row.slice(0, formatLimits.columns).map(findField).filter(Boolean)).size
    if (score > best.score) best = { index: firstNonEmptyIndex + offset, score }
  })
  return best
}
