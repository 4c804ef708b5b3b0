--!strict
-- RemoveAsync returns as if it had worked, so the items come back after the invisibility timeout.

local StoreRegistry = require(script.Parent.StoreRegistry)
local Types = require(script.Parent.Types)
local Workload = require(script.Parent.Workload)

local drill: Types.Drill = {
	jobsPerPlayer = 4,
	isApplicable = function()
		return StoreRegistry.getMaxInvisibility() ~= nil
	end,
	createFaults = function()
		local skipped: { [Types.DrillJob]: boolean } = {}
		return {
			before = function(call: Types.StoreCall): Types.FaultAction
				local job = call.job
				if
					call.op ~= "RemoveAsync"
					or call.store.kind ~= "queue"
					or not job
					or job.number < 1
					or skipped[job]
				then
					return nil
				end
				skipped[job] = true
				return "skip"
			end,
		}
	end,
	runWorkload = function(run)
		Workload.runSessions(run, Workload.getAssignedPlayers(run))
	end,
}

return drill
