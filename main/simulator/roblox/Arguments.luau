--!strict
-- Argument checks shared by the gameplay services.
local Instances = require("../runtime/Instances")
local Types = require("../runtime/Types")

local Arguments = {}

function Arguments.isInstanceOf(value: any, className: string): boolean
	return Instances.isInstance(value) and Instances.isA(value, className)
end

--- Throws at the caller of the method `methodName` unless `value` is a Player.
function Arguments.checkPlayer(value: any, methodName: string): Types.Instance
	if not Arguments.isInstanceOf(value, "Player") then
		error(`{methodName}: player argument must be a Player object`, 3)
	end
	return value
end

--- Converts an int64 argument as Roblox does: a numeric string is accepted, and a fraction is truncated.
function Arguments.checkId(value: any, position: number): number
	if value == nil then
		error(`Argument {position} missing or nil`, 3)
	elseif Instances.isPlaceholder(value) then
		return 0
	end
	local id = tonumber(value) or error("Unable to cast value to int64", 3)
	return (math.modf(id))
end

return Arguments
