--!strict
-- HttpService:JSONEncode. Instances, data types, functions and threads become null, and metatables are ignored.
local Scalars = require("./Scalars")

local MAX_DEPTH = 1000

local quotedStrings, formatNumber = Scalars.quotedStrings, Scalars.formatNumber

local function quoteString(text: string): string
	return quotedStrings[text] or Scalars.quoteString(text) or error("Can't convert to JSON", 0)
end

local function encodeValue(value: any, ancestors: { [{}]: boolean }, depth: number): string
	if type(value) == "string" then
		return quoteString(value)
	elseif type(value) == "number" then
		return formatNumber(value)
	elseif type(value) == "boolean" then
		return if value then "true" else "false"
	elseif type(value) == "buffer" then
		return Scalars.formatBuffer(value)
	elseif type(value) ~= "table" or rawget(value, "_robloxType") then
		return "null"
	elseif next(value) == nil then
		return "[]"
	elseif ancestors[value] then
		error("tables cannot be cyclic", 0)
	elseif depth > MAX_DEPTH then
		error("Can't convert to JSON", 0)
	end
	ancestors[value] = true
	local length = rawlen(value)
	local parts: { string } = table.create(length, "")
	for index = 1, length do
		parts[index] = encodeValue(rawget(value, index), ancestors, depth + 1)
	end
	if length == 0 then
		for key: any, item in next, value do
			if type(key) == "number" then
				key = tostring(key)
			elseif type(key) ~= "string" then
				error("Can't convert to JSON", 0)
			end
			table.insert(parts, quoteString(key) .. ":" .. encodeValue(item, ancestors, depth + 1))
		end
	end
	ancestors[value] = nil
	return if length == 0 then "{" .. table.concat(parts, ",") .. "}" else "[" .. table.concat(parts, ",") .. "]"
end

local Encoder = {}

function Encoder.encode(value: unknown): string
	return encodeValue(value, {}, 1)
end

return Encoder
