--!strict
-- Lookups in a server's player list, for the modules that Players.luau itself requires.
local Types = require("../runtime/Types")

local PlayerList = {}

function PlayerList.find(server: Types.Server, userId: number): Types.Instance?
	for _, player in server.players do
		if player.UserId == userId then
			return player
		end
	end
	return nil
end

function PlayerList.formatUserName(userId: number): string
	return `Player{userId}`
end

--- The inverse of `formatUserName`. User names are case-insensitive.
function PlayerList.parseUserName(userName: string): number?
	local digits = string.match(string.lower(userName), "^player(%-?%d+)$")
	return if digits then tonumber(digits) else nil
end

return PlayerList
