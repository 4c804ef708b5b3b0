--!strict
-- The record of a round. Rewards are decided from here, never from the ranking.

local Retry = require(script.Parent.Retry)
local Storeproof = require(game:GetService("ServerScriptService").Storeproof)

local MOST_POINTS = 1000

type Record = { points: number, counted: { [string]: true } }

local Scores = { NAME = "RoundScores_v1", ROUND = "round1" }

local records = Storeproof.DataStoreService:GetDataStore(Scores.NAME)

function Scores.key(userId: number): string
	return `{Scores.ROUND}/{userId}`
end

-- The player's new total once it is saved, or nil.
function Scores.add(eventId: string, userId: number, points: number): number?
	if not (points > 0 and points <= MOST_POINTS) then
		return nil
	end
	local total = nil
	local saved = Retry(Scores.NAME, eventId, function()
		return records:UpdateAsync(Scores.key(userId), function(record: Record?): Record?
			local new = record or { points = 0, counted = {} }
			local isNew = not new.counted[eventId]
			new.counted[eventId] = true
			new.points += if isNew then points else 0
			total = new.points
			return if isNew then new else nil
		end)
	end)
	return if saved then total else nil
end

function Scores.read(userId: number): number?
	local options = Instance.new("DataStoreGetOptions")
	options.UseCache = false
	local _, record = Retry(Scores.NAME, "read", function(): Record?
		return records:GetAsync(Scores.key(userId), options)
	end)
	return record and record.points
end

return Scores
