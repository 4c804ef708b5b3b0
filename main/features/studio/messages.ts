import { defineMessage, type Message } from '../../../test-plans/common/language'

export const messages = {
  noScreenPermission: defineMessage(
    'Allow Storeproof under System Settings > Privacy & Security > Screen Recording, then try again.',
    '시스템 설정 > 개인정보 보호 및 보안 > 화면 기록에서 Storeproof를 허용한 뒤 다시 시도해 주세요.',
  ),
  noStudioWindow: defineMessage(
    'No Roblox Studio window is showing. Open Studio, or restore it if it is minimized.',
    '화면에 Roblox Studio 창이 없습니다. Studio를 열거나 최소화한 창을 복원해 주세요.',
  ),
  portInUse: (port: number): Message =>
    defineMessage(
      `Port ${port} is taken by another program. Close that program, or choose another port and save the probe again.`,
      `${port}번 포트를 다른 프로그램이 사용 중입니다. 그 프로그램을 닫거나, 다른 포트를 지정한 뒤 검증 모듈을 다시 저장해 주세요.`,
    ),
  noDrills: defineMessage('No case here has a drill to run.', '실행할 장애 재현이 있는 케이스가 없습니다.'),
  nothingCollected: defineMessage(
    'No traces from published servers were waiting.',
    '게시한 서버에서 가져올 추적 기록이 없습니다.',
  ),
  invalidProbeRequest: defineMessage(
    'This is not a request of this probe version.',
    '이 버전의 검증 모듈이 보낸 요청이 아닙니다.',
  ),
  noTestExperience: defineMessage(
    'Enter the id of a separate test experience first. The probe runs nowhere else.',
    '먼저 별도의 테스트 체험 ID를 입력해 주세요. 검증 모듈은 그곳에서만 동작합니다.',
  ),
  missingTrace: defineMessage('The trace of this evidence is missing.', '이 근거의 추적 기록이 없습니다.'),
  rehearsalBoundsFixed: defineMessage(
    'A rehearsal keeps the bounds that it ran under. Change them in the run that it was started from, and rehearse again.',
    '시뮬레이션 결과의 한도는 바꿀 수 없습니다. 시뮬레이션을 시작한 실행 기록에서 한도를 바꾼 뒤 다시 실행해 주세요.',
  ),
  verdictChanged: (drill: Message, previousVerdict: Message, currentVerdict: Message): Message =>
    defineMessage(
      `Evidence from ${drill.en} judged again under the current rules and acceptances: ${previousVerdict.en} to ${currentVerdict.en}`,
      `현재 규칙과 수용 항목으로 ${drill.ko} 재판정: ${previousVerdict.ko} → ${currentVerdict.ko}`,
    ),
  drillLost: defineMessage(
    'A drill that was still coming in could not be kept. Run it again.',
    '받는 중이던 장애 재현 결과를 보관하지 못했습니다. 다시 실행해 주세요.',
  ),
  tooManyDrills: (maxOpenDrills: number): Message =>
    defineMessage(
      `That holds more than ${maxOpenDrills} drills. Take it in parts, or use storeproof check.`,
      `장애 재현이 ${maxOpenDrills}건을 넘습니다. 나누어 넣거나 storeproof check를 사용해 주세요.`,
    ),
}
