import { defineMessage } from '../../../test-plans/common/language'

export const messages = {
  modelFileType: defineMessage('Roblox model', 'Roblox 모델'),
  selectDirectory: defineMessage(
    'Choose the folder that syncs to ServerScriptService',
    'ServerScriptService와 동기화되는 폴더 선택',
  ),
}
