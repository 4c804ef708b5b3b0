title: 서버 간 매치메이킹
description: |-
  MemoryStore Queue로 만든 매치메이킹을 검증합니다. Queue는 순서만 알려 줄 뿐 플레이어가 아직 있는지는 알려 주지 않습니다. 서버를 예약하고 텔레포트하기 전에 플레이어가 접속 중이며 아직 매칭되지 않았는지 다시 확인해야 합니다.

  Studio에서는 텔레포트가 되지 않으므로 텔레포트 직전에 매치와 requestId를 로그로 남기고 그 로그로 판단합니다.

  반드시 별도의 테스트 체험에서 진행합니다. Studio는 라이브 DataStore를 그대로 쓰며, 한 체험의 모든 플레이스가 이를 공유합니다. 만드는 방법은 Studio 체크리스트의 첫 케이스에 있습니다.

  코드는 Studio의 명령 모음(Command Bar, Ctrl+9 또는 Mac에서 ⌘9)에서 실행합니다. 플레이 테스트 중에는 먼저 **Client**를 **Server**로 전환합니다. 데이터를 쓰는 코드는 테스트 체험이 아니면 실행되지 않습니다.
variables:
  - name: queueName
    label: Queue 이름
    type: text
    default: dev_MatchRequests_v1
  - name: invisibilityTimeout
    label: 숨김 시간(초)
    type: number
    default: '30'
  - name: ttl
    label: TTL(초)
    type: number
    default: '120'
  - name: maxAttempts
    label: 최대 시도 횟수
    type: number
    default: '5'
  - name: userId
    label: 테스트 플레이어의 UserId
    type: number
    default: '1'
  - name: mode
    label: 게임 모드
    type: text
    default: duel
  - name: skillBand
    label: 실력 구간
    type: number
    default: '1'
  - name: stateVersion
    label: 상태 버전
    type: number
    default: '1'
cases:
  - id: request-fields
    title: 요청에 필요한 필드
    section: 요청
    steps:
      - action: 테스트용 복사본에서 `{queueName}` Queue를 읽는 스크립트를 끕니다. 플레이 테스트를 시작하고 매칭을 요청합니다.
        expected: 매칭 중이라고 표시됩니다.
      - action: |
          요청을 읽습니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          local items = queue:ReadAsync(1, false, 0)
          print(game:GetService("HttpService"):JSONEncode(items or {}))
          ```
        expected: requestId, userId, 모드, 실력 구간, 생성 시각, 상태 버전이 있고 개인 정보는 없습니다.
      - action: '`AddAsync` 호출을 확인한 뒤 스크립트를 다시 켭니다.'
        expected: 만료 시간이 {ttl}초로 짧게 지정되어 있습니다.
    measurements:
      - id: fieldsPresent
        label: 모든 필드 있음
        type: boolean
        expect: = true

  - id: player-left
    title: 나간 플레이어 제외
    section: 요청
    preconditions: '**Server & Clients** 모드에서 매치 인원만큼 클라이언트를 띄웁니다.'
    steps:
      - action: |
          플레이어 한 명으로 매칭을 요청한 뒤 그 클라이언트를 닫습니다.

          ```luau
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          print("items:", queue:GetSizeAsync())
          ```
        expected: 요청은 아직 Queue에 남아 있습니다.
      - action: 남아 있는 요청까지 합치면 인원이 차도록 나머지 플레이어로 매칭을 요청합니다.
        expected: 서버를 예약하지 않고, 나간 플레이어의 요청은 버립니다.
      - action: 플레이어를 한 명 더 추가하고 매칭을 요청합니다.
        expected: 기다리던 플레이어들이 새 플레이어와 매칭됩니다.
    measurements:
      - id: absentMatched
        label: 접속하지 않았는데 매칭된 플레이어 수
        expect: = 0

  - id: stale-request
    title: 오래된 요청 폐기
    section: 요청
    preconditions: 코드에 있는 요청의 필드를 게임의 실제 요청에 맞게 고칩니다.
    steps:
      - action: |
          오래전에 만든 요청을 넣습니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          local request = {
            requestId = game:GetService("HttpService"):GenerateGUID(false),
            userId = {userId},
            mode = {mode},
            skillBand = {skillBand},
            createdAt = os.time() - 10 * {ttl},
            version = {stateVersion},
          }
          queue:AddAsync(request, {ttl})
          ```
        expected: 오래되었다는 이유로 버려집니다.
      - action: |
          상태 버전이 예전 것인 새 요청을 넣습니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          local request = {
            requestId = game:GetService("HttpService"):GenerateGUID(false),
            userId = {userId},
            mode = {mode},
            skillBand = {skillBand},
            createdAt = os.time(),
            version = {stateVersion} - 1,
          }
          queue:AddAsync(request, {ttl})
          ```
        expected: 버전이 다르다는 이유로 버려집니다.
      - action: |
          숨김 시간이 지날 때까지 기다립니다.

          ```luau
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          print("items:", queue:GetSizeAsync())
          ```
        expected: 두 요청 모두 다시 나타나지 않고 Queue가 비어 있습니다.
        wait: '{invisibilityTimeout}'
    measurements:
      - id: staleMatched
        label: 매칭된 오래된 요청 수
        expect: = 0

  - id: two-consumers
    title: 두 서버가 한 Queue를 읽음
    section: 작업 전달
    criteria: [durability, idempotency]
    drill: contention
    steps:
      - action: |
          서버 두 개를 띄웁니다. **Server & Clients** 모드는 클라이언트를 몇 개 추가해도 서버가 하나뿐이므로 다음 중 한 가지 방법을 씁니다.

          - 테스트 체험의 최대 인원을 1명으로 게시하고 두 계정으로 접속합니다. 명령 모음은 각각 **F9 › Server**에 있습니다.
          - Studio 창 두 개에서 테스트 체험을 열고 각각 플레이 테스트를 시작합니다.
          - 기기와 계정이 하나뿐이면 시뮬레이션을 실행합니다. 이 결과는 Studio 결과가 아닌 시뮬레이션으로 기록됩니다.

          아래 코드를 첫 번째 서버에서 실행한 다음 두 번째 서버에서 실행합니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          local servers = game:GetService("MemoryStoreService"):GetSortedMap("dev_servers_v1")
          local id = game:GetService("HttpService"):GenerateGUID(false)
          servers:SetAsync(id, true, 300)
          for _, item in servers:GetRangeAsync(Enum.SortDirection.Ascending, 50) do
            print(item.key, if item.key == id then "(this server)" else "")
          end
          ```
        expected: 첫 번째 서버가 "(this server)"로 표시한 ID가 두 번째 서버의 목록에도 나옵니다. 나오지 않으면 두 서버가 MemoryStore를 공유하지 않는 것이므로 다른 방법을 씁니다.
      - action: 두 서버에서 동시에 `{queueName}`에 요청을 보내기를 여러 번 반복합니다. 게임이 접수한 요청 수를 셉니다.
        expected: 두 서버가 각각 요청을 하나 이상 처리합니다.
      - action: 숨김 시간이 지난 뒤 두 서버의 로그에서 requestId를 비교합니다.
        expected: 접수된 요청이 모두 처리되었고 두 번 처리된 요청은 없습니다.
        wait: '{invisibilityTimeout}'
    measurements:
      - id: updatesMade
        label: 접수된 요청 수
      - id: updatesKept
        label: 처리된 요청 수
        expect: = {updatesMade}
      - id: appliedTwice
        label: 두 번 처리된 요청 수
        expect: = 0

  - id: redelivered-request
    title: 다시 전달된 요청
    section: 작업 전달
    criteria: [idempotency, durability]
    drill: skippedRemove
    preconditions: 테스트용 복사본에서 요청을 처리하는 코드의 `RemoveAsync` 호출을 주석 처리합니다.
    steps:
      - action: 플레이 테스트를 시작하고, 처리에 필요한 조건을 갖춘 뒤 게임에서 `{queueName}`에 요청을 보냅니다.
        expected: 로그에 한 번 처리되었다고 나옵니다.
      - action: 숨김 시간이 지나는 동안 출력 창을 지켜봅니다.
        expected: 약 {invisibilityTimeout}초 뒤에 같은 요청을 다시 읽지만 이미 처리했으므로 건너뜁니다.
        wait: '{invisibilityTimeout}'
      - action: |
          `RemoveAsync` 호출을 되살리고 다시 플레이합니다. 기다린 뒤 아래 코드를 실행합니다.

          ```luau
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          print("items:", queue:GetSizeAsync())
          ```
        expected: Queue가 비어 있고, 새 서버도 요청을 다시 처리하지 않았습니다.
        wait: '{invisibilityTimeout}'
    measurements:
      - id: secondsToReappear
        label: 다시 나타나기까지 걸린 시간
        unit: 초
      - id: timesApplied
        label: 반영된 횟수
        expect: = 1

  - id: duplicate-request
    title: 중복 요청
    section: 작업 전달
    criteria: [idempotency]
    drill: duplicateJob
    steps:
      - action: 테스트용 복사본에서 `{queueName}`의 `AddAsync` 호출을 한 줄 더 복사해 같은 ID의 요청이 두 번 들어가게 합니다.
        expected: 게임이 오류 없이 시작됩니다.
      - action: 처리에 필요한 조건을 갖춘 뒤 게임에서 요청을 하나 보냅니다.
        expected: 로그에 같은 ID를 두 번 읽었다고 나옵니다.
      - action: 요청이 처리된 횟수를 센 뒤 복사한 줄을 지웁니다.
        expected: 한 번입니다. 두 번째 요청은 아무 영향 없이 삭제되었습니다.
    measurements:
      - id: deliveries
        label: 전달된 횟수
        expect: '>= 2'
      - id: timesApplied
        label: 반영된 횟수
        expect: = 1

  - id: short-queue
    title: 빈 읽기 결과 처리
    section: 장애
    criteria: [boundedRetries]
    steps:
      - action: 플레이 테스트를 시작하고 `{queueName}` Queue를 1분 동안 비워 둡니다.
        expected: 오류나 재시도 로그가 없습니다. 빈 Queue의 `ReadAsync` 결과는 `nil`일 수 있으며 이 경우도 처리합니다.
        wait: '60'
      - action: 한 번에 읽는 개수보다 적게 요청을 보냅니다.
        expected: '`allOrNothing` 읽기는 아무것도 돌려주지 않으며, 평소 간격대로 계속 기다립니다.'
      - action: 나머지 요청을 보냅니다.
        expected: 전체를 한꺼번에 읽어 처리합니다.
    measurements:
      - id: emptyReadErrors
        label: 빈 읽기에서 난 오류 수
        expect: = 0

  - id: read-error
    title: 읽기 오류와 재시도 한도
    section: 장애
    criteria: [boundedRetries, durability]
    drill: throttling
    steps:
      - action: |
          테스트용 복사본의 `pcall` 안, `{queueName}`의 `ReadAsync` 호출 바로 앞에 아래 코드를 붙여 넣습니다. 원할 때 호출을 실패시키는 코드입니다.

          ```luau
          local failUntil = game:GetService("ServerStorage"):GetAttribute("FailUntil") or 0
          if game.GameId == {testGameId} and os.time() < failUntil then
            error("RequestThrottled")
          end
          ```
        expected: 게임이 전과 똑같이 동작합니다.
      - action: |
          플레이 테스트를 시작하고 20초 동안 읽기가 실패하게 합니다. 그동안 게임에서 요청을 몇 개 보냅니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          game:GetService("ServerStorage"):SetAttribute("FailUntil", os.time() + 20)
          ```
        expected: 어떤 호출도 {maxAttempts}번 넘게 시도하지 않으며 대기 시간이 점점 늘어납니다. 그 뒤에는 평소 간격으로 돌아갑니다.
        wait: '20'
      - action: 접수된 요청과 처리된 요청을 비교합니다. 붙여 넣은 코드를 지웁니다.
        expected: 처리 루프가 계속 돌고 있으며 접수된 요청이 하나도 사라지지 않았습니다.
    measurements:
      - id: mostAttempts
        label: 호출 하나의 최다 시도 횟수
        expect: <= {maxAttempts}
      - id: delays
        label: 시도 사이의 대기 시간
        type: text
      - id: jobsLost
        label: 유실된 요청 수
        expect: = 0

  - id: expired-request
    title: 만료된 요청 복구
    section: 장애
    criteria: [recovery]
    preconditions: TTL이 너무 길어 기다리기 어려우면 테스트용 복사본에서 먼저 줄여 둡니다.
    steps:
      - action: |
          테스트용 복사본에서 `{queueName}` Queue를 읽는 스크립트를 끕니다. 플레이 테스트를 시작하고 게임에서 요청을 하나 보냅니다.

          ```luau
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          print("items:", queue:GetSizeAsync())
          ```
        expected: Queue에 항목이 하나 있습니다.
      - action: 게임에 머문 채 TTL이 지날 때까지 기다립니다.
        expected: 게임이 요청을 다시 보내거나 플레이어에게 시간이 초과되었다고 알립니다.
        wait: '{ttl}'
      - action: 스크립트를 다시 켜고 새 요청을 보냅니다.
        expected: '"이미 대기 중" 상태에 갇히지 않고 정상적으로 접수됩니다.'
    measurements:
      - id: leftWaiting
        label: 계속 기다리게 된 플레이어 수
        expect: = 0
