--!strict
-- The live ranking: a short-lived SortedMap with the score as sort key, rebuilt from the records as players look.

local Scores = require(script.Parent.Scores)
local Storeproof = require(game:GetService("ServerScriptService").Storeproof)

local ROWS = 20
local KEEP_SECONDS = 120

type Row = { key: string, value: { userId: number }, sortKey: number }
-- With no rows, the screen says "counting".
export type Screen = { rows: { Row }, ownScore: number? }

local ranking = Storeproof.MemoryStoreService:GetSortedMap(`Ranking_v1_{Scores.ROUND}`)

local Board = {}

-- Scores only grow, so a slow server cannot put an older one back.
local function publish(userId: number, score: number)
	pcall(ranking.UpdateAsync, ranking, tostring(userId), function(_, listed: number?)
		return { userId = userId }, math.max(score, listed or 0)
	end, KEEP_SECONDS)
end

-- True once the points are saved.
function Board.score(eventId: string, userId: number, points: number): boolean
	local total = Scores.add(eventId, userId, points)
	if total then
		publish(userId, total)
	end
	return total ~= nil
end

function Board.screenFor(userId: number): Screen
	local ok, top = pcall(ranking.GetRangeAsync, ranking, Enum.SortDirection.Descending, ROWS)
	local rows: { Row } = if ok then top else {}
	for _, row in rows do
		if row.value.userId == userId then
			return { rows = rows, ownScore = row.sortKey }
		end
	end
	local score = Scores.read(userId)
	if score and ok and #rows < ROWS then
		publish(userId, score)
	end
	return { rows = rows, ownScore = score }
end

return Board
