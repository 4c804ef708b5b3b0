--!strict
-- The assignable fields of mutable data types.
local Arguments = require("./Arguments")
local Datatype = require("./Datatype")
local Enums = require("../Enums")

local Fields = {}

--- A field that accepts values whose `typeof` is `typeName`, and nil if it has no `default`.
function Fields.createTyped(typeName: string, default: unknown): Datatype.Field
	local function convert(value: unknown, name: string): unknown
		return if value == nil and default == nil then nil else Arguments.checkType(value, typeName, name)
	end
	return { default = default, convert = convert }
end

function Fields.createEnum(enumName: string, defaultName: string): Datatype.Field
	local function convert(value: unknown, name: string): unknown
		return Arguments.checkEnum(value, enumName, name)
	end
	return { default = Enums.findItem(enumName, defaultName), convert = convert }
end

--- A field that copies an assigned array, and accepts nil if it has no `default`.
function Fields.createArray(default: { unknown }?): Datatype.Field
	local function convert(value: unknown, name: string): unknown
		return if value == nil and default == nil then nil else table.clone(Arguments.checkType(value, "table", name))
	end
	return { default = default, convert = convert }
end

return Fields
