import { defineMessage, type Message } from '../../../test-plans/common/language'

export const messages = {
  staleTarget: defineMessage(
    'The item was restored or changed in the meantime. Nothing was erased.',
    '그사이에 항목이 복원되었거나 변경되었습니다. 아무것도 영구 삭제하지 않았습니다.',
  ),
  purgeFailed: (cause: Message): Message =>
    defineMessage(
      `The data is gone from Storeproof, but copies are still on disk (${cause.en}). Try again from the Trash; the next launch tries too.`,
      `Storeproof에서는 삭제되었지만 디스크에 사본이 남아 있습니다(${cause.ko}). 휴지통에서 다시 시도해 주세요. 다음에 시작할 때도 다시 시도합니다.`,
    ),
}
