import { defineMessage, formatCount, type Message } from '../common/language'

export const caseMarkMessages = {
  passed: defineMessage('Marked as passed for the whole case', '케이스 전체를 통과로 표시했습니다'),
  failed: defineMessage('Marked as failed for the whole case', '케이스 전체를 실패로 표시했습니다'),
  blocked: defineMessage('Marked as blocked for the whole case', '케이스 전체를 진행 불가로 표시했습니다'),
  skipped: defineMessage('Marked as skipped for the whole case', '케이스 전체를 건너뜀으로 표시했습니다'),
}

export const messages = {
  unknownPlaceholder: (placeholder: string): Message =>
    defineMessage(
      `${placeholder} is neither a variable nor another measurement.`,
      `변수나 다른 측정값에 없는 이름입니다: ${placeholder}`,
    ),
  expectationSyntax: (examples: string): Message =>
    defineMessage(`Write it like this: ${examples}`, `다음과 같이 적어 주세요: ${examples}`),
  casesFailed: (failedCount: number, failedCriteria: Message): Message =>
    defineMessage(
      `${formatCount(failedCount, 'case')} failed.${failedCriteria.en && ` Not met: ${failedCriteria.en}.`}`,
      `케이스 ${failedCount}개가 실패했습니다.${failedCriteria.ko && ` 미충족 기준: ${failedCriteria.ko}.`}`,
    ),
  passedOnlyInRehearsal: defineMessage(
    'Passed in rehearsal. Confirm it in Studio or a test experience before you ship.',
    '시뮬레이션에서는 통과했습니다. 출시 전에 Studio나 테스트 체험에서 확인해야 합니다.',
  ),
  criteriaInconclusive: (criteria: Message): Message =>
    defineMessage(
      `No failure so far. Not yet shown: ${criteria.en}.`,
      `지금까지 실패는 없습니다. 확인이 남은 기준: ${criteria.ko}.`,
    ),
  requiredCasesOpen: defineMessage(
    'No failure so far, but the required cases have not all passed.',
    '지금까지 실패는 없지만 필수 케이스를 모두 통과하지는 못했습니다.',
  ),
  allPassed: defineMessage('Every required case that applies has passed.', '해당하는 필수 케이스를 모두 통과했습니다.'),
  passedWithWaivers: (waivedCount: number): Message =>
    defineMessage(
      `${formatCount(waivedCount, 'case')} waived; every other required case has passed.`,
      `케이스 ${waivedCount}개를 예외 승인했고, 나머지 필수 케이스는 모두 통과했습니다.`,
    ),
}
