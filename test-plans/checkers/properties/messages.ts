import { defineMessage, formatCount, type Message } from '../../common/language'

export const messages = {
  acknowledgedLostFix: defineMessage(
    'Acknowledge a job, or remove it from the queue, only after its write has succeeded.',
    '쓰기가 성공한 뒤에만 완료를 알리거나 큐에서 제거하세요.',
  ),
  requestVanishedCause: defineMessage(
    'it never took effect, and the player was not told',
    '반영되지 않았고 플레이어에게 알리지도 않았습니다',
  ),
  requestVanishedFix: defineMessage(
    'Remove a request only once it has taken effect. If it is dropped, tell the player and call Storeproof.declined.',
    '요청은 반영된 뒤에만 제거하세요. 버릴 때는 플레이어에게 알리고 Storeproof.declined를 호출하세요.',
  ),
  overwrittenCause: (serverTime: Message): Message =>
    defineMessage(
      `${serverTime.en} wrote over it with a value that lacked it`,
      `이 작업이 빠진 값으로 덮어썼습니다(${serverTime.ko})`,
    ),
  overwrittenFix: defineMessage(
    'Change the key with UpdateAsync, from the value that it passes in, and never from an earlier read or a cache.',
    '키는 UpdateAsync로 바꾸고, 미리 읽은 값이나 캐시가 아니라 콜백이 받은 값에서 계산하세요.',
  ),
  lostAtExitCause: defineMessage('the server ended before it was saved', '저장되기 전에 서버가 종료되었습니다'),
  lostAtExitFix: defineMessage(
    'Save before you acknowledge. For autosaved data, save all players at once in BindToClose and wait for them; only a declared lossWindow excuses a crash.',
    '완료를 알리기 전에 저장하세요. 자동 저장 데이터는 BindToClose에서 모든 플레이어를 동시에 저장하고 끝날 때까지 기다리세요. 비정상 종료로 인한 손실은 lossWindow를 선언해야만 허용됩니다.',
  ),
  saveFailedCause: defineMessage('its save failed, and it is not in the source', '저장에 실패해 원본에 없습니다'),
  notInSourceCause: defineMessage('it is not in the source', '원본에 없습니다'),
  jobLost: (jobNumber: number, ackServerTime: Message, cause: Message): Message =>
    defineMessage(
      `Job ${jobNumber} was acknowledged by ${ackServerTime.en}, but ${cause.en}.`,
      `${jobNumber}번 작업의 완료를 알렸지만(${ackServerTime.ko}) ${cause.ko}.`,
    ),
  jobPending: (jobNumber: number): Message =>
    defineMessage(
      `Job ${jobNumber} was still pending at the audit.`,
      `원본을 확인할 때 ${jobNumber}번 작업이 아직 대기 중이었습니다.`,
    ),
  gameNotSettled: defineMessage(
    'The game was still at work on the jobs at the audit.',
    '원본을 확인할 때 게임이 아직 작업을 처리하고 있었습니다.',
  ),
  pendingFix: defineMessage(
    'Check that the worker outlives an error and removes what it has done. If the game needs longer, declare lockTime or autosave in the adapter.',
    '워커가 오류 뒤에도 계속 동작하고 처리한 항목을 제거하는지 확인하세요. 시간이 더 필요하면 어댑터에 lockTime이나 autosave를 선언하세요.',
  ),
  withinLossWindow: (excusedCount: number, lossWindow: number | undefined): Message =>
    defineMessage(
      `${formatCount(excusedCount, 'acknowledged job')} went unsaved within the declared loss window of ${lossWindow} s.`,
      `완료를 알린 작업 ${excusedCount}개가 선언한 손실 허용 시간 ${lossWindow}초 안에서 저장되지 않았습니다.`,
    ),
  withinLossWindowFix: defineMessage(
    'Save purchases before you acknowledge them.',
    '구매는 저장한 뒤에 완료를 알리세요.',
  ),
  noFailedCall: defineMessage('No call for a job failed.', '작업에 대한 호출이 한 번도 실패하지 않았습니다.'),
  noFaultedJob: defineMessage('No acknowledged job met a fault.', '완료를 알린 작업 중 장애를 겪은 것이 없습니다.'),
  noFaultedJobFix: defineMessage(
    'Call Storeproof.acknowledge(jobId) where the game declares a job done.',
    '게임이 작업 완료를 알리는 곳에서 Storeproof.acknowledge(jobId)를 호출하세요.',
  ),
  noRepeatedJob: defineMessage(
    'No job that took effect was delivered twice.',
    '반영된 작업 중 두 번 전달된 것이 없습니다.',
  ),
  noCacheObservation: defineMessage(
    'No player could be looked at after the cache was lost.',
    '캐시가 사라진 뒤 화면을 확인한 플레이어가 없습니다.',
  ),
  retryLimitNotObserved: defineMessage(
    'No save failed for long enough to show where its retries stop.',
    '재시도가 어디서 멈추는지 보일 만큼 오래 실패한 저장이 없습니다.',
  ),
  noStoreOpened: defineMessage(
    'The game opened no store through the probe.',
    '게임이 검증 모듈을 거쳐 연 저장소가 없습니다.',
  ),
  noStoreOpenedFix: defineMessage(
    'Get the services from Storeproof.DataStoreService and Storeproof.MemoryStoreService.',
    '서비스를 Storeproof.DataStoreService와 Storeproof.MemoryStoreService에서 가져오세요.',
  ),
  noContention: defineMessage('No two servers met on a key.', '두 서버가 같은 키에서 경합하지 않았습니다.'),
  noContentionFix: defineMessage(
    'Use two servers of a published test experience, two Studio windows, or a rehearsal. Server & Clients mode runs only one server.',
    '게시한 테스트 체험의 서버 두 개, Studio 창 두 개 또는 시뮬레이션을 사용하세요. Server & Clients 모드는 서버를 하나만 실행합니다.',
  ),
  noQueueRemoval: defineMessage(
    "No queue item with a job's id was removed.",
    '작업 ID가 든 큐 항목이 제거된 적이 없습니다.',
  ),
  noQueueRemovalFix: defineMessage('Put job.id in the queue item.', '큐 항목에 job.id를 넣으세요.'),
  noCacheExpiry: defineMessage('No cached item was lost.', '사라진 캐시 항목이 없습니다.'),
  noCacheExpiryFix: defineMessage(
    'Get the cache from Storeproof.MemoryStoreService. If the game has none, leave shown out of the adapter.',
    '캐시를 Storeproof.MemoryStoreService에서 가져오세요. 캐시가 없는 게임이라면 어댑터에서 shown을 빼세요.',
  ),
  noCloseDuringSave: defineMessage(
    'No server closed while a save was waiting.',
    '저장을 기다리는 동안 종료된 서버가 없습니다.',
  ),
  afterWriteError: defineMessage(
    ' after the first write reported an error',
    ' 첫 쓰기가 저장되고도 오류를 반환한 뒤였습니다.',
  ),
  afterRedelivery: defineMessage(' after the item reappeared', ' 큐 항목이 다시 나타난 뒤였습니다.'),
  afterResubmission: defineMessage(' after it was sent again', ' 같은 작업이 다시 전달된 뒤였습니다.'),
  firstTwoEffects: defineMessage(', the first two', '처음 두 번: '),
  /** `effects` describes the first two effects, if the trace contains them. */
  effectTwice(
    jobNumber: number,
    count: Message,
    isStored: boolean,
    effects?: { qualifier?: Message; first: Message; second: Message; cause?: Message },
  ): Message {
    const en = `Job ${jobNumber} ${isStored ? 'was paid' : 'took effect'} ${count.en}`
    const ko = `${jobNumber}번 작업이 ${count.ko} ${isStored ? '지급' : '반영'}되었습니다`
    if (!effects) return defineMessage(`${en}.`, `${ko}.`)
    const { qualifier, first, second, cause } = effects
    return defineMessage(
      `${en}${qualifier?.en ?? ''}: by ${first.en}, and by ${second.en}${cause?.en ?? ''}.`,
      `${ko}(${qualifier?.ko ?? ''}${first.ko}, ${second.ko}).${cause?.ko ?? ''}`,
    )
  },
  effectTwiceFix: defineMessage(
    "Record the job's id in the same UpdateAsync as its effect, and change nothing when the id is already there.",
    '작업 ID를 반영 내용과 같은 UpdateAsync 안에서 기록하고, 이미 있는 ID라면 아무것도 바꾸지 마세요.',
  ),
  unmarkedNames: (nameList: string): Message =>
    defineMessage(
      `No environment or version is in the name of ${nameList}.`,
      `이름에 환경이나 버전이 없습니다: ${nameList}`,
    ),
  unmarkedNamesFix: defineMessage(
    'Put the environment or a version in each name, such as Rewards_dev or Rewards_v2. Renaming a live DataStore leaves its data behind, so mark only the test name.',
    'Rewards_dev나 Rewards_v2처럼 이름에 환경이나 버전을 넣으세요. 라이브 DataStore의 이름을 바꾸면 기존 데이터가 따라오지 않으므로 테스트용 이름에만 표시하세요.',
  ),
  structureField: defineMessage('the structure', '저장소 이름'),
  jobField: defineMessage('the job id', '작업 ID'),
  attemptField: defineMessage('the attempt', '시도 횟수'),
  errorField: defineMessage('the kind of error', '오류 종류'),
  logLeak: (serverTime: Message, leakName: Message): Message =>
    defineMessage(
      `A print by ${serverTime.en} held ${leakName.en}.`,
      `출력에 노출된 정보가 있습니다: ${leakName.ko}(${serverTime.ko}).`,
    ),
  logLeakFix: defineMessage(
    'Log the job id in place of the player, a key or a secret.',
    '플레이어, 키, 비밀 값 대신 작업 ID를 로그에 남기세요.',
  ),
  logFieldsMissing: (fieldNames: Message): Message =>
    defineMessage(
      `A save failed, and the game's log did not name ${fieldNames.en}.`,
      `저장이 실패했지만 게임 로그에 빠진 항목이 있습니다: ${fieldNames.ko}.`,
    ),
  logFieldsMissingFix: (example: string): Message =>
    defineMessage(`Log each failure, as in ${example}.`, `실패할 때마다 로그를 남기세요. 예: ${example}`),
  runAgain: defineMessage('Run the drill again.', '장애 재현을 다시 실행해 주세요.'),
  afterCacheExpiry: defineMessage('After the cache expired', '캐시가 만료된 뒤'),
  duringCacheError: defineMessage('While the cache was failing', '캐시 오류 중에'),
  wrongValue: defineMessage('a wrong value', '잘못된 값'),
  shownValue: (shown: number | undefined): Message => defineMessage(`${shown ?? 'nothing'}`, `${shown ?? '없음'}`),
  staleValue: (condition: Message, player: number, shownValue: Message, sourceValue: number): Message =>
    defineMessage(
      `${condition.en}, player ${player} saw ${shownValue.en}, though the source has ${sourceValue}.`,
      `${condition.ko} 플레이어 ${player}에게 표시된 값은 ${shownValue.ko}, 원본 값은 ${sourceValue}입니다.`,
    ),
  staleDuration: (staleSeconds: number, maxStaleAge: number | undefined): Message =>
    defineMessage(
      `That lasted ${staleSeconds} s, and ${maxStaleAge} s are allowed.`,
      `이 상태가 ${staleSeconds}초 이어졌고, 허용 시간은 ${maxStaleAge}초입니다.`,
    ),
  staleValueFix: defineMessage(
    'On a cache miss and on a cache error, read the DataStore. If the screen may lag for a while, declare maxStaleAge.',
    '캐시에 값이 없거나 오류가 나면 DataStore를 읽으세요. 화면이 잠시 늦어도 된다면 maxStaleAge를 선언하세요.',
  ),
  staleAgeNotReached: defineMessage(
    'The drill stopped watching a wrong value before the allowed age was up.',
    '허용 시간이 지나기 전에 잘못된 값의 관찰을 멈췄습니다.',
  ),
  retriedByGame: (library: string): Message =>
    defineMessage(
      `${library} does not do this by default: the game's own code asks it again.`,
      `${library}의 기본 동작이 아니라, 게임 코드가 다시 요청한 것입니다.`,
    ),
  retryDeadlineExceeded: (server: string, call: Message, ageSeconds: number, retryDeadline: number): Message =>
    defineMessage(
      `Server ${server} was still retrying ${call.en} after ${ageSeconds} s; the deadline is ${retryDeadline} s.`,
      `서버 ${server}에서 ${call.ko} 호출을 ${ageSeconds}초 뒤에도 재시도했습니다. 기한은 ${retryDeadline}초입니다.`,
    ),
  maxAttemptsExceeded: (
    server: string,
    call: Message,
    attemptCount: number | undefined,
    maxAttempts: number | undefined,
  ): Message =>
    defineMessage(
      `Server ${server} tried ${call.en} ${attemptCount} times in a row; the bound is ${maxAttempts}.`,
      `서버 ${server}에서 ${call.ko} 호출을 연속 ${attemptCount}번 시도했습니다. 한도는 ${maxAttempts}번입니다.`,
    ),
  libraryRetriesFix: defineMessage(
    "Accept this for the game with a reason, or change the library's settings or the plan's bound.",
    '사유를 적고 이 게임에서 허용하거나, 라이브러리 설정 또는 계획의 한도를 바꾸세요.',
  ),
  gameRetriesFix: defineMessage(
    'Stop at the bound, and leave the job unacknowledged so that it comes again.',
    '한도에서 멈추고, 작업이 다시 전달되도록 완료를 알리지 마세요.',
  ),
  backoffFix: defineMessage(
    'Double the delay after each attempt, up to a ceiling, and add jitter.',
    '시도할 때마다 대기 시간을 상한까지 두 배로 늘리고 무작위 편차를 더하세요.',
  ),
  withoutDelay: defineMessage('with no delay', '대기 없이'),
  withFlatDelay: defineMessage('with the same delay each time', '매번 같은 간격으로'),
  afterConfigurationError: defineMessage(
    'after an error that only a change of configuration can fix',
    '설정을 고쳐야만 해결되는 오류 뒤에',
  ),
  configurationErrorFix: defineMessage(
    'Stop at once on such an error, and log it.',
    '이런 오류에서는 바로 멈추고 로그를 남기세요.',
  ),
  retryAntipattern: (call: Message, description: Message): Message =>
    defineMessage(`${call.en} was retried ${description.en}.`, `${call.ko} 호출을 ${description.ko} 재시도했습니다.`),
  retryOutlastsClose: (call: Message, server: string): Message =>
    defineMessage(
      `A retry of ${call.en} was still waiting when BindToClose's time ran out on server ${server}, though the fault had cleared.`,
      `장애가 해소되었는데도 서버 ${server}의 BindToClose 시간이 끝날 때까지 ${call.ko} 재시도가 대기 중이었습니다.`,
    ),
  retryOutlastsCloseFix: defineMessage(
    'Shorten the delays while the server is closing.',
    '서버가 종료 중일 때는 대기 시간을 줄이세요.',
  ),
  retryBoundNotReached: defineMessage(
    'The game was still retrying when the fault ended, so it is not known where it stops.',
    '장애가 끝날 때까지 재시도가 이어져, 어디서 멈추는지 확인하지 못했습니다.',
  ),
  usePlanBound: defineMessage('Use the bound that the plan states.', '계획에 적힌 한도로 실행해야 합니다.'),
  useProbeServices: defineMessage(
    'Get the services from Storeproof.DataStoreService and Storeproof.MemoryStoreService. For a library, call Storeproof.hookProfileStore or Storeproof.hookLapis.',
    '서비스를 Storeproof.DataStoreService와 Storeproof.MemoryStoreService에서 가져오세요. 라이브러리를 쓴다면 Storeproof.hookProfileStore 또는 Storeproof.hookLapis를 호출하세요.',
  ),
  calibrationBypassed: defineMessage(
    'A clean job was saved, but not through the probe.',
    '정상 작업이 저장되었지만 검증 모듈을 거치지 않았습니다.',
  ),
  calibrationNothingSaved: defineMessage(
    "A clean job left nothing under the key that the adapter's source names.",
    '정상 작업을 보냈지만 어댑터의 source가 가리키는 키에 아무것도 저장되지 않았습니다.',
  ),
  calibrationNothingSavedFix: defineMessage(
    "Check the DataStore name and key in source, and that the game's worker is running. A game that saves when the player leaves needs join and leave.",
    'source의 DataStore 이름과 키가 맞는지, 게임의 워커가 실행 중인지 확인하세요. 퇴장할 때 저장하는 게임에는 join과 leave가 필요합니다.',
  ),
  calibrationWrongAmount: defineMessage(
    "A clean job did not raise the adapter's effect by exactly its amount.",
    '정상 작업을 보냈지만 어댑터의 effect 값이 작업 수량만큼 늘지 않았습니다.',
  ),
  calibrationWrongAmountFix: defineMessage(
    'submit must pass job.amount on, and effect must return the sum of those amounts, or an array of job ids.',
    'submit은 job.amount를 그대로 전달하고, effect는 그 합계 또는 작업 ID 배열을 반환해야 합니다.',
  ),
  calibrationUnreadable: defineMessage(
    'The source could not be read during calibration.',
    '보정 중에 원본을 읽지 못했습니다.',
  ),
  calibrationUnreadableFix: defineMessage(
    'Publish the test experience and turn on Studio access to API services. If effect threw, correct it.',
    '테스트 체험을 게시하고 Studio의 API 서비스 접근을 켜세요. effect에서 오류가 났다면 고쳐 주세요.',
  ),
  calibrationNoEffect: defineMessage(
    'Clean jobs were sent, and no effect was reported.',
    '정상 작업을 보냈지만 반영되었다는 보고가 없었습니다.',
  ),
  calibrationNoEffectFix: defineMessage(
    'Give the adapter source and effect, or call Storeproof.happened(jobId) for each effect. If an effect takes several jobs, set groupSize.',
    '어댑터에 source와 effect를 넣거나, 반영될 때마다 Storeproof.happened(jobId)를 호출하세요. 여러 작업이 모여야 반영된다면 groupSize를 지정하세요.',
  ),
  probeThrew: (text: string): Message =>
    defineMessage(`The drill stopped: ${text}`, `장애 재현이 중단되었습니다: ${text}`),
  sourceReadThrew: (text: string): Message =>
    defineMessage(`The source could not be read: ${text}`, `원본을 읽지 못했습니다: ${text}`),
  adapterThrew: (part: string, text: string): Message =>
    defineMessage(`The adapter's ${part} threw: ${text}`, `어댑터의 ${part}에서 오류가 발생했습니다: ${text}`),
  noAudit: defineMessage('The drill ended without an audit.', '원본을 확인하지 못한 채 장애 재현이 끝났습니다.'),
  noAuditFix: defineMessage(
    'Run it again, and keep every server up until it ends.',
    '다시 실행하고, 끝날 때까지 모든 서버를 켜 두세요.',
  ),
  strayAmount: (player: number): Message =>
    defineMessage(
      `The source holds an amount for player ${player} that the drill's jobs do not explain.`,
      `플레이어 ${player}의 원본에 이번 작업들로 설명되지 않는 수량이 있습니다.`,
    ),
  strayAmountFix: defineMessage(
    'Let effect return a quantity that only these jobs change.',
    'effect가 이 작업들로만 바뀌는 값을 반환하게 하세요.',
  ),
  untracedEffect: (jobNumber: number): Message =>
    defineMessage(
      `Job ${jobNumber} is in the source, but no write of it passed through the probe.`,
      `${jobNumber}번 작업이 원본에 있지만, 검증 모듈을 거친 쓰기 기록이 없습니다.`,
    ),
  closeOtherServers: defineMessage(
    'Close any server that is not in the drill.',
    '장애 재현에 참여하지 않는 서버는 종료하세요.',
  ),
  traceIncompleteFix: defineMessage(
    'Bring in all the output of every server, or run the drill again.',
    '모든 서버의 출력을 빠짐없이 가져오거나 장애 재현을 다시 실행해 주세요.',
  ),
  endedBeforeCalibration: defineMessage(
    'The drill ended before calibration.',
    '보정을 마치기 전에 장애 재현이 끝났습니다.',
  ),
  gameThrewFix: defineMessage(
    'Check that the game is meant to throw here.',
    '여기서 오류가 나는 것이 의도한 동작인지 확인하세요.',
  ),
}
