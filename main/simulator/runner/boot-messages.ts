import { defineMessage, formatCount, formatInteger, type Message } from '../../../test-plans/common/language'
import type { BootPhase } from './boot-report'

export const phaseNames: Record<BootPhase, Message> = {
  startup: defineMessage('at startup', '서버 시작 시'),
  session: defineMessage('in the session', '접속 중'),
  leave: defineMessage('at leave', '퇴장 시'),
  shutdown: defineMessage('at shutdown', '서버 종료 시'),
}

export const bootMessages = {
  nothingToRun: defineMessage(
    'there is no ModuleScript named StoreproofAdapter, and no Script to start (such as Main.server.luau)',
    'StoreproofAdapter 모듈도, 실행할 Script(예: Main.server.luau)도 없습니다',
  ),
  notBooted: defineMessage('The game did not boot.', '게임을 시작하지 못했습니다.'),
  noScriptStarted: defineMessage(
    'No Script started. A server runs enabled Scripts in ServerScriptService and Workspace.',
    '실행된 Script가 없습니다. 서버는 ServerScriptService와 Workspace에 있는 활성화된 Script를 실행합니다.',
  ),
  booted: (scriptCount: number, errorCount: number): Message =>
    defineMessage(
      `The game booted: ${formatCount(scriptCount, 'Script')} started${errorCount > 0 ? `, with ${formatCount(errorCount, 'uncaught error')}` : ''}.`,
      `게임을 시작했습니다. Script ${formatInteger(scriptCount)}개를 실행했${errorCount > 0 ? `고, 처리되지 않은 오류가 ${formatInteger(errorCount)}건 있었` : ''}습니다.`,
    ),
  loadedAndSaved: defineMessage(
    'A player joined and left, and their data was loaded and saved.',
    '플레이어가 접속했다가 퇴장했으며, 데이터를 불러오고 저장했습니다.',
  ),
  loadedOnly: defineMessage(
    'A player joined and left. Their data was loaded, but not saved.',
    '플레이어가 접속했다가 퇴장했습니다. 데이터를 불러왔지만 저장하지는 않았습니다.',
  ),
  notLoaded: defineMessage(
    'A player joined and left, but no data was loaded under their UserId or name.',
    '플레이어가 접속했다가 퇴장했지만, UserId나 이름이 들어간 키로 불러온 데이터가 없습니다.',
  ),
  sessionEndedByKick: defineMessage('The session ended early, with a kick.', '세션은 강제 퇴장으로 일찍 끝났습니다.'),
  usedClientActions: defineMessage(
    "The simulated player also used the game's remotes, prompts and touch events.",
    '가상 플레이어가 게임의 리모트, 프롬프트, 터치 이벤트도 사용한 결과입니다.',
  ),
  loads: defineMessage('Loaded', '불러오기'),
  saves: defineMessage('Saved', '저장'),
  failedCalls: defineMessage('Failed store calls', '실패한 저장소 호출'),
  otherCalls: defineMessage('Other store calls', '그 밖의 저장소 호출'),
  kicked: defineMessage('The game kicked the player', '게임이 플레이어를 강제 퇴장시킴'),
  noKickMessage: defineMessage('(no message)', '(메시지 없음)'),
  uncaughtErrors: defineMessage('Uncaught errors', '처리되지 않은 오류'),
  abortReason: defineMessage('Cause', '원인'),
  inactiveScripts: defineMessage(
    'Scripts that did not start (disabled, or outside ServerScriptService and Workspace)',
    '실행되지 않은 Script(비활성화되었거나 ServerScriptService와 Workspace 밖에 있음)',
  ),
  projectWarnings: defineMessage('Project', '프로젝트'),
  stubs: defineMessage('Stubs', '스텁'),
  defaults: defineMessage('Defaults (engine calls that are not simulated)', '기본값(시뮬레이션하지 않는 엔진 호출)'),
  placeholders: defineMessage(
    'Placeholders (instances that the project lacks)',
    '임시 인스턴스(프로젝트에 없는 인스턴스)',
  ),
  callCount: (count: number): Message => defineMessage(`${formatInteger(count)} times`, `${formatInteger(count)}회`),
  omittedCount: (count: number): Message =>
    defineMessage(`and ${formatInteger(count)} more`, `외 ${formatInteger(count)}개`),
  inconclusive: defineMessage(
    'Inconclusive: no fault was injected, so data safety was not tested. Add a ModuleScript named StoreproofAdapter to run the drills.',
    '판정 보류: 장애를 주입하지 않았으므로 데이터 안전성은 검증하지 않았습니다. StoreproofAdapter 모듈을 추가하면 장애 재현을 실행합니다.',
  ),
  nothingTested: defineMessage('Inconclusive: nothing was tested.', '판정 보류: 아무것도 검증하지 못했습니다.'),
  noRunStored: defineMessage(
    'No drill ran, so no run or trace was saved.',
    '장애 재현을 실행하지 않아 실행 기록과 트레이스를 저장하지 않았습니다.',
  ),
}
