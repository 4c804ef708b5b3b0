import { defineMessage, formatInteger, type Message } from '../common/language'
import type { CheckVerdict } from './evidence'
import { isCoreCriterion, type CoreCriterion, type Criterion, type DrillId } from './plan'
import type { Environment, Exemption, Status } from './run'

export const statusNames: Record<Status | Exemption['kind'], Message> = {
  untested: defineMessage('Untested', '미실행'),
  passed: defineMessage('Passed', '통과'),
  failed: defineMessage('Failed', '실패'),
  blocked: defineMessage('Blocked', '진행 불가'),
  skipped: defineMessage('Skipped', '건너뜀'),
  waived: defineMessage('Waived', '예외 승인'),
  notApplicable: defineMessage('Not applicable', '해당 없음'),
}

export const verdictNames: Record<CheckVerdict | 'waived', Message> = {
  pass: defineMessage('Pass', '통과'),
  fail: defineMessage('Fail', '실패'),
  inconclusive: defineMessage('Inconclusive', '판정 보류'),
  waived: statusNames.waived,
  notApplicable: statusNames.notApplicable,
}

export const readinessNames = {
  ready: defineMessage('Ready', '출시 가능'),
  readyWithWaivers: defineMessage('Ready with waivers', '조건부 출시 가능'),
  notReady: defineMessage('Not ready', '출시 불가'),
  incomplete: defineMessage('Incomplete', '검증 미완료'),
}

export const environmentNames: Record<Environment, Message> = {
  studio: defineMessage('Studio', 'Studio'),
  published: defineMessage('Published test experience', '게시한 테스트 체험'),
  rehearsal: defineMessage('Rehearsal', '시뮬레이션'),
  imported: defineMessage('Imported', '가져온 결과'),
}

export const sourceNames = {
  person: defineMessage('By hand', '직접 확인'),
  probe: defineMessage('Probe', '검증 모듈'),
  rehearsal: environmentNames.rehearsal,
  imported: environmentNames.imported,
}

export const coreCriterionNames: Record<CoreCriterion, Message> = {
  durability: defineMessage('Durability', '영구 원본 보존'),
  idempotency: defineMessage('Idempotency', '중복 처리 방지'),
  recovery: defineMessage('Cache recovery', '캐시 소실 복구'),
  boundedRetries: defineMessage('Bounded retries', '무한 재시도 방지'),
}

export const coreCriterionMeanings: Record<CoreCriterion, Message> = {
  durability: defineMessage(
    'What the game acknowledged is in the permanent source.',
    '완료했다고 알린 내용이 영구 원본에 남아 있습니다.',
  ),
  idempotency: defineMessage(
    'A job delivered twice has one effect.',
    '같은 작업이 두 번 전달되어도 한 번만 반영됩니다(멱등성).',
  ),
  recovery: defineMessage('Lost cache data is rebuilt from the source.', '캐시가 사라져도 원본에서 다시 만들어집니다.'),
  boundedRetries: defineMessage('Retries stop at a stated bound.', '재시도가 정해 둔 한도에서 멈춥니다.'),
}

export const drillNames: Record<DrillId, Message> = {
  isolation: defineMessage('Isolation', '테스트 환경 분리'),
  contention: defineMessage('Two-server contention', '두 서버 경합'),
  skippedRemove: defineMessage('Skipped RemoveAsync', 'RemoveAsync 생략'),
  duplicateJob: defineMessage('Duplicate jobId', '중복 jobId'),
  ttlLoss: defineMessage('TTL loss', 'TTL 만료 후 복구'),
  throttling: defineMessage('Throttling', '요청 제한'),
  exitDuringRetry: defineMessage('Exit during retry', '재시도 중 종료'),
  commitThenError: defineMessage('Committed write reported as an error', '저장 후 오류 응답'),
  logHygiene: defineMessage('Log hygiene', '로그 점검'),
}

export function getCriterionName(criterion: Pick<Criterion, 'id' | 'title'>): Message {
  if (isCoreCriterion(criterion.id)) return coreCriterionNames[criterion.id]
  return defineMessage(criterion.title || criterion.id, criterion.title || criterion.id)
}

export const messages = {
  attachmentTooLarge: (name: string, maxMegabytes: number): Message =>
    defineMessage(
      `${name} is over ${maxMegabytes} MB, the limit for an attachment.`,
      `${name}: 첨부 파일은 ${maxMegabytes}MB까지 가능합니다.`,
    ),
  invalidExperienceId: defineMessage(
    'An experience id is a number, such as 4922741943. Run print(game.GameId) in Studio to see it.',
    '체험 ID는 4922741943 같은 숫자입니다. Studio에서 print(game.GameId)를 실행하면 확인할 수 있습니다.',
  ),
  gameNameRequired: defineMessage('Give the game a name.', '게임 이름을 입력해 주세요.'),
  liveExperienceConflict: (name: string): Message =>
    defineMessage(
      `This is the live experience of ${name || 'this game'}. Drills write data, so they need a separate experience.`,
      `${name || '이 게임'}의 라이브 체험입니다. 장애 재현은 데이터를 쓰므로 별도의 체험이 필요합니다.`,
    ),
  titleField: defineMessage('Title', '제목'),
  descriptionField: defineMessage('Description', '설명'),
  variableField: defineMessage('Variable', '변수'),
  criterionField: defineMessage('Criterion', '통과 기준'),
  sectionField: defineMessage('Section', '섹션'),
  tagsField: defineMessage('Tags', '태그'),
  optionalField: defineMessage('Optional', '선택'),
  criteriaField: defineMessage('Pass criteria', '통과 기준'),
  notApplicableField: defineMessage('Not applicable', '해당 없음'),
  drillField: defineMessage('Drill', '장애 재현'),
  preconditionsField: defineMessage('Preconditions', '사전 조건'),
  stepField: (stepNumber: number): Message => defineMessage(`Step ${stepNumber}`, `${stepNumber}단계`),
  stepExpectedField: (stepNumber: number): Message =>
    defineMessage(`Step ${stepNumber}, expected`, `${stepNumber}단계 기대 결과`),
  stepWaitField: (stepNumber: number): Message => defineMessage(`Step ${stepNumber}, wait`, `${stepNumber}단계 대기`),
  measurementField: defineMessage('Measurement', '측정값'),
  editTargetRemoved: defineMessage('That case or step was removed.', '삭제된 케이스나 단계입니다.'),
  duplicateCaseId: (id: string): Message =>
    defineMessage(`Another case has the id ${id}.`, `같은 ID(${id})를 쓰는 케이스가 있습니다.`),
  releaseRequired: defineMessage('Name the release, such as 1.4.0.', '1.4.0처럼 릴리스 이름을 입력해 주세요.'),
  buildRequired: defineMessage(
    'Name the build that you are testing. A failure is cleared only by a pass on a later build.',
    '테스트할 빌드를 입력해 주세요. 실패는 더 새로운 빌드에서 통과해야 해결됩니다.',
  ),
  expectedNumber: defineMessage(
    'Enter a number with no unit, such as 2 or 0.5.',
    '2나 0.5처럼 단위 없이 숫자만 입력해 주세요.',
  ),
  expectedSeconds: defineMessage(
    'Enter a number of seconds, such as 30 or 0.5.',
    '30이나 0.5처럼 초 단위 숫자를 입력해 주세요.',
  ),
  expectedNumberInUnit: (unit: string): Message =>
    defineMessage(`Enter a number in ${unit}, such as 30 or 0.5.`, `30이나 0.5처럼 ${unit} 단위 숫자를 입력해 주세요.`),
  mustBeGreaterThan: (name: string, min: number): Message =>
    defineMessage(`${name} must be greater than ${min}.`, `${name} 값은 ${min}보다 커야 합니다.`),
  mustBeAtLeast: (name: string, min: number): Message =>
    defineMessage(`${name} must be at least ${min}.`, `${name} 값은 ${min} 이상이어야 합니다.`),
  mustBeAtMost: (name: string, max: number): Message =>
    defineMessage(
      `${name} must be at most ${formatInteger(max)}.`,
      `${name} 값은 ${formatInteger(max)} 이하여야 합니다.`,
    ),
  mustBeInteger: (name: string): Message =>
    defineMessage(`${name} must be an integer.`, `${name} 값은 정수여야 합니다.`),
}
