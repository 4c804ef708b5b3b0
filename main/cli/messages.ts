import { defineMessage, formatCount, formatInteger, type Message } from '../../test-plans/common/language'

const programExamples = `
  storeproof check output.log
  storeproof rehearse src/server --seeds 200 -o rehearsal.storeproof
  storeproof report rehearsal.storeproof -o report.pdf
  storeproof compare 1.0.storeproof 1.1.storeproof
  storeproof convert checklist.xlsx -o plan.yaml`

const convertExamples = `
  storeproof convert testrail.csv -o plan.yaml
  storeproof convert sheet.csv -o plan.yaml --columns id,-,title,action,expected
  storeproof convert run.storeproof -o junit.xml`

const koreanHelpTitles = new Map([
  ['Usage:', '사용법:'],
  ['Arguments:', '인수:'],
  ['Options:', '옵션:'],
  ['Commands:', '명령:'],
])

export const messages = {
  checkCommandHelp: defineMessage("Judge the probe's output", '검증 모듈의 출력을 판정합니다'),
  checkTraceHelp: defineMessage(
    'raw lines, copied Output text or a Studio log',
    '원본 줄, 복사한 출력 텍스트 또는 Studio 로그',
  ),
  checkPlanHelp: defineMessage("take the bounds from this plan's variables", '이 계획의 변수에서 한도를 가져옵니다'),

  compareCommandHelp: defineMessage(
    'show what changed between two runs; exit 1 on a regression',
    '두 실행 기록의 차이 표시(새로 실패한 케이스가 있으면 종료 코드 1)',
  ),
  compareOldHelp: defineMessage('the earlier run or results file', '이전 실행 기록 또는 결과 파일'),
  compareNewHelp: defineMessage('the later one', '이후 실행 기록 또는 결과 파일'),

  invalidChoice: (option: string, choices: string, value: string): Message =>
    defineMessage(
      `${option} takes ${choices}, not "${value}"`,
      `${option} 값이 잘못되었습니다: "${value}" (사용 가능: ${choices})`,
    ),
  outputOverwritesInput: (output: string): Message =>
    defineMessage(`${output}: this would overwrite the input`, `${output}: 입력 파일을 덮어쓰게 됩니다`),
  inapplicableOption: (option: string, format: string): Message =>
    defineMessage(
      `--${option} does not apply to this ${format} file`,
      `이 ${format} 파일에는 --${option} 옵션을 쓸 수 없습니다`,
    ),
  ambiguousSheet: (sheetNames: string): Message =>
    defineMessage(
      `several sheets may hold cases (${sheetNames}); choose one with --sheet`,
      `케이스가 든 시트가 여러 개입니다(${sheetNames}). --sheet 옵션으로 하나를 선택해 주세요`,
    ),
  readingFile: (file: string): Message => defineMessage(`Reading ${file}`, `${file} 읽는 중`),
  writingFile: (output: string): Message => defineMessage(`Writing ${output}`, `${output} 쓰는 중`),
  wroteConvertedFile: (output: string): Message => defineMessage(`Wrote ${output}`, `${output} 저장 완료`),
  convertHelpFooter: defineMessage(
    `
The ending of OUT picks the format.
  Plans    .yaml .json .csv .xlsx .md
  Results  .storeproof .json (run files), .csv .md .xml (JUnit) .ctrf.json

Examples:${convertExamples}`,
    `
OUT의 확장자에 따라 형식이 정해집니다.
  계획  .yaml .json .csv .xlsx .md
  결과  .storeproof .json(실행 기록 파일), .csv .md .xml(JUnit) .ctrf.json

예:${convertExamples}`,
  ),
  convertEncodingHelp: defineMessage(
    "a text file's encoding, if it is misread",
    '텍스트 파일의 인코딩(글자가 깨질 때 지정)',
  ),
  convertCommandHelp: defineMessage('write a plan or results in another format', '계획이나 결과를 다른 형식으로 변환'),
  convertInputHelp: defineMessage(
    'a plan, a run file, or JUnit, Jest or CTRF results',
    '계획, 실행 기록 파일, 또는 JUnit, Jest, CTRF 결과',
  ),
  convertOutputHelp: defineMessage('the file to write', '저장할 파일'),
  convertPlanHelp: defineMessage("match results to this plan's cases by id", '결과를 이 계획의 케이스와 ID로 연결'),
  convertReleaseHelp: defineMessage('the release that results belong to', '결과가 속한 릴리스'),
  convertBuildHelp: defineMessage('the commit or place version that was tested', '테스트한 커밋이나 플레이스 버전'),
  convertSheetHelp: defineMessage("which of a workbook's sheets to read", '통합 문서에서 읽을 시트'),
  convertColumnsHelp: defineMessage(
    "what a sheet's columns hold, in order; - leaves one out",
    '시트의 각 열에 든 내용을 순서대로 지정(-는 제외)',
  ),
  fixLabel: defineMessage('Fix', '해결 방법'),

  programHelp: defineMessage(
    "Prove that a Roblox game's MemoryStore and DataStore code loses nothing, pays nothing twice and never retries without end. With no command, opens the app.",
    'Roblox 게임의 MemoryStore와 DataStore 코드가 데이터를 잃거나, 두 번 지급하거나, 끝없이 재시도하지 않는지 검증합니다. 명령 없이 실행하면 앱을 엽니다.',
  ),
  helpTitle: (title: string): Message => defineMessage(title, koreanHelpTitles.get(title) ?? title),
  programHelpFooter: defineMessage(
    `\nExamples:${programExamples}\n\nExit codes: 0 pass or done, 1 fail, 2 bad usage or input, 3 inconclusive.`,
    `\n예:${programExamples}\n\n종료 코드: 0 통과 또는 완료, 1 실패, 2 잘못된 사용법이나 입력, 3 판정 보류`,
  ),
  helpOptionHelp: defineMessage('show this help', '도움말 표시'),
  helpCommandHelp: defineMessage("show a command's help", '명령의 도움말 표시'),
  versionOptionHelp: defineMessage('show the version', '버전 표시'),
  programFileHelp: defineMessage(
    'a plan, run or results file to open in the app',
    '앱에서 열 계획, 실행 기록, 결과 파일',
  ),
  jsonOptionHelp: defineMessage('print the outcome as JSON', '결과를 JSON으로 출력'),
  languageOptionHelp: defineMessage('the language of the output', '출력 언어'),
  unknownCommandOrFile: (argument: string): Message =>
    defineMessage(
      `${argument}: no such command or file (see storeproof --help)`,
      `${argument}: 명령이나 파일이 없습니다(storeproof --help 참고)`,
    ),
  noDisplay: defineMessage(
    'there is no display to open the app on (see storeproof --help for what works without one)',
    '앱을 열 화면이 없습니다(화면 없이 쓸 수 있는 명령은 storeproof --help 참고)',
  ),
  printFailed: (cause: string): Message =>
    defineMessage(`Electron could not print the PDF: ${cause}`, `Electron이 PDF를 만들지 못했습니다: ${cause}`),

  findingAccepted: (reason: string): Message => defineMessage(`accepted (${reason})`, `예외 승인(${reason})`),
  fixWithAcceptOption: (fix: Message, option: string): Message =>
    defineMessage(`${fix.en} To accept it: ${option}reason"`, `${fix.ko} 승인 방법: ${option}사유"`),
  failedSeedCount: (failedCount: number, seedCount: number): Message =>
    defineMessage(
      ` (${failedCount} of ${formatCount(seedCount, 'seed')})`,
      ` (시드 ${seedCount}개 중 ${failedCount}개)`,
    ),
  rehearsalAborted: defineMessage('The rehearsal stopped', '시뮬레이션 중단'),
  replayLabel: defineMessage('Replay', '재현'),
  rehearsalHeading: (seedCount: number, serverCount: number, faultCount: number): Message =>
    defineMessage(
      `Rehearsal: ${formatCount(seedCount, 'seed')} on ${serverCount} simulated servers, ${formatCount(faultCount, 'fault')} injected`,
      `시뮬레이션: 가상 서버 ${serverCount}대, 시드 ${formatInteger(seedCount)}개, 주입한 장애 ${formatInteger(faultCount)}건`,
    ),
  stubbedServices: (stubs: string): Message => defineMessage(`Stubbed: ${stubs}`, `스텁: ${stubs}`),

  rehearseCommandHelp: defineMessage(
    "run a game's Luau on simulated servers, every drill once for each seed; with no adapter, only boot the game",
    '게임의 Luau 코드를 가상 서버에서 실행(시드마다 모든 장애 재현을 한 번씩, 어댑터가 없으면 게임 시작만 확인)',
  ),
  rehearseProjectHelp: defineMessage(
    'a place (.rbxl, .rbxlx), a model (.rbxm, .rbxmx), a Rojo project or a folder of Luau',
    '플레이스(.rbxl, .rbxlx), 모델(.rbxm, .rbxmx), Rojo 프로젝트 또는 Luau 폴더',
  ),
  rehearsePlaceHelp: defineMessage(
    'a place to lay the Rojo project over, for a map that is only in Studio',
    'Rojo 프로젝트와 합칠 플레이스(맵이 Studio에만 있을 때)',
  ),
  rehearseSeedsHelp: defineMessage('seeds 1 to N, or a range', '1부터 N까지의 시드 또는 범위'),
  rehearseSeedHelp: defineMessage('replay one seed', '시드 하나만 재현'),
  rehearseTraceHelp: defineMessage("with --seed, write the probe's lines", '--seed와 함께, 검증 모듈의 출력을 저장'),
  rehearseServersHelp: defineMessage('2 to 8', '2부터 8까지'),
  rehearseDrillHelp: defineMessage('only this drill; may be repeated', '이 장애 재현만 실행(반복 가능)'),
  rehearseSetHelp: defineMessage('a setting, such as maxAttempts=5', 'maxAttempts=5 같은 설정'),
  rehearseAcceptHelp: defineMessage(
    "accept a library's finding; may be repeated",
    '라이브러리의 문제를 예외로 승인(반복 가능)',
  ),
  rehearseOutputHelp: defineMessage('write the results as a run file', '결과를 실행 기록 파일로 저장'),
  rehearseReleaseHelp: defineMessage("the run file's release", '실행 기록의 릴리스'),
  rehearseBuildHelp: defineMessage("the run file's build", '실행 기록의 빌드'),

  invalidReportExtension: (output: string): Message =>
    defineMessage(
      `${output}: a report's name ends in .pdf, .html or .md`,
      `${output}: 보고서 파일 이름은 .pdf, .html, .md 중 하나로 끝나야 합니다`,
    ),
  baselineNeedsOneRun: (pathCount: number): Message =>
    defineMessage(
      `--baseline applies to the report of one run, and ${pathCount} files were given`,
      `--baseline 옵션은 실행 기록 하나의 보고서에만 쓸 수 있는데 파일 ${pathCount}개를 지정했습니다`,
    ),
  reportCommandHelp: defineMessage(
    "write a run's report, or the release report of several runs, as PDF, HTML or Markdown",
    '실행 기록의 보고서 또는 여러 실행 기록을 합친 릴리스 보고서를 PDF, HTML, Markdown으로 저장',
  ),
  reportRunHelp: defineMessage(
    'run files, or JUnit, Jest or CTRF results',
    '실행 기록 파일 또는 JUnit, Jest, CTRF 결과',
  ),
  reportOutputHelp: defineMessage('the .pdf, .html or .md file to write', '저장할 .pdf, .html, .md 파일'),
  reportBaselineHelp: defineMessage('an earlier run, to show what changed', '달라진 점을 비교할 이전 실행 기록'),
  reportPaperHelp: defineMessage('the paper size', '용지 크기'),
  wroteReport: (output: string): Message => defineMessage(`Wrote ${output}`, `${output} 파일을 저장했습니다`),

  noProbeLines: defineMessage(
    'it holds no lines from the probe, which start with {"sp":1',
    '검증 모듈이 출력한 줄({"sp":1 로 시작)이 없습니다',
  ),
  missingDrill: (id: string): Message => defineMessage(`${id} was started too, and has no lines`, `${id} 기록 없음`),
  rehearsing: defineMessage('Rehearsing', '시뮬레이션 중'),
  shrinking: defineMessage('Shrinking', '재현 조건을 줄이는 중'),
  unknownDrill: (name: string, choices: string): Message =>
    defineMessage(
      `There is no drill "${name}". Choose from ${choices}.`,
      `없는 장애 재현입니다: "${name}". 선택 가능: ${choices}`,
    ),
  invalidSetting: (pair: string): Message =>
    defineMessage(
      `--set takes maxAttempts, retryDeadline, lossWindow, maxStaleAge or jobs with a number, such as maxAttempts=5, not "${pair}".`,
      `--set에는 maxAttempts=5처럼 maxAttempts, retryDeadline, lossWindow, maxStaleAge, jobs 중 하나와 숫자를 적어 주세요. 입력한 값: "${pair}"`,
    ),
  invalidAcceptance: (example: string): Message =>
    defineMessage(
      `--accept takes a library, a rule and a reason, such as ${example}.`,
      `--accept에는 ${example}처럼 라이브러리, 규칙, 사유를 적어 주세요.`,
    ),
  traceNeedsSeed: defineMessage('--trace needs --seed.', '--trace 옵션은 --seed와 함께 써야 합니다.'),
  runContentName: defineMessage('a run', '실행 기록'),
}
