import { defineMessage, formatCount, formatInteger, type Message } from '../../test-plans/common/language'

export const rehearsal = {
  title: defineMessage('Rehearsal', '시뮬레이션'),
  rehearse: defineMessage('Rehearse', '시뮬레이션'),
  start: defineMessage('Start rehearsal', '시뮬레이션 시작'),
  about: defineMessage(
    'Runs your own Luau on simulated servers, through every drill, with different faults for each seed. The results go into a new run. A rehearsal never takes the place of Studio.',
    '작성한 Luau 코드를 가상 서버에서 실행하고, 시드마다 다른 장애를 넣어 모든 장애 재현을 반복합니다. 결과는 새 실행 기록에 저장됩니다. 시뮬레이션은 Studio 검증을 대신하지 않습니다.',
  ),
  aboutReplay: defineMessage(
    'The same seed on the same code gives the same events. The results go into a new run.',
    '코드와 시드가 같으면 똑같은 일이 일어납니다. 결과는 새 실행 기록에 저장됩니다.',
  ),
  project: defineMessage("Your game's code", '게임 코드'),
  noProject: defineMessage(
    'A place (.rbxl, .rbxlx), a model (.rbxm, .rbxmx), a Rojo project or a folder of Luau. Without a StoreproofAdapter, the game is only booted.',
    '플레이스(.rbxl, .rbxlx), 모델(.rbxm, .rbxmx), Rojo 프로젝트 또는 Luau 폴더입니다. StoreproofAdapter가 없으면 게임이 시작되는지만 확인합니다.',
  ),
  chooseDirectory: defineMessage('Choose folder…', '폴더 선택…'),
  chooseFile: defineMessage('Choose file…', '파일 선택…'),
  noPlace: defineMessage(
    'If the map is only in Studio, add its place file.',
    '맵이 Studio에만 있다면 플레이스 파일을 추가해 주세요.',
  ),
  selectedPlace: (path: string): Message => defineMessage(`Place: ${path}`, `플레이스: ${path}`),
  choosePlace: defineMessage('Add place…', '플레이스 추가…'),
  removePlace: defineMessage('Remove place', '플레이스 제거'),
  bootResult: defineMessage('Boot result', '게임 시작 결과'),
  seed: defineMessage('Seed', '시드'),
  seeds: defineMessage('Seeds', '시드'),
  seedsHint: defineMessage('A count, or a range such as 201-400', '개수 또는 201-400 같은 범위'),
  servers: defineMessage('Servers', '서버 수'),
  build: defineMessage('Build', '빌드'),
  buildHint: defineMessage('Changed code counts as a new build', '코드가 바뀌면 새 빌드로 봅니다'),
  failingSeedsFirst: (count: number): Message =>
    defineMessage(
      `It starts with the ${formatCount(count, 'seed')} that failed before.`,
      `이전에 실패한 시드 ${count}개를 먼저 실행합니다.`,
    ),
  loading: defineMessage('Loading the project…', '프로젝트를 불러오는 중…'),
  progress: (done: number, total: number, failed: number): Message =>
    defineMessage(
      `Seed ${formatInteger(done)} of ${formatInteger(total)} · ${formatInteger(failed)} failed`,
      `시드 ${formatInteger(done)} / ${formatInteger(total)} · 실패 ${formatInteger(failed)}`,
    ),
  shrinking: defineMessage('Looking for the smallest witnesses…', '가장 작은 재현 조건을 찾는 중…'),
  replay: defineMessage('Replay a seed…', '시드 재현…'),
  replayTitle: defineMessage('Replay a seed', '시드 재현'),
  startReplay: defineMessage('Replay', '재현'),
  copyCommand: defineMessage('Copy as a command', '명령으로 복사'),

  conformance: defineMessage('Check the simulation against Roblox', '시뮬레이션과 Roblox 비교'),
  openConformance: defineMessage('Check against Roblox…', 'Roblox와 비교…'),
  aboutConformance: defineMessage(
    'Put the script in a Script in ServerScriptService of your test experience, and press Play. After about a minute it prints "finished". Then paste the Output below.',
    '테스트 체험의 ServerScriptService에 Script를 만들어 스크립트를 붙여 넣고 플레이해 주세요. 1분쯤 뒤 "finished"가 출력되면 출력 창의 내용을 아래에 붙여 넣어 주세요.',
  ),
  needsTestExperience: defineMessage(
    "The script writes data, so set the game's test experience id first, in Settings.",
    '이 스크립트는 데이터를 쓰므로 먼저 설정에서 테스트 체험 ID를 입력해 주세요.',
  ),
  copyScript: defineMessage('Copy script', '스크립트 복사'),
  output: defineMessage('Output', '출력 내용'),
  noResults: defineMessage('This text has no line of the script in it.', '스크립트가 출력한 줄을 찾지 못했습니다.'),
  agreement: (agreed: number, total: number): Message =>
    agreed === total
      ? defineMessage(`Roblox agrees with all ${total} assumptions.`, `가정 ${total}개가 모두 Roblox와 일치합니다.`)
      : defineMessage(
          `Roblox agrees with ${agreed} of ${total} assumptions. Do not rely on a rehearsal for the others.`,
          `가정 ${total}개 중 ${agreed}개가 Roblox와 일치합니다. 나머지 항목은 시뮬레이션 결과에 의존하지 마세요.`,
        ),
  assumption: defineMessage('Assumption', '가정'),
  result: defineMessage('Result', '결과'),
  inRoblox: defineMessage('In Roblox', 'Roblox'),
  simulated: defineMessage('Simulated', '시뮬레이션'),
  outcomes: {
    agrees: defineMessage('Agrees', '일치'),
    differs: defineMessage('Differs', '불일치'),
    error: defineMessage('Error', '오류'),
    missing: defineMessage('Not in the text', '결과 없음'),
  },
}
