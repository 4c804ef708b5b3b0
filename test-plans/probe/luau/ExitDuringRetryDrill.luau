--!strict
-- On the first server a save stalls, its player leaves, and the server closes. The save then fails, so its retry
-- has to fit into BindToClose, along with the saves of everyone who stayed. Another server audits.

local Peers = require(script.Parent.Peers)
local SustainedFault = require(script.Parent.SustainedFault)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)
local Wait = require(script.Parent.Wait)
local Workload = require(script.Parent.Workload)

-- Another server's worker may take a leaving player's job, so several players are tried.
local LEAVING_PLAYER_COUNT = 3
local CLOSE_TIMEOUT_SECONDS = 600
local POLL_SECONDS = 0.25
-- Long enough that a server which does not wait for its saves exits first, and that sequential saves time out.
local SAVE_DELAY_SECONDS = 2

local function hasFirstServerExited(run: Types.DrillRun): boolean
	local first = Peers.getState(run, run.request.roster[1])
	return Peers.isShuttingDown(first) or Peers.isDone(first)
end

local function waitWhile(run: Types.DrillRun, condition: () -> boolean)
	while condition() and Trace.current == run do
		task.wait(POLL_SECONDS)
	end
end

local function waitForFirstServerExit(run: Types.DrillRun)
	Trace.setPhase(run, "ready")
	Wait.untilPeerCondition(run, 2 * CLOSE_TIMEOUT_SECONDS, 1, function()
		return hasFirstServerExited(run)
	end)
end

local function closeDuringSave(run: Types.DrillRun)
	local firstLeavingIndex = math.max(1, #run.players - LEAVING_PLAYER_COUNT + 1)
	Workload.forEachPlayer(run, table.move(run.players, 1, firstLeavingIndex - 1, 1, {}), function(player)
		if Workload.join(run, player) then
			Workload.submitSequentially(run, player.jobs)
		end
	end)
	Peers.waitUntilIdle(run, run.jobTimeoutSeconds, 60)

	local leavingPlayer: Types.DrillPlayer? = nil
	local stalled = false
	run.faults = {
		closingGraceSeconds = 2 * POLL_SECONDS,
		before = function(call: Types.StoreCall): Types.FaultAction
			if not SustainedFault.isSave(run, call) then
				return nil
			elseif call.player == leavingPlayer and not stalled then
				stalled = true
				Trace.emitFault(run, "stall", leavingPlayer)
				waitWhile(run, function()
					return not run.closing
				end)
				return "refuse"
			elseif run.closing then
				waitWhile(run, function()
					return not run.hasCloseCallbackReturned
				end)
				task.wait(SAVE_DELAY_SECONDS)
			end
			return nil
		end,
	}
	local function waitForStall()
		Wait.untilTrue(run, run.jobTimeoutSeconds, 0.5, function()
			return stalled
		end)
	end
	for index = firstLeavingIndex, #run.players do
		local player = run.players[index]
		if not stalled and Workload.join(run, player) then
			leavingPlayer = player
			task.spawn(Wait.runProtected, run, Workload.submitSequentially, run, player.jobs)
			waitForStall()
			task.spawn(Wait.runProtected, run, Workload.leave, run, player)
			waitForStall()
		end
	end

	Trace.setPhase(run, "awaitingClose")
	run.transport.close()
	Wait.untilTrue(run, CLOSE_TIMEOUT_SECONDS, 1, function()
		return false
	end)
	error(`The server was not closed within {CLOSE_TIMEOUT_SECONDS} seconds`, 0)
end

local drill: Types.Drill = {
	jobsPerPlayer = 1,
	allowsLateAuditor = true,
	createFaults = function(run)
		return {
			-- The other servers do not read the queue until the first server shuts down.
			before = function(call: Types.StoreCall): Types.FaultAction
				if call.op == "ReadAsync" and run.serverIndex > 1 then
					while not hasFirstServerExited(run) and Trace.current == run do
						Wait.forStateChange(run, CLOSE_TIMEOUT_SECONDS, POLL_SECONDS)
					end
				end
				return nil
			end,
		}
	end,
	runWorkload = function(run)
		if run.serverIndex == 1 then
			closeDuringSave(run)
		else
			waitForFirstServerExit(run)
		end
	end,
}

return drill
