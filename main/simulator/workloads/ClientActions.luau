--!strict
-- Generic client behavior for a game whose protocol is unknown: triggers every interaction and calls every remote.
local Interactions = require("../roblox/Interactions")
local Players = require("../roblox/Players")
local Remotes = require("../roblox/Remotes")
local Scheduler = require("../runtime/Scheduler")
local Types = require("../runtime/Types")

local MAX_TARGET_COUNT = 200
local ACTION_INTERVAL_SECONDS = 0.25
--- Each remote is called once with each list: no argument, an index or amount, and a name.
local ARGUMENT_LISTS: { { unknown } } = { {}, { 1 }, { "Name" } }

local ClientActions = {}

--- Calls `action` on the first MAX_TARGET_COUNT of `targets`, for as long as `userId` is on `server`. Yields.
local function applyToTargets<Target>(
	server: Types.Server,
	userId: number,
	targets: { Target },
	action: (target: Target, player: Types.Instance) -> ()
)
	for index = 1, math.min(#targets, MAX_TARGET_COUNT) do
		local player = Players.find(server, userId)
		if player == nil then
			return
		end
		action(targets[index], player)
		Scheduler.sleep(ACTION_INTERVAL_SECONDS)
	end
end

local function callRemotes(server: Types.Server, userId: number, arguments: { unknown })
	applyToTargets(server, userId, Remotes.listHandled(server), function(remote: Types.Instance, player)
		if remote.ClassName == "RemoteFunction" then
			Remotes.invokeServer(remote, player, table.unpack(arguments))
		else
			Remotes.fireServer(remote, player, table.unpack(arguments))
		end
	end)
end

--- Yields until all actions are sent. Targets are listed again for each round, since an action can create new ones.
function ClientActions.performAll(server: Types.Server, userId: number)
	for _, arguments in ARGUMENT_LISTS do
		applyToTargets(server, userId, Interactions.list(server), function(interaction, player)
			Interactions.trigger(interaction, player)
		end)
		callRemotes(server, userId, arguments)
	end
end

return ClientActions
