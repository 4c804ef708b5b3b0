import { defineMessage } from '../common/language'

export const messages = {
  cacheNotShown: defineMessage(
    'The game uses a HashMap or SortedMap, but the adapter has no shown, so recovery was not tested.',
    '게임이 HashMap이나 SortedMap을 쓰지만 어댑터에 shown이 없어 캐시 소실 복구를 검증하지 않았습니다.',
  ),
  cacheNotShownFix: defineMessage(
    'If players see data from it, add shown.',
    '플레이어에게 보여 주는 데이터라면 shown을 추가하세요.',
  ),
}
