import { defineMessage, formatCount, formatInteger, type Message } from '../../../test-plans/common/language'
import type { SimulationProblem } from '../host/simulation-host'
import { findMissingPath, formatMissingCode } from '../project/missing-path'
import type { ProjectNode } from '../project/tree'
import { maxHeapBytes } from '../vm/heap'

export const messages = {
  noRunStored: defineMessage(
    'The game did not load, so no run was saved.',
    '게임을 불러오지 못해 실행 기록을 저장하지 않았습니다.',
  ),
  nothingToTest: defineMessage(
    'The game has no part that this drill tests.',
    '이 장애 재현으로 검증할 부분이 게임에 없습니다.',
  ),
  uncaughtError: (text: string): Message =>
    defineMessage(
      `An error ended one of the game's threads: ${text}`,
      `오류로 게임의 스레드가 종료되었습니다: ${text}`,
    ),
  uncaughtErrorFix: defineMessage(
    'Fix the error or catch it. Any store call can throw, and an empty ReadAsync can give nil.',
    '오류를 고치거나 pcall로 처리해 주세요. 저장소 호출은 언제든 실패할 수 있고, 빈 ReadAsync는 nil을 반환할 수 있습니다.',
  ),
  seedPrefix: (seed: number): Message => defineMessage(`Seed ${seed}: `, `시드 ${seed}: `),
  trialSize: ({ jobs, faults }: { jobs: number; faults: number }): Message =>
    faults === 0
      ? defineMessage(formatCount(jobs, 'job'), `작업 ${jobs}개`)
      : defineMessage(
          `${formatCount(jobs, 'job')} and ${formatCount(faults, 'seeded fault')}`,
          `작업 ${jobs}개, 시드 장애 ${faults}개`,
        ),
  seedFailures: (
    seedsFailed: number,
    seedsTried: number,
    seed: number | undefined,
    before: Message,
    after: Message,
  ): Message =>
    defineMessage(
      `Failed in ${formatInteger(seedsFailed)} of ${formatCount(seedsTried, 'seed')}. Seed ${seed} is shrunk from ${before.en} to ${after.en}.`,
      `시드 ${seedsTried}개 중 ${seedsFailed}개에서 실패했습니다. 시드 ${seed}의 재현 조건을 줄였습니다: ${before.ko} → ${after.ko}`,
    ),
}

export function describeProblem(
  { kind, name }: SimulationProblem,
  game: ProjectNode,
): [sentence: Message, fix: Message] {
  switch (kind) {
    case 'notSimulated':
      return [
        defineMessage(
          `${name} is not in the project and is not simulated.`,
          `프로젝트에 없고 시뮬레이션하지도 않는 항목입니다: ${name}`,
        ),
        defineMessage(
          'If it is a Roblox API, stub it in a ModuleScript named StoreproofStubs. If it is yours, rehearse the whole project.',
          'Roblox API라면 StoreproofStubs 모듈에 스텁을 넣어 주세요. 직접 만든 것이라면 프로젝트 전체를 선택해 주세요.',
        ),
      ]
    case 'missingCode':
      return [
        formatMissingCode(findMissingPath(game, name) ?? { path: name, advice: 'restore' }),
        defineMessage('Then rehearse again.', '그런 다음 다시 실행해 주세요.'),
      ]
    case 'invalidStubs':
      return [
        defineMessage(`StoreproofStubs could not be loaded: ${name}`, `StoreproofStubs를 불러오지 못했습니다: ${name}`),
        defineMessage('Fix this error and rehearse again.', '이 오류를 고친 뒤 다시 실행해 주세요.'),
      ]
    case 'syntaxError':
      return [
        defineMessage(`Syntax error: ${name}`, `문법 오류: ${name}`),
        defineMessage('Fix the script and rehearse again.', '스크립트를 고친 뒤 다시 실행해 주세요.'),
      ]
    case 'endlessLoop':
      return [
        defineMessage('A loop ran on and on without letting time pass.', '반복문이 대기 없이 끝없이 실행되었습니다.'),
        defineMessage('Give the loop an end, or a task.wait.', '반복문에 종료 조건이나 task.wait를 넣어 주세요.'),
      ]
    case 'heapFull':
      return [
        defineMessage(
          `The game filled the simulation's ${formatInteger(maxHeapBytes / 2 ** 20)} MB of memory.`,
          `게임이 시뮬레이션 메모리 ${formatInteger(maxHeapBytes / 2 ** 20)} MB를 모두 사용했습니다.`,
        ),
        defineMessage(
          'Look for a table that grows without end, or rehearse with fewer servers.',
          '끝없이 커지는 테이블이 없는지 확인하거나 서버 수를 줄여 주세요.',
        ),
      ]
    case 'couldNotStart':
      return [
        defineMessage(`The adapter could not start: ${name}`, `어댑터를 시작하지 못했습니다: ${name}`),
        defineMessage('Fix this error and rehearse again.', '이 오류를 고친 뒤 다시 실행해 주세요.'),
      ]
    case 'neverFinished':
      return [
        defineMessage('A drill never finished.', '장애 재현이 끝나지 않았습니다.'),
        defineMessage(
          'Look for a module that waits for ever while it loads, or that calls a store without pause.',
          '로드 중에 끝없이 기다리거나 저장소를 쉬지 않고 호출하는 모듈이 없는지 확인해 주세요.',
        ),
      ]
    case 'vmStopped':
      return [
        defineMessage(`The simulation stopped: ${name}`, `시뮬레이션이 중단되었습니다: ${name}`),
        defineMessage(
          'Look for very deep recursion in the game.',
          '게임 코드에 지나치게 깊은 재귀가 없는지 확인해 주세요.',
        ),
      ]
  }
}
