import { defineMessage, type Message } from '../common/language'

export const messages = {
  settingOutOfRange: (name: string, text: string, min: number, max: number): Message =>
    defineMessage(
      `The variable ${name} is "${text}". It must be a number from ${min} to ${max}.`,
      `${name} 변수의 값이 "${text}"입니다. ${min} 이상 ${max} 이하의 숫자여야 합니다.`,
    ),
  settingNotInteger: (name: string, text: string): Message =>
    defineMessage(`${name} must be an integer, not "${text}".`, `${name} 값은 정수여야 합니다. 입력한 값: "${text}"`),
  invalidSeeds: (text: string): Message =>
    defineMessage(
      `Give the seeds as a count, such as 200, or a range, such as 201-400, of at most 1,000,000. "${text}" is neither.`,
      `시드는 200 같은 개수나 201-400 같은 범위로, 1,000,000개까지 입력해 주세요. 입력한 값: "${text}"`,
    ),
  invalidSeed: (text: string, maxSeed: number): Message =>
    defineMessage(
      `A seed is a whole number from 0 to ${maxSeed}, not "${text}".`,
      `시드는 0부터 ${maxSeed}까지의 정수입니다. 입력한 값: "${text}"`,
    ),
  invalidServerCount: (text: string): Message =>
    defineMessage(
      `A rehearsal has 2 to 8 servers, not "${text}".`,
      `시뮬레이션 서버는 2대부터 8대까지입니다. 입력한 값: "${text}"`,
    ),
}
