--!strict
-- Three players' calls are rejected persistently, a few more players' calls are rejected twice, and the workers' reads
-- are rejected too. With `realThrottling` nothing is injected: a burst exhausts the server's real write budget.

local Limits = require(script.Parent.Limits)
local Retries = require(script.Parent.Retries)
local StoreRegistry = require(script.Parent.StoreRegistry)
local SustainedFault = require(script.Parent.SustainedFault)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)
local Wait = require(script.Parent.Wait)
local Workload = require(script.Parent.Workload)

local LAST_FAULTED_PLAYER = 8
local BURST_SECONDS = 60

local function isSustainedFaultTarget(run: Types.DrillRun, player: Types.DrillPlayer, call: Types.StoreCall): boolean
	if player.number == 1 then
		return SustainedFault.isSave(run, call)
	elseif player.number == 2 then
		return call.store.kind ~= "dataStore"
	end
	return call.store.kind == "dataStore" and (player.joining or not call.isWrite)
end

local function createFaults(run: Types.DrillRun): Types.Faults
	if run.settings.realThrottling then
		return {}
	end
	local transientRejectionCount = math.clamp(run.settings.maxAttempts - 1, 1, 2)
	local rejectionCounts: { [Types.CallTarget]: number } = {}

	local function shouldReject(call: Types.StoreCall): boolean
		local player = call.player
		local count = rejectionCounts[call.target] or 0
		if call.isPoll then
			return count == 0 or (call.attempt > 1 and not Retries.isBeyondBound(run, call.attempt, call.age))
		elseif not player or player.number < 1 or player.number > LAST_FAULTED_PLAYER then
			return false
		elseif player.number <= 3 then
			return isSustainedFaultTarget(run, player, call) and SustainedFault.shouldReject(run, player, call)
		end
		return count < transientRejectionCount
			and (if player.number % 2 == 0 then SustainedFault.isSave(run, call) else call.store.kind ~= "dataStore")
	end

	return {
		before = function(call: Types.StoreCall): Types.FaultAction
			if not shouldReject(call) then
				return nil
			end
			rejectionCounts[call.target] = (rejectionCounts[call.target] or 0) + 1
			return "refuse"
		end,
	}
end

-- Keeps the request queues of SetAsync and UpdateAsync full, and returns once the first call is dropped.
local function exhaustWriteBudget(run: Types.DrillRun)
	local store: any = game:GetService("DataStoreService"):GetDataStore(StoreRegistry.addPrefix("burst"))
	local deadline = os.clock() + BURST_SECONDS
	local droppedCount = 0
	local function keepWriting(op: string, key: string, argument: any)
		while os.clock() < deadline and not run.halted do
			if not pcall(store[op], store, key, argument) then
				droppedCount += 1
				task.wait(0.1)
			end
		end
	end
	Trace.emitFault(run, "burst")
	for index = 1, Limits.throttleQueue + 10 do
		task.spawn(keepWriting, "SetAsync", `set{run.request.server}{index}`, 0)
		task.spawn(keepWriting, "UpdateAsync", `update{run.request.server}{index}`, function()
			return 0
		end)
	end
	Wait.untilTrue(run, BURST_SECONDS, 0.5, function()
		return droppedCount > 0
	end)
end

local drill: Types.Drill = {
	jobsPerPlayer = 1,
	createFaults = createFaults,
	runWorkload = function(run)
		if run.settings.realThrottling then
			exhaustWriteBudget(run)
		end
		SustainedFault.runWorkload(run, Workload.getAssignedPlayers(run))
	end,
}

return drill
