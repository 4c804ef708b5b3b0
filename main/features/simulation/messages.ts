import { defineMessage, formatCount, type Message } from '../../../test-plans/common/language'

export const messages = {
  noProject: defineMessage("Choose the game's code first.", '먼저 게임 코드를 선택해 주세요.'),
  replayedSeed: (seeds: string, project: string): Message =>
    defineMessage(`Replayed seed ${seeds} of ${project}`, `${project}의 시드 ${seeds} 재현`),
  rehearsedProject: (project: string, seedsTried: number): Message =>
    defineMessage(
      `Rehearsed ${project} with ${formatCount(seedsTried, 'seed')}`,
      `${project} 시뮬레이션(시드 ${seedsTried}개)`,
    ),
}
