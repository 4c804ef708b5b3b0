import { defineMessage, type Message } from '../../../test-plans/common/language'

export const messages = {
  releaseHasNoRuns: (releaseName: string): Message =>
    defineMessage(`Release "${releaseName}" has no runs.`, `‘${releaseName}’ 릴리스에 실행 기록이 없습니다.`),
}
