title: Cross-server matchmaking
description: |-
  For matchmaking through a MemoryStore queue. The queue gives order, not presence: before it reserves a server and teleports, the consumer checks that each player is still there and not already matched.

  Teleports do not work in Studio, so log each match with its requestIds just before the teleport, and judge by that line.

  Work in a separate test experience: Studio uses the live DataStore, which every place of an experience shares. The first case of the Studio checklist shows how to make one.

  Run each snippet in Studio's Command Bar (Ctrl+9, or ⌘9 on a Mac). During a playtest, switch from **Client** to **Server** first. A snippet that writes refuses to run outside your test experience.
variables:
  - name: queueName
    label: Queue name
    type: text
    default: dev_MatchRequests_v1
  - name: invisibilityTimeout
    label: Invisibility timeout (s)
    type: number
    default: '30'
  - name: ttl
    label: TTL (s)
    type: number
    default: '120'
  - name: maxAttempts
    label: Attempt cap
    type: number
    default: '5'
  - name: userId
    label: Your test player's UserId
    type: number
    default: '1'
  - name: mode
    label: Game mode
    type: text
    default: duel
  - name: skillBand
    label: Skill band
    type: number
    default: '1'
  - name: stateVersion
    label: State version
    type: number
    default: '1'
cases:
  - id: request-fields
    title: A request says who, what and when
    section: Requests
    steps:
      - action: In the test copy, disable the script that reads `{queueName}`. Start a playtest and ask for a match.
        expected: The game shows that it is searching.
      - action: |
          Read the request.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          local items = queue:ReadAsync(1, false, 0)
          print(game:GetService("HttpService"):JSONEncode(items or {}))
          ```
        expected: It holds a requestId, userId, mode, skill band, creation time and state version, and nothing personal.
      - action: Find the `AddAsync` call, then enable the script again.
        expected: 'It passes a short expiration: {ttl} s.'
    measurements:
      - id: fieldsPresent
        label: All fields present
        type: boolean
        expect: = true

  - id: player-left
    title: A player who left is not matched
    section: Requests
    preconditions: Use **Server & Clients** with enough clients for a match.
    steps:
      - action: |
          Ask for a match with one player, then close that client.

          ```luau
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          print("items:", queue:GetSizeAsync())
          ```
        expected: The request is still in the queue.
      - action: Ask for a match with the others, so that the old request would complete it.
        expected: No server is reserved, and the request of the player who left is dropped.
      - action: Add one more player and ask for a match.
        expected: Those who waited are matched with the new player.
    measurements:
      - id: absentMatched
        label: Absent players matched
        expect: = 0

  - id: stale-request
    title: Stale requests are dropped
    section: Requests
    preconditions: Change the fields of the request in the snippet to match your own.
    steps:
      - action: |
          Add a request that was made long ago.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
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
        expected: The consumer drops it for its age.
      - action: |
          Add a new request with an old state version.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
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
        expected: The consumer drops it for its version.
      - action: |
          Wait out the invisibility timeout.

          ```luau
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          print("items:", queue:GetSizeAsync())
          ```
        expected: Neither comes back, and the queue is empty.
        wait: '{invisibilityTimeout}'
    measurements:
      - id: staleMatched
        label: Stale requests matched
        expect: = 0

  - id: two-consumers
    title: Two servers read one queue
    section: Delivery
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
      - action: Send requests to `{queueName}` from both servers at the same moment, several times. Count those that the game accepts.
        expected: Each server handles at least one request.
      - action: Wait out the invisibility timeout, then compare the requestIds in both servers' logs.
        expected: Every accepted request was handled, and none twice.
        wait: '{invisibilityTimeout}'
    measurements:
      - id: updatesMade
        label: Requests accepted
      - id: updatesKept
        label: Requests handled
        expect: = {updatesMade}
      - id: appliedTwice
        label: Handled twice
        expect: = 0

  - id: redelivered-request
    title: A request that is delivered again
    section: Delivery
    criteria: [idempotency, durability]
    drill: skippedRemove
    preconditions: In the test copy, comment out the consumer's `RemoveAsync`.
    steps:
      - action: Start a playtest and send a request to `{queueName}` from the game, with all that it needs to be carried out.
        expected: The log shows it carried out once.
      - action: Watch Output while the invisibility timeout runs out.
        expected: The same request is read again after about {invisibilityTimeout} s, and is skipped as already done.
        wait: '{invisibilityTimeout}'
      - action: |
          Put `RemoveAsync` back and play again. After the wait, run this.

          ```luau
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          print("items:", queue:GetSizeAsync())
          ```
        expected: The queue is empty, and the new server did not carry out the request again.
        wait: '{invisibilityTimeout}'
    measurements:
      - id: secondsToReappear
        label: Time until it reappeared
        unit: s
      - id: timesApplied
        label: Times applied
        expect: = 1

  - id: duplicate-request
    title: The same request twice
    section: Delivery
    criteria: [idempotency]
    drill: duplicateJob
    steps:
      - action: In the test copy, repeat the line that calls `AddAsync` on `{queueName}`, so that each request is sent twice with one id.
        expected: The game starts with no error.
      - action: Send one request from the game, with all that it needs to be carried out.
        expected: The log shows its id read twice.
      - action: Count how often it was carried out, then remove the extra line.
        expected: Once. The second copy was removed with no effect.
    measurements:
      - id: deliveries
        label: Deliveries
        expect: '>= 2'
      - id: timesApplied
        label: Times applied
        expect: = 1

  - id: short-queue
    title: An empty read is normal
    section: Faults
    criteria: [boundedRetries]
    steps:
      - action: Start a playtest and leave `{queueName}` empty for a minute.
        expected: No error and no retry is logged. An empty `ReadAsync` may return `nil`, and the consumer copes with it.
        wait: '60'
      - action: Send fewer requests than one read asks for.
        expected: With `allOrNothing` the read returns nothing, and the consumer keeps waiting at its usual pace.
      - action: Send the rest.
        expected: The whole batch is read and handled.
    measurements:
      - id: emptyReadErrors
        label: Errors on empty reads
        expect: = 0

  - id: read-error
    title: A read error is retried, within a bound
    section: Faults
    criteria: [boundedRetries, durability]
    drill: throttling
    steps:
      - action: |
          In the test copy, paste this inside the `pcall`, just before the `ReadAsync` on `{queueName}`. It makes the call fail on demand.

          ```luau
          local failUntil = game:GetService("ServerStorage"):GetAttribute("FailUntil") or 0
          if game.GameId == {testGameId} and os.time() < failUntil then
            error("RequestThrottled")
          end
          ```
        expected: The game plays as before.
      - action: |
          Start a playtest and make reads fail for 20 seconds. Send some requests from the game meanwhile.

          ```luau
          assert(game.GameId == {testGameId}, "Open the test experience first")
          game:GetService("ServerStorage"):SetAttribute("FailUntil", os.time() + 20)
          ```
        expected: No call is tried more than {maxAttempts} times, and the delays grow. The consumer then goes back to its usual pace.
        wait: '20'
      - action: Compare the requests accepted with those handled. Remove the pasted lines.
        expected: The consumer is still running, and no accepted request has vanished.
    measurements:
      - id: mostAttempts
        label: Most attempts at one call
        expect: <= {maxAttempts}
      - id: delays
        label: Delays between attempts
        type: text
      - id: jobsLost
        label: Requests lost
        expect: = 0

  - id: expired-request
    title: An expired request leaves nobody waiting
    section: Faults
    criteria: [recovery]
    preconditions: If the TTL is too long to wait for, shorten it in the test copy first.
    steps:
      - action: |
          In the test copy, disable the script that reads `{queueName}`. Start a playtest and send one request from the game.

          ```luau
          local queue = game:GetService("MemoryStoreService"):GetQueue({queueName}, {invisibilityTimeout})
          print("items:", queue:GetSizeAsync())
          ```
        expected: The queue holds one item.
      - action: Stay in the game and wait out the TTL.
        expected: The game sends the request again, or tells the player that it timed out.
        wait: '{ttl}'
      - action: Enable the script again and send a new request.
        expected: 'It is accepted: the player is not stuck as "already waiting".'
    measurements:
      - id: leftWaiting
        label: Players left waiting
        expect: = 0
