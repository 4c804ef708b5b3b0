--!strict
-- Checks the arguments of constructors and methods. `position` is an argument's number, or the name of a property.
local Datatype = require("./Datatype")
local Enums = require("../Enums")

type Position = number | string

local Arguments = {}

function Arguments.throwTypeError(value: unknown, expectedType: string, position: Position): never
	local subject = if type(position) == "number" then `argument #{position}` else `value for {position}`
	return Datatype.throwError(`invalid {subject} ({expectedType} expected, got {Datatype.getTypeName(value)})`)
end

--- Returns `value` if its `typeof` is `typeName`.
function Arguments.checkType(value: unknown, typeName: string, position: Position): any
	if Datatype.getTypeName(value) ~= typeName then
		Arguments.throwTypeError(value, typeName, position)
	end
	return value
end

function Arguments.checkVector(value: unknown, position: Position): vector
	return Arguments.checkType(value, "Vector3", position)
end

--- Accepts a numeric string too. `default` replaces nil.
function Arguments.checkNumber(value: unknown, position: Position, default: number?): number
	return (if value == nil then default else tonumber(value)) or Arguments.throwTypeError(value, "number", position)
end

function Arguments.checkFloat(value: unknown, position: Position, default: number?): number
	return Datatype.toFloat(Arguments.checkNumber(value, position, default))
end

--- Accepts a number too.
function Arguments.checkString(value: unknown, position: Position): string
	return if type(value) == "number" then tostring(value) else Arguments.checkType(value, "string", position)
end

--- Accepts an item of the enum `enumName`, its name or its value. `defaultName` replaces nil.
function Arguments.checkEnum(value: any, enumName: string, position: Position, defaultName: string?): Enums.EnumItem
	local key = if value == nil then defaultName else value
	if type(key) == "string" or type(key) == "number" then
		return Enums.findItem(enumName, key) or Arguments.throwTypeError(value, `Enum.{enumName}`, position)
	elseif Datatype.getTypeName(value) ~= "EnumItem" or tostring(value.EnumType) ~= enumName then
		Arguments.throwTypeError(value, `Enum.{enumName}`, position)
	end
	return value
end

--- For the constructors that read anything other than a number as 0.
function Arguments.coerceNumber(value: unknown): number
	return tonumber(value) or 0
end

return Arguments
