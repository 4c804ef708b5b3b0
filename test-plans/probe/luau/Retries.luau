--!strict
-- Numbers the attempts of each call. A retry is the same operation on the same key after an error, but two jobs that
-- each try five times on one key are not ten attempts, so chains are distinguished by thread and by cause.

local Types = require(script.Parent.Types)

-- A read repeated after this many seconds is a poll, not a retry.
local MIN_POLL_INTERVAL_SECONDS = 0.5
local STALE_CHAIN_SECONDS = 5
local RETRY_TIMEOUT_SECONDS = 35

local Retries = {}

local function closeChain(run: Types.DrillRun, chain: Types.RetryChain)
	run.chains[chain] = nil
	local index = table.find(chain.siblings, chain)
	if index then
		table.remove(chain.siblings, index)
	end
end

local function hasThreadEnded(chain: Types.RetryChain): boolean
	return chain.isSingleThread and coroutine.status(chain.thread) == "dead"
end

local function hasTimedOut(chain: Types.RetryChain, minSeconds: number): boolean
	return os.clock() - chain.failedAt > math.max(minSeconds, 2.5 * chain.maxWait)
end

function Retries.isBeyondBound(run: Types.DrillRun, attempt: number, age: number?): boolean
	local deadline = run.settings.retryDeadline
	return if deadline then (age or 0) > deadline else attempt > run.settings.maxAttempts
end

-- The calling thread's own chain, or else one that moves to a new thread for each attempt, as promises do.
local function findChainToContinue(run: Types.DrillRun, chains: { Types.RetryChain }): Types.RetryChain?
	local thread = coroutine.running()
	local crossThreadChain = nil
	for index = #chains, 1, -1 do
		local chain = chains[index]
		if chain.thread == thread then
			return chain
		elseif hasThreadEnded(chain) then
			closeChain(run, chain)
		elseif coroutine.status(chain.thread) == "dead" then
			crossThreadChain = chain
		end
	end
	return crossThreadChain
end

function Retries.begin(run: Types.DrillRun, call: Types.StoreCall)
	local chains = call.target.chains[call.op]
	local chain = chains and findChainToContinue(run, chains)
	if not chain then
		return
	end
	local now = os.clock()
	local wait = now - chain.failedAt
	if wait >= (if call.isPoll then MIN_POLL_INTERVAL_SECONDS else 0.9 * (run.adapter.autosave or math.huge)) then
		closeChain(run, chain)
		return
	end
	call.chain = chain
	chain.isSingleThread = chain.thread == coroutine.running()
	chain.thread = coroutine.running()
	if
		Retries.isBeyondBound(run, chain.attempt + 1, now - chain.startedAt)
		and chain.restartCount + #chains < chain.causeCount
	then
		-- Another job of this player has had no chain of its own yet, so this may be its first attempt.
		chain.restartCount += 1
		chain.startedAt = now
		return
	end
	chain.maxWait = math.max(chain.maxWait, wait)
	call.attempt = chain.attempt + 1
	call.wait = wait
	call.age = now - chain.startedAt
end

local function countPendingJobs(run: Types.DrillRun): number
	local pendingCount = 0
	for _, player in run.players do
		pendingCount += player.pendingCount
	end
	return pendingCount
end

function Retries.finish(run: Types.DrillRun, call: Types.StoreCall, failed: boolean)
	local chain = call.chain
	if not failed then
		if chain then
			closeChain(run, chain)
		end
	elseif chain and run.chains[chain] then
		chain.attempt = call.attempt
		chain.failedAt = os.clock()
	else
		local siblings = call.target.chains[call.op] or {}
		call.target.chains[call.op] = siblings
		local newChain: Types.RetryChain = {
			thread = coroutine.running(),
			isSingleThread = false,
			player = call.player,
			siblings = siblings,
			attempt = call.attempt,
			causeCount = if call.isPoll
				then 1
				elseif call.player then call.player.pendingCount
				else countPendingJobs(run),
			restartCount = 0,
			startedAt = os.clock() - (call.age or 0),
			failedAt = os.clock(),
			maxWait = call.wait or 0,
			isPoll = call.isPoll,
		}
		table.insert(siblings, newChain)
		run.chains[newChain] = true
	end
end

-- Records a new reason for the game to call the store for `player`: a job, a join, a leave or a `shown` call.
function Retries.recordCause(run: Types.DrillRun, player: Types.DrillPlayer)
	for chain in run.chains do
		if not chain.isPoll and (chain.player or player) == player then
			if chain.thread == coroutine.running() or hasTimedOut(chain, STALE_CHAIN_SECONDS) then
				closeChain(run, chain)
			else
				chain.causeCount = math.max(chain.causeCount, 1) + 1
			end
		end
	end
end

-- Whether a failed call of `player` (of any player, if nil) may still be retried.
function Retries.hasPendingRetry(run: Types.DrillRun, player: Types.DrillPlayer?): boolean
	for chain in run.chains do
		local matchesPlayer = chain.player and (player == nil or chain.player == player)
		if matchesPlayer and not hasThreadEnded(chain) and not hasTimedOut(chain, RETRY_TIMEOUT_SECONDS) then
			return true
		end
	end
	return false
end

return Retries
