import type { Connection, UnassignedReason } from '../../main/ipc/contract'
import { defineMessage, formatCount, type Message } from '../../test-plans/common/language'

export const studio = {
  title: defineMessage('Evidence from Studio', 'Studio에서 근거 받기'),
  connect: defineMessage('Connect Studio', 'Studio 연결'),
  tabs: {
    setUp: defineMessage('Set-up', '설정'),
    traceImport: defineMessage('Other ways in', '다른 방법'),
    unassigned: defineMessage('Waiting', '보관함'),
    accepted: defineMessage('Accepted findings', '수용한 항목'),
  },
  done: defineMessage('Done', '완료'),

  experienceStep: defineMessage('Use a separate test experience', '별도의 테스트 체험 준비'),
  experienceHint: defineMessage(
    'Studio writes to the live DataStore of whichever experience is open. Publish a copy as a new experience, and run `print(game.GameId)` there. Anywhere else the probe does nothing.',
    'Studio는 열려 있는 체험의 실제 DataStore에 씁니다. 사본을 새 체험으로 게시하고 그곳에서 `print(game.GameId)`를 실행하세요. 다른 체험에서는 검증 모듈이 동작하지 않습니다.',
  ),
  experienceIs: (id: string): Message =>
    defineMessage(`The probe runs only in experience ${id}.`, `검증 모듈은 체험 ${id}에서만 동작합니다.`),
  change: defineMessage('Change', '변경'),
  probeStep: defineMessage('Put the probe in ServerScriptService', 'ServerScriptService에 검증 모듈 넣기'),
  probeHint: defineMessage(
    'In Studio, right-click **ServerScriptService** and insert the model from its file. With Rojo, choose the folder that syncs to ServerScriptService.',
    'Studio에서 **ServerScriptService**를 우클릭해 모델 파일을 삽입하세요. Rojo를 쓴다면 ServerScriptService와 동기화되는 폴더를 선택하세요.',
  ),
  saveModel: defineMessage('Save model for Studio…', 'Studio용 모델 저장…'),
  saveForRojo: defineMessage('Save folder for Rojo…', 'Rojo용 폴더 저장…'),
  savedTo: (path: string): Message => defineMessage(`Saved to ${path}`, `저장 위치: ${path}`),
  saveAgain: defineMessage(
    'The port or the test experience has changed. Save the probe again.',
    '포트나 테스트 체험이 바뀌었습니다. 검증 모듈을 다시 저장해 주세요.',
  ),
  replaceToken: defineMessage('Replace token…', '토큰 교체…'),
  replaceTokenTitle: defineMessage('Replace the probe’s token?', '검증 모듈의 토큰을 교체하시겠습니까?'),
  replaceTokenWarning: defineMessage(
    'Every probe saved so far for this game is refused at once, and a drill in progress stops. You must save the probe again. This cannot be undone.',
    '지금까지 이 게임용으로 저장한 검증 모듈은 즉시 접속이 거부되고, 진행 중인 장애 재현도 중단됩니다. 검증 모듈을 다시 저장해야 하며, 교체는 되돌릴 수 없습니다.',
  ),
  confirmReplaceToken: defineMessage('Replace', '교체'),
  tokenReplaced: defineMessage(
    'The token has changed. Save the probe again, and replace the one in Studio.',
    '토큰이 바뀌었습니다. 검증 모듈을 다시 저장해 Studio에 있는 것과 바꿔 주세요.',
  ),
  adapterStep: defineMessage('Connect it to your game', '게임 코드에 연결'),
  showCode: defineMessage('Three lines in your code, and a small adapter', '코드 세 줄과 작은 어댑터 하나'),
  servicesHint: defineMessage(
    'Get the services from the probe. With ProfileStore or Lapis, call `Storeproof.hookProfileStore(store)` or `Storeproof.hookLapis(Lapis)` instead.',
    '서비스를 검증 모듈에서 가져오세요. ProfileStore나 Lapis를 쓴다면 대신 `Storeproof.hookProfileStore(store)` 또는 `Storeproof.hookLapis(Lapis)`를 호출하세요.',
  ),
  adapterHint: defineMessage(
    'Add a ModuleScript named **StoreproofAdapter** to ServerScriptService, and fit it to your game.',
    'ServerScriptService에 **StoreproofAdapter**라는 ModuleScript를 추가하고 게임에 맞게 고치세요.',
  ),
  adapterComments: {
    submit: defineMessage(
      'Give the game a job, and say when it is done for good.',
      '게임에 작업을 넘기고, 완전히 끝나면 알립니다.',
    ),
    source: defineMessage('The DataStore and key that hold the result.', '결과가 저장되는 DataStore와 키입니다.'),
    effect: defineMessage(
      'The sum of the amounts, from the stored value.',
      '저장된 값에서 지급한 양의 합계를 꺼냅니다.',
    ),
    shown: defineMessage(
      'What the player sees. Leave it out if there is no cache.',
      '플레이어에게 보이는 값입니다. 캐시가 없으면 생략합니다.',
    ),
  },
  playStep: defineMessage('Press Play', '플레이 시작'),
  playHint: defineMessage(
    'First, in **Experience Settings > Security**, turn on **Allow HTTP Requests** and **Enable Studio Access to API Services**.',
    '먼저 **체험 설정 > 보안**에서 **HTTP 요청 허용**과 **Studio의 API 서비스 접근 허용**을 켜세요.',
  ),
  listen: defineMessage('Listen', '수신 시작'),
  stopListening: defineMessage('Stop listening', '수신 중지'),
  listening: defineMessage('Listening', '수신 중'),
  stopDrills: defineMessage('Cancel the drills', '장애 재현 취소'),
  drillsLeft: (count: number): Message =>
    defineMessage(`${formatCount(count, 'drill')} left`, `장애 재현 ${count}개 남음`),
  needsUserAction: defineMessage('Stop and play again in Studio', 'Studio에서 중지 후 다시 플레이'),
  notListening: defineMessage('Not listening', '수신 꺼짐'),
  port: defineMessage('Port', '포트'),
  badPort: defineMessage('Use 1024 to 65535, but not 1194.', '1194를 제외한 1024~65535를 입력해 주세요.'),
  connections: {
    waiting: defineMessage('Waiting for Studio. Press Play.', 'Studio를 기다리는 중입니다. 플레이를 눌러 주세요.'),
    otherProbe: defineMessage(
      'A probe with an old token, or of another game or version, is calling. Save this game’s probe again and replace it.',
      '토큰이 맞지 않거나 버전이 다른 검증 모듈이 접속하고 있습니다. 이 게임의 검증 모듈을 다시 저장해 교체해 주세요.',
    ),
    wrongExperience: defineMessage(
      'The probe is running outside this game’s test experience, so it gets no drills.',
      '검증 모듈이 이 게임의 테스트 체험이 아닌 곳에서 실행 중이어서 장애 재현을 보내지 않습니다.',
    ),
    noAdapter: defineMessage(
      'The probe is here, but finds no StoreproofAdapter.',
      '검증 모듈은 연결되었지만 StoreproofAdapter를 찾지 못했습니다.',
    ),
    badAdapter: defineMessage('The adapter does not load.', '어댑터를 불러오지 못했습니다.'),
    connected: defineMessage('Connected', '연결됨'),
  } satisfies Record<Connection, Message>,
  cannotRunDrills: defineMessage(
    'Drills run only in an open run in Studio or a published test experience.',
    '장애 재현은 Studio나 게시한 테스트 체험에서 진행 중인 실행 기록에서만 할 수 있습니다.',
  ),

  commandHint: defineMessage(
    'Start drills from Studio’s command bar while playing, in the server view, or from a published server’s developer console (F9).',
    '플레이 중 서버 보기의 명령 모음이나, 게시한 서버의 개발자 콘솔(F9)에서 장애 재현을 시작하세요.',
  ),
  copyCommand: defineMessage('Copy console command', '콘솔 명령 복사'),
  pasteTitle: defineMessage('Paste the Output', '출력 붙여 넣기'),
  pasteHint: defineMessage(
    'Copy the Output window and paste it here or on any case, or drop a log file. Text from several servers merges.',
    '출력 창을 복사해 여기나 케이스 화면에 붙여 넣거나 로그 파일을 끌어다 놓으세요. 여러 서버의 출력은 합쳐집니다.',
  ),
  outputText: defineMessage('Output text', '출력 내용'),
  openFile: defineMessage('Open a file…', '파일 열기…'),
  followTitle: defineMessage('Follow Studio’s log', 'Studio 로그 따라 읽기'),
  followHint: defineMessage(
    'Drills are read from the log as it grows. Only the probe’s lines are kept.',
    '로그가 기록되는 대로 장애 재현 결과를 읽습니다. 검증 모듈이 출력한 줄만 보관합니다.',
  ),
  follow: defineMessage('Follow', '따라 읽기'),
  stopFollowing: defineMessage('Stop following', '따라 읽기 중지'),
  chooseDirectory: defineMessage('Choose a folder…', '폴더 선택…'),
  followingLog: defineMessage('Following the log', '로그 읽는 중'),
  followingFiles: (count: number): Message =>
    defineMessage(`Following ${formatCount(count, 'log')}`, `로그 ${count}개를 읽는 중`),
  collectTitle: defineMessage('Collect from published servers', '게시한 서버에서 가져오기'),
  collectHint: defineMessage(
    'This is the real two-server test. Published servers save their traces to a test DataStore. Afterwards press Play in Studio, and the probe fetches them.',
    '실제 두 서버 테스트입니다. 게시한 서버는 추적 기록을 테스트용 DataStore에 저장합니다. 끝난 뒤 Studio에서 플레이하면 검증 모듈이 가져옵니다.',
  ),
  collect: defineMessage('Collect traces', '추적 기록 가져오기'),
  collecting: defineMessage('Collecting…', '가져오는 중…'),

  unassignedReasons: {
    finished: defineMessage('It arrived after its run was finished.', '실행 기록이 종료된 뒤에 도착했습니다.'),
    noCase: defineMessage('No case of its run has this drill.', '이 장애 재현에 해당하는 케이스가 없습니다.'),
    earlier: defineMessage(
      'It ran before its run began, perhaps on another build.',
      '실행 기록을 시작하기 전의 결과여서 다른 빌드일 수 있습니다.',
    ),
    otherGame: defineMessage(
      'It did not run in this game’s test experience.',
      '이 게임의 테스트 체험에서 실행한 결과가 아닙니다.',
    ),
    notRehearsed: defineMessage(
      'It ran in Roblox, but its run is a rehearsal or an import.',
      'Roblox에서 실행한 결과여서 시뮬레이션이나 가져온 실행 기록에는 넣을 수 없습니다.',
    ),
  } satisfies Record<UnassignedReason, Message>,
  unassignedCount: (count: number): Message => defineMessage(`${count} waiting`, `보관 ${count}건`),
  noUnassignedEvidence: defineMessage('No evidence is waiting.', '보관 중인 근거가 없습니다.'),
  assignmentNeedsRun: defineMessage(
    'Reopen this run, or open another run of this game, to add it.',
    '이 실행 기록을 다시 열거나 이 게임의 다른 실행 기록을 열면 추가할 수 있습니다.',
  ),
  case: defineMessage('Case', '케이스'),
  addToCase: defineMessage('Add to this case', '이 케이스에 추가'),
  discard: defineMessage('Discard', '버리기'),
  withdraw: defineMessage('Withdraw', '수용 취소'),
  withdrawHint: defineMessage(
    'Withdrawing makes the finding count again in every run of this game, finished runs included.',
    '수용을 취소하면 종료된 실행 기록을 포함해 이 게임의 모든 실행 기록에서 해당 항목이 다시 판정에 반영됩니다.',
  ),
  nothingAccepted: defineMessage('No finding is accepted for this game.', '이 게임에서 수용한 항목이 없습니다.'),
}
