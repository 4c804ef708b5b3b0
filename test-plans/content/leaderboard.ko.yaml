title: 실시간 라운드 순위표
description: |-
  SortedMap으로 만든 순위표를 검증합니다. 표시용 데이터는 값에, 점수는 sortKey에 넣고 항목은 라운드가 끝나면 곧 만료됩니다. 이 맵은 캐시일 뿐이며 보상과 기록은 서버에서 검증해 DataStore에 저장합니다.

  반드시 별도의 테스트 체험에서 진행합니다. Studio는 라이브 DataStore를 그대로 쓰며, 한 체험의 모든 플레이스가 이를 공유합니다. 만드는 방법은 Studio 체크리스트의 첫 케이스에 있습니다.

  코드는 Studio의 명령 모음(Command Bar, Ctrl+9 또는 Mac에서 ⌘9)에서 실행합니다. 플레이 테스트 중에는 먼저 **Client**를 **Server**로 전환합니다. 데이터를 쓰는 코드는 테스트 체험이 아니면 실행되지 않습니다.
variables:
  - name: sortedMapName
    label: SortedMap 이름
    type: text
    default: dev_RoundScores_v1
  - name: rangeCount
    label: 화면에 표시할 행 수
    type: number
    default: '20'
  - name: ttl
    label: TTL(초)
    type: number
    default: '120'
  - name: storeName
    label: DataStore 이름
    type: text
    default: dev_PlayerData_v1
  - name: playerKey
    label: 테스트 플레이어의 키
    type: text
    default: player_1
  - name: maxAttempts
    label: 최대 시도 횟수
    type: number
    default: '5'
cases:
  - id: top-range
    title: 상위 항목과 정렬 순서
    section: 순위
    preconditions: 코드에 있는 값을 화면에 표시하는 실제 형태에 맞게 고칩니다.
    steps:
      - action: |
          플레이 테스트를 시작하고 화면에 표시되는 수보다 다섯 개 많은 항목을 `{sortedMapName}`에 넣습니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          local board = game:GetService("MemoryStoreService"):GetSortedMap({sortedMapName})
          for index = 1, {rangeCount} + 5 do
            board:SetAsync("test_" .. index, { name = "Test " .. index }, {ttl}, index * 9)
          end
          ```
        expected: 코드가 오류 없이 실행됩니다.
      - action: |
          화면을 열어 맵의 내용과 비교합니다.

          ```luau
          local board = game:GetService("MemoryStoreService"):GetSortedMap({sortedMapName})
          local items = board:GetRangeAsync(Enum.SortDirection.Descending, {rangeCount})
          print("items:", #items)
          for rank, item in items do
            print(rank, item.key, item.sortKey)
          end
          ```
        expected: 같은 {rangeCount}개 행이 숫자 크기순으로 표시됩니다. 108이 99보다 위에 있어야 합니다.
      - action: '`GetRangeAsync` 호출을 확인합니다.'
        expected: 플레이어마다가 아니라 서버에서 한 번, {rangeCount}개만 요청합니다. 돌려받는 항목마다 요청 단위가 하나씩 듭니다.
    measurements:
      - id: rowsShown
        label: 표시된 행 수
        expect: = {rangeCount}
      - id: rowsMisplaced
        label: 순서가 틀린 행 수
        expect: = 0

  - id: score-contention
    title: 두 서버가 한 항목을 갱신
    section: 순위
    criteria: [durability]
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
      - action: 두 서버가 `{sortedMapName}`의 같은 항목을 동시에 다섯 번씩 바꾸게 합니다. 나와야 할 결과를 적어 둡니다.
        expected: 두 서버 모두 성공했다고 알립니다.
      - action: |
          맵을 읽습니다.

          ```luau
          local board = game:GetService("MemoryStoreService"):GetSortedMap({sortedMapName})
          local items = board:GetRangeAsync(Enum.SortDirection.Descending, {rangeCount})
          print("items:", #items)
          for rank, item in items do
            print(rank, item.key, item.sortKey)
          end
          ```
        expected: 모든 업데이트가 반영되어 있습니다. 읽은 뒤 `SetAsync`로 쓰면 일부가 사라지므로 `UpdateAsync` 호출이 필요합니다.
    measurements:
      - id: updatesMade
        label: 수행한 업데이트 수
      - id: updatesKept
        label: 보존된 업데이트 수
        expect: = {updatesMade}

  - id: board-expiry
    title: 만료된 순위 복구
    section: 장애
    criteria: [recovery]
    drill: ttlLoss
    preconditions: TTL이 너무 길어 기다리기 어려우면 테스트용 복사본에서 먼저 줄여 둡니다.
    steps:
      - action: |
          `{sortedMapName}`에 내 플레이어의 항목이 생길 때까지 플레이합니다.

          ```luau
          local board = game:GetService("MemoryStoreService"):GetSortedMap({sortedMapName})
          local items = board:GetRangeAsync(Enum.SortDirection.Descending, {rangeCount})
          print("items:", #items)
          for rank, item in items do
            print(rank, item.key, item.sortKey)
          end
          ```
        expected: 항목이 목록에 나옵니다.
      - action: |
          테스트용 복사본에서 맵을 갱신하는 동작을 멈춥니다. TTL이 지난 뒤 다시 읽습니다.

          ```luau
          local board = game:GetService("MemoryStoreService"):GetSortedMap({sortedMapName})
          local items = board:GetRangeAsync(Enum.SortDirection.Descending, {rangeCount})
          print("items:", #items)
          for rank, item in items do
            print(rank, item.key, item.sortKey)
          end
          ```
        expected: 맵이 비어 있습니다.
        wait: '{ttl}'
      - action: 화면을 엽니다.
        expected: 집계 중이라고 표시됩니다. 오류가 나거나 0점을 결과처럼 보여 주지 않습니다.
      - action: 게임이 다시 맵을 갱신하게 합니다. 화면의 값을 서버가 가진 원래 값과 비교합니다.
        expected: 두 값이 같습니다.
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

  - id: board-errors
    title: 읽기 실패 중의 화면
    section: 장애
    criteria: [boundedRetries, recovery]
    steps:
      - action: |
          테스트용 복사본의 `pcall` 안, `{sortedMapName}`의 `GetRangeAsync` 호출 바로 앞에 아래 코드를 붙여 넣습니다. 원할 때 호출을 실패시키는 코드입니다.

          ```luau
          local failUntil = game:GetService("ServerStorage"):GetAttribute("FailUntil") or 0
          if game.GameId == {testGameId} and os.time() < failUntil then
            error("RequestThrottled")
          end
          ```
        expected: 게임이 전과 똑같이 동작합니다.
      - action: |
          플레이 테스트를 시작해 화면을 열고 1분 동안 읽기가 실패하게 합니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          game:GetService("ServerStorage"):SetAttribute("FailUntil", os.time() + 60)
          ```
        expected: 어떤 호출도 {maxAttempts}번 넘게 시도하지 않으며 대기 시간이 점점 늘어납니다. 화면은 마지막 내용을 유지하거나 집계 중이라고 표시합니다.
        wait: '60'
      - action: 오류가 멈춘 뒤 화면을 지켜봅니다. 붙여 넣은 코드를 지웁니다.
        expected: 저절로 최신 내용으로 바뀝니다.
    measurements:
      - id: mostAttempts
        label: 호출 하나의 최다 시도 횟수
        expect: <= {maxAttempts}
      - id: delays
        label: 시도 사이의 대기 시간
        type: text

  - id: reward-source
    title: 순위 캐시만으로 보상하지 않음
    section: 보상
    criteria: [durability]
    preconditions: 코드에 있는 값을 화면에 표시하는 실제 형태에 맞게 고칩니다.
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
          라운드가 끝나기 직전에 내 플레이어에게 실제로 얻지 않은 점수를 맵에 넣습니다.

          ```luau
          assert(game.GameId == {testGameId}, "테스트 체험에서 실행해 주세요")
          local board = game:GetService("MemoryStoreService"):GetSortedMap({sortedMapName})
          board:SetAsync({playerKey}, { name = "Test" }, {ttl}, 999999)
          ```
        expected: 화면에는 가짜 점수가 표시될 수 있습니다.
      - action: |
          라운드가 끝나면 게임에서 나가 원본을 읽습니다.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 보상과 기록이 실제로 얻은 점수와 일치하며 둘 다 저장되어 있습니다.
    measurements:
      - id: rewardEarned
        label: 실제로 얻은 보상
      - id: rewardSaved
        label: 저장된 보상
        expect: = {rewardEarned}

  - id: reward-once
    title: 라운드 보상은 한 번만
    section: 보상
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
      - action: 테스트용 복사본에서 라운드 보상 함수를 같은 라운드 ID로 두 번 호출하게 고친 뒤 한 라운드를 끝까지 플레이합니다.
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
        expected: 보상이 한 번만 더해졌고 라운드 ID도 같은 쓰기로 저장되었습니다.
    measurements:
      - id: deliveries
        label: 전달된 횟수
        expect: '>= 2'
      - id: timesApplied
        label: 반영된 횟수
        expect: = 1
