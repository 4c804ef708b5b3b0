--!strict
local Board = require(script.Parent.Board)
local Scores = require(script.Parent.Scores)
local Storeproof = require(game:GetService("ServerScriptService").Storeproof)

return Storeproof.adapter({
	submit = function(job)
		if Board.score(job.id, job.userId, job.amount) then
			Storeproof.acknowledge(job.id)
		end
	end,
	shown = function(userId)
		return Board.screenFor(userId).ownScore
	end,
	source = function(userId)
		return Scores.NAME, Scores.key(userId)
	end,
	effect = function(record)
		return record.points
	end,
})
