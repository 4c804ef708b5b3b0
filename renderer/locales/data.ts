import { defineMessage, formatCount, type Message } from '../../test-plans/common/language'

export const data = {
  backUp: defineMessage('Back up everything…', '전체 백업…'),
  restoreFile: defineMessage('Restore from a file…', '파일에서 복원…'),
  backUpTitle: defineMessage('A copy to keep', '따로 보관할 백업'),
  backUpHint: defineMessage(
    'One file with every game, plan, run and attachment. Keep it on another disk, or use it to move to a new computer.',
    '모든 게임, 계획, 실행 기록, 첨부 파일을 파일 하나에 담습니다. 다른 디스크에 보관하거나 새 컴퓨터로 옮길 때 사용하세요.',
  ),
  backedUp: (file: string): Message => defineMessage(`Backed up to ${file}`, `백업했습니다: ${file}`),
  omittedAttachments: (count: number): Message =>
    defineMessage(
      `The backup lacks ${formatCount(count, 'damaged attachment')}.`,
      `손상된 첨부 파일 ${count}개는 백업에 포함하지 못했습니다.`,
    ),
  automaticTitle: defineMessage('Automatic backups', '자동 백업'),
  automaticHint: defineMessage(
    'Made every 15 minutes while you work. The last four are kept, and one for each of the last 7 days and 6 months that you worked in.',
    '작업하는 동안 15분마다 만듭니다. 최근 4개와, 작업한 최근 7일 및 6개월의 백업을 하나씩 보관합니다.',
  ),
  noBackups: defineMessage(
    'The first one is made shortly after your first change.',
    '처음 변경한 뒤 잠시 후에 첫 백업을 만듭니다.',
  ),
  backupProblem: (cause: Message): Message =>
    defineMessage(`The last automatic backup failed: ${cause.en}`, `최근 자동 백업에 실패했습니다: ${cause.ko}`),
  createdAt: defineMessage('Made', '만든 시각'),
  kind: defineMessage('Kind', '종류'),
  size: defineMessage('Size', '크기'),
  backupKinds: {
    automatic: defineMessage('Automatic', '자동'),
    'before-restore': defineMessage('Before a restore', '복원 전 상태'),
  },
  preview: defineMessage('Preview…', '미리 보기…'),
  directoryTitle: defineMessage('Data folder', '데이터 폴더'),
  directoryHint: defineMessage(
    'Everything stays on this computer, and each change is stored twice, so that one copy can repair the other.',
    '모든 데이터는 이 컴퓨터에만 저장됩니다. 변경 내용은 두 곳에 저장하므로 한쪽이 손상되어도 다른 쪽으로 복구합니다.',
  ),
  openDirectory: defineMessage('Open data folder', '데이터 폴더 열기'),
  showLog: defineMessage('Show log file', '로그 파일 보기'),

  backingUp: defineMessage('Backing up…', '백업하는 중…'),
  checking: defineMessage('Checking the backup…', '백업을 확인하는 중…'),
  restoring: defineMessage('Restoring…', '복원하는 중…'),

  restoreTitle: defineMessage('Restore this backup?', '이 백업을 복원할까요?'),
  restore: defineMessage('Restore', '복원'),
  asOf: (time: string): Message => defineMessage(`Your data as of ${time}`, `${time} 기준 데이터`),
  contentSummary: ({ game, plan, run }: Record<'game' | 'plan' | 'run', number>, fileCount: number): Message =>
    defineMessage(
      [formatCount(game, 'game'), formatCount(plan, 'plan'), formatCount(run, 'run')]
        .concat(fileCount > 0 ? formatCount(fileCount, 'attached file') : [])
        .join(', '),
      `게임 ${game}개, 계획 ${plan}개, 실행 기록 ${run}개${fileCount > 0 ? `, 첨부 파일 ${fileCount}개` : ''}`,
    ),
  effects: {
    removed: defineMessage('Not in this backup', '이 백업에 없는 항목'),
    reverted: defineMessage('Different in this backup', '이 백업과 내용이 다른 항목'),
    returned: defineMessage('Only in this backup', '이 백업에만 있는 항목'),
  },
  noDifferences: defineMessage(
    'Its games, plans and runs are the same as yours now.',
    '게임, 계획, 실행 기록이 지금과 같습니다.',
  ),
  replacementNotice: defineMessage(
    'It replaces all your present data, which is first kept as a backup, so you can go back.',
    '현재 데이터 전체를 대체합니다. 현재 데이터는 먼저 백업해 두므로 다시 되돌릴 수 있습니다.',
  ),
  missingChanges: (changeCount: number): Message =>
    changeCount > 0
      ? defineMessage(
          `It lacks at least ${formatCount(changeCount, 'later change')}.`,
          `이후의 변경 내용이 최소 ${changeCount}건 빠져 있습니다.`,
        )
      : defineMessage(
          'It lacks any change made after that time.',
          '이 시각 이후에 변경한 내용이 있다면 빠져 있습니다.',
        ),

  journalOnly: defineMessage(
    'The database cannot be written, so changes are saved to the journal alone. Free some disk space, and restart Storeproof if this message stays.',
    '데이터베이스에 쓸 수 없어 변경 내용을 저널에만 저장합니다. 디스크 공간을 확보하고, 그래도 이 메시지가 남아 있으면 Storeproof를 다시 시작해 주세요.',
  ),
  notices: {
    database: defineMessage(
      'The database was damaged or out of date, and was rebuilt from the journal. Nothing was lost.',
      '데이터베이스가 손상되었거나 최신이 아니어서 저널로 다시 만들었습니다. 잃은 데이터는 없습니다.',
    ),
    journal: defineMessage(
      'The journal was damaged or missing, and was written anew from the database. Nothing was lost. Any damaged files are in the data folder, under set-aside.',
      '저널이 손상되었거나 없어서 데이터베이스로 다시 만들었습니다. 잃은 데이터는 없습니다. 손상된 파일은 데이터 폴더의 set-aside에 보관했습니다.',
    ),
    restored: defineMessage(
      'The backup was restored. What it replaced is under Data and backups, as “Before a restore”.',
      '백업을 복원했습니다. 이전 데이터는 데이터와 백업 화면에 “복원 전 상태”로 보관했습니다.',
    ),
    recovered: defineMessage(
      'Your data was restored. The damaged files are in the data folder, under set-aside.',
      '데이터를 복원했습니다. 손상된 파일은 데이터 폴더의 set-aside에 보관했습니다.',
    ),
  },

  damagedTitle: defineMessage('Your data is damaged', '데이터가 손상되었습니다'),
  damagedText: defineMessage(
    'Storeproof keeps two copies of your data, and neither is whole. Choose what to continue from. The damaged files are kept either way.',
    'Storeproof가 보관하는 두 사본이 모두 온전하지 않습니다. 어느 시점부터 이어갈지 선택해 주세요. 무엇을 선택해도 손상된 파일은 보관합니다.',
  ),
  lastSaved: (time: string): Message =>
    defineMessage(`Your last change was saved on ${time}.`, `마지막 저장 시각: ${time}`),
  salvage: defineMessage('What could be salvaged (newest)', '살려낸 데이터(가장 최신)'),
  newestBackup: defineMessage('The newest good backup', '가장 최근의 정상 백업'),
  selectedFile: defineMessage('The file that you chose', '선택한 파일'),
  noRestoreCandidate: defineMessage(
    'The data folder has no good backup. If you have a backup file, restore from it.',
    '데이터 폴더에 정상 백업이 없습니다. 따로 보관한 백업 파일이 있다면 그 파일에서 복원해 주세요.',
  ),
  startEmpty: defineMessage('Start empty', '빈 상태로 시작'),
}
