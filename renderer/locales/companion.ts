import { defineMessage, type Message } from '../../test-plans/common/language'

export const companion = {
  title: defineMessage('Companion window', '보조 창'),
  capture: defineMessage('Capture Studio', 'Studio 캡처'),
  captured: defineMessage('Studio’s window is attached to this case', 'Studio 창을 이 케이스에 첨부했습니다'),
  build: (build: string): Message =>
    build ? defineMessage(`Build ${build}`, `빌드 ${build}`) : defineMessage('No build', '빌드 없음'),
  attachments: (count: number): Message => defineMessage(`${count} attached`, `첨부 ${count}개`),
  showInMain: defineMessage('Show in the main window', '기본 창에서 보기'),
  globalShortcuts: defineMessage('Keys that work in Studio', 'Studio에서도 단축키 사용'),
  countdown: defineMessage('Countdown', '카운트다운'),
  shortcutInUse: defineMessage('taken by another program', '다른 프로그램이 사용 중'),
  stepProgress: (stepNumber: number, stepCount: number): Message =>
    defineMessage(`Step ${stepNumber} of ${stepCount}`, `${stepNumber} / ${stepCount}단계`),
  setupRequired: defineMessage('Connect Studio in the main window first.', '먼저 기본 창에서 Studio를 연결해 주세요.'),
  noRun: defineMessage('Open this window from a run.', '실행 기록에서 이 창을 열어 주세요.'),
}
