--!strict
-- Waits until the game is idle, then counts each job's effect in the source. Runs on the first server still running.

local Jobs = require(script.Parent.Jobs)
local Peers = require(script.Parent.Peers)
local SourceOfTruth = require(script.Parent.SourceOfTruth)
local StoreRegistry = require(script.Parent.StoreRegistry)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)
local Wait = require(script.Parent.Wait)

local MIN_IDLE_SECONDS = 10
local MAX_IDLE_PERIODS = 12

local Audit = {}

local function getIdlePeriod(run: Types.DrillRun, withLock: boolean): number
	local adapter = run.adapter
	local lockTime = if withLock then adapter.lockTime or 0 else 0
	local declared = math.max(adapter.autosave or 0, adapter.longestWait or 0, lockTime)
	return math.max(MIN_IDLE_SECONDS, StoreRegistry.getMaxInvisibility() or 0, declared) + run.jobTimeoutSeconds
end

local function isAuditor(run: Types.DrillRun): boolean
	for serverIndex = 1, run.serverIndex - 1 do
		if not Peers.isShuttingDown(Peers.getState(run, run.request.roster[serverIndex])) then
			return false
		end
	end
	return true
end

local function waitUntilSettled(run: Types.DrillRun): boolean
	Wait.untilTrue(run, 60, 1, function()
		return not Peers.some(run, function(peerState, server)
			return Peers.isShuttingDown(peerState) and not Peers.hasStopped(run, server)
		end)
	end)
	local idle = getIdlePeriod(run, Peers.some(run, Peers.isShuttingDown))
	return Peers.waitUntilIdle(run, idle, MAX_IDLE_PERIODS * idle, Peers.recordPendingWork)
end

-- A queue whose size cannot be read counts as non-empty.
local function hasQueuedItems(): boolean
	for _, store in StoreRegistry.stores do
		if store.kind == "queue" then
			local ok, size = pcall(store.real.GetSizeAsync, store.real)
			if not ok or size > 0 then
				return true
			end
		end
	end
	return false
end

-- Records each peer's last sequence number. Those lines precede the audit, regardless of the peer's clock.
local function recordPeers(run: Types.DrillRun)
	for _, server in run.request.roster do
		local peerState = Peers.getState(run, server)
		if peerState and peerState ~= run.localState then
			local stopped = if Peers.hasStopped(run, server)
				then `,"stopped":"{peerState.stoppedBy or "shutdown"}"`
				else ""
			Trace.emit(run, "heard", `,"server":"{server}","last":{peerState.last}{stopped}`)
		end
	end
end

local function auditPlayer(run: Types.DrillRun, player: Types.DrillPlayer)
	local total = SourceOfTruth.read(run, player)
	if not total then
		return
	end
	local numbers = {}
	local counts = {}
	local attributedTotal = 0
	for index, job in player.jobs do
		numbers[index] = job.number
		counts[index] = Jobs.countApplications(math.max(total, 0), job)
		attributedTotal += counts[index] * job.payload.amount
	end
	local stray = if attributedTotal ~= total then ',"stray":true' else ""
	local jobFields = `"jobs":[{table.concat(numbers, ",")}],"times":[{table.concat(counts, ",")}]`
	Trace.emit(run, "audit", `,"player":{player.number},{jobFields}{stray}`)
end

function Audit.perform(run: Types.DrillRun, drill: Types.Drill)
	local timeoutSeconds = (MAX_IDLE_PERIODS + 1) * getIdlePeriod(run, true) + 600 + 4 * run.settings.maxStaleAge
	Wait.untilTrue(run, timeoutSeconds, 2, function()
		Peers.recordPendingWork(run)
		return isAuditor(run) or Peers.some(run, Peers.isDone)
	end)
	if not isAuditor(run) or Peers.some(run, Peers.isDone) then
		return
	end
	local idle = waitUntilSettled(run)
	if drill.inspect then
		drill.inspect(run)
	end
	local queued = hasQueuedItems()
	recordPeers(run)
	Trace.emit(run, "settled", `,"quiet":{idle},"queued":{queued}`)
	if run.adapter.source then
		for _, player in run.players do
			auditPlayer(run, player)
		end
	end
end

return Audit
