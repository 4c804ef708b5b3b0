import { defineMessage } from '../../../test-plans/common/language'

export const messages = {
  missingAdapter: defineMessage(
    'there is no ModuleScript named StoreproofAdapter (StoreproofAdapter.luau). A rehearsal starts from the same adapter as the probe in Studio',
    'StoreproofAdapter 모듈(StoreproofAdapter.luau)이 없습니다. 시뮬레이션은 Studio의 검증 모듈과 같은 어댑터에서 시작합니다',
  ),
}
