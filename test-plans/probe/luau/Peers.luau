--!strict
-- Synchronizes the servers of a drill. No server compares its clock with another's.

local Limits = require(script.Parent.Limits)
local Retries = require(script.Parent.Retries)
local Types = require(script.Parent.Types)
local Wait = require(script.Parent.Wait)

-- Includes a margin for state updates in transit.
local SHUTDOWN_TIMEOUT_SECONDS = Limits.bindToClose + 5
local BARRIER_TIMEOUT_SECONDS = 600

local Peers = {}

function Peers.getState(run: Types.DrillRun, server: string): Types.PeerState?
	return if server == run.request.server then run.localState else run.transport.getPeerState(server)
end

function Peers.some(run: Types.DrillRun, predicate: (peerState: Types.PeerState?, server: string) -> any): boolean
	for _, server in run.request.roster do
		if predicate(Peers.getState(run, server), server) then
			return true
		end
	end
	return false
end

function Peers.isShuttingDown(peerState: Types.PeerState?): boolean
	return peerState ~= nil and (peerState.phase == "closing" or peerState.phase == "stopped")
end

function Peers.isDone(peerState: Types.PeerState?): boolean
	return peerState ~= nil and peerState.phase == "done"
end

function Peers.hasStopped(run: Types.DrillRun, server: string): boolean
	local peerState = Peers.getState(run, server)
	if peerState and peerState.phase == "closing" then
		run.closingSince[server] = run.closingSince[server] or os.clock()
		return os.clock() - run.closingSince[server] >= SHUTDOWN_TIMEOUT_SECONDS
	end
	return peerState ~= nil and peerState.phase == "stopped"
end

-- Waits until every running server has reached `stage`.
function Peers.waitAtBarrier(run: Types.DrillRun, stage: number, timeoutSeconds: number?): boolean
	run.localState.stage = stage
	run.transport.publishState(run.localState)
	local function isBehind(peerState: Types.PeerState?): boolean
		return not peerState
			or (peerState.stage < stage and not Peers.isShuttingDown(peerState) and not Peers.isDone(peerState))
	end
	return Wait.untilPeerCondition(
		run,
		timeoutSeconds or BARRIER_TIMEOUT_SECONDS + (run.settings.retryDeadline or 0),
		0.5,
		function()
			return not Peers.some(run, isBehind)
		end
	)
end

-- Counts in-flight calls and pending retries as activity, which is published to the peers.
function Peers.recordPendingWork(run: Types.DrillRun)
	if run.inFlightCount > 0 or Retries.hasPendingRetry(run) then
		run.localState.activity += 1
	end
end

function Peers.sumCounter(run: Types.DrillRun, counter: "activity" | "happened"): number
	local ownName, getPeerState = run.request.server, run.transport.getPeerState
	local total = 0
	for _, server in run.request.roster do
		local peerState: any = if server == ownName then run.localState else getPeerState(server)
		if peerState then
			total += peerState[counter]
		end
	end
	return total
end

-- Waits until no server has worked on a job for `seconds`. `beforePoll` runs before every check.
function Peers.waitUntilIdle(
	run: Types.DrillRun,
	seconds: number,
	timeoutSeconds: number,
	beforePoll: ((Types.DrillRun) -> ())?
): boolean
	local lastActivity = -1
	local idleSince = 0
	return Wait.untilTrue(run, timeoutSeconds, math.clamp(seconds / 5, 1, 5), function()
		if beforePoll then
			beforePoll(run)
		end
		local activity = Peers.sumCounter(run, "activity")
		if activity ~= lastActivity then
			lastActivity = activity
			idleSince = os.clock()
		end
		return os.clock() - idleSince >= seconds
	end)
end

return Peers
