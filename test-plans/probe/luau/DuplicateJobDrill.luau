--!strict
-- Each player's first job is submitted twice concurrently. Later, every job is submitted again on the next server.

local Peers = require(script.Parent.Peers)
local Types = require(script.Parent.Types)
local Wait = require(script.Parent.Wait)
local Workload = require(script.Parent.Workload)

-- This player's DataStore writes fail except on the source, which breaks a "done" marker stored under another key.
local SPLIT_PLAYER = 2

local drill: Types.Drill = {
	jobsPerPlayer = 4,
	createFaults = function()
		return {
			before = function(call: Types.StoreCall): Types.FaultAction
				local isMarker = call.isWrite and call.store.kind == "dataStore" and not call.target.isSource
				return if isMarker and call.player and call.player.number == SPLIT_PLAYER then "refuse" else nil
			end,
		}
	end,
	runWorkload = function(run)
		Workload.runSessions(run, Workload.getAssignedPlayers(run), function(player)
			for index, job in player.jobs do
				Wait.forEach(run, 120, if index == 1 then { job, job } else { job }, function()
					Workload.submit(run, job)
				end)
			end
		end)
		Peers.waitUntilIdle(run, run.jobTimeoutSeconds, 60)
		Peers.waitAtBarrier(run, 2)
		run.faults = {}
		Workload.runSessions(run, Workload.getAssignedPlayers(run, if run.adapter.source then 1 else 0))
	end,
}

return drill
