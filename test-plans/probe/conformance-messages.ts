import { defineMessage, type Message } from '../common/language'

/** The assumption that each check of conformance.luau tests, by the check's id. */
export const assumptions = new Map<string, Message>([
  [
    'queueOrder',
    defineMessage(
      'A queue gives high priority first, then the oldest.',
      '큐는 우선순위가 높은 항목, 그다음 오래된 항목 순으로 반환합니다.',
    ),
  ],
  [
    'emptyRead',
    defineMessage('An empty ReadAsync gives nil or an empty table.', '빈 ReadAsync는 nil 또는 빈 테이블을 반환합니다.'),
  ],
  [
    'invisibility',
    defineMessage(
      'A read item is hidden, and returns after the invisibility timeout.',
      '읽은 항목은 숨겨졌다가 숨김 시간이 지나면 다시 나타납니다.',
    ),
  ],
  [
    'promptRemove',
    defineMessage(
      'RemoveAsync in time removes the item for good.',
      '제때 호출한 RemoveAsync는 항목을 완전히 삭제합니다.',
    ),
  ],
  [
    'lateRemove',
    defineMessage(
      'A late RemoveAsync does nothing, and gives no error.',
      '늦게 호출한 RemoveAsync는 오류 없이 아무 일도 하지 않습니다.',
    ),
  ],
  [
    'allOrNothing',
    defineMessage(
      'allOrNothing takes nothing from a short queue.',
      '항목이 모자라면 allOrNothing은 아무것도 가져오지 않습니다.',
    ),
  ],
  [
    'queueSize',
    defineMessage(
      'GetSizeAsync counts hidden items unless told not to.',
      'GetSizeAsync는 따로 지정하지 않으면 숨겨진 항목도 셉니다.',
    ),
  ],
  [
    'expiry',
    defineMessage('Map and queue items vanish when their TTL ends.', '맵과 큐의 항목은 TTL이 끝나면 사라집니다.'),
  ],
  [
    'zeroExpiration',
    defineMessage('An item with an expiration of 0 expires at once.', '만료 시간이 0인 항목은 즉시 만료됩니다.'),
  ],
  [
    'setResult',
    defineMessage(
      'SetAsync gives true when it overwrote an item.',
      'SetAsync는 기존 항목을 덮어쓰면 true를 반환합니다.',
    ),
  ],
  [
    'sortOrder',
    defineMessage(
      'A sorted map orders by number, then text, then no sort key; ties by key.',
      'SortedMap은 숫자, 문자열, 정렬 키 없음 순이며 같으면 키 순입니다.',
    ),
  ],
  [
    'memoryCancel',
    defineMessage(
      'A MemoryStore transform that gives nil changes nothing.',
      'MemoryStore 변환 함수가 nil을 반환하면 아무것도 바뀌지 않습니다.',
    ),
  ],
  [
    'memoryConflict',
    defineMessage(
      'Updates that collide run again, and none is lost.',
      '충돌한 업데이트는 다시 실행되어 하나도 유실되지 않습니다.',
    ),
  ],
  [
    'memoryLimits',
    defineMessage(
      'MemoryStore refuses too large a value and too long a TTL, naming the cause.',
      'MemoryStore는 너무 큰 값과 너무 긴 TTL을 원인과 함께 거부합니다.',
    ),
  ],
  [
    'missingKey',
    defineMessage('GetAsync of a missing key gives nil twice.', '없는 키의 GetAsync는 nil 두 개를 반환합니다.'),
  ],
  [
    'storedCopy',
    defineMessage(
      'DataStore keeps a copy, and the number keys of a dictionary become text.',
      'DataStore는 복사본을 저장하며 딕셔너리의 숫자 키는 문자열이 됩니다.',
    ),
  ],
  [
    'updateCancel',
    defineMessage(
      'A DataStore transform that gives nil changes nothing.',
      'DataStore 변환 함수가 nil을 반환하면 아무것도 바뀌지 않습니다.',
    ),
  ],
  [
    'updateWipesMetadata',
    defineMessage(
      'UpdateAsync wipes metadata that the transform leaves out.',
      'UpdateAsync는 변환 함수가 반환하지 않은 메타데이터를 지웁니다.',
    ),
  ],
  [
    'transformError',
    defineMessage(
      'A transform that raises an error writes nothing. UpdateAsync throws, or returns nil.',
      '변환 함수에서 오류가 나면 아무것도 저장되지 않습니다. UpdateAsync는 오류를 내거나 nil을 반환합니다.',
    ),
  ],
  [
    'transformYield',
    defineMessage(
      'A transform that yields writes nothing. UpdateAsync throws, or returns nil.',
      '변환 함수가 대기하면 아무것도 저장되지 않습니다. UpdateAsync는 오류를 내거나 nil을 반환합니다.',
    ),
  ],
  [
    'incrementAndRemove',
    defineMessage(
      'IncrementAsync gives the new value, and RemoveAsync the former one.',
      'IncrementAsync는 새 값을, RemoveAsync는 이전 값을 반환합니다.',
    ),
  ],
  [
    'readCache',
    defineMessage(
      'A repeated GetAsync is free unless UseCache is false.',
      '연달아 호출한 GetAsync는 UseCache가 false가 아니면 요청 한도를 쓰지 않습니다.',
    ),
  ],
  [
    'dataStoreLimits',
    defineMessage(
      'A long key is error 102, and text that is not UTF-8 is error 104.',
      '긴 키는 오류 102, UTF-8이 아닌 문자열은 오류 104입니다.',
    ),
  ],
  ['storedBuffer', defineMessage('A DataStore can store a buffer.', 'DataStore에는 buffer를 저장할 수 있습니다.')],
  [
    'refusedArguments',
    defineMessage(
      'A page size above 100 is error 106, a minimum above the maximum is 107, and a user id that is a string is 513.',
      '페이지 크기가 100을 넘으면 오류 106, 최솟값이 최댓값보다 크면 107, 사용자 ID가 문자열이면 513입니다.',
    ),
  ],
  [
    'ownMessage',
    defineMessage(
      'A server hears its own MessagingService message.',
      '서버는 자신이 보낸 MessagingService 메시지도 받습니다.',
    ),
  ],
])
