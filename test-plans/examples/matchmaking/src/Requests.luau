--!strict
-- Runs on the player's own server. Only this server sends the player anywhere, so it can happen only once.

local Lobby = require(script.Parent.Lobby)
local Retry = require(script.Parent.Retry)

local POLL_SECONDS = 3

type Answer = (match: Lobby.Match?) -> ()

local waiting: { [number]: string } = {}
local seen: { [string]: boolean } = {}

local Requests = {}

local function enter(request: Lobby.Request): boolean
	local key = tostring(request.userId)
	return Retry(Lobby.TICKETS, request.id, function()
		return Lobby.tickets:SetAsync(key, { requestId = request.id }, Lobby.KEEP_SECONDS)
	end) and Retry(Lobby.QUEUE, request.id, function()
		return Lobby.queue:AddAsync(request, Lobby.KEEP_SECONDS)
	end)
end

local function awaitMatch(request: Lobby.Request): Lobby.Match?
	while waiting[request.userId] == request.id and os.time() - request.createdAt < Lobby.WAIT_SECONDS do
		task.wait(POLL_SECONDS)
		local _, ticket = Retry(Lobby.TICKETS, request.id, function(): Lobby.Ticket?
			return Lobby.tickets:GetAsync(tostring(request.userId))
		end)
		if not ticket or ticket.match then
			return ticket and ticket.match
		end
	end
	-- If this fails, the matcher drops the request by its age.
	pcall(Lobby.tickets.RemoveAsync, Lobby.tickets, tostring(request.userId))
	return nil
end

-- False for a request that is already known. `answer` is called once, with the match or with nil.
function Requests.join(requestId: string, userId: number, answer: Answer): boolean
	if seen[requestId] or waiting[userId] then
		return false
	end
	seen[requestId], waiting[userId] = true, requestId
	task.spawn(function()
		local request = { id = requestId, userId = userId, mode = "duel", skillBand = 1, createdAt = os.time() }
		answer(if enter(request) then awaitMatch(request) else nil)
		waiting[userId] = nil
		task.wait(Lobby.KEEP_SECONDS)
		seen[requestId] = nil
	end)
	return true
end

function Requests.cancel(userId: number)
	waiting[userId] = nil
end

return Requests
