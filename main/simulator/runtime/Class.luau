--!strict
-- Roblox objects outside the instance tree. They are tables whose `_robloxType` holds the result of `typeof`.
local Api = require("./instances/Api")
local Classes = require("./instances/Classes")
local Simulation = require("./Simulation")

local Class = {}

--- Returns the creator's stub for a member without a model. Otherwise a real member aborts the run and a typo throws.
local function resolveUnmodeledMember(className: string, isInstance: boolean, key: any): unknown
	local stub = Simulation.findStub(className)
	if type(stub) == "table" and stub[key] ~= nil then
		return stub[key]
	elseif isInstance and (not Api.findCategory(className) or Classes.findMember(Classes.get(className), key)) then
		return Simulation.abort("notSimulated", `{className}.{key}`)
	end
	error(`{key} is not a valid member of {className}`, 3)
end

--- Returns the table of methods and the constructor. `typeName` is the result of `typeof`; the default is "Instance".
function Class.new(className: string, typeName: string?): ({ [string]: any }, (fields: { [any]: any }) -> any)
	local methods: { [string]: any } = {}
	if typeName == nil then
		methods.ClassName = className
		function methods.IsA(_: unknown, otherClassName: string): boolean
			return table.find(Classes.get(className).lineage, otherClassName) ~= nil
		end
	end
	setmetatable(methods, {
		__index = function(_, key: unknown): unknown
			return resolveUnmodeledMember(className, typeName == nil, key)
		end,
	})
	local metatable = {
		__index = methods,
		__metatable = "The metatable is locked",
		__tostring = function(object: any): string
			return tostring(rawget(object, "_text") or rawget(object, "Name") or className)
		end,
	}
	return methods,
		function(fields)
			fields._robloxType = typeName or "Instance"
			return setmetatable(fields, metatable)
		end
end

function Class.typeof(value: any): string
	if type(value) == "table" then
		return rawget(value :: any, "_robloxType") or "table"
	end
	return if type(value) == "vector" then "Vector3" else typeof(value)
end

function Class.type(value: any): string
	return if type(value) == "table" and rawget(value, "_robloxType") then "userdata" else type(value)
end

return Class
