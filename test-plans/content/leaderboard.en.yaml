title: Live round leaderboard
description: |-
  For a ranking kept in a SortedMap: display data is the value, the score is the sortKey, and items expire soon after the round. The map is only a cache. Rewards and records are validated on the server and saved to DataStore.

  Work in a separate test experience: Studio uses the live DataStore, which every place of an experience shares. The first case of the Studio checklist shows how to make one.

  Run each snippet in Studio's Command Bar (Ctrl+9, or ⌘9 on a Mac). During a playtest, switch from **Client** to **Server** first. A snippet that writes refuses to run outside your test experience.
variables:
  - name: sortedMapName
    label: SortedMap name
    type: text
    default: dev_RoundScores_v1
  - name: rangeCount
    label: Rows on the screen
    type: number
    default: '20'
  - name: ttl
    label: TTL (s)
    type: number
    default: '120'
  - name: storeName
    label: DataStore name
    type: text
    default: dev_PlayerData_v1
  - name: playerKey
    label: Your test player's key
    type: text
    default: player_1
  - name: maxAttempts
    label: Attempt cap
    type: number
    default: '5'
cases:
  - id: top-range
    title: The screen shows the top rows, in order
    section: Ranking
    preconditions: Change the value in the snippet to match what your screen shows.
    steps:
      - action: |
          Start a playtest and fill `{sortedMapName}` with five more items than the screen shows.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
          local board = game:GetService("MemoryStoreService"):GetSortedMap({sortedMapName})
          for index = 1, {rangeCount} + 5 do
            board:SetAsync("test_" .. index, { name = "Test " .. index }, {ttl}, index * 9)
          end
          ```
        expected: The snippet runs with no error.
      - action: |
          Open the screen and compare it with the map.

          ```luau
          local board = game:GetService("MemoryStoreService"):GetSortedMap({sortedMapName})
          local items = board:GetRangeAsync(Enum.SortDirection.Descending, {rangeCount})
          print("items:", #items)
          for rank, item in items do
            print(rank, item.key, item.sortKey)
          end
          ```
        expected: 'The same {rangeCount} rows, in numeric order: 108 ranks above 99.'
      - action: Find the `GetRangeAsync` call.
        expected: It asks for {rangeCount} items, once for the whole server and not once for each player. Each item returned costs a request unit.
    measurements:
      - id: rowsShown
        label: Rows shown
        expect: = {rangeCount}
      - id: rowsMisplaced
        label: Rows out of order
        expect: = 0

  - id: score-contention
    title: Two servers update one entry
    section: Ranking
    criteria: [durability]
    steps:
      - action: |
          Start two servers. **Server & Clients** starts only one, however many clients you add, so take one of these routes:

          - Publish the test experience with a maximum of 1 player and join with two accounts. Each has a command bar under **F9 › Server**.
          - Open the test experience in two Studio windows and start a playtest in each.
          - With only one machine and account, run a rehearsal. It is recorded as a rehearsal, not as a Studio result.

          Run this on the first server, then on the second.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
          local servers = game:GetService("MemoryStoreService"):GetSortedMap("dev_servers_v1")
          local id = game:GetService("HttpService"):GenerateGUID(false)
          servers:SetAsync(id, true, 300)
          for _, item in servers:GetRangeAsync(Enum.SortDirection.Ascending, 50) do
            print(item.key, if item.key == id then "(this server)" else "")
          end
          ```
        expected: 'The second server lists the id that the first marked "(this server)". If it does not, they share no MemoryStore: take another route.'
      - action: Make both servers change the same entry of `{sortedMapName}` at the same moment, five times each. Note the result that you should get.
        expected: Both servers report success.
      - action: |
          Read the map.

          ```luau
          local board = game:GetService("MemoryStoreService"):GetSortedMap({sortedMapName})
          local items = board:GetRangeAsync(Enum.SortDirection.Descending, {rangeCount})
          print("items:", #items)
          for rank, item in items do
            print(rank, item.key, item.sortKey)
          end
          ```
        expected: 'The entry reflects every update. That takes `UpdateAsync`: a read followed by `SetAsync` loses some.'
    measurements:
      - id: updatesMade
        label: Updates made
      - id: updatesKept
        label: Updates kept
        expect: = {updatesMade}

  - id: board-expiry
    title: An expired ranking is rebuilt
    section: Faults
    criteria: [recovery]
    drill: ttlLoss
    preconditions: If the TTL is too long to wait for, shorten it in the test copy first.
    steps:
      - action: |
          Play until your player has an entry in `{sortedMapName}`.

          ```luau
          local board = game:GetService("MemoryStoreService"):GetSortedMap({sortedMapName})
          local items = board:GetRangeAsync(Enum.SortDirection.Descending, {rangeCount})
          print("items:", #items)
          for rank, item in items do
            print(rank, item.key, item.sortKey)
          end
          ```
        expected: The entry is listed.
      - action: |
          In the test copy, pause whatever refreshes the map. Wait out the TTL and read it again.

          ```luau
          local board = game:GetService("MemoryStoreService"):GetSortedMap({sortedMapName})
          local items = board:GetRangeAsync(Enum.SortDirection.Descending, {rangeCount})
          print("items:", #items)
          for rank, item in items do
            print(rank, item.key, item.sortKey)
          end
          ```
        expected: The map is empty.
        wait: '{ttl}'
      - action: Open the screen.
        expected: It says that it is counting. It shows no error, and no zeros as if they were results.
      - action: Let the game refresh the map again. Compare the screen with the server's own record of the value.
        expected: They are the same.
    measurements:
      - id: valueInSource
        label: Value in the source
        type: text
      - id: valueShown
        label: Value shown
        type: text
        expect: = {valueInSource}
      - id: secondsToRecover
        label: Time to recover
        unit: s
        required: false

  - id: board-errors
    title: A failing read does not break the screen
    section: Faults
    criteria: [boundedRetries, recovery]
    steps:
      - action: |
          In the test copy, paste this inside the `pcall`, just before the `GetRangeAsync` on `{sortedMapName}`. It makes the call fail on demand.

          ```luau
          local failUntil = game:GetService("ServerStorage"):GetAttribute("FailUntil") or 0
          if game.GameId == {testGameId} and os.time() < failUntil then
            error("RequestThrottled")
          end
          ```
        expected: The game plays as before.
      - action: |
          Start a playtest, open the screen and make reads fail for a minute.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
          game:GetService("ServerStorage"):SetAttribute("FailUntil", os.time() + 60)
          ```
        expected: No call is tried more than {maxAttempts} times, and the delays grow. The screen keeps its last rows, or says that it is counting.
        wait: '60'
      - action: Watch the screen after the errors stop. Remove the pasted lines.
        expected: It catches up by itself.
    measurements:
      - id: mostAttempts
        label: Most attempts at one call
        expect: <= {maxAttempts}
      - id: delays
        label: Delays between attempts
        type: text

  - id: reward-source
    title: Rewards are not decided by the ranking alone
    section: Rewards
    criteria: [durability]
    preconditions: Change the value in the snippet to match what your screen shows.
    steps:
      - action: |
          Start a playtest and read the saved value from `{storeName}`.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: The value prints. Write it down.
      - action: |
          Just before the round ends, give your player a score in the map that they never earned.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
          local board = game:GetService("MemoryStoreService"):GetSortedMap({sortedMapName})
          board:SetAsync({playerKey}, { name = "Test" }, {ttl}, 999999)
          ```
        expected: The screen may show the false score.
      - action: |
          Let the round end, leave the game and read the source.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: The reward and the record match the score that was really earned, and both are saved.
    measurements:
      - id: rewardEarned
        label: Reward earned
      - id: rewardSaved
        label: Reward saved
        expect: = {rewardEarned}

  - id: reward-once
    title: A round pays once
    section: Rewards
    criteria: [idempotency]
    drill: duplicateJob
    steps:
      - action: |
          Start a playtest and read the saved value from `{storeName}`.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: The value prints. Write it down.
      - action: In the test copy, call the function that pays the round twice with the same round id. Play a round to its end.
        expected: The log shows two calls, and the second is skipped.
      - action: |
          Leave the game so that it saves, then read the source again. Remove the extra call.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: It grew by one reward, and the round id was saved in the same write.
    measurements:
      - id: deliveries
        label: Deliveries
        expect: '>= 2'
      - id: timesApplied
        label: Times applied
        expect: = 1
