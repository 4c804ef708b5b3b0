title: Studio checklist
description: |-
  Make your MemoryStore and DataStore code go wrong on purpose, and show that it loses nothing, pays nothing twice, rebuilds its cache and stops retrying.

  Run each snippet in Studio's Command Bar (Ctrl+9, or ⌘9 on a Mac). During a playtest, switch from **Client** to **Server** first. A snippet that writes refuses to run outside your test experience.

  If your game has no queue or no cache, mark those cases not applicable and say why.
variables:
  - name: storeName
    label: DataStore name
    type: text
    default: dev_PlayerData_v1
  - name: playerKey
    label: Your test player's key
    type: text
    default: player_1
  - name: userId
    label: Your test player's UserId
    type: number
    default: '1'
  - name: queueName
    label: Queue name
    type: text
    default: dev_RewardJobs_v1
  - name: invisibilityTimeout
    label: Invisibility timeout (s)
    type: number
    default: '30'
  - name: hashMapName
    label: HashMap name
    type: text
    default: dev_ProfileCache_v1
  - name: sortedMapName
    label: SortedMap name
    type: text
    default: dev_RoundScores_v1
  - name: ttl
    label: TTL (s)
    type: number
    default: '60'
  - name: maxAttempts
    label: Attempt cap
    type: number
    default: '5'
cases:
  - id: isolation
    title: Isolation
    section: Set-up
    drill: isolation
    preconditions: 'Studio uses the **live** DataStore, and every place of an experience shares it. A test place inside your live experience is not safe: only a separate experience is.'
    steps:
      - action: Open your game and choose **File › Publish to Roblox As…**. Create a **new experience**; do not pick the tile of your live one. Close Studio and open the new experience.
        expected: A private copy of your game is open, as an experience of its own.
      - action: |
          Run this in the Command Bar (Ctrl+9, or ⌘9 on a Mac). In Storeproof, enter the number as this game's test experience id.

          ```luau
          print(game.GameId)
          ```
        expected: The number is not 0, and is not the id of your live experience.
      - action: |
          In the test experience only, turn on **File › Experience Settings › Security › Enable Studio Access to API Services**. Then run this.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
          game:GetService("DataStoreService"):GetDataStore("dev_check_v1"):SetAsync("check", os.time())
          game:GetService("MemoryStoreService"):GetHashMap("dev_check_v1"):SetAsync("check", true, 30)
          print("ready")
          ```
        expected: Output shows "ready", with no error.
      - action: Search all scripts (Ctrl+Shift+F, or ⇧⌘F) for `GetDataStore`, `GetQueue`, `GetHashMap` and `GetSortedMap`, and for the store name that you give to a save library. Record every name.
        expected: Each name carries an environment or a version, such as `dev` or `v2`.
    measurements:
      - id: namesUsed
        label: Names used
        type: text
      - id: unmarkedNames
        label: Names with no environment or version
        expect: = 0

  - id: contention
    title: Two-server contention
    section: Delivery
    criteria: [durability, idempotency]
    drill: contention
    preconditions: Both servers read `{queueName}` and write the same key. Change the fields of the job in the snippet to match your own jobs.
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
      - action: |
          On either server, read the saved value from `{storeName}`.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: The value prints. Write it down.
      - action: |
          Add six jobs for one player. Their amounts are 1, 10, 100 and so on, so each has a digit of its own in the total.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          for digit = 0, 5 do
            local jobId = game:GetService("HttpService"):GenerateGUID(false)
            queue:AddAsync({ jobId = jobId, userId = {userId}, amount = 10 ^ digit }, 600)
          end
          ```
        expected: 'Each server handles at least one job. If one took them all, the servers never met: go back to the previous step.'
      - action: |
          Wait out the invisibility timeout, so that any job left behind is delivered again.

          ```luau
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          print("items:", queue:GetSizeAsync())
          ```
        expected: The queue is empty.
        wait: '{invisibilityTimeout}'
      - action: |
          Stop both servers so that they save, then read the source again.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: The value grew by exactly 111111. A 0 in that number is a lost update, and a 2 is a job applied twice.
    measurements:
      - id: updatesMade
        label: Updates made
      - id: updatesKept
        label: Updates kept
        expect: = {updatesMade}
      - id: appliedTwice
        label: Applied twice
        expect: = 0

  - id: skipped-remove
    title: Skipped RemoveAsync
    section: Delivery
    criteria: [idempotency, durability]
    drill: skippedRemove
    preconditions: In the test copy, comment out the consumer's `RemoveAsync`, as if the server had crashed just before it. Change the fields of the job in the snippet to match your own jobs.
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
          Add one job of amount 7 to `{queueName}`.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          local jobId = game:GetService("HttpService"):GenerateGUID(false)
          queue:AddAsync({ jobId = jobId, userId = {userId}, amount = 7 }, {invisibilityTimeout} + 600)
          print(jobId)
          ```
        expected: The game reads the job and applies it.
      - action: Watch Output while the invisibility timeout runs out.
        expected: The same jobId is read again after about {invisibilityTimeout} s.
        wait: '{invisibilityTimeout}'
      - action: |
          Stop, put `RemoveAsync` back and play again. The new server remembers nothing, so only a saved jobId can stop a second grant. After the wait, run this.

          ```luau
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          print("items:", queue:GetSizeAsync())
          ```
        expected: The queue is empty.
        wait: '{invisibilityTimeout}'
      - action: |
          Leave the game so that it saves, then read the source again.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: The value grew by exactly 7. Times applied is the growth divided by 7.
    measurements:
      - id: secondsToReappear
        label: Time until it reappeared
        unit: s
      - id: timesApplied
        label: Times applied
        expect: = 1

  - id: duplicate-job
    title: Duplicate jobId
    section: Delivery
    criteria: [idempotency]
    drill: duplicateJob
    preconditions: Change the fields of the job in the snippet to match your own jobs.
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
          Send one job of amount 7 to `{queueName}` twice, as a sender does when it retries.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          local jobId = game:GetService("HttpService"):GenerateGUID(false)
          for _ = 1, 2 do
            queue:AddAsync({ jobId = jobId, userId = {userId}, amount = 7 }, 600)
          end
          print(jobId)
          ```
        expected: The game reads the jobId twice, and skips it the second time.
      - action: |
          Leave the game so that it saves, then read the source again.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 'The value grew by exactly 7. Judge by the amount: a "processed" flag looks the same after one grant or two.'
      - action: Find the code that records the jobId.
        expected: The jobId and the grant are saved by one and the same write.
    measurements:
      - id: deliveries
        label: Deliveries
        expect: '>= 2'
      - id: timesApplied
        label: Times applied
        expect: = 1

  - id: ttl-loss
    title: TTL loss
    section: Faults
    criteria: [recovery, durability]
    drill: ttlLoss
    preconditions: If the TTL is too long to wait for, shorten it in the test copy first.
    steps:
      - action: |
          Play until the game has cached a value that is not the default, then list what is cached.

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
        expected: At least one of the two maps holds an item.
      - action: |
          Stop the playtest so that nothing refreshes the cache. Wait out the TTL, then list it again.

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
        expected: Both maps are empty.
        wait: '{ttl}'
      - action: |
          Read the source, and record the value that the screen should show.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: The source still holds the value.
      - action: Play again and open the screen that shows this value.
        expected: 'It shows the value in the source: not a blank, a default or an old value.'
      - action: |
          Leave the game, then read the source once more.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: The cache miss did not overwrite it with a default.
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

  - id: throttling
    title: Throttling
    section: Faults
    criteria: [boundedRetries, durability]
    drill: throttling
    preconditions: The burst spends the quota of the whole experience, so run it in the test experience only. Your retry code must log each attempt.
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
          Use up the request quota for 90 seconds.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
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
        expected: The count of refused calls starts to rise. DataStore calls stall before they fail.
      - action: While calls are being refused, do five things in the game that are saved or queued. Count those that the game confirms, and watch its log.
        expected: "No call is tried more than {maxAttempts} times, and the delays grow. If none of the game's calls failed, nothing was tested: repeat the burst."
      - action: When the burst has ended, wait for the quota to refill.
        expected: The errors stop, and waiting work is finished.
        wait: '60'
      - action: |
          Leave the game so that it saves, then read the source again.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: Everything that the game confirmed is there.
    measurements:
      - id: mostAttempts
        label: Most attempts at one call
        expect: <= {maxAttempts}
      - id: delays
        label: Delays between attempts
        type: text
      - id: jobsLost
        label: Jobs lost
        expect: = 0

  - id: exit-during-retry
    title: Exit during retry
    section: Faults
    criteria: [durability, boundedRetries]
    drill: exitDuringRetry
    steps:
      - action: |
          In the test copy, paste this inside the `pcall`, just before the call that saves to `{storeName}`. It makes the call fail on demand.

          ```luau
          local failUntil = game:GetService("ServerStorage"):GetAttribute("FailUntil") or 0
          if game.GameId == {testGameId} and os.time() < failUntil then
            error("502: API Services rejected request with error. HTTP 500")
          end
          ```
        expected: The game plays as before.
      - action: |
          Start a playtest, and make saves fail for the next 10 seconds.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
          game:GetService("ServerStorage"):SetAttribute("FailUntil", os.time() + 10)
          ```
        expected: The snippet runs with no error.
      - action: At once, earn something in the game. Record the last value that the game confirmed to the player.
        expected: The game confirms the new value, or says that it is still saving.
      - action: 'Before the 10 seconds end, press **Stop** (Shift+F5): the player leaves and the server closes. Time how long closing takes.'
        expected: The log shows a failed save and a retry. `BindToClose` waits for it, and the server closes within 30 s.
      - action: |
          Read the source. Remove the pasted lines.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: It holds at least the value that the game confirmed.
    measurements:
      - id: valueBefore
        label: Value confirmed before the exit
      - id: valueAfter
        label: Value in the source afterwards
        expect: '>= {valueBefore}'
      - id: secondsToClose
        label: Time to close
        unit: s
        expect: <= 30

  - id: log-hygiene
    title: Log hygiene
    section: Review
    drill: logHygiene
    preconditions: Keep the Output of a case in which calls failed, such as Throttling.
    steps:
      - action: Find a line that your game logged for a failed call.
        expected: It names the structure, the job id, the attempt number and the kind of error.
      - action: Search Output for your test player's name and display name, and for anything that you typed in chat.
        expected: Your game's lines hold none of them, and no whole profile.
      - action: Search for `key`, `token`, `secret`, `webhook` and `accessCode`.
        expected: No API key, token, webhook address or reserved-server code is printed.
    measurements:
      - id: fieldsPresent
        label: All four fields present
        type: boolean
        expect: = true
      - id: leaks
        label: Personal or secret values found
        expect: = 0

  - id: remote-validation
    title: RemoteEvent validation
    section: Review
    required: false
    preconditions: Pick a RemoteEvent that leads to a store call, and put its name in the snippet.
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
          Switch to **Client** and send requests that no honest client would.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
          local remote = game:GetService("ReplicatedStorage"):FindFirstChild("RequestReward", true)
          for _, bad in { -1, 0 / 0, math.huge, "7", {}, string.rep("x", 50000) } do
            remote:FireServer(bad)
          end
          ```
        expected: The server rejects each one before it calls a store, and does not throw.
      - action: Send a valid request many times in quick succession.
        expected: The server limits the rate for that player, so the store is not called each time.
      - action: |
          Leave the game so that it saves, then read the source again.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: Only what the player really earned was added.
    measurements:
      - id: badRequestsStored
        label: Bad requests that reached a store
        expect: = 0
