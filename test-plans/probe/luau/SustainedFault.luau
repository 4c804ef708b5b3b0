--!strict
-- Rejects a player's calls until the game stops retrying or exceeds its bound. Only that reveals the retry limit.

local Libraries = require(script.Parent.Libraries)
local Peers = require(script.Parent.Peers)
local Retries = require(script.Parent.Retries)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)
local Wait = require(script.Parent.Wait)
local Workload = require(script.Parent.Workload)

local TIMEOUT_SECONDS = 400

type State = { rejectedOps: { [Types.CallTarget]: string }, isCleared: boolean }

local states: { [Types.DrillPlayer]: State } = setmetatable({}, { __mode = "k" }) :: any

local SustainedFault = {}

function SustainedFault.shouldReject(run: Types.DrillRun, player: Types.DrillPlayer, call: Types.StoreCall): boolean
	local state: State = states[player] or { rejectedOps = {}, isCleared = false }
	states[player] = state
	local isNewChain = state.rejectedOps[call.target] == call.op and #call.target.chains[call.op] == 0
	local hasExceededBound = Retries.isBeyondBound(run, call.attempt, call.age) and not Libraries.hasAttemptsLeft(call)
	state.isCleared = state.isCleared or isNewChain or hasExceededBound
	if not state.isCleared then
		state.rejectedOps[call.target] = call.op
	end
	return not state.isCleared
end

local function getTimeout(run: Types.DrillRun): number
	return TIMEOUT_SECONDS + (run.settings.retryDeadline or 0)
end

-- A player who left during the retries would start a second chain and distort the attempt count.
local function waitForRetries(run: Types.DrillRun, player: Types.DrillPlayer)
	Wait.untilTrue(run, run.jobTimeoutSeconds, 0.5, function()
		return states[player] or player.pendingCount == 0
	end)
	Wait.untilTrue(run, getTimeout(run), 1, function()
		return not Retries.hasPendingRetry(run, player)
	end)
end

-- Runs a session for each of `players`, then waits until every retry chain has ended.
function SustainedFault.runWorkload(run: Types.DrillRun, players: { Types.DrillPlayer })
	Workload.runSessions(run, players, function(player)
		Workload.submitSequentially(run, player.jobs)
		if run.adapter.leave then
			waitForRetries(run, player)
		end
	end)
	Peers.waitUntilIdle(run, run.jobTimeoutSeconds, getTimeout(run), Peers.recordPendingWork)
	for _, player in run.players do
		local state = states[player]
		if state and not state.isCleared and Retries.hasPendingRetry(run, player) then
			Trace.emitFault(run, "outlasted", player)
		end
	end
end

-- Whether `call` persists a job: a DataStore write, or any write if the adapter has no `source`.
function SustainedFault.isSave(run: Types.DrillRun, call: Types.StoreCall): boolean
	local player = call.player
	if not player or player.number < 1 or player.joining or not call.isWrite then
		return false
	end
	return call.store.kind == "dataStore" or not run.adapter.source
end

return SustainedFault
