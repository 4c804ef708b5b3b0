--!strict
-- Copies the arguments of bindables and remotes. A table loses its metatable; a table with index 1 keeps only its
-- array part; any other table has its keys converted to strings.
local Class = require("../runtime/Class")
local Types = require("../runtime/Types")

export type Tuple = { n: number, [number]: any }

--- Converts a value that is not a table. `typeName` is its `typeof`.
type Converter = (value: any, typeName: string) -> unknown

local MAX_DEPTH = 300
local SERVER_ONLY_CONTAINERS: { [string]: boolean } = { ServerStorage = true, ServerScriptService = true }

local function formatKey(key: unknown): string
	local typeName = Class.typeof(key)
	return if typeName == "string" or typeName == "number" then tostring(key) else `<{typeName}> ({tostring(key)})`
end

local function copyValue(value: any, convert: Converter, depth: number): any
	local primitiveType = type(value)
	if primitiveType == "number" or primitiveType == "string" or primitiveType == "boolean" then
		return value
	elseif primitiveType == "buffer" then
		return buffer.fromstring(buffer.tostring(value))
	end
	local typeName = Class.typeof(value)
	if typeName ~= "table" then
		return convert(value, typeName)
	elseif depth > MAX_DEPTH then
		error("tables cannot be cyclic", 0)
	end
	local copy: { [any]: any } = {}
	if rawget(value, 1) ~= nil then
		for index = 1, rawlen(value) do
			copy[index] = copyValue(rawget(value, index), convert, depth + 1)
		end
	else
		for key, item in next, value do
			copy[if type(key) == "string" then key else formatKey(key)] = copyValue(item, convert, depth + 1)
		end
	end
	return copy
end

local function copyTuple(convert: Converter, ...: unknown): Tuple
	local tuple: Tuple = table.pack(...)
	for index = 1, tuple.n do
		tuple[index] = copyValue(tuple[index], convert, 0)
	end
	return tuple
end

local function isReplicated(instance: Types.Instance): boolean
	local ancestor: Types.Instance? = instance
	while ancestor and not SERVER_ONLY_CONTAINERS[ancestor.ClassName] do
		if ancestor.ClassName == "DataModel" then
			return true
		end
		ancestor = ancestor.Parent
	end
	return false
end

local function convertForBindable(value: any): unknown
	return value
end

local function convertForRemote(value: any, typeName: string): unknown
	if typeName == "function" or typeName == "thread" or (typeName == "Instance" and not isReplicated(value)) then
		return nil
	end
	return value
end

local Marshalling = {}

function Marshalling.copyForBindable(...: unknown): Tuple
	return copyTuple(convertForBindable, ...)
end

--- Functions, threads and instances that do not replicate become nil.
function Marshalling.copyForRemote(...: unknown): Tuple
	return copyTuple(convertForRemote, ...)
end

function Marshalling.unpackTuple(tuple: Tuple): ...any
	return table.unpack(tuple, 1, tuple.n)
end

return Marshalling
