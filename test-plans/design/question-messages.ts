import { defineMessage, type Message } from '../common/language'
import { messages } from './messages'
import type { answers, Question } from './sheet'

const yesOrNo = { yes: messages.yes, no: messages.no }

type QuestionMessages = {
  [Key in Question]: { prompt: Message; options: Record<(typeof answers)[Key][number], Message> }
}

export const questionMessages: Record<Question, { prompt: Message; options: Record<string, Message> }> = {
  valuable: {
    prompt: defineMessage(
      'Is it currency, a purchase, inventory or progress?',
      '재화, 구매 내역, 인벤토리, 진행도에 해당합니까?',
    ),
    options: yesOrNo,
  },
  lifetime: {
    prompt: defineMessage('How long must it live?', '얼마나 오래 남아 있어야 합니까?'),
    options: {
      server: defineMessage('While its server runs', '서버가 켜져 있는 동안'),
      hours: defineMessage('Minutes or hours', '몇 분에서 몇 시간'),
      permanent: defineMessage('Days, or for good', '며칠 이상 또는 영구히'),
    },
  },
  rebuildable: {
    prompt: defineMessage('If it vanished, could the game rebuild it?', '사라져도 게임이 다시 만들 수 있습니까?'),
    options: yesOrNo,
  },
  sharing: {
    prompt: defineMessage('Who uses it?', '어느 서버에서 씁니까?'),
    options: {
      oneServer: defineMessage('One server at a time', '한 번에 한 서버'),
      sometimes: defineMessage('Many, now and then', '여러 서버가 가끔'),
      often: defineMessage('Many, all the time', '여러 서버가 자주'),
    },
  },
  nextRead: {
    prompt: defineMessage('How is it read next?', '다음에 어떻게 읽습니까?'),
    options: {
      byKey: defineMessage('By its key', '키로 하나씩'),
      topRange: defineMessage('The top few, sorted', '정렬해서 상위 몇 개'),
      inOrder: defineMessage('In order, to process', '순서대로 꺼내 처리'),
    },
  },
} satisfies QuestionMessages
