import { defineMessage, type Message } from '../../test-plans/common/language'
import type { OrderBasis } from '../../test-plans/releases/import-order'

export const buildOrderMessages = {
  title: defineMessage('Build order, oldest first', '빌드 순서(오래된 순)'),
  moveEarlier: defineMessage('Move earlier', '앞으로 이동'),
  moveLater: defineMessage('Move later', '뒤로 이동'),
  thisFile: defineMessage('This file', '이 파일'),
  noBuild: defineMessage('No build', '빌드 없음'),
  noTimestamp: defineMessage('No timestamp', '시각 기록 없음'),
  positionInOrder: (position: number, count: number): Message =>
    defineMessage(`Position ${position} of ${count}.`, `${count}개 중 ${position}번째입니다.`),
  basis: {
    number: defineMessage('Ordered by build number.', '빌드 번호순으로 정렬했습니다.'),
    time: defineMessage('Ordered by the time recorded in the file.', '파일에 기록된 시각순으로 정렬했습니다.'),
    arrival: defineMessage(
      'The file records no time, so it is ordered by when it is imported.',
      '파일에 기록된 시각이 없어 가져온 순서대로 정렬했습니다.',
    ),
    unknown: defineMessage(
      'The files do not show which build is later, so this position keeps the failures. Move it if you know the order.',
      '어느 빌드가 나중인지 파일로는 알 수 없어 실패가 유지되는 위치에 두었습니다. 순서를 알고 있다면 옮겨 주세요.',
    ),
    manual: defineMessage('You chose this position.', '직접 지정한 위치입니다.'),
    restored: defineMessage(
      'The run is restored from the trash at its old position.',
      '휴지통에 있던 실행 기록을 원래 위치로 복원합니다.',
    ),
  } satisfies Record<OrderBasis, Message>,
  clearsFailures: (builds: string): Message =>
    defineMessage(
      `A test that passes in this file clears its failure in: ${builds}`,
      `이 파일에서 통과한 테스트는 이전 빌드(${builds})의 실패가 해소됩니다.`,
    ),
  clearedByLaterBuilds: (builds: string): Message =>
    defineMessage(
      `A failure in this file is cleared if the same test passed in: ${builds}`,
      `이후 빌드(${builds})에서 같은 테스트가 통과했다면 이 파일의 실패는 해소됩니다.`,
    ),
}
