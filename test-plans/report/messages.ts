import { defineMessage, formatCount, type Message } from '../common/language'

export const messages = {
  report: defineMessage('Run report', '실행 기록 보고서'),
  releaseReport: defineMessage('Release report', '릴리스 검증 보고서'),
  run: defineMessage('Run', '실행'),
  runs: defineMessage('Runs', '실행 기록'),
  decidingResults: defineMessage('The result that decides each case', '케이스별 판정 근거'),
  releaseBlockers: defineMessage('Why the release is not ready', '아직 출시할 수 없는 이유'),
  decidedElsewhere: defineMessage('Decided outside this run.', '이 실행 기록 밖에서 판정되었습니다.'),
  notCounted: defineMessage('Not counted', '반영 안 됨'),
  countsIfFailed: defineMessage('Counts only if it fails', '실패할 때만 판정에 반영'),
  notRecorded: defineMessage('Not recorded', '기록 없음'),
  singleRun: defineMessage(
    'Other runs of this release, if any, are not included.',
    '이 릴리스의 다른 실행 기록은 반영하지 않았습니다.',
  ),
  sample: defineMessage('Sample data', '샘플 데이터'),
  game: defineMessage('Game', '게임'),
  plan: defineMessage('Test plan', '테스트 계획'),
  release: defineMessage('Release', '릴리스'),
  environment: defineMessage('Environment', '환경'),
  build: defineMessage('Build', '빌드'),
  place: defineMessage('Place', '플레이스'),
  tester: defineMessage('Tester', '테스터'),
  started: defineMessage('Started', '시작'),
  finished: defineMessage('Finished', '종료'),
  inProgress: defineMessage('Not finished', '진행 중'),
  reopened: defineMessage('Reopened', '다시 연 시각'),
  sources: defineMessage('Results from', '결과 출처'),
  source: defineMessage('Source', '출처'),
  verdict: defineMessage('Verdict', '판정'),
  criteria: defineMessage('Pass criteria', '통과 기준'),
  criterion: defineMessage('Criterion', '기준'),
  decidedBy: defineMessage('Decided by', '판정에 쓰인 케이스'),
  uncovered: defineMessage('No required case covers it.', '이 기준을 확인하는 필수 케이스가 없습니다.'),
  otherCases: defineMessage('Other cases', '그 밖의 케이스'),
  exemptions: defineMessage('Waived or not applicable', '예외 승인 및 해당 없음'),
  remarks: defineMessage('Keep in mind', '참고 사항'),
  whyFailed: defineMessage('What went wrong', '실패 원인'),
  failures: defineMessage('Failures', '실패한 케이스'),
  warnings: defineMessage('Warnings and library findings', '경고 및 라이브러리 관련 사항'),
  allCases: defineMessage('All cases', '전체 케이스'),
  design: defineMessage('Design sheet', '설계 시트'),
  details: defineMessage('About this run', '실행 정보'),
  variables: defineMessage('Variables', '변수'),
  runId: defineMessage('Run id', '실행 기록 ID'),
  testExperience: defineMessage('Test experience', '테스트 체험'),
  case: defineMessage('Case', '케이스'),
  cases: defineMessage('Cases', '케이스'),
  result: defineMessage('Result', '결과'),
  optional: defineMessage('Optional', '선택'),
  preconditions: defineMessage('Before you start', '사전 조건'),
  step: defineMessage('Step', '단계'),
  expected: defineMessage('Expected', '기대 결과'),
  measurement: defineMessage('Measurement', '측정 항목'),
  measured: defineMessage('Measured', '측정값'),
  bound: defineMessage('Expected', '기대값'),
  bug: defineMessage('Bug', '버그'),
  fix: defineMessage('Likely fix', '해결 방법'),
  warning: defineMessage('Warning', '경고'),
  seeFailure: defineMessage('Details are under Failures.', '자세한 내용은 ‘실패한 케이스’에 있습니다.'),
  missingFile: defineMessage('The file is missing', '파일이 없습니다'),
  matrix: defineMessage('Release history', '릴리스 이력'),
  firstFailed: defineMessage('First failed', '처음 실패'),
  flaky: defineMessage('Flaky', '결과 불안정'),
  tooManyCasesForPdf: (maxCount: number, caseCount: number): Message =>
    defineMessage(
      `A PDF can hold ${formatCount(maxCount, 'case')}, and this has ${formatCount(caseCount, 'case')}. Use another format.`,
      `PDF에는 케이스를 ${maxCount}개까지 넣을 수 있는데 ${caseCount}개가 있습니다. 다른 형식을 사용해 주세요.`,
    ),
  runLabel: (runNumber: number): Message => defineMessage(`Run ${runNumber}`, `실행 ${runNumber}`),
  seedCount: (seedCount: number): Message => defineMessage(formatCount(seedCount, 'seed'), `시드 ${seedCount}개`),
  faultCounts: (injectedCount: number, realCount: number): Message =>
    defineMessage(
      `Faults: ${injectedCount} injected on purpose, ${realCount} real.`,
      `장애: 일부러 주입 ${injectedCount}건, 실제 발생 ${realCount}건.`,
    ),
  lossWindow: (seconds: number): Message =>
    defineMessage(
      `Declared loss window: up to ${seconds} s of autosaved progress may be lost.`,
      `선언한 손실 허용 구간: 자동 저장 데이터는 최대 ${seconds}초 분량까지 사라질 수 있습니다.`,
    ),
  outdatedEvidence: (count: number): Message =>
    defineMessage(
      `Evidence from ${formatCount(count, 'drill')} is outdated, and passes no case.`,
      `장애 재현 ${count}건의 근거는 재검증이 필요해 통과로 인정하지 않았습니다.`,
    ),
  carriedResults: (count: number): Message =>
    defineMessage(
      `${formatCount(count, 'result')} carried over from an earlier run, and not tested again.`,
      `결과 ${count}개는 이전 실행 기록에서 가져왔으며 다시 확인하지 않았습니다.`,
    ),
  reopenCount: (count: number): Message =>
    defineMessage(
      `A finished run was reopened ${formatCount(count, 'time')}.`,
      `완료한 뒤 ${count}번 다시 열었습니다.`,
    ),
  probeWarnings: (count: number): Message =>
    defineMessage(`${formatCount(count, 'warning')} from the probe.`, `검증 모듈의 경고가 ${count}건 있습니다.`),
  libraryFindings: (count: number, acceptedCount: number): Message =>
    defineMessage(
      `${formatCount(count, 'finding')} inside a library, ${acceptedCount} accepted.`,
      `라이브러리 내부에서 ${count}건이 발견되었고, 그중 ${acceptedCount}건을 수용했습니다.`,
    ),
  passedOnRetry: (count: number): Message =>
    defineMessage(
      `${formatCount(count, 'case')} passed only on a retry.`,
      `케이스 ${count}개는 재시도 끝에 통과했습니다.`,
    ),
  designContradictions: (count: number): Message =>
    defineMessage(
      `The evidence contradicts the design sheet in ${formatCount(count, 'place')}.`,
      `근거와 설계 시트가 ${count}곳에서 어긋납니다.`,
    ),
  missingAttachments: (count: number): Message =>
    defineMessage(
      `${formatCount(count, 'attached file is', 'attached files are')} missing.`,
      `첨부 파일 ${count}개를 찾을 수 없습니다.`,
    ),
  carriedOver: (buildSuffix: string): Message =>
    defineMessage(`Carried over from an earlier run${buildSuffix}`, `이전 실행 기록${buildSuffix}의 결과 유지`),
  earlierAttempts: (statuses: string): Message => defineMessage(`Earlier tries: ${statuses}`, `이전 시도: ${statuses}`),
  serverCount: (serverCount: number): Message =>
    defineMessage(`${formatCount(serverCount, 'server')}.`, `서버 ${serverCount}대.`),
  failingSeeds: (failingCount: number, seedCount: number, seedListSuffix: string): Message =>
    defineMessage(
      `${failingCount} of ${formatCount(seedCount, 'seed')} failed${seedListSuffix}.`,
      `시드 ${seedCount}개 중 ${failingCount}개 실패${seedListSuffix}.`,
    ),
  displayedSeed: (seed: number): Message => defineMessage(`Shown: seed ${seed}.`, `표시한 시드: ${seed}.`),
  stubbed: (stubs: string): Message =>
    defineMessage(`Stubbed, so not tested: ${stubs}.`, `스텁으로 대체해 검증하지 않음: ${stubs}.`),
  formerlyAcceptedLibraryFinding: (library: string): Message =>
    defineMessage(
      `Inside ${library}, not in the game's code. It was accepted earlier, but that acceptance is not in force, so it counts.`,
      `게임 코드가 아니라 ${library} 내부에서 발견되었습니다. 이전에 수용했지만 지금은 수용 항목이 아니므로 판정에 반영됩니다.`,
    ),
  libraryFinding: (library: string, acceptanceReason: string | undefined): Message =>
    defineMessage(
      `Inside ${library}, not in the game's code.${acceptanceReason ? ` Accepted: ${acceptanceReason}` : ''}`,
      `게임 코드가 아니라 ${library} 내부에서 발견되었습니다.${acceptanceReason ? ` 수용 사유: ${acceptanceReason}` : ''}`,
    ),
  yes: defineMessage('yes', '예'),
  no: defineMessage('no', '아니요'),
  changeSince: (baselineName: string): Message =>
    defineMessage(`Change since ${baselineName}`, `${baselineName} 대비 변화`),
  openCaseCount: (openCount: number): Message =>
    defineMessage(formatCount(openCount, 'open case'), `남은 케이스 ${openCount}`),
  missingRequiredCase: defineMessage(
    'Required by the plan, and not in this run',
    '테스트 계획의 필수 케이스이지만 이 실행 기록에 없습니다',
  ),
  omittedCount: (count: number): Message => defineMessage(`and ${count} more`, `외 ${count}개`),
  missedMeasurement: (label: string, value: string, expectation: string): Message =>
    defineMessage(`${label}: ${value} (expected ${expectation}).`, `${label}: ${value}(기대값 ${expectation}).`),
  failedSteps: (stepNumbers: string): Message =>
    defineMessage(`Failed at step ${stepNumbers}.`, `${stepNumbers}단계에서 실패했습니다.`),
  seconds: (amount: number): Message => defineMessage(`${amount} s`, `${amount}초`),
  minutes: (amount: number): Message => defineMessage(`${amount} min`, `${amount}분`),
  witness: defineMessage('Witness', '근거 이벤트'),
  rehearsed: (seedCount: number, runCount: number, stubCount: number): Message =>
    defineMessage(
      `Rehearsed on simulated services, not in Studio: ${formatCount(seedCount, 'seed')}${runCount > 1 ? ` in ${runCount} runs` : ''}, ${formatCount(stubCount, 'stub')}.`,
      `Studio가 아닌 시뮬레이션 결과입니다: 시드 ${seedCount}개${runCount > 1 ? `(실행 ${runCount}회 합계)` : ''}, 스텁 ${stubCount}개.`,
    ),
}

export const measurementStateNames = {
  empty: defineMessage('Not measured', '미측정'),
  unreadable: defineMessage('Unreadable', '읽을 수 없음'),
  undecidable: defineMessage('Cannot be judged', '판정 불가'),
  recorded: defineMessage('Recorded', '기록됨'),
  met: defineMessage('Met', '충족'),
  missed: defineMessage('Missed', '미충족'),
}
