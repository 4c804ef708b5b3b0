import { defineMessage, formatCount, type Message } from '../../test-plans/common/language'

export const design = {
  emptyTitle: defineMessage('What data does your game keep?', '게임에서 어떤 데이터를 다룹니까?'),
  emptyText: defineMessage(
    'Answer five questions about each kind of data. You get the right store for it, a check against the limits of Roblox, and a test plan made for your design.',
    '데이터마다 다섯 가지 질문에 답하면 알맞은 저장 위치를 추천하고, Roblox의 한도와 비교해 점검하고, 설계에 맞는 테스트 계획을 만들어 드립니다.',
  ),
  orStartFrom: defineMessage('Or start from an example', '또는 예시로 시작'),
  sections: defineMessage('Parts of the sheet', '시트 구성'),
  data: defineMessage('Data', '데이터'),
  addData: defineMessage('Add data', '데이터 추가'),
  addExample: defineMessage('Add an example', '예시 추가'),
  removeData: defineMessage('Remove this data', '이 데이터 삭제'),
  removed: (label: Message): Message => defineMessage(`Removed ${label.en}`, `삭제했습니다: ${label.ko}`),
  tooManyDataKinds: (maxCount: number): Message =>
    defineMessage(
      `A sheet holds ${maxCount} kinds of data at the most.`,
      `데이터는 ${maxCount}개까지 넣을 수 있습니다.`,
    ),
  nextSection: defineMessage('Next part of the sheet', '시트의 다음 부분'),
  previousSection: defineMessage('Previous part of the sheet', '시트의 이전 부분'),

  label: defineMessage('What is it?', '어떤 데이터입니까?'),
  labelExample: defineMessage('Coins, match requests, round scores…', '코인, 매칭 요청, 라운드 점수…'),
  recommended: (store: Message): Message => defineMessage(`Recommended: ${store.en}`, `추천: ${store.ko}`),
  answerFirst: defineMessage(
    'Answer all five to get a recommendation.',
    '다섯 가지에 모두 답하면 저장 위치를 추천합니다.',
  ),
  recovery: defineMessage('To recover', '복구 방법'),
  store: defineMessage('Where your game keeps it', '실제 저장 위치'),
  asRecommended: defineMessage('As recommended', '추천대로'),
  undecided: defineMessage('Not decided yet', '미정'),
  names: defineMessage('Names', '이름'),
  structureName: (store: Message): Message => defineMessage(`${store.en} name`, `${store.ko} 이름`),
  numbers: defineMessage('Times and sizes', '시간과 크기'),
  traffic: defineMessage('Traffic', '사용량'),
  codePractices: defineMessage('In your code', '코드에서'),
  numbersOptional: defineMessage('Leave out what you do not know yet.', '아직 모르는 값은 비워 두어도 됩니다.'),
  queueStoreHint: defineMessage(
    'Where the jobs or their effects are saved, if anywhere.',
    '작업이나 그 결과를 저장한다면 적습니다.',
  ),
  queueReadsHint: defineMessage('A ReadAsync that waits counts as 30.', '대기 중인 ReadAsync는 30으로 칩니다.'),
  unitHint: defineMessage('5 min and 2 days work too.', '5분, 2일처럼 적어도 됩니다.'),
  shardsHint: defineMessage(
    "Each shard's name starts with the name above.",
    '각 샤드의 이름은 위 이름으로 시작합니다.',
  ),

  documentationLink: defineMessage("Roblox's page", 'Roblox 문서'),
  noFindings: defineMessage('Every rule holds for what you have entered.', '입력한 내용이 모든 규칙을 만족합니다.'),
  showAll: (count: number): Message => defineMessage(`Show all ${count}`, `${count}개 모두 보기`),

  retriesIntro: defineMessage(
    'What the game does when a store call throws. The longest that it can wait must fit inside every limit below.',
    '저장소 호출이 실패했을 때의 동작입니다. 가장 오래 기다리는 경우에도 아래의 모든 제한 시간 안에 끝나야 합니다.',
  ),
  schedule: defineMessage('Worst-case schedule', '최악의 경우 재시도 간격'),
  scheduleSummary: (attemptCount: number, totalDelay: Message): Message =>
    defineMessage(
      `${formatCount(attemptCount, 'attempt')}, waiting ${totalDelay.en} in all`,
      `${attemptCount}번 시도, 대기 시간 합계 ${totalDelay.ko}`,
    ),
  unboundedRetries: defineMessage('No cap: the retries never end', '한도 없음: 재시도가 끝나지 않음'),
  deadlines: {
    bindToClose: defineMessage('BindToClose', 'BindToClose'),
    invisibilityTimeout: defineMessage('Invisibility timeout', '숨김 시간'),
    ttl: defineMessage('TTL', 'TTL'),
  },
  underLimit: (time: Message): Message => defineMessage(`${time.en} to spare`, `${time.ko} 여유`),
  overLimit: (time: Message): Message => defineMessage(`${time.en} over`, `${time.ko} 초과`),
  noMargin: defineMessage('No room', '여유 없음'),
  work: defineMessage('Work', '처리'),
  attempt: defineMessage('Attempt', '시도'),
  allowed: defineMessage('Time allowed', '허용 시간'),

  quotasIntro: defineMessage(
    'Roblox gives an experience more as more players are online. Studio, with one player, has the least.',
    '할당량은 접속자가 많을수록 늘어납니다. 1명뿐인 Studio에서 가장 적습니다.',
  ),
  noTraffic: defineMessage(
    'Enter the traffic of your data to see it against the quotas.',
    '데이터의 사용량을 입력하면 할당량과 비교해 보여 드립니다.',
  ),
  used: defineMessage('Your use', '사용량'),
  quota: defineMessage('Quota', '할당량'),
  playersAxis: defineMessage('Players', '접속자'),
  peak: defineMessage('Peak', '최대 접속'),
  players: (count: string): Message => defineMessage(`${count} players`, `${count}명`),

  adapter: defineMessage('Adapter', '어댑터'),
  adapterIntro: defineMessage(
    'The adapter lets the probe and rehearsals drive your code. A game has one, so drills prove the data chosen here; the plan checks the rest by hand.',
    '어댑터는 검증 모듈과 시뮬레이션이 게임 코드를 실행할 수 있게 합니다. 게임마다 하나이므로 장애 재현은 여기서 고른 데이터만 검증하고, 나머지는 계획에 따라 직접 확인합니다.',
  ),
  noAdapter: defineMessage(
    'Drills need a Queue or a DataStore to send jobs to, and the sheet has neither.',
    '장애 재현에는 작업을 보낼 Queue나 DataStore가 필요한데 시트에 둘 다 없습니다.',
  ),
  drillTarget: defineMessage('Data that the drills prove', '장애 재현으로 검증할 데이터'),
  saveAdapter: defineMessage('Save as a file…', '파일로 저장…'),

  createPlan: defineMessage('Create plan', '계획 만들기'),
  updatePlan: defineMessage('Update plan', '계획 업데이트'),
  openPlan: defineMessage('Open plan', '계획 열기'),
  acceptChanges: defineMessage('Accept changes', '변경 적용'),
  planCreated: defineMessage('Created the plan', '계획을 만들었습니다'),
  planUpdated: defineMessage(
    'Updated the plan. The old one is kept as a revision.',
    '계획을 업데이트했습니다. 이전 내용은 버전 기록에 남아 있습니다.',
  ),
  showAdapter: defineMessage('Show the adapter', '어댑터 보기'),
  caseCount: (count: number): Message =>
    defineMessage(
      `${formatCount(count, 'case')} with your names and numbers, and an adapter skeleton for the drills.`,
      `시트의 이름과 숫자를 넣은 케이스 ${count}개와 장애 재현용 어댑터 뼈대를 만듭니다.`,
    ),
  hasErrors: (count: number): Message =>
    defineMessage(
      `The sheet still has ${formatCount(count, 'error')}. The plan tests the design as it stands.`,
      `시트에 아직 오류가 ${count}개 있습니다. 계획은 지금의 설계 그대로 검증합니다.`,
    ),
  hasUndecided: defineMessage(
    'Data that has no store yet gets no cases.',
    '저장 위치가 정해지지 않은 데이터에는 케이스를 만들지 않습니다.',
  ),
  fixFirst: defineMessage('Correct the marked field first.', '표시된 항목을 먼저 고쳐 주세요.'),
  drill: defineMessage('Drill', '장애 재현'),
  manual: defineMessage('By hand', '직접 확인'),
  updateIntro: defineMessage(
    'The design has changed. Your own edits and the case ids stay as they are.',
    '설계가 바뀌었습니다. 직접 고친 내용과 케이스 ID는 그대로 유지됩니다.',
  ),
  keptEdits: defineMessage(
    'Your edits are kept here, so check them yourself',
    '직접 고친 내용을 유지했으니 확인해 주세요',
  ),
  userValue: defineMessage('Yours', '내 내용'),
  generatedValue: defineMessage('The sheet', '시트'),
  noLongerNeeded: defineMessage('The design no longer needs this case.', '설계에 더는 필요 없는 케이스입니다.'),

  exportYaml: defineMessage('Export the sheet as YAML…', '시트를 YAML로 내보내기…'),
  exportJson: defineMessage('Export the sheet as JSON…', '시트를 JSON으로 내보내기…'),
  importSheet: defineMessage('Import a sheet…', '시트 가져오기…'),
  imported: defineMessage('Imported the sheet', '시트를 가져왔습니다'),
  openSheet: defineMessage('Open the design sheet', '설계 시트 열기'),
}
