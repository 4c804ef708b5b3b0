import { defineMessage, type Message } from '../../../test-plans/common/language'

export const messages = {
  invalidBackup: (fileName: string): Message =>
    defineMessage(
      `${fileName} is not a Storeproof backup, or it is cut short or damaged. Nothing was changed.`,
      `${fileName}: Storeproof 백업 파일이 아니거나 잘렸거나 손상되었습니다. 데이터는 변경하지 않았습니다.`,
    ),
  fileChangedSincePreview: defineMessage(
    'The file has changed since its preview. Choose it again.',
    '미리 본 뒤에 파일이 바뀌었습니다. 파일을 다시 선택해 주세요.',
  ),
  unknownCandidate: defineMessage('Choose the backup again.', '백업을 다시 선택해 주세요.'),
  backupFileType: defineMessage('Storeproof backup', 'Storeproof 백업'),
  taskAlreadyRunning: defineMessage(
    'A backup or a restore is already running.',
    '백업 또는 복원이 이미 진행 중입니다.',
  ),
  backupNotFound: defineMessage('That backup no longer exists.', '더 이상 없는 백업입니다.'),
}
