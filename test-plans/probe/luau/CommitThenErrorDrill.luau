--!strict
-- Writes commit and then report an error. An unacknowledged job is submitted again, as a receipt would be.

local StoreRegistry = require(script.Parent.StoreRegistry)
local Types = require(script.Parent.Types)
local Workload = require(script.Parent.Workload)

local function changesState(run: Types.DrillRun, call: Types.StoreCall, player: Types.DrillPlayer): boolean
	if call.target.isSource then
		return call.totalAfter ~= nil and call.totalAfter ~= (call.totalBefore or player.total)
	end
	return call.isWrite and not call.cancelled and (call.op == "AddAsync" or not run.adapter.source)
end

local drill: Types.Drill = {
	jobsPerPlayer = 4,
	createFaults = function(run)
		local faultedTargets: { [Types.CallTarget]: boolean } = {}
		return {
			after = function(call: Types.StoreCall): boolean
				local player = call.player
				if
					not player
					or player.number < 1
					or faultedTargets[call.target]
					or not changesState(run, call, player)
				then
					return false
				end
				-- A repeated AddAsync delivers twice, which would hide the cause for every player.
				if call.op == "AddAsync" and player.number % 2 == 1 then
					return false
				end
				faultedTargets[call.target] = true
				return true
			end,
		}
	end,
	runWorkload = function(run)
		Workload.runSessions(run, Workload.getAssignedPlayers(run), function(player)
			for _, job in player.jobs do
				Workload.submit(run, job)
				if not job.acknowledged and not StoreRegistry.getMaxInvisibility() then
					Workload.submit(run, job)
				end
			end
		end)
	end,
}

return drill
