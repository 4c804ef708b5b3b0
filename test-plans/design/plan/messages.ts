import { defineMessage, type Message } from '../../common/language'
import type { CoreCriterion } from '../../model/plan'

/** The text of a generated plan that does not come from the built-in cases. */
export const planMessages = {
  title: defineMessage('Plan from the design sheet', '설계 시트로 만든 계획'),
  description: defineMessage(
    "Written from the design sheet. Edit it freely: when the design changes, your edits are kept.\n\nRun each snippet in Studio's Command Bar (Ctrl+9, or ⌘9 on a Mac), on the **Server** side of a playtest. Cases that name a drill can be proved by the probe or a rehearsal, through the adapter skeleton on the Design screen. Check the others by hand.",
    '설계 시트로 만든 계획입니다. 자유롭게 고쳐도 됩니다. 설계가 바뀌어도 고친 내용은 유지됩니다.\n\n코드는 플레이 테스트를 **Server**로 전환한 뒤 Studio의 명령 모음(Ctrl+9 또는 Mac에서 ⌘9)에서 실행합니다. 장애 재현이 지정된 케이스는 설계 화면의 어댑터 뼈대를 채우면 검증 모듈이나 시뮬레이션으로 확인할 수 있습니다. 나머지는 직접 확인합니다.',
  ),
  names: defineMessage('The design declares these names:', '설계에 적힌 이름은 다음과 같습니다.'),
  sharded: defineMessage(
    'It is split into shards. In each snippet, complete the name with the shard that your test player uses.',
    '샤드로 나뉘어 있습니다. 각 코드의 이름을 테스트 플레이어가 쓰는 샤드의 이름으로 고쳐 주세요.',
  ),
  permanentSourceCase: {
    title: defineMessage('It survives the loss of every temporary copy', '임시 사본이 모두 사라져도 보존됨'),
    steps: [
      [
        defineMessage(
          'Play until the game confirms a new value, and write it down.',
          '게임이 새 값을 확정할 때까지 플레이하고 그 값을 적어 둡니다.',
        ),
        defineMessage('It is not the default value.', '기본값이 아닌 값입니다.'),
      ],
      [
        defineMessage(
          'Stop every server. In the test copy, add a suffix to each MemoryStore name, as if all items had expired.',
          '서버를 모두 종료합니다. 모든 항목이 만료된 것처럼 테스트용 복사본에서 MemoryStore 이름마다 접미사를 붙입니다.',
        ),
        defineMessage(
          'No server and no MemoryStore item holds the value.',
          '어느 서버와 MemoryStore 항목에도 값이 남아 있지 않습니다.',
        ),
      ],
      [
        defineMessage('Play again.', '다시 플레이합니다.'),
        defineMessage('The value is back, from a permanent source.', '영구 원본에서 값이 복구됩니다.'),
      ],
    ],
  },
} as const

export const notApplicableReasons: Record<CoreCriterion, Message> = {
  durability: defineMessage('The design has no data that must be kept.', '설계에 보존해야 할 데이터가 없습니다.'),
  idempotency: defineMessage('The design has no queue and no DataStore.', '설계에 Queue와 DataStore가 없습니다.'),
  recovery: defineMessage('The design has no cache.', '설계에 캐시가 없습니다.'),
  boundedRetries: defineMessage('The design calls no store.', '설계에 저장소 호출이 없습니다.'),
}

/** The comments in a generated adapter skeleton. */
export const adapterComments = {
  location: (adapterName: string): Message =>
    defineMessage(
      `Keep this as the ModuleScript ${adapterName} in ServerScriptService, and finish each TODO.`,
      `ServerScriptService에 ${adapterName} ModuleScript로 두고 TODO를 모두 채워 주세요.`,
    ),
  services: defineMessage(
    'The game must get its services from Storeproof.DataStoreService and Storeproof.MemoryStoreService.',
    '게임은 Storeproof.DataStoreService와 Storeproof.MemoryStoreService에서 서비스를 가져와야 합니다.',
  ),
  start: defineMessage(
    "TODO: start the game's consumer here. A rehearsal does not run the game's Scripts.",
    'TODO: 작업을 처리하는 루프를 여기서 시작합니다. 시뮬레이션은 게임의 Script를 실행하지 않습니다.',
  ),
  enqueue: defineMessage(
    "TODO: call the game's own function that adds a job, so that its retries are tested too.",
    'TODO: 재시도까지 검증되도록 작업을 넣는 게임의 실제 함수를 호출합니다.',
  ),
  grant: defineMessage(
    'TODO: grant job.amount to job.userId under job.id. Once it is saved, call Storeproof.acknowledge(job.id).',
    'TODO: job.id로 job.userId에게 job.amount만큼 지급합니다. 저장되면 Storeproof.acknowledge(job.id)를 호출합니다.',
  ),
  happened: defineMessage(
    'TODO: in the game, call Storeproof.happened(jobId) each time that a job takes effect.',
    'TODO: 게임에서 작업이 반영될 때마다 Storeproof.happened(jobId)를 호출합니다.',
  ),
  source: defineMessage(
    "TODO: give the player's key as the game spells it.",
    'TODO: 게임에서 쓰는 플레이어 키 형식으로 고칩니다.',
  ),
  effect: defineMessage(
    'TODO: return the saved quantity that the jobs add to, such as saved.coins.',
    'TODO: saved.coins처럼 작업이 더해지는 저장된 수량을 돌려줍니다.',
  ),
  shown: defineMessage(
    'TODO: return what the player would see, read through the cache as the game reads it.',
    'TODO: 게임과 똑같이 캐시를 거쳐 읽어 플레이어에게 보일 값을 돌려줍니다.',
  ),
}
