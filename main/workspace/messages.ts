import { defineMessage, formatCount, type Message } from '../../test-plans/common/language'

export const messages = {
  caseMarked: (status: Message): Message => defineMessage(`Case: ${status.en}`, `케이스: ${status.ko}`),
  stepMarked: (stepNumber: number, status: Message): Message =>
    defineMessage(`Step ${stepNumber}: ${status.en}`, `${stepNumber}단계: ${status.ko}`),
  casesAdded: (caseCount: number): Message =>
    defineMessage(`Added ${formatCount(caseCount, 'case')} from the plan`, `테스트 계획의 케이스 ${caseCount}개 추가`),
  exemptionSet: (kind: Message, reason: string): Message =>
    defineMessage(`${kind.en}: ${reason}`, `${kind.ko}: ${reason}`),
  evidenceAdded: (drill: Message, verdict: Message): Message =>
    defineMessage(`Evidence from ${drill.en}: ${verdict.en}`, `${drill.ko} 근거: ${verdict.ko}`),
  notesEdited: defineMessage('Notes edited', '메모 수정'),
  bugLinkEdited: defineMessage('Bug link edited', '버그 링크 수정'),
  exemptionRemoved: defineMessage('Counts towards the verdict again', '판정에 다시 포함'),
  attachmentAdded: (name: string): Message => defineMessage(`Attached ${name}`, `첨부: ${name}`),
  attachmentRemoved: defineMessage('Attachment removed', '첨부 삭제'),
  evidenceRemoved: defineMessage('Evidence removed', '근거 삭제'),
  resultRestored: defineMessage('Earlier result restored', '이전 결과 복원'),
  unknownCase: (caseId: string): Message =>
    defineMessage(`This run has no case ${caseId}.`, `이 실행 기록에 없는 케이스입니다: ${caseId}`),
  revisionMissing: defineMessage('That revision of the plan is missing.', '계획의 해당 버전이 없습니다.'),
  runStarted: defineMessage('Run started', '실행 시작'),
  rerunStarted: defineMessage('Started as a rerun of what failed', '실패한 케이스 재실행 시작'),
  detailsChanged: (summary: string): Message =>
    defineMessage(`Details changed to ${summary}`, `실행 정보 변경: ${summary}`),
  runFinished: defineMessage('Run finished', '실행 종료'),
  runReopened: defineMessage('Run reopened', '다시 열기'),
  caseHasResults: defineMessage(
    'This case has results, so it keeps the text they were given for.',
    '이미 결과가 있는 케이스는 당시 내용을 그대로 유지합니다.',
  ),
  newTextAdopted: defineMessage('Took the plan’s newer text', '계획의 새 내용 적용'),
  finishedRunIsReadOnly: defineMessage(
    'This run is finished. Reopen it to change it.',
    '종료된 실행 기록입니다. 수정하려면 다시 열어 주세요.',
  ),
  trashedRunIsReadOnly: defineMessage(
    'This run or its game is in the trash. Restore it to change it.',
    '실행 기록이나 게임이 휴지통에 있습니다. 수정하려면 먼저 복원해 주세요.',
  ),
  itemNotFound: defineMessage('That item no longer exists.', '더 이상 없는 항목입니다.'),
}
