title: 프로필 미리보기 캐시
description: |-
  DataStore 데이터의 공개용 요약을 HashMap에 캐시하는 구조를 검증합니다. 원본을 먼저 쓰고 그다음에 캐시를 지우거나 갱신합니다. 캐시에 썼다고 저장된 것은 아니며, 캐시에 값이 없거나 오류가 나면 DataStore에서 읽습니다.

  반드시 별도의 테스트 체험에서 진행합니다. Studio는 라이브 DataStore를 그대로 쓰며, 한 체험의 모든 플레이스가 이를 공유합니다. 만드는 방법은 Studio 체크리스트의 첫 케이스에 있습니다.

  코드는 Studio의 명령 모음(Command Bar, Ctrl+9 또는 Mac에서 ⌘9)에서 실행합니다. 플레이 테스트 중에는 먼저 **Client**를 **Server**로 전환합니다. 데이터를 쓰는 코드는 테스트 체험이 아니면 실행되지 않습니다.
variables:
  - name: storeName
    label: DataStore 이름
    type: text
    default: dev_PlayerData_v1
  - name: hashMapName
    label: HashMap 이름
    type: text
    default: dev_ProfileCache_v1
  - name: playerKey
    label: 테스트 플레이어의 키
    type: text
    default: player_1
  - name: ttl
    label: TTL(초)
    type: number
    default: '60'
  - name: maxAttempts
    label: 최대 시도 횟수
    type: number
    default: '5'
cases:
  - id: public-summary
    title: 캐시에는 공개용 요약만
    section: 캐시
    steps:
      - action: 플레이 테스트를 시작하고 테스트 플레이어의 미리보기를 엽니다.
        expected: 미리보기가 표시됩니다.
      - action: |
          `{hashMapName}`에서 항목을 읽습니다.

          ```luau
          local cached = game:GetService("MemoryStoreService"):GetHashMap({hashMapName}):GetAsync({playerKey})
          print(game:GetService("HttpService"):JSONEncode({ cached = cached }))
          ```
        expected: 미리보기에 표시되는 내용과 생성 시각, 버전만 있습니다. 영수증이나 비공개 설정은 없습니다.
      - action: 무언가를 차감하거나 지급하는 코드를 확인합니다.
        expected: 캐시의 값으로 판단하는 곳이 없습니다.
    measurements:
      - id: privateFields
        label: 캐시에 들어간 비공개 필드 수
        expect: = 0

  - id: cache-expiry
    title: 만료된 항목 복구
    section: 캐시
    criteria: [recovery]
    drill: ttlLoss
    preconditions: TTL이 너무 길어 기다리기 어려우면 테스트용 복사본에서 먼저 줄여 둡니다.
    steps:
      - action: |
          `{hashMapName}`에 기본값이 아닌 값이 들어갈 때까지 플레이합니다.

          ```luau
          local cached = game:GetService("MemoryStoreService"):GetHashMap({hashMapName}):GetAsync({playerKey})
          print(game:GetService("HttpService"):JSONEncode({ cached = cached }))
          ```
        expected: 항목이 출력됩니다. 게임이 복구에 쓰는 원본에서 실제 값을 확인해 기록합니다.
      - action: |
          TTL이 지날 때까지 항목을 건드리지 않고 두었다가 다시 읽습니다.

          ```luau
          local cached = game:GetService("MemoryStoreService"):GetHashMap({hashMapName}):GetAsync({playerKey})
          print(game:GetService("HttpService"):JSONEncode({ cached = cached }))
          ```
        expected: 항목이 사라졌습니다.
        wait: '{ttl}'
      - action: 이 값이 표시되는 화면을 엽니다.
        expected: 빈 값이나 기본값, 예전 값이 아니라 실제 값이 표시됩니다.
      - action: |
          항목을 한 번 더 읽습니다.

          ```luau
          local cached = game:GetService("MemoryStoreService"):GetHashMap({hashMapName}):GetAsync({playerKey})
          print(game:GetService("HttpService"):JSONEncode({ cached = cached }))
          ```
        expected: 다시 채워져 있습니다.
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

  - id: cache-error
    title: 캐시 오류 시 원본 사용
    section: 캐시
    criteria: [recovery, boundedRetries]
    steps:
      - action: |
          테스트용 복사본의 `pcall` 안, `{hashMapName}`의 `GetAsync` 호출 바로 앞에 아래 코드를 붙여 넣습니다. 원할 때 호출을 실패시키는 코드입니다.

          ```luau
          local failUntil = game:GetService("ServerStorage"):GetAttribute("FailUntil") or 0
          if game.GameId == {testGameId} and os.time() < failUntil then
            error("InternalError")
          end
          ```
        expected: 게임이 전과 똑같이 동작합니다.
      - action: 플레이 테스트를 시작합니다. 게임이 복구에 쓰는 원본에서 실제 값을 확인해 기록합니다.
        expected: 기본값이 아닌 값입니다.
      - action: |
          1분 동안 캐시 읽기가 실패하게 하고 이 값이 표시되는 화면을 엽니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          game:GetService("ServerStorage"):SetAttribute("FailUntil", os.time() + 60)
          ```
        expected: 캐시가 돌아오기를 기다리지 않고 실제 값을 표시합니다.
      - action: 로그를 확인합니다. 붙여 넣은 코드를 지웁니다.
        expected: 어떤 캐시 호출도 {maxAttempts}번 넘게 시도하지 않습니다.
    measurements:
      - id: valueInSource
        label: 원본의 값
        type: text
      - id: valueShown
        label: 화면에 표시된 값
        type: text
        expect: = {valueInSource}
      - id: mostAttempts
        label: 호출 하나의 최다 시도 횟수
        expect: <= {maxAttempts}

  - id: source-first
    title: 원본 먼저, 캐시는 나중에
    section: 원본
    criteria: [durability, boundedRetries]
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
          플레이 테스트를 시작하고 2분 동안 저장이 실패하게 한 뒤 게임에서 값을 바꿉니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          game:GetService("ServerStorage"):SetAttribute("FailUntil", os.time() + 120)
          ```
        expected: 게임이 저장되었다고 알리지 않습니다. 어떤 호출도 {maxAttempts}번 넘게 시도하지 않으며 대기 시간이 점점 늘어납니다.
      - action: |
          저장이 실패하는 동안 `{hashMapName}`에서 항목을 읽습니다.

          ```luau
          local cached = game:GetService("MemoryStoreService"):GetHashMap({hashMapName}):GetAsync({playerKey})
          print(game:GetService("HttpService"):JSONEncode({ cached = cached }))
          ```
        expected: 예전 값이 있거나 비어 있습니다. 저장되지 않은 값이 들어 있으면 안 됩니다.
      - action: |
          저장이 다시 되면 값을 바꾸고 이 값이 표시되는 화면을 엽니다. 붙여 넣은 코드를 지웁니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 원본과 화면 모두 새 값입니다.
        wait: '120'
    measurements:
      - id: unsavedCached
        label: 저장되지 않았는데 캐시에 들어간 값 수
        expect: = 0
      - id: mostAttempts
        label: 호출 하나의 최다 시도 횟수
        expect: <= {maxAttempts}

  - id: source-contention
    title: 두 서버가 한 키를 변경
    section: 원본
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
      - action: 두 서버가 동시에 이 값을 늘리게 합니다. 첫 번째 서버는 1씩, 두 번째 서버는 100씩 다섯 번 더하고, 각각 완료했다고 알린 횟수를 셉니다.
        expected: 변경마다 완료되거나 분명히 거부됩니다. 세션 잠금을 쓰면 한 서버의 변경이 모두 거부될 수 있습니다.
      - action: |
          저장되도록 두 서버를 모두 종료한 뒤 원본을 다시 읽습니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 완료했다고 알린 만큼 정확히 늘었습니다. 열 번 모두 완료되었다면 505입니다.
    measurements:
      - id: updatesMade
        label: 수행한 업데이트 수
      - id: updatesKept
        label: 보존된 업데이트 수
        expect: = {updatesMade}
      - id: appliedTwice
        label: 두 번 반영된 수
        expect: = 0

  - id: duplicate-change
    title: 중복 변경 요청
    section: 원본
    criteria: [idempotency]
    drill: duplicateJob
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
      - action: 영수증이 다시 전달된 것처럼 테스트용 복사본에서 보상 지급 함수를 같은 ID로 두 번 호출하게 고친 뒤 보상을 하나 얻습니다.
        expected: 로그에 두 번의 호출이 보이고 두 번째는 건너뜁니다.
      - action: |
          저장되도록 게임에서 나간 뒤 원본을 다시 읽습니다. 추가한 호출을 지웁니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 보상이 한 번만 더해졌고 ID도 같은 쓰기로 저장되었습니다.
    measurements:
      - id: deliveries
        label: 전달된 횟수
        expect: '>= 2'
      - id: timesApplied
        label: 반영된 횟수
        expect: = 1

  - id: commit-then-error
    title: 저장 후 오류 응답
    section: 원본
    criteria: [idempotency, durability]
    drill: commitThenError
    preconditions: DataStore 쓰기는 오류가 나더라도 실제로는 저장되었을 수 있습니다.
    steps:
      - action: |
          테스트용 복사본의 `pcall` 안, `{storeName}`에 저장하는 호출 바로 **뒤에** 아래 코드를 붙여 넣습니다. 첫 번째 저장이 성공한 뒤 오류를 냅니다.

          ```luau
          local storage = game:GetService("ServerStorage")
          if game.GameId == {testGameId} and not storage:GetAttribute("FailedOnce") then
            storage:SetAttribute("FailedOnce", true)
            error("502: API Services rejected request with error. HTTP 500")
          end
          ```
        expected: 게임이 오류 없이 시작됩니다.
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
      - action: 게임에서 보상을 하나 얻고 저장되게 합니다.
        expected: 로그에 오류가 나온 뒤 재시도하거나 원본을 다시 읽습니다.
      - action: |
          저장되도록 게임에서 나간 뒤 원본을 다시 읽습니다. 붙여 넣은 코드를 지웁니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 보상이 정확히 한 번만 더해졌습니다.
    measurements:
      - id: timesApplied
        label: 반영된 횟수
        expect: = 1
