--!strict
-- The engine's conversion of the arguments of store methods. `position` is an argument's index, without `self`.
local Class = require("../runtime/Class")

local StoreArguments = {}

local function reject(value: unknown, position: number, expectedType: string): never
	if value == nil then
		error(`Argument {position} missing or nil`, 0)
	end
	error(`Unable to cast {Class.typeof(value)} to {expectedType}`, 0)
end

function StoreArguments.toString(value: unknown, position: number): string
	if type(value) == "string" or type(value) == "number" then
		return tostring(value)
	end
	return reject(value, position, "string")
end

--- Without a `default`, the argument is required.
function StoreArguments.toNumber(value: unknown, position: number, default: number?): number
	return (if value == nil then default else tonumber(value)) or reject(value, position, "double")
end

function StoreArguments.toInteger(value: unknown, position: number, default: number?): number
	return (math.modf((if value == nil then default else tonumber(value)) or reject(value, position, "int")))
end

function StoreArguments.checkFunction(value: unknown, position: number)
	if type(value) ~= "function" then
		reject(value, position, "function")
	end
end

--- Accepts an EnumItem, its name or its value. `names` lists the names of the enum's items, from value 0.
function StoreArguments.toEnumName(value: unknown, position: number, names: { string }): string
	local name = if type(value) == "number"
		then names[value + 1]
		elseif Class.typeof(value) == "EnumItem" then (value :: { Name: string }).Name
		else value
	return if table.find(names, name :: string) then name :: string else reject(value, position, "token")
end

local SORT_DIRECTIONS = { "Ascending", "Descending" }

function StoreArguments.isAscending(sortDirection: unknown, position: number): boolean
	return StoreArguments.toEnumName(sortDirection, position, SORT_DIRECTIONS) == "Ascending"
end

--- Checks an optional instance, such as DataStoreSetOptions.
function StoreArguments.checkOptions(value: unknown, position: number, className: string)
	if
		value ~= nil and (Class.typeof(value) ~= "Instance" or (value :: { ClassName: string }).ClassName ~= className)
	then
		reject(value, position, className)
	end
end

return StoreArguments
