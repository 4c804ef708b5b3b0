--!strict
-- Values as the stores keep them: validated deep copies with the length of their JSON. No JSON text is built.
local Scalars = require("./Scalars")
local Simulation = require("../Simulation")

type Table = { [any]: any }

local MAX_DEPTH = 1000
--- A cycle exceeds any depth, so shallower tables need no entry in `ancestors`.
local CYCLE_CHECK_DEPTH = 8
local IRREGULAR_ARRAY_BEHAVIORS = { "refused", "truncated" }

local quotedStrings, quoteString, formatNumber = Scalars.quotedStrings, Scalars.quoteString, Scalars.formatNumber
local ancestors: { [Table]: boolean } = {}

local function copyBuffer(source: buffer): buffer
	local copy = buffer.create(buffer.len(source))
	buffer.copy(copy, 0, source)
	return copy
end

local function measureNumber(value: number): number
	if value % 1 ~= 0 or value < 0 or value >= 1e15 then
		return #formatNumber(value)
	end
	local digitCount = 1
	while value >= 10 do
		value /= 10
		digitCount += 1
	end
	return digitCount
end

local function convertNumericKeys(dictionary: Table): Table
	local converted = {}
	for key, item in dictionary do
		converted[tostring(key)] = item
	end
	return converted
end

--- Returns the items of `array` before its first gap, without any other keys.
local function truncateArray(array: Table): Table
	local items = {}
	for _, item in ipairs(array) do
		table.insert(items, item)
	end
	return items
end

local function isRegularArray(array: Table, length: number): boolean
	local count = 0
	for key in next, array do
		if type(key) ~= "number" or key < 1 or key > length or key % 1 ~= 0 then
			return false
		end
		count += 1
	end
	return count == length
end

--- Returns the copy and its length in bytes, or nil if `source` cannot be stored.
local function copyTable(source: Table, depth: number): (Table?, number)
	if rawget(source, "_robloxType") then
		return nil, 0
	elseif depth > CYCLE_CHECK_DEPTH then
		if ancestors[source] or depth > MAX_DEPTH then
			return nil, 0
		end
		ancestors[source] = true
	end
	local length = rawlen(source)
	local copy: Table
	if length > 0 and not isRegularArray(source, length) then
		if Simulation.pickBehavior("irregularArrays", IRREGULAR_ARRAY_BEHAVIORS) == "refused" then
			return nil, 0
		end
		copy = truncateArray(source)
	elseif getmetatable(source :: any) == nil then
		copy = table.clone(source)
	else
		copy = {}
		for key, item in next, source do
			copy[key] = item
		end
	end

	-- Each item is followed by a comma or the closing bracket.
	local size, hasNumericKey = 1, false
	for key, item in copy do
		if length > 0 then
			size += 1
		elseif type(key) == "string" then
			local quoted = quotedStrings[key] or quoteString(key)
			if quoted == nil then
				return nil, 0
			end
			size += #quoted + 2
		elseif type(key) == "number" then
			size += #tostring(key) + 4
			hasNumericKey = true
		else
			return nil, 0
		end

		local itemType = type(item)
		if itemType == "number" then
			size += measureNumber(item)
		elseif itemType == "string" then
			local quoted = quotedStrings[item] or quoteString(item)
			if quoted == nil then
				return nil, 0
			end
			size += #quoted
		elseif itemType == "boolean" then
			size += if item then 4 else 5
		elseif itemType == "table" then
			local itemCopy, itemSize = copyTable(item, depth + 1)
			if itemCopy == nil then
				return nil, 0
			end
			copy[key] = itemCopy
			size += itemSize
		elseif itemType == "buffer" then
			copy[key] = copyBuffer(item)
			size += Scalars.measureBuffer(item)
		else
			return nil, 0
		end
	end
	if depth > CYCLE_CHECK_DEPTH then
		ancestors[source] = nil
	end
	return if hasNumericKey then convertNumericKeys(copy) else copy, math.max(size, 2)
end

--- The name of a refused value's type in DataStore error 104.
local function getTypeName(value: any): string
	if type(value) == "table" then
		return rawget(value, "_robloxType") :: string? or (if rawlen(value) > 0 then "Array" else "Dictionary")
	end
	return if type(value) == "vector" then "Vector3" else type(value)
end

local StoredValue = {}

--- Returns the copy that a store keeps and the byte length of its JSON, or else nil, 0 and the name of the type.
function StoredValue.serialize(value: any): (any, number, string?)
	if type(value) == "table" then
		local copy, size = copyTable(value, 1)
		if copy then
			return copy, size, nil
		end
		table.clear(ancestors)
	elseif type(value) == "number" then
		return value, measureNumber(value), nil
	elseif type(value) == "boolean" then
		return value, if value then 4 else 5, nil
	elseif type(value) == "buffer" then
		return copyBuffer(value), Scalars.measureBuffer(value), nil
	elseif type(value) == "string" then
		local quoted = quotedStrings[value] or quoteString(value)
		if quoted then
			return value, #quoted, nil
		end
	end
	return nil, 0, getTypeName(value)
end

local function cloneTable(stored: Table): Table
	local copy = table.clone(stored)
	for key, item in stored do
		local itemType = type(item)
		if itemType == "table" then
			copy[key] = cloneTable(item)
		elseif itemType == "buffer" then
			copy[key] = copyBuffer(item)
		end
	end
	return copy
end

--- Returns a new deep copy of a result of `serialize`.
function StoredValue.deserialize(stored: any): any
	if type(stored) == "table" then
		return cloneTable(stored)
	end
	return if type(stored) == "buffer" then copyBuffer(stored) else stored
end

return StoredValue
