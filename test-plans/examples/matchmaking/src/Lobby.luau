--!strict
-- The queue gives order, not presence. Each player has one ticket, and only a request that still holds it is matched.

local Storeproof = require(game:GetService("ServerScriptService").Storeproof)

export type Request = { id: string, userId: number, mode: string, skillBand: number, createdAt: number }
export type Match = { id: string, accessCode: string }
export type Ticket = { requestId: string, match: Match? }

local Lobby = {
	QUEUE = "MatchQueue_v1",
	TICKETS = "MatchTickets_v1",
	GROUP_SIZE = 2,
	-- The player is told after this long. Items live a little longer, to cover the retries.
	WAIT_SECONDS = 45,
	KEEP_SECONDS = 90,
}

-- A game with more modes and bands keeps a queue for each.
Lobby.queue = Storeproof.MemoryStoreService:GetQueue(Lobby.QUEUE, 15)
Lobby.tickets = Storeproof.MemoryStoreService:GetHashMap(Lobby.TICKETS)

return Lobby
