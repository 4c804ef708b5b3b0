import { defineMessage, formatCount, type Message } from '../../common/language'
import type { Resource } from '../quotas'
import type { Severity } from './rule'

export const messages = {
  problemCounts: (errorCount: number, warningCount: number): Message =>
    defineMessage(
      `${formatCount(errorCount, 'error')}, ${formatCount(warningCount, 'warning')}`,
      `오류 ${errorCount}개, 경고 ${warningCount}개`,
    ),
  onlyNotes: defineMessage('No problems so far', '아직까지는 문제 없음'),
  noProblems: defineMessage('No problems found', '발견된 문제 없음'),
  nameWithoutEnvironment: (name: string): Message =>
    defineMessage(
      `The name “${name}” has no environment, and every server and place of the experience shares it.`,
      `“${name}” 이름에 환경 표시가 없습니다. 이름은 체험의 모든 서버와 플레이스가 공유합니다.`,
    ),
  nameWithoutEnvironmentFix: (name: string): Message =>
    defineMessage(
      `Start it with dev or prod, as in “dev_${name}”. Data already saved stays under the old name.`,
      `“dev_${name}”처럼 dev나 prod를 붙이세요. 이미 저장된 데이터는 예전 이름에 남습니다.`,
    ),
  nameTooLong: (length: number, maxLength: number): Message =>
    defineMessage(
      `The name has ${length} characters, and DataStore allows ${maxLength}.`,
      `이름이 ${length}자입니다. DataStore 이름은 ${maxLength}자까지입니다.`,
    ),
  nameTooLongFix: defineMessage('Shorten it.', '이름을 줄이세요.'),
  noJobIdInQueue: defineMessage(
    'A queue can deliver an item twice, and without an id the second looks like a new job.',
    'Queue는 같은 항목을 두 번 전달할 수 있고, ID가 없으면 두 번째를 새 작업과 구별할 수 없습니다.',
  ),
  noJobIdInDataStore: defineMessage(
    'A save that throws may have gone through, and without an id its retry grants again.',
    '오류가 난 저장도 실제로는 반영되었을 수 있고, ID가 없으면 재시도할 때 다시 지급됩니다.',
  ),
  noJobIdFix: defineMessage(
    'Give each a unique id, and skip those already done.',
    '고유 ID를 붙이고 이미 처리한 ID는 건너뛰세요.',
  ),
  idApartFromEffect: defineMessage(
    'If the id and the effect are two writes, a failure between them loses the job or applies it twice.',
    'ID와 결과를 따로 쓰면 그 사이에 실패했을 때 작업이 유실되거나 두 번 반영됩니다.',
  ),
  idApartFromEffectFix: defineMessage(
    'Check and record the id inside the UpdateAsync that grants.',
    '지급하는 UpdateAsync 안에서 ID를 확인하고 기록하세요.',
  ),
  noStamp: defineMessage(
    'A reader cannot tell a stale item from a fresh one.',
    '읽는 쪽에서 오래된 항목과 새 항목을 구별할 수 없습니다.',
  ),
  noStampFix: defineMessage(
    'Store createdAt and a state version in each item, and ignore old ones.',
    '항목마다 createdAt과 상태 버전을 넣고 오래된 항목은 무시하세요.',
  ),
  ttlTooLong: (ttl: Message, maxTtl: Message): Message =>
    defineMessage(
      `A TTL of ${ttl.en} is refused: the most is ${maxTtl.en}.`,
      `TTL(${ttl.ko})이 최대치인 ${maxTtl.ko}을 넘어 호출이 거부됩니다.`,
    ),
  ttlTooLongFix: defineMessage(
    'Shorten it. What must live longer belongs in DataStore.',
    'TTL을 줄이세요. 더 오래 남아야 한다면 DataStore에 둡니다.',
  ),
  readTooLarge: (method: string, maxCount: number, count: string): Message =>
    defineMessage(
      `${method} returns at most ${maxCount} items, not ${count}.`,
      `${method} 호출은 ${count}개가 아니라 최대 ${maxCount}개까지만 읽습니다.`,
    ),
  readTooLargeFix: defineMessage(
    'Read only what you need now, and the rest in further calls.',
    '당장 필요한 만큼만 읽고 나머지는 나누어 읽으세요.',
  ),
  valueTooLarge: (size: string, maxSize: string): Message =>
    defineMessage(
      `A value of ${size} is refused: the most is ${maxSize}.`,
      `값의 크기(${size})가 한도인 ${maxSize}를 넘어 쓰기가 거부됩니다.`,
    ),
  valueTooLargeSummaryFix: defineMessage(
    'Put only an id or a summary in MemoryStore.',
    'MemoryStore에는 ID나 요약만 넣으세요.',
  ),
  valueTooLargeSplitFix: defineMessage(
    'Store less, or split it over several keys.',
    '내용을 줄이거나 여러 키로 나누세요.',
  ),
  notChecked: defineMessage('Some rules cannot be checked yet.', '아직 확인할 수 없는 규칙이 있습니다.'),
  notCheckedFix: (labels: Message): Message =>
    defineMessage(`Fill in when you know: ${labels.en}`, `알게 되면 입력해 주세요: ${labels.ko}`),
  invalidValue: (label: Message): Message =>
    defineMessage(`“${label.en}” cannot be used as typed.`, `“${label.ko}” 값을 그대로 쓸 수 없습니다.`),
  unanswered: defineMessage('It has no store yet.', '아직 저장 위치가 정해지지 않았습니다.'),
  unansweredFix: defineMessage('Answer its five questions.', '다섯 가지 질문에 답해 주세요.'),
  shardingFix: defineMessage(
    'Shard along what is read together, such as region, mode or skill band. Watch the dashboard before you split.',
    '지역, 모드, 실력 구간처럼 함께 읽는 단위로 나누세요. 나누기 전에 대시보드에서 실제 사용량을 확인합니다.',
  ),
  hotKey: defineMessage(
    'One key that every server uses is throttled by itself, however much quota is left.',
    '모든 서버가 쓰는 키 하나는 할당량이 남아 있어도 따로 요청이 제한됩니다.',
  ),
  hotKeyFix: defineMessage(
    'Give each field its own key, or spread the load over several copies of the key.',
    '필드마다 키를 따로 두거나 키의 사본을 여러 개 두어 부하를 나누세요.',
  ),
  randomShards: defineMessage(
    'With random shards, every reader has to read them all and merge the results.',
    '무작위로 나누면 읽을 때마다 모든 샤드를 읽어 합쳐야 합니다.',
  ),
  busyPartition: (isUnsharded: boolean, storeName: string, unitsPerMinute: string, exampleLimit: string): Message =>
    defineMessage(
      `${isUnsharded ? `A single global ${storeName}` : 'Each shard'} is one partition, and takes ${unitsPerMinute} request units a minute at the peak. Roblox's example limit is ${exampleLimit}.`,
      `${isUnsharded ? `전역 ${storeName} 하나` : '샤드 하나'}는 파티션 하나이며 최대 접속 시 분당 ${unitsPerMinute} 요청 단위를 받습니다. Roblox가 예로 든 한도는 ${exampleLimit}입니다.`,
    ),
  structureTooLarge: (storeName: string, maxItems: string, maxSize: string): Message =>
    defineMessage(
      `At the peak it outgrows one ${storeName}, which holds ${maxItems} items and ${maxSize}.`,
      `최대 접속 시 ${storeName} 하나의 한도(항목 ${maxItems}개, ${maxSize})를 넘습니다.`,
    ),
  queueShardVolume: (itemCount: string): Message =>
    defineMessage(`gets ${itemCount} items a minute`, `분당 ${itemCount}개`),
  sortedMapShardVolume: (itemCount: string): Message => defineMessage(`holds ${itemCount} items`, `${itemCount}개`),
  tooManyShards: (shardCount: string, shardVolume: Message): Message =>
    defineMessage(
      `Even at the peak, each of ${shardCount} shards ${shardVolume.en}, so reads come back short or empty.`,
      `최대 접속 시에도 샤드 ${shardCount}개에 들어오는 항목이 각각 ${shardVolume.ko}뿐이어서 읽어도 모자라거나 비어 있습니다.`,
    ),
  tooManyShardsFix: defineMessage(
    'Use fewer shards, or merge them when it is quiet.',
    '샤드를 줄이거나 한산할 때는 합치세요.',
  ),
  overQuota: (resource: Message, threshold: Message, usage: Message): Message =>
    defineMessage(
      `${resource.en}: ${threshold.en.toLowerCase()} (${usage.en}).`,
      `${resource.ko}: ${threshold.ko}합니다(${usage.ko}).`,
    ),
  overServerBudget: (resource: Message, playerCount: string, usage: Message): Message =>
    defineMessage(
      `${resource.en}: a server of ${playerCount} goes over its own budget (${usage.en}).`,
      `${resource.ko}: ${playerCount}명인 서버가 서버별 할당량을 넘습니다(${usage.ko}).`,
    ),
  memoryStore: defineMessage('MemoryStore', 'MemoryStore'),
  luauTable: defineMessage('a Luau table', 'Luau 테이블'),
  noPermanentSource: (store: Message): Message =>
    defineMessage(
      `It must not be lost, but it is held only in ${store.en}, where it will disappear.`,
      `잃어서는 안 되는 데이터인데 언젠가 사라지는 ${store.ko}에만 있습니다.`,
    ),
  noPermanentSourceQueueFix: defineMessage(
    'Record each job in a DataStore until it is done, and name that DataStore here.',
    '작업이 끝날 때까지 DataStore에도 기록하고 그 이름을 적어 주세요.',
  ),
  noPermanentSourceFix: defineMessage(
    'Make DataStore the source, and keep at most a copy here.',
    'DataStore를 원본으로 두고 여기에는 사본만 두세요.',
  ),
  waitingListInDataStore: defineMessage(
    'A fast-changing waiting list in DataStore makes servers fight over its keys, and is soon throttled.',
    '자주 바뀌는 대기 목록을 DataStore에 두면 서버들이 같은 키를 두고 경합해 곧 요청이 제한됩니다.',
  ),
  waitingListInDataStoreFix: defineMessage('Use a MemoryStore Queue.', 'MemoryStore Queue를 쓰세요.'),
  sharedTable: defineMessage('Other servers cannot see a Luau table.', 'Luau 테이블은 다른 서버에서 볼 수 없습니다.'),
  sharedTableFix: defineMessage('Share it through MemoryStore.', 'MemoryStore로 공유하세요.'),
  noCache: defineMessage(
    'Frequent reads from many servers spend the DataStore budget that saves need.',
    '여러 서버가 자주 읽으면 저장에 필요한 DataStore 할당량까지 쓰게 됩니다.',
  ),
  noCacheFix: defineMessage('Put an expiring HashMap in front of it.', '만료 시간이 있는 HashMap 캐시를 앞에 두세요.'),
  needlessMemoryStore: defineMessage(
    'Only one server uses it, yet it spends the quota that all servers share.',
    '한 서버에서만 쓰는데 모든 서버가 함께 쓰는 할당량을 소모합니다.',
  ),
  needlessMemoryStoreFix: defineMessage('Keep it in a Luau table.', 'Luau 테이블에 두세요.'),
  wrongStructure: (storeName: string): Message =>
    defineMessage(
      `A ${storeName} does not suit the way that it is read.`,
      `${storeName} 구조는 읽는 방식과 맞지 않습니다.`,
    ),
  wrongStructureFix: (storeName: string): Message =>
    defineMessage(`Use a ${storeName}.`, `${storeName} 구조를 쓰세요.`),
  retriesOutlastShutdown: (totalDelay: Message, limit: Message): Message =>
    defineMessage(
      `Retries can wait ${totalDelay.en}, but a closing server stops after ${limit.en}, with the save undone.`,
      `재시도 대기가 최대 ${totalDelay.ko}인데 종료 중인 서버는 ${limit.ko} 뒤에 저장을 마치지 못한 채 멈춥니다.`,
    ),
  retriesOutlastShutdownFix: defineMessage(
    'Lower the attempt cap or the longest wait.',
    '최대 시도 횟수나 최대 대기 시간을 줄이세요.',
  ),
  workDuration: (duration: Message): Message =>
    defineMessage(`Processing takes ${duration.en}`, `처리에 ${duration.ko} 걸리는데`),
  workAndRetryDuration: (duration: Message): Message =>
    defineMessage(`Work and retries can take ${duration.en}`, `처리와 재시도에 최대 ${duration.ko} 걸리는데`),
  deadlineFix: (requiredDuration: Message): Message =>
    defineMessage(
      `Raise it above ${requiredDuration.en}, or shorten the work and the retries.`,
      `${requiredDuration.ko}보다 길게 잡거나 처리와 재시도 시간을 줄이세요.`,
    ),
  ttlTooShort: (durationClause: Message, limit: Message): Message =>
    defineMessage(
      `${durationClause.en}, but the item expires after ${limit.en}.`,
      `${durationClause.ko} 항목은 ${limit.ko} 뒤에 만료됩니다.`,
    ),
  invisibilityTimeoutTooShort: (durationClause: Message, limit: Message): Message =>
    defineMessage(
      `${durationClause.en}, but the invisibility timeout ends after ${limit.en}, and another server gets the same item.`,
      `${durationClause.ko} 숨김 시간은 ${limit.ko} 뒤에 끝나 다른 서버가 같은 항목을 받게 됩니다.`,
    ),
  noRetryCap: defineMessage(
    'With no cap, retries go on for as long as an outage does, and add to it.',
    '한도가 없으면 장애가 이어지는 내내 재시도하며 장애를 더 키웁니다.',
  ),
  noRetryCapFix: defineMessage(
    'Stop after about five attempts, then read the source to see where things stand.',
    '다섯 번 정도에서 멈추고 원본을 다시 읽어 상태를 확인하세요.',
  ),
  noBackoff: defineMessage(
    'The waits do not grow, so a throttled service gets no time to recover.',
    '대기 시간이 늘어나지 않아 요청이 제한된 서비스가 회복할 틈이 없습니다.',
  ),
  noBackoffFix: defineMessage(
    'Start near half a second and double each wait.',
    '0.5초 정도에서 시작해 매번 두 배로 늘리세요.',
  ),
  noJitter: defineMessage(
    'Servers that failed together retry together.',
    '함께 실패한 서버들이 동시에 재시도하게 됩니다.',
  ),
  noJitterFix: defineMessage('Shorten each wait by a random amount.', '대기 시간을 매번 무작위로 조금씩 줄이세요.'),
  retriesConfigErrors: defineMessage(
    'A refused key, an oversized value or missing API access fails the same way every time.',
    '잘못된 키, 너무 큰 값, API 접근 권한 문제는 몇 번을 시도해도 똑같이 실패합니다.',
  ),
  retriesConfigErrorsFix: defineMessage(
    'Log these errors and stop at once.',
    '이런 오류는 로그를 남기고 바로 멈추세요.',
  ),
}

export const severityNames: Record<Severity, Message> = {
  error: defineMessage('Error', '오류'),
  warning: defineMessage('Warning', '경고'),
  note: defineMessage('Note', '참고'),
}

export const quotaFixes = {
  units: defineMessage(
    'Read fewer items, less often, and once for a server instead of once for each player.',
    '읽는 개수와 빈도를 줄이고, 플레이어마다가 아니라 서버에서 한 번만 읽으세요.',
  ),
  memory: defineMessage(
    'Store smaller values, and remove or expire them sooner.',
    '값을 줄이고 더 일찍 삭제하거나 만료시키세요.',
  ),
  reads: defineMessage('Keep what you read in the server, or cache it.', '읽은 값을 서버에 보관하거나 캐시하세요.'),
  writes: defineMessage('Gather changes and save them together.', '변경을 모아 한꺼번에 저장하세요.'),
} satisfies Record<Resource, unknown>
