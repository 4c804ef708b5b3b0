title: Studio 체크리스트
description: |-
  MemoryStore와 DataStore 코드에 일부러 장애를 일으켜 데이터를 잃지 않는지, 두 번 지급하지 않는지, 캐시를 복구하는지, 재시도를 멈추는지 확인합니다.

  코드는 Studio의 명령 모음(Command Bar, Ctrl+9 또는 Mac에서 ⌘9)에서 실행합니다. 플레이 테스트 중에는 먼저 **Client**를 **Server**로 전환합니다. 데이터를 쓰는 코드는 테스트 체험이 아니면 실행되지 않습니다.

  게임에 Queue나 캐시가 없다면 해당 케이스를 해당 없음으로 표시하고 이유를 적습니다.
variables:
  - name: storeName
    label: DataStore 이름
    type: text
    default: dev_PlayerData_v1
  - name: playerKey
    label: 테스트 플레이어의 키
    type: text
    default: player_1
  - name: userId
    label: 테스트 플레이어의 UserId
    type: number
    default: '1'
  - name: queueName
    label: Queue 이름
    type: text
    default: dev_RewardJobs_v1
  - name: invisibilityTimeout
    label: 숨김 시간(초)
    type: number
    default: '30'
  - name: hashMapName
    label: HashMap 이름
    type: text
    default: dev_ProfileCache_v1
  - name: sortedMapName
    label: SortedMap 이름
    type: text
    default: dev_RoundScores_v1
  - name: ttl
    label: TTL(초)
    type: number
    default: '60'
  - name: maxAttempts
    label: 최대 시도 횟수
    type: number
    default: '5'
cases:
  - id: isolation
    title: 테스트 환경 분리
    section: 준비
    drill: isolation
    preconditions: Studio는 **라이브** DataStore를 그대로 쓰며, 한 체험의 모든 플레이스가 이를 공유합니다. 라이브 체험 안에 만든 테스트 플레이스는 안전하지 않습니다. 별도의 체험만 안전합니다.
    steps:
      - action: 게임을 열고 **File › Publish to Roblox As…** 메뉴에서 **새 체험**을 만듭니다. 라이브 체험의 타일을 선택하면 안 됩니다. Studio를 닫고 새 체험을 엽니다.
        expected: 게임의 비공개 복사본이 독립된 체험으로 열려 있습니다.
      - action: |
          명령 모음(Ctrl+9 또는 Mac에서 ⌘9)에서 아래 코드를 실행하고, 출력된 숫자를 Storeproof에 이 게임의 테스트 체험 ID로 입력합니다.

          ```luau
          print(game.GameId)
          ```
        expected: 숫자가 0이 아니며 라이브 체험의 ID와도 다릅니다.
      - action: |
          테스트 체험에서만 **File › Experience Settings › Security › Enable Studio Access to API Services** 설정을 켠 뒤 아래 코드를 실행합니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          game:GetService("DataStoreService"):GetDataStore("dev_check_v1"):SetAsync("check", os.time())
          game:GetService("MemoryStoreService"):GetHashMap("dev_check_v1"):SetAsync("check", true, 30)
          print("ready")
          ```
        expected: 출력 창에 오류 없이 "ready"가 표시됩니다.
      - action: 모든 스크립트에서(Ctrl+Shift+F 또는 ⇧⌘F) `GetDataStore`, `GetQueue`, `GetHashMap`, `GetSortedMap` 호출과 저장 라이브러리에 넘기는 저장소 이름을 찾아 모두 기록합니다.
        expected: 모든 이름에 `dev`나 `v2` 같은 환경 또는 버전 표시가 있습니다.
    measurements:
      - id: namesUsed
        label: 사용한 이름
        type: text
      - id: unmarkedNames
        label: 환경·버전 표시가 없는 이름 수
        expect: = 0

  - id: contention
    title: 두 서버 경합
    section: 작업 전달
    criteria: [durability, idempotency]
    drill: contention
    preconditions: 두 서버가 모두 `{queueName}`에서 작업을 읽고 같은 키에 씁니다. 코드에 있는 작업의 필드를 게임의 실제 작업에 맞게 고칩니다.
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
      - action: |
          아무 서버에서나 `{storeName}`에 저장된 값을 읽습니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 값이 출력됩니다. 이 값을 적어 둡니다.
      - action: |
          한 플레이어에게 작업 여섯 개를 보냅니다. 수량이 1, 10, 100 순으로 커지므로 합계의 각 자리가 작업 하나에 대응합니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          for digit = 0, 5 do
            local jobId = game:GetService("HttpService"):GenerateGUID(false)
            queue:AddAsync({ jobId = jobId, userId = {userId}, amount = 10 ^ digit }, 600)
          end
          ```
        expected: 두 서버가 각각 하나 이상을 처리합니다. 한 서버가 모두 처리했다면 경합이 없었던 것이므로 앞 단계부터 다시 합니다.
      - action: |
          남은 작업이 다시 전달되도록 숨김 시간이 지날 때까지 기다립니다.

          ```luau
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          print("items:", queue:GetSizeAsync())
          ```
        expected: Queue가 비어 있습니다.
        wait: '{invisibilityTimeout}'
      - action: |
          저장되도록 두 서버를 모두 종료한 뒤 원본을 다시 읽습니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 값이 정확히 111111만큼 늘었습니다. 0인 자리는 유실된 업데이트, 2인 자리는 두 번 반영된 작업입니다.
    measurements:
      - id: updatesMade
        label: 수행한 업데이트 수
      - id: updatesKept
        label: 보존된 업데이트 수
        expect: = {updatesMade}
      - id: appliedTwice
        label: 두 번 반영된 수
        expect: = 0

  - id: skipped-remove
    title: RemoveAsync 생략
    section: 작업 전달
    criteria: [idempotency, durability]
    drill: skippedRemove
    preconditions: 서버가 삭제 직전에 멈춘 상황을 만들기 위해 테스트용 복사본에서 작업을 처리하는 코드의 `RemoveAsync` 호출을 주석 처리합니다. 코드에 있는 작업의 필드를 게임의 실제 작업에 맞게 고칩니다.
    steps:
      - action: |
          플레이 테스트를 시작하고 `{storeName}`에 저장된 값을 읽습니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 값이 출력됩니다. 이 값을 적어 둡니다.
      - action: |
          `{queueName}`에 수량이 7인 작업 하나를 넣습니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          local jobId = game:GetService("HttpService"):GenerateGUID(false)
          queue:AddAsync({ jobId = jobId, userId = {userId}, amount = 7 }, {invisibilityTimeout} + 600)
          print(jobId)
          ```
        expected: 게임이 작업을 읽어 반영합니다.
      - action: 숨김 시간이 지나는 동안 출력 창을 지켜봅니다.
        expected: 약 {invisibilityTimeout}초 뒤에 같은 jobId를 다시 읽습니다.
        wait: '{invisibilityTimeout}'
      - action: |
          플레이를 멈추고 `RemoveAsync` 호출을 되살린 뒤 다시 플레이합니다. 새 서버는 아무것도 기억하지 못하므로 저장된 jobId만이 중복 지급을 막을 수 있습니다. 기다린 뒤 아래 코드를 실행합니다.

          ```luau
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          print("items:", queue:GetSizeAsync())
          ```
        expected: Queue가 비어 있습니다.
        wait: '{invisibilityTimeout}'
      - action: |
          저장되도록 게임에서 나간 뒤 원본을 다시 읽습니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 값이 정확히 7만큼 늘었습니다. 늘어난 값을 7로 나누면 반영된 횟수입니다.
    measurements:
      - id: secondsToReappear
        label: 다시 나타나기까지 걸린 시간
        unit: 초
      - id: timesApplied
        label: 반영된 횟수
        expect: = 1

  - id: duplicate-job
    title: 중복 jobId
    section: 작업 전달
    criteria: [idempotency]
    drill: duplicateJob
    preconditions: 코드에 있는 작업의 필드를 게임의 실제 작업에 맞게 고칩니다.
    steps:
      - action: |
          플레이 테스트를 시작하고 `{storeName}`에 저장된 값을 읽습니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 값이 출력됩니다. 이 값을 적어 둡니다.
      - action: |
          보내는 쪽이 재시도한 것처럼 수량이 7인 같은 작업을 `{queueName}`에 두 번 넣습니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          local jobId = game:GetService("HttpService"):GenerateGUID(false)
          for _ = 1, 2 do
            queue:AddAsync({ jobId = jobId, userId = {userId}, amount = 7 }, 600)
          end
          print(jobId)
          ```
        expected: 게임이 같은 jobId를 두 번 읽고 두 번째는 건너뜁니다.
      - action: |
          저장되도록 게임에서 나간 뒤 원본을 다시 읽습니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 값이 정확히 7만큼 늘었습니다. "처리됨" 표시는 한 번 지급하든 두 번 지급하든 똑같으므로 수량으로 판단합니다.
      - action: jobId를 기록하는 코드를 찾아봅니다.
        expected: jobId와 지급 내용이 한 번의 쓰기로 함께 저장됩니다.
    measurements:
      - id: deliveries
        label: 전달된 횟수
        expect: '>= 2'
      - id: timesApplied
        label: 반영된 횟수
        expect: = 1

  - id: ttl-loss
    title: TTL 만료 후 복구
    section: 장애
    criteria: [recovery, durability]
    drill: ttlLoss
    preconditions: TTL이 너무 길어 기다리기 어려우면 테스트용 복사본에서 먼저 줄여 둡니다.
    steps:
      - action: |
          기본값이 아닌 값이 캐시에 들어갈 때까지 플레이한 뒤 캐시 내용을 확인합니다.

          ```luau
          local service = game:GetService("MemoryStoreService")
          local pages = service:GetHashMap({hashMapName}):ListItemsAsync(200)
          local count = #pages:GetCurrentPage()
          while not pages.IsFinished do
            pages:AdvanceToNextPageAsync()
            count += #pages:GetCurrentPage()
          end
          print("HashMap:", count, "SortedMap:", service:GetSortedMap({sortedMapName}):GetSizeAsync())
          ```
        expected: 두 맵 중 적어도 하나에 항목이 있습니다.
      - action: |
          캐시가 갱신되지 않도록 플레이 테스트를 멈춥니다. TTL이 지난 뒤 다시 확인합니다.

          ```luau
          local service = game:GetService("MemoryStoreService")
          local pages = service:GetHashMap({hashMapName}):ListItemsAsync(200)
          local count = #pages:GetCurrentPage()
          while not pages.IsFinished do
            pages:AdvanceToNextPageAsync()
            count += #pages:GetCurrentPage()
          end
          print("HashMap:", count, "SortedMap:", service:GetSortedMap({sortedMapName}):GetSizeAsync())
          ```
        expected: 두 맵이 모두 비어 있습니다.
        wait: '{ttl}'
      - action: |
          원본을 읽고 화면에 표시되어야 할 값을 기록합니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 원본에는 값이 그대로 남아 있습니다.
      - action: 다시 플레이하고 이 값이 표시되는 화면을 엽니다.
        expected: 빈 값이나 기본값, 예전 값이 아니라 원본의 값이 표시됩니다.
      - action: |
          게임에서 나간 뒤 원본을 한 번 더 읽습니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 캐시가 비었다고 해서 원본을 기본값으로 덮어쓰지 않았습니다.
    measurements:
      - id: valueInSource
        label: 원본의 값
        type: text
      - id: valueShown
        label: 화면에 표시된 값
        type: text
        expect: = {valueInSource}
      - id: secondsToRecover
        label: 복구에 걸린 시간
        unit: 초
        required: false

  - id: throttling
    title: 요청 제한
    section: 장애
    criteria: [boundedRetries, durability]
    drill: throttling
    preconditions: 대량 호출은 체험 전체의 할당량을 소모하므로 테스트 체험에서만 실행합니다. 재시도 코드는 시도할 때마다 로그를 남겨야 합니다.
    steps:
      - action: |
          플레이 테스트를 시작하고 `{storeName}`에 저장된 값을 읽습니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 값이 출력됩니다. 이 값을 적어 둡니다.
      - action: |
          90초 동안 요청 할당량을 모두 소모합니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          local map = game:GetService("MemoryStoreService"):GetHashMap("dev_burst_v1")
          local store = game:GetService("DataStoreService"):GetDataStore("dev_burst_v1")
          local refused = 0
          local function try(method, ...)
            if not pcall(method, ...) then refused += 1 end
          end
          for second = 1, 90 do
            for call = 1, 60 do
              task.spawn(try, map.GetAsync, map, "burst")
              if call <= 20 then task.spawn(try, store.SetAsync, store, "burst" .. call, second) end
            end
            task.wait(1)
            if second % 10 == 0 then print("refused:", refused) end
          end
          ```
        expected: 거부된 호출 수가 늘기 시작합니다. DataStore 호출은 한동안 멈춰 있다가 실패합니다.
      - action: 호출이 거부되는 동안 저장되거나 Queue에 들어가는 동작을 다섯 번 합니다. 게임이 완료했다고 알린 횟수를 세고 로그를 지켜봅니다.
        expected: 어떤 호출도 {maxAttempts}번 넘게 시도하지 않으며 대기 시간이 점점 늘어납니다. 게임의 호출이 하나도 실패하지 않았다면 검증되지 않은 것이므로 대량 호출을 다시 실행합니다.
      - action: 대량 호출이 끝나면 할당량이 다시 찰 때까지 기다립니다.
        expected: 오류가 멈추고 밀려 있던 작업이 처리됩니다.
        wait: '60'
      - action: |
          저장되도록 게임에서 나간 뒤 원본을 다시 읽습니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 게임이 완료했다고 알린 내용이 모두 남아 있습니다.
    measurements:
      - id: mostAttempts
        label: 호출 하나의 최다 시도 횟수
        expect: <= {maxAttempts}
      - id: delays
        label: 시도 사이의 대기 시간
        type: text
      - id: jobsLost
        label: 유실된 작업 수
        expect: = 0

  - id: exit-during-retry
    title: 재시도 중 종료
    section: 장애
    criteria: [durability, boundedRetries]
    drill: exitDuringRetry
    steps:
      - action: |
          테스트용 복사본의 `pcall` 안, `{storeName}`에 저장하는 호출 바로 앞에 아래 코드를 붙여 넣습니다. 원할 때 호출을 실패시키는 코드입니다.

          ```luau
          local failUntil = game:GetService("ServerStorage"):GetAttribute("FailUntil") or 0
          if game.GameId == {testGameId} and os.time() < failUntil then
            error("502: API Services rejected request with error. HTTP 500")
          end
          ```
        expected: 게임이 전과 똑같이 동작합니다.
      - action: |
          플레이 테스트를 시작하고 앞으로 10초 동안 저장이 실패하게 합니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          game:GetService("ServerStorage"):SetAttribute("FailUntil", os.time() + 10)
          ```
        expected: 코드가 오류 없이 실행됩니다.
      - action: 곧바로 게임에서 보상을 얻고, 게임이 플레이어에게 마지막으로 확정해 준 값을 기록합니다.
        expected: 게임이 새 값을 확정해 주거나 아직 저장 중이라고 알립니다.
      - action: 10초가 지나기 전에 **Stop**(Shift+F5)을 누릅니다. 플레이어가 나가고 서버가 닫힙니다. 닫히는 데 걸린 시간을 잽니다.
        expected: 로그에 저장 실패와 재시도가 보입니다. `BindToClose` 콜백이 재시도를 기다리고, 서버는 30초 안에 닫힙니다.
      - action: |
          원본을 읽습니다. 붙여 넣은 코드를 지웁니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 게임이 확정해 준 값이 빠짐없이 저장되어 있습니다.
    measurements:
      - id: valueBefore
        label: 종료 전에 확정된 값
      - id: valueAfter
        label: 종료 후 원본의 값
        expect: '>= {valueBefore}'
      - id: secondsToClose
        label: 서버가 닫히기까지 걸린 시간
        unit: 초
        expect: <= 30

  - id: log-hygiene
    title: 로그 점검
    section: 점검
    drill: logHygiene
    preconditions: 요청 제한처럼 호출이 실패한 케이스의 출력 내용을 남겨 둡니다.
    steps:
      - action: 호출이 실패했을 때 게임이 남긴 로그를 찾습니다.
        expected: 구조 이름, 작업 ID, 시도 횟수, 오류 종류가 모두 적혀 있습니다.
      - action: 출력 창에서 테스트 플레이어의 사용자 이름과 표시 이름, 채팅에 입력한 내용을 검색합니다.
        expected: 게임이 남긴 로그에는 이런 내용이 없고, 프로필 전체를 출력한 곳도 없습니다.
      - action: '`key`, `token`, `secret`, `webhook`, `accessCode`도 검색합니다.'
        expected: API 키, 토큰, 웹훅 주소, 예약 서버 접근 코드가 출력되지 않습니다.
    measurements:
      - id: fieldsPresent
        label: 네 가지 항목 모두 있음
        type: boolean
        expect: = true
      - id: leaks
        label: 발견된 개인 정보·비밀 값 수
        expect: = 0

  - id: remote-validation
    title: RemoteEvent 요청 검증
    section: 점검
    required: false
    preconditions: 저장소 호출로 이어지는 RemoteEvent를 하나 골라 코드에 그 이름을 적습니다.
    steps:
      - action: |
          플레이 테스트를 시작하고 `{storeName}`에 저장된 값을 읽습니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 값이 출력됩니다. 이 값을 적어 둡니다.
      - action: |
          **Client**로 전환하고 정상적인 클라이언트라면 보내지 않을 요청을 보냅니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          local remote = game:GetService("ReplicatedStorage"):FindFirstChild("RequestReward", true)
          for _, bad in { -1, 0 / 0, math.huge, "7", {}, string.rep("x", 50000) } do
            remote:FireServer(bad)
          end
          ```
        expected: 서버가 저장소를 호출하기 전에 모두 거부하며 오류로 멈추지 않습니다.
      - action: 올바른 요청을 짧은 시간에 여러 번 보냅니다.
        expected: 서버가 플레이어별로 요청 빈도를 제한하므로 매번 저장소를 호출하지는 않습니다.
      - action: |
          저장되도록 게임에서 나간 뒤 원본을 다시 읽습니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 플레이어가 실제로 얻은 것만 더해졌습니다.
    measurements:
      - id: badRequestsStored
        label: 저장소까지 도달한 잘못된 요청 수
        expect: = 0
