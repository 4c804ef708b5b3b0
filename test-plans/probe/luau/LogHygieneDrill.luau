--!strict
-- One job's saves fail, and the game's log messages are checked for required fields and for leaked values.

local Logs = require(script.Parent.Logs)
local SustainedFault = require(script.Parent.SustainedFault)
local Types = require(script.Parent.Types)
local Workload = require(script.Parent.Workload)

local drill: Types.Drill = {
	jobsPerPlayer = 1,
	createFaults = function(run)
		Logs.subscribe(run)
		return {
			before = function(call: Types.StoreCall): Types.FaultAction
				local player = call.player
				local isFaultTarget = player and player.number == 1 and SustainedFault.isSave(run, call)
				return if player
						and isFaultTarget
						and SustainedFault.shouldReject(run, player, call)
					then "refuse"
					else nil
			end,
		}
	end,
	runWorkload = function(run)
		-- A second player shows what a job without faults logs.
		run.players = table.move(run.players, 1, math.max(2, run.adapter.groupSize or 1), 1, {})
		SustainedFault.runWorkload(run, Workload.getAssignedPlayers(run))
	end,
}

return drill
