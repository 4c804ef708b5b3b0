import { defineMessage, formatCount, type Message } from '../../test-plans/common/language'

export const erasure = {
  erase: defineMessage('Erase…', '영구 삭제…'),
  eraseNamed: (name: string): Message => defineMessage(`Erase ${name} permanently`, `${name} 영구 삭제`),
  emptyTrash: defineMessage('Empty the trash…', '휴지통 비우기…'),
  title: defineMessage('Erase permanently?', '영구 삭제하시겠습니까?'),
  confirm: defineMessage('Erase permanently', '영구 삭제'),
  loading: defineMessage('Checking what will be erased…', '삭제할 내용을 확인하는 중…'),
  erasing: defineMessage('Erasing…', '영구 삭제하는 중…'),
  erased: defineMessage('Erased permanently', '영구 삭제했습니다'),
  attachment: defineMessage('Attachment', '첨부 파일'),
  games: (count: number): Message =>
    defineMessage(
      `${formatCount(count, 'game')}, with design sheets, probe set-up and unassigned evidence`,
      `게임 ${count}개(설계 시트, 검증 모듈 설정, 보관 중인 근거 포함)`,
    ),
  plans: (count: number): Message =>
    defineMessage(
      `${formatCount(count, 'plan')}, with the revisions that no remaining run uses`,
      `테스트 계획 ${count}개(남은 실행 기록이 사용하지 않는 버전 포함)`,
    ),
  runs: (count: number): Message =>
    defineMessage(
      `${formatCount(count, 'run')}, with results, notes and history. What a rerun copied stays in that rerun`,
      `실행 기록 ${count}개(결과, 메모, 변경 이력 포함). 재실행으로 복사된 내용은 그 실행 기록에 남습니다`,
    ),
  files: (count: number, names: string): Message =>
    defineMessage(`${formatCount(count, 'file')}${names && `: ${names}`}`, `파일 ${count}개${names && `: ${names}`}`),
  unattributedFiles: (count: number): Message =>
    defineMessage(
      `That includes ${formatCount(count, 'removed file')} whose run is no longer known`,
      `어느 실행 기록의 것인지 알 수 없는, 제거된 파일 ${count}개가 포함됩니다`,
    ),
  damagedCopies: (count: number): Message =>
    defineMessage(
      `${formatCount(count, 'damaged copy', 'damaged copies')} of your data, in backups or set-aside, which cannot be filtered`,
      `백업 또는 set-aside에 있는 손상된 사본 ${count}개(일부만 지울 수 없어 통째로 삭제합니다)`,
    ),
  sharedFiles: (count: number, runs: string): Message =>
    defineMessage(
      `Still in use elsewhere, and so kept on disk: ${formatCount(count, 'file')}${runs && ` (${runs})`}.`,
      `파일 ${count}개는 다른 곳에서 사용 중이므로 디스크에 남습니다${runs && `(${runs})`}.`,
    ),
  warning: defineMessage(
    'This cannot be undone. It is also erased from the automatic backups, which keep everything else. Backups, reports and run files that you saved yourself are not changed.',
    '되돌릴 수 없습니다. 자동 백업에서도 삭제되며, 백업의 나머지 내용은 그대로 유지됩니다. 직접 저장한 백업, 보고서, 실행 기록 파일은 바뀌지 않습니다.',
  ),
  removedFiles: defineMessage('Removed files', '제거된 파일'),
  removedFilesHint: defineMessage(
    'Attachments and traces that no run uses any more. They stay on disk until you erase them, and enter no new backup.',
    '어느 실행 기록에서도 사용하지 않는 첨부 파일과 추적 기록입니다. 영구 삭제할 때까지 디스크에 남으며, 새 백업에는 들어가지 않습니다.',
  ),
  unnamedFile: defineMessage('Unnamed file', '이름 없는 파일'),
  pending: defineMessage(
    'An erasure is not complete yet: copies are still on disk.',
    '영구 삭제가 아직 끝나지 않아 디스크에 사본이 남아 있습니다.',
  ),
  resume: defineMessage('Complete it now', '지금 완료하기'),
  build: (build: string): Message => defineMessage(`Build ${build}`, `빌드 ${build}`),
}
