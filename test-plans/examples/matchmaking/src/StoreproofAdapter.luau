--!strict
local Lobby = require(script.Parent.Lobby)
local Matcher = require(script.Parent.Matcher)
local Requests = require(script.Parent.Requests)
local Storeproof = require(game:GetService("ServerScriptService").Storeproof)

-- A match is not stored, so there is no source: each one is reported as it happens.
return Storeproof.adapter({
	start = Matcher.start,
	groupSize = Lobby.GROUP_SIZE,
	longestWait = Lobby.WAIT_SECONDS + 15,
	submit = function(job)
		local accepted = Requests.join(job.id, job.userId, function(match: Lobby.Match?)
			if match then
				Storeproof.happened(job.id, match.id)
			else
				Storeproof.declined(job.id)
			end
		end)
		if accepted then
			Storeproof.acknowledge(job.id)
		end
	end,
	leave = Requests.cancel,
})
