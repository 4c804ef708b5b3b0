import { defineMessage } from '../../test-plans/common/language'

export const games = {
  welcome: defineMessage('Welcome', '시작하기'),
  tagline: defineMessage(
    'Prove that your game loses nothing and pays nothing twice',
    '데이터를 잃지도, 두 번 지급하지도 않는 게임임을 증명하세요',
  ),
  introduction: defineMessage(
    'Work through this checklist with Studio open. Storeproof tells you whether the release is ready, and writes the PDF that says why.',
    'Studio를 열어 둔 채 아래 체크리스트를 따라가면 됩니다. 출시해도 되는지 판정하고, 그 근거를 PDF 보고서로 만들어 드립니다.',
  ),
  name: defineMessage('Game name', '게임 이름'),
  defaultName: defineMessage('My game', '내 게임'),
  startChecklist: defineMessage('Start the checklist', '체크리스트 시작'),
  samples: defineMessage('Look at sample runs', '샘플 실행 기록 둘러보기'),
  add: defineMessage('Add game', '게임 추가'),
  thisGame: defineMessage('This game', '이 게임'),
  liveId: defineMessage('Live experience id', '라이브 체험 ID'),
  liveHint: defineMessage(
    'Where your players are. Nothing from Storeproof writes to it.',
    '실제 플레이어가 있는 체험입니다. Storeproof는 이곳에 아무것도 쓰지 않습니다.',
  ),
  testId: defineMessage('Test experience id', '테스트 체험 ID'),
  testHint: defineMessage(
    'A separate experience, not another place of the live one. Run print(game.GameId) there to see its id.',
    '라이브 체험의 다른 플레이스가 아니라 별도의 체험이어야 합니다. 그곳에서 print(game.GameId)를 실행하면 ID가 나옵니다.',
  ),
  noTestId: defineMessage(
    'Snippets that write will refuse to run until this game has a test experience id.',
    '테스트 체험 ID를 입력하기 전까지 데이터를 쓰는 코드는 실행되지 않습니다.',
  ),
  setIds: defineMessage('Set the ids', 'ID 입력'),
  experiences: defineMessage('Experience ids', '체험 ID'),
}
