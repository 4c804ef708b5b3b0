--!strict
-- Runs on every server: takes a group from the queue, checks that its players still wait, and gives them a match.

local Lobby = require(script.Parent.Lobby)
local Retry = require(script.Parent.Retry)

local HttpService = game:GetService("HttpService")
local RunService = game:GetService("RunService")
local TeleportService = game:GetService("TeleportService")

local Matcher = {}

local function isOpen(ticket: Lobby.Ticket?, request: Lobby.Request): boolean
	return ticket ~= nil and ticket.requestId == request.id and ticket.match == nil
end

-- Nil when it cannot be found out.
local function stillWaiting(requests: { Lobby.Request }): { Lobby.Request }?
	local live, seen = {}, {}
	for _, request in requests do
		if not seen[request.id] and os.time() - request.createdAt < Lobby.WAIT_SECONDS then
			seen[request.id] = true
			local ok, ticket = Retry(Lobby.TICKETS, request.id, function(): Lobby.Ticket?
				return Lobby.tickets:GetAsync(tostring(request.userId))
			end)
			if not ok then
				return nil
			elseif isOpen(ticket, request) then
				table.insert(live, request)
			end
		end
	end
	return live
end

local function reserve(): string
	-- Studio cannot reserve servers.
	return if RunService:IsStudio() then "studio" else TeleportService:ReserveServerAsync(game.PlaceId)
end

local function seat(group: { Lobby.Request }): boolean
	local reserved, accessCode = Retry("TeleportService", group[1].id, reserve)
	local match = { id = HttpService:GenerateGUID(false), accessCode = accessCode }
	for _, request in group do
		-- A ticket takes one match, so a request that comes twice cannot get two.
		reserved = reserved
			and Retry(Lobby.TICKETS, request.id, function()
				return Lobby.tickets:UpdateAsync(tostring(request.userId), function(ticket: Lobby.Ticket?)
					return if isOpen(ticket, request) then { requestId = request.id, match = match } else nil
				end, Lobby.KEEP_SECONDS)
			end)
	end
	return reserved
end

local function putBack(requests: { Lobby.Request }): boolean
	local done = true
	for _, request in requests do
		done = done
			and Retry(Lobby.QUEUE, request.id, function()
				return Lobby.queue:AddAsync(request, Lobby.KEEP_SECONDS, 1)
			end)
	end
	return done
end

local function matchNext()
	-- With allOrNothing, an empty read is normal.
	local ok, requests, readId = pcall(Lobby.queue.ReadAsync, Lobby.queue, Lobby.GROUP_SIZE, true, 20)
	local live = ok and requests and #requests > 0 and stillWaiting(requests)
	if not live then
		task.wait(1)
	elseif if #live == Lobby.GROUP_SIZE then seat(live) else putBack(live) then
		-- If this fails, the requests come again and are dropped as already matched.
		pcall(Lobby.queue.RemoveAsync, Lobby.queue, readId)
	end
end

function Matcher.start()
	task.spawn(function()
		while true do
			matchNext()
		end
	end)
end

return Matcher
