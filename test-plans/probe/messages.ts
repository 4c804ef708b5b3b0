import { defineMessage } from '../common/language'

export const messages = {
  probeBusy: defineMessage(
    'The probe is busy. Wait for it, or cancel.',
    '검증 모듈이 작업 중입니다. 기다리거나 취소해 주세요.',
  ),
  noServerReady: defineMessage(
    'No server is ready. Press Play in Studio.',
    '준비된 서버가 없습니다. Studio에서 플레이를 시작해 주세요.',
  ),
}
