import { defineMessage, type Message } from '../common/language'
import type { DesignField } from './fields'
import type { Resource } from './quotas'
import type { StoreKind } from './sheet'

/** Headings that the screen and the report share. */
export const sheetMessages = {
  findings: defineMessage('Findings', '점검 결과'),
  retries: defineMessage('Retries', '재시도'),
  quotas: defineMessage('Quotas', '할당량'),
  inStudio: defineMessage('One player in Studio', 'Studio에서 1명일 때'),
  atPeak: defineMessage('At the peak', '최대 접속 시'),
  asPlayersGrow: defineMessage('As players grow', '플레이어가 늘면'),
  contradicted: defineMessage('The evidence contradicts the design sheet', '근거가 설계 시트와 다릅니다'),
}

export const messages = {
  valueMismatch: (structure: string, property: Message, actual: Message, declared: Message): Message =>
    defineMessage(
      `${structure}: ${property.en} was ${actual.en}, but the sheet says ${declared.en}.`,
      `${structure}: ${property.ko} ${actual.ko}인데 시트에는 ${declared.ko}입니다.`,
    ),
  undeclaredStructure: (structure: string): Message =>
    defineMessage(`${structure} was used, but is not on the sheet.`, `${structure}: 사용되었지만 시트에 없습니다.`),
  ttlSubject: defineMessage('the TTL', 'TTL이'),
  invisibilityTimeoutSubject: defineMessage('the invisibility timeout', '숨김 시간이'),
  attemptCount: (count: number): Message => defineMessage(String(count), `${count}번`),
  attemptCountSubject: defineMessage('the number of attempts', '시도 횟수가'),
  invalidNameCharacters: defineMessage(
    'Leave out braces, backticks and line breaks. If the name varies, give the part that it starts with.',
    '중괄호, 백틱, 줄바꿈은 쓸 수 없습니다. 이름이 달라진다면 공통된 앞부분만 적어 주세요.',
  ),
  unnamedData: defineMessage('Unnamed data', '이름 없는 데이터'),
  durationExamples: defineMessage('30, 5 min or 2 days', '30, 5분, 2일'),
  sizeExamples: defineMessage('200 or 1.5 KB', '200, 1.5 KB'),
  rateExamples: defineMessage('2 or 0.5', '2, 0.5'),
  countExamples: defineMessage('1 or 20', '1, 20'),
  growthExamples: defineMessage('2 or 1.5', '2, 1.5'),
  days: (amount: string): Message => defineMessage(`${amount} days`, `${amount}일`),
  hours: (amount: string): Message => defineMessage(`${amount} h`, `${amount}시간`),
  minutes: (amount: string): Message => defineMessage(`${amount} min`, `${amount}분`),
  seconds: (amount: string): Message => defineMessage(`${amount} s`, `${amount}초`),
  notANumber: (examples: Message): Message =>
    defineMessage(`Enter a number, such as ${examples.en}.`, `숫자를 입력해 주세요(예: ${examples.ko}).`),
  belowMinimum: (min: number): Message => defineMessage(`It cannot be less than ${min}.`, `${min} 이상이어야 합니다.`),
  aboveMaximum: (max: string): Message => defineMessage(`It cannot be more than ${max}.`, `${max} 이하여야 합니다.`),
  notAnInteger: defineMessage('Enter a whole number.', '정수를 입력해 주세요.'),
  usageOfQuota: (used: string, quota: string): Message => defineMessage(`${used} of ${quota}`, `${used} / ${quota}`),
  quotaNeverExceeded: defineMessage('Never runs out', '부족해지지 않음'),
  quotaExceededByOnePlayer: defineMessage('Runs out with one player', '1명일 때부터 부족'),
  quotaExceededAt: (playerCount: string): Message =>
    defineMessage(`Runs out at ${playerCount} players`, `${playerCount}명부터 부족`),
  estimateNotice: (documentationDate: string): Message =>
    defineMessage(
      `Estimates from Roblox's documentation of ${documentationDate}, not a promise of performance.`,
      `${documentationDate} 기준 Roblox 문서로 계산한 추정치이며 성능을 보장하지 않습니다.`,
    ),
  yes: defineMessage('Yes', '예'),
  no: defineMessage('No', '아니요'),
  notADesignSheet: defineMessage(
    'it is not a design sheet: it has no designSheet key',
    'designSheet 키가 없어 설계 시트가 아닙니다',
  ),
  duplicateId: (id: string): Message => defineMessage(`the id ${id} is used twice`, `같은 ID를 두 번 썼습니다: ${id}`),
  currencyTitle: defineMessage('Currency', '재화'),
  currencyLabel: defineMessage('Coins', '코인'),
  matchmakingTitle: defineMessage('Matchmaking', '매치메이킹'),
  matchmakingLabel: defineMessage('Match requests', '매칭 요청'),
  leaderboardTitle: defineMessage('Leaderboard', '순위표'),
  leaderboardLabel: defineMessage('Round scores', '라운드 점수'),
  profileCacheTitle: defineMessage('Profile cache', '프로필 캐시'),
  profileCacheLabel: defineMessage('Profile previews', '프로필 미리보기'),
}

export const fieldLabels: Record<DesignField, Message> = {
  players: defineMessage('Players online at the peak', '최대 동시 접속자 수'),
  playersPerServer: defineMessage('Players in one server', '서버당 플레이어 수'),
  maxAttempts: defineMessage('Attempt cap', '최대 시도 횟수'),
  firstDelay: defineMessage('First wait (s)', '첫 대기 시간(초)'),
  delayGrowth: defineMessage('Each wait grows by (×)', '대기 시간 증가 배수'),
  longestDelay: defineMessage('Longest wait (s)', '최대 대기 시간(초)'),
  hasJitter: defineMessage('Each wait is shortened at random (jitter)', '대기 시간을 무작위로 줄임(지터)'),
  stopsOnConfigErrors: defineMessage('Configuration errors are not retried', '설정 오류는 재시도하지 않음'),
  dataStoreName: defineMessage('DataStore name', 'DataStore 이름'),
  memoryStoreName: defineMessage('MemoryStore name', 'MemoryStore 이름'),
  ttl: defineMessage('TTL (s)', 'TTL(초)'),
  workTime: defineMessage('Longest normal work (s)', '평소 가장 긴 처리 시간(초)'),
  invisibilityTimeout: defineMessage('Invisibility timeout (s)', '숨김 시간(초)'),
  readCount: defineMessage('Items in one read', '한 번에 읽는 항목 수'),
  valueSize: defineMessage('Size of one value (bytes)', '값 하나의 크기(바이트)'),
  shards: defineMessage('Shards', '샤드 수'),
  writesPerPlayer: defineMessage('Writes a minute, per player', '플레이어당 분당 쓰기'),
  readsPerPlayer: defineMessage('Reads a minute, per player', '플레이어당 분당 읽기'),
  readsPerServer: defineMessage('Reads a minute, per server', '서버당 분당 읽기'),
  itemsPerPlayer: defineMessage('Items alive, per player', '플레이어당 보관 항목 수'),
  hasJobId: defineMessage('Each job or change has a unique id', '작업이나 변경마다 고유 ID가 있음'),
  savesIdWithEffect: defineMessage(
    'The id is saved in the same write as its effect',
    'ID와 결과를 한 번의 쓰기로 함께 저장함',
  ),
  isStamped: defineMessage('Items carry createdAt and a state version', '항목에 createdAt과 상태 버전이 있음'),
  usesUpdate: defineMessage('Writes use UpdateAsync', '쓰기에 UpdateAsync 사용'),
  hasOneKey: defineMessage('All servers use one and the same key', '모든 서버가 같은 키 하나를 사용함'),
  shardsAtRandom: defineMessage('The shard is picked at random', '샤드를 무작위로 고름'),
}

export const storeNames: Record<StoreKind, Message> = {
  dataStore: defineMessage('DataStore', 'DataStore'),
  cachedDataStore: defineMessage('DataStore with a cache', 'DataStore + 캐시'),
  hashMap: defineMessage('HashMap', 'HashMap'),
  sortedMap: defineMessage('SortedMap', 'SortedMap'),
  queue: defineMessage('Queue', 'Queue'),
  table: defineMessage('Luau table', 'Luau 테이블'),
}

export const recommendationReasons: Record<StoreKind, Message> = {
  dataStore: defineMessage(
    'It must not be lost, and only DataStore keeps data for good.',
    '잃어서는 안 되는 데이터이며, 데이터를 영구히 보관하는 곳은 DataStore뿐입니다.',
  ),
  cachedDataStore: defineMessage(
    'It must not be lost, so DataStore is the source. An expiring copy in MemoryStore serves the frequent or sorted reads.',
    '잃어서는 안 되므로 DataStore를 원본으로 둡니다. 잦은 읽기나 정렬된 읽기는 만료 시간이 있는 MemoryStore 사본이 맡습니다.',
  ),
  hashMap: defineMessage(
    'Servers share it for a short time and read it by key. A HashMap spreads its keys over many partitions.',
    '여러 서버가 잠시 공유하며 키로 읽습니다. HashMap은 키를 여러 파티션에 나누어 둡니다.',
  ),
  sortedMap: defineMessage(
    'Servers share it for a short time and read the top of it. Put the score in the sortKey, and what you show in the value.',
    '여러 서버가 잠시 공유하며 상위 항목을 읽습니다. 점수는 sortKey에, 표시할 내용은 값에 넣습니다.',
  ),
  queue: defineMessage(
    'Any server may take the next item and process it. A Queue delivers in order, and at least once.',
    '어느 서버든 다음 항목을 가져가 처리합니다. Queue는 순서대로, 적어도 한 번 전달합니다.',
  ),
  table: defineMessage(
    'Only one server needs it, and it may go when that server does. A table costs no quota and cannot be throttled.',
    '한 서버에서만 쓰고 그 서버와 함께 사라져도 됩니다. 테이블은 할당량을 쓰지 않고 요청 제한도 받지 않습니다.',
  ),
}

export const recoveryInstructions: Record<StoreKind, Message> = {
  dataStore: defineMessage(
    'A write that throws may have been saved. Read again with UseCache off, or check the id of the change inside UpdateAsync, before you repeat it.',
    '오류가 난 쓰기도 저장되었을 수 있습니다. 다시 쓰기 전에 UseCache를 끄고 읽어 보거나 UpdateAsync 안에서 변경 ID를 확인합니다.',
  ),
  cachedDataStore: defineMessage(
    'Write the source first, then clear or refresh the cache. On a miss or a cache error, read DataStore.',
    '원본을 먼저 쓴 뒤 캐시를 지우거나 갱신합니다. 캐시에 없거나 오류가 나면 DataStore에서 읽습니다.',
  ),
  hashMap: defineMessage(
    'Treat a missing key as normal, and work the value out again from what the servers know.',
    '키가 없는 경우를 정상으로 보고, 서버가 가진 정보로 값을 다시 만듭니다.',
  ),
  sortedMap: defineMessage(
    'While the map is empty, show that you are counting, and let each server write its entries again.',
    '맵이 비어 있는 동안에는 집계 중이라고 표시하고, 각 서버가 자기 항목을 다시 쓰게 합니다.',
  ),
  queue: defineMessage(
    'An item that is not removed comes back: skip it by its id. One that expires is gone: its sender must notice and send it again.',
    '삭제하지 않은 항목은 다시 나타나므로 ID로 걸러 냅니다. 만료된 항목은 사라지므로 보낸 쪽이 알아채고 다시 보내야 합니다.',
  ),
  table: defineMessage('A new server starts it afresh.', '새 서버에서 처음부터 다시 만듭니다.'),
}

export const resourceNames: Record<Resource, Message> = {
  units: defineMessage('MemoryStore request units a minute', 'MemoryStore 분당 요청 단위'),
  memory: defineMessage('MemoryStore memory', 'MemoryStore 메모리'),
  reads: defineMessage('DataStore reads a minute', 'DataStore 분당 읽기'),
  writes: defineMessage('DataStore writes a minute', 'DataStore 분당 쓰기'),
}
