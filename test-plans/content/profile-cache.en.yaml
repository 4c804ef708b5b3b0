title: Profile preview cache
description: |-
  For a HashMap that caches a public summary of data in DataStore. The source is written first, then the cache is cleared or refreshed. A cache write is never proof of a save, and both a miss and a cache error fall back to DataStore.

  Work in a separate test experience: Studio uses the live DataStore, which every place of an experience shares. The first case of the Studio checklist shows how to make one.

  Run each snippet in Studio's Command Bar (Ctrl+9, or ⌘9 on a Mac). During a playtest, switch from **Client** to **Server** first. A snippet that writes refuses to run outside your test experience.
variables:
  - name: storeName
    label: DataStore name
    type: text
    default: dev_PlayerData_v1
  - name: hashMapName
    label: HashMap name
    type: text
    default: dev_ProfileCache_v1
  - name: playerKey
    label: Your test player's key
    type: text
    default: player_1
  - name: ttl
    label: TTL (s)
    type: number
    default: '60'
  - name: maxAttempts
    label: Attempt cap
    type: number
    default: '5'
cases:
  - id: public-summary
    title: The cache holds only a public summary
    section: Cache
    steps:
      - action: Start a playtest and open the preview of your test player.
        expected: The preview appears.
      - action: |
          Read the item from `{hashMapName}`.

          ```luau
          local cached = game:GetService("MemoryStoreService"):GetHashMap({hashMapName}):GetAsync({playerKey})
          print(game:GetService("HttpService"):JSONEncode({ cached = cached }))
          ```
        expected: 'It holds what the preview shows, a creation time and a version: no receipts and no private settings.'
      - action: Find the code that spends or grants anything.
        expected: It never decides from the cached value.
    measurements:
      - id: privateFields
        label: Private fields cached
        expect: = 0

  - id: cache-expiry
    title: An expired item is rebuilt
    section: Cache
    criteria: [recovery]
    drill: ttlLoss
    preconditions: If the TTL is too long to wait for, shorten it in the test copy first.
    steps:
      - action: |
          Play until `{hashMapName}` holds a value that is not the default.

          ```luau
          local cached = game:GetService("MemoryStoreService"):GetHashMap({hashMapName}):GetAsync({playerKey})
          print(game:GetService("HttpService"):JSONEncode({ cached = cached }))
          ```
        expected: The item prints. Record the true value, from wherever the game rebuilds it.
      - action: |
          Leave the item alone until its TTL has passed, then read it again.

          ```luau
          local cached = game:GetService("MemoryStoreService"):GetHashMap({hashMapName}):GetAsync({playerKey})
          print(game:GetService("HttpService"):JSONEncode({ cached = cached }))
          ```
        expected: It is gone.
        wait: '{ttl}'
      - action: Open the screen that shows it.
        expected: 'It shows the true value: not a blank, a default or an old value.'
      - action: |
          Read the item once more.

          ```luau
          local cached = game:GetService("MemoryStoreService"):GetHashMap({hashMapName}):GetAsync({playerKey})
          print(game:GetService("HttpService"):JSONEncode({ cached = cached }))
          ```
        expected: It has been filled again.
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

  - id: cache-error
    title: A cache error falls back to the source
    section: Cache
    criteria: [recovery, boundedRetries]
    steps:
      - action: |
          In the test copy, paste this inside the `pcall`, just before the `GetAsync` on `{hashMapName}`. It makes the call fail on demand.

          ```luau
          local failUntil = game:GetService("ServerStorage"):GetAttribute("FailUntil") or 0
          if game.GameId == {testGameId} and os.time() < failUntil then
            error("InternalError")
          end
          ```
        expected: The game plays as before.
      - action: Start a playtest. Record the true value, from wherever the game rebuilds it.
        expected: It is not the default value.
      - action: |
          Make cache reads fail for a minute, and open the screen that shows the value.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
          game:GetService("ServerStorage"):SetAttribute("FailUntil", os.time() + 60)
          ```
        expected: It shows the true value, without waiting for the cache to return.
      - action: Read the log. Remove the pasted lines.
        expected: No cache call is tried more than {maxAttempts} times.
    measurements:
      - id: valueInSource
        label: Value in the source
        type: text
      - id: valueShown
        label: Value shown
        type: text
        expect: = {valueInSource}
      - id: mostAttempts
        label: Most attempts at one call
        expect: <= {maxAttempts}

  - id: source-first
    title: The source is written before the cache
    section: Source
    criteria: [durability, boundedRetries]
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
          Start a playtest, make saves fail for two minutes, and change the value in the game.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
          game:GetService("ServerStorage"):SetAttribute("FailUntil", os.time() + 120)
          ```
        expected: The game does not say that it saved. No call is tried more than {maxAttempts} times, and the delays grow.
      - action: |
          While saves still fail, read `{hashMapName}`.

          ```luau
          local cached = game:GetService("MemoryStoreService"):GetHashMap({hashMapName}):GetAsync({playerKey})
          print(game:GetService("HttpService"):JSONEncode({ cached = cached }))
          ```
        expected: 'It holds the old value or nothing: never the unsaved value.'
      - action: |
          When saves work again, change the value and open the screen that shows it. Remove the pasted lines.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: The source and the screen both hold the new value.
        wait: '120'
    measurements:
      - id: unsavedCached
        label: Unsaved values found in the cache
        expect: = 0
      - id: mostAttempts
        label: Most attempts at one call
        expect: <= {maxAttempts}

  - id: source-contention
    title: Two servers change one key
    section: Source
    criteria: [durability, idempotency]
    drill: contention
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
      - action: 'Make both servers add to that value at the same moment: 1 at a time on the first and 100 at a time on the second, five times each. Count the changes that each confirms.'
        expected: Each change is confirmed or clearly refused. A session lock may refuse all of one server's.
      - action: |
          Stop both servers so that they save, then read the source again.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 'It grew by exactly what was confirmed: 505 if all ten were.'
    measurements:
      - id: updatesMade
        label: Updates made
      - id: updatesKept
        label: Updates kept
        expect: = {updatesMade}
      - id: appliedTwice
        label: Applied twice
        expect: = 0

  - id: duplicate-change
    title: The same change twice
    section: Source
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
      - action: In the test copy, call the function that grants a reward twice with the same id, as a repeated receipt would. Earn one reward.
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
        expected: It grew by one reward, and the id was saved in the same write.
    measurements:
      - id: deliveries
        label: Deliveries
        expect: '>= 2'
      - id: timesApplied
        label: Times applied
        expect: = 1

  - id: commit-then-error
    title: A save that succeeds but reports an error
    section: Source
    criteria: [idempotency, durability]
    drill: commitThenError
    preconditions: A DataStore write that throws may still have been committed.
    steps:
      - action: |
          In the test copy, paste this inside the `pcall`, just **after** the call that saves to `{storeName}`. The first save then succeeds and throws.

          ```luau
          local storage = game:GetService("ServerStorage")
          if game.GameId == {testGameId} and not storage:GetAttribute("FailedOnce") then
            storage:SetAttribute("FailedOnce", true)
            error("502: API Services rejected request with error. HTTP 500")
          end
          ```
        expected: The game starts with no error.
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
      - action: Earn one reward in the game, and let it save.
        expected: The log shows the error, then a retry or a fresh read of the source.
      - action: |
          Leave the game so that it saves, then read the source again. Remove the pasted lines.

          ```luau
          local options = Instance.new("DataStoreGetOptions")
          options.UseCache = false
          local store = game:GetService("DataStoreService"):GetDataStore({storeName})
          local value = store:GetAsync({playerKey}, options)
          print(game:GetService("HttpService"):JSONEncode({ source = value }))
          ```
        expected: 'It grew by one reward: not two, and not none.'
    measurements:
      - id: timesApplied
        label: Times applied
        expect: = 1
