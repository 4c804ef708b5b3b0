--!strict
-- SharedTable. Threads never run in parallel here, so each operation is atomic.
local Arguments = require("./Arguments")
local Datatype = require("./Datatype")

type Key = string | number
export type SharedTable = { _entries: { [Key]: unknown }, _isFrozen: boolean }

local UNSUPPORTED_TYPES = { ["function"] = true, thread = true, userdata = true, Instance = true }

local metatable = { __metatable = Datatype.LOCKED_METATABLE }

local function createSharedTable(entries: { [Key]: unknown }, isFrozen: boolean): SharedTable
	return setmetatable({ _robloxType = "SharedTable", _entries = entries, _isFrozen = isFrozen }, metatable) :: any
end

local function getEntries(self: SharedTable): { [Key]: unknown }
	return Arguments.checkType(self, "SharedTable", 1)._entries
end

local function getMutableEntries(self: SharedTable): { [Key]: unknown }
	local entries = getEntries(self)
	return if self._isFrozen then Datatype.throwError("attempt to modify a frozen SharedTable") else entries
end

local function checkKey(key: any): Key
	if type(key) ~= "string" and not (type(key) == "number" and key >= 0 and key < 2 ^ 32 and key % 1 == 0) then
		Datatype.throwError("SharedTable key must be a string or an integer from 0 to 2^32 - 1")
	end
	return key
end

--- Converts a table to a SharedTable, recursively.
local function convertValue(value: any): unknown
	local typeName = Datatype.getTypeName(value)
	if UNSUPPORTED_TYPES[typeName] then
		Datatype.throwError(`a SharedTable cannot hold a value of type {typeName}`)
	elseif typeName ~= "table" then
		return value
	end
	local entries: { [Key]: unknown } = {}
	for key, item in next, value do
		entries[checkKey(key)] = convertValue(item)
	end
	return createSharedTable(entries, false)
end

local function cloneSharedTable(self: SharedTable, isDeep: boolean?, isFrozen: boolean): SharedTable
	local entries = table.clone(getEntries(self))
	for key, item in entries do
		if isDeep and Datatype.getTypeName(item) == "SharedTable" then
			entries[key] = cloneSharedTable(item :: SharedTable, true, isFrozen)
		end
	end
	return createSharedTable(entries, isFrozen)
end

function metatable.__index(self: SharedTable, key: unknown): unknown
	return self._entries[checkKey(key)]
end

function metatable.__newindex(self: SharedTable, key: unknown, value: unknown)
	getMutableEntries(self)[checkKey(key)] = convertValue(value)
end

function metatable.__iter(self: SharedTable): (unknown, unknown)
	return next, table.clone(self._entries)
end

function metatable.__tostring(): string
	return "SharedTable"
end

local SharedTable = {}

function SharedTable.new(source: unknown): SharedTable
	return convertValue(Arguments.checkType(source or {}, "table", 1)) :: SharedTable
end

function SharedTable.clear(self: SharedTable)
	table.clear(getMutableEntries(self))
end

function SharedTable.clone(self: SharedTable, isDeep: boolean?): SharedTable
	return cloneSharedTable(self, isDeep, false)
end

function SharedTable.cloneAndFreeze(self: SharedTable, isDeep: boolean?): SharedTable
	return cloneSharedTable(self, isDeep, true)
end

--- Returns the previous value.
function SharedTable.increment(self: SharedTable, key: Key, delta: number): number
	local entries = getMutableEntries(self)
	local previous = Arguments.checkType(entries[checkKey(key)], "number", tostring(key))
	entries[key] = previous + Arguments.checkNumber(delta, 3)
	return previous
end

function SharedTable.isFrozen(self: SharedTable): boolean
	return Arguments.checkType(self, "SharedTable", 1)._isFrozen
end

function SharedTable.size(self: SharedTable): number
	local entryCount = 0
	for _ in getEntries(self) do
		entryCount += 1
	end
	return entryCount
end

function SharedTable.update(self: SharedTable, key: Key, transform: (unknown) -> unknown)
	local entries = getMutableEntries(self)
	entries[key] = convertValue(transform(entries[checkKey(key)]))
end

return table.freeze(SharedTable)
