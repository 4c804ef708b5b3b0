import { defineMessage } from '../common/language'

export const messages = {
  sampleCacheLossNote: defineMessage(
    'The profile showed 0 coins once the cache had expired.',
    '캐시가 만료된 뒤 프로필에 코인이 0으로 표시되었습니다.',
  ),
  sampleDuplicateJobNote: defineMessage(
    'The new daily reward records the jobId in a second write, so the repeat was paid again.',
    '새 일일 보상이 jobId를 별도의 쓰기로 기록해서, 다시 전달된 작업이 한 번 더 지급되었습니다.',
  ),
  sampleGameName: defineMessage('Sample game', '샘플 게임'),
}
