--!strict
-- The calibration jobs made the game open its stores; one `shown` call opens its cache too. The store names are the
-- evidence.

local Types = require(script.Parent.Types)
local Workload = require(script.Parent.Workload)

local drill: Types.Drill = {
	jobsPerPlayer = 4,
	runWorkload = function(run)
		table.clear(run.players)
		if run.adapter.shown and run.serverIndex == 1 then
			local player = run.calibrationJobs[1].player
			Workload.runSession(run, player, function()
				Workload.callAdapter(run, "shown", player.userId)
			end)
		end
	end,
}

return drill
