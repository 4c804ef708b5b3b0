--!strict
-- Every server works on the same players concurrently. A server delays its first write for a player until another
-- server has one pending too, so both have read before either has written.

local Peers = require(script.Parent.Peers)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)
local Wait = require(script.Parent.Wait)
local Workload = require(script.Parent.Workload)

local SYNCHRONIZED_PLAYERS = 3
local PEER_WRITE_TIMEOUT_SECONDS = 8

local function waitForPeerWrite(run: Types.DrillRun, player: Types.DrillPlayer)
	local name = `player{player.number}`
	local function hasPendingWrite(peerState: Types.PeerState?): boolean
		return peerState ~= nil and peerState ~= run.localState and peerState.holding[name] == true
	end
	run.localState.holding[name] = true
	run.transport.publishState(run.localState)
	local deadline = os.clock() + PEER_WRITE_TIMEOUT_SECONDS
	while os.clock() < deadline and not run.halted do
		if Peers.some(run, hasPendingWrite) then
			Trace.emit(run, "met", player.fields)
			return
		end
		Wait.forStateChange(run, deadline - os.clock(), 0.25)
	end
	run.localState.holding[name] = false
end

local function createFaults(run: Types.DrillRun): Types.Faults
	if #run.request.roster == 1 then
		return {}
	end
	if not run.adapter.source then
		-- A server that has taken jobs from the queue pauses once, so that another server receives some.
		local hasPaused = false
		return {
			before = function(call: Types.StoreCall): Types.FaultAction
				if call.op == "RemoveAsync" and call.store.kind == "queue" and call.job and not hasPaused then
					hasPaused = true
					task.wait(2 * run.jobTimeoutSeconds)
				end
				return nil
			end,
		}
	end
	return {
		readOneAtATime = true,
		before = function(call: Types.StoreCall): Types.FaultAction
			local player = call.player
			local isSynchronized = player and player.number >= 1 and player.number <= SYNCHRONIZED_PLAYERS
			if player and isSynchronized and call.isWrite and call.target.key then
				if run.localState.holding[`player{player.number}`] == nil then
					waitForPeerWrite(run, player)
				end
			end
			return nil
		end,
	}
end

-- The servers split a player's jobs, except one that they all submit. For even-numbered players that job is first.
local function getLocalJobs(run: Types.DrillRun, player: Types.DrillPlayer): { Types.DrillJob }
	local jobs = {}
	for _, job in player.jobs do
		if job.number % 4 == 0 then
			table.insert(jobs, if player.number % 2 == 0 then 1 else #jobs + 1, job)
		elseif (job.number - 1) % #run.request.roster == run.serverIndex - 1 then
			table.insert(jobs, job)
		end
	end
	return jobs
end

local function runStoredWorkload(run: Types.DrillRun)
	local function submit(player: Types.DrillPlayer)
		Workload.submitSequentially(run, getLocalJobs(run, player))
	end
	local remainingPlayers = {}
	for _, player in run.players do
		if player.number <= SYNCHRONIZED_PLAYERS then
			Workload.runSessions(run, { player }, submit)
			Peers.waitUntilIdle(run, 2, 30, function()
				run.localState.activity += run.inFlightCount
			end)
			Peers.waitAtBarrier(run, 1 + player.number)
		else
			table.insert(remainingPlayers, player)
		end
	end
	run.faults = {}
	Workload.runSessions(run, remainingPlayers, submit)
end

local function runReportedWorkload(run: Types.DrillRun)
	Workload.runSessions(run, Workload.getAssignedPlayers(run), function(player)
		Wait.seconds(run, run.jobTimeoutSeconds * player.number / run.settings.jobs)
		Workload.submitSequentially(run, player.jobs)
		if player.number % 3 == 1 then
			Workload.submitSequentially(run, player.jobs)
		end
	end)
end

local drill: Types.Drill = {
	jobsPerPlayer = 4,
	createFaults = createFaults,
	runWorkload = function(run)
		if run.adapter.source then
			runStoredWorkload(run)
		else
			runReportedWorkload(run)
		end
	end,
}

return drill
