--!strict
-- The JSON text of strings, numbers and buffers.
local Base64 = require("./Base64")

local MAX_CACHED_STRING_BYTES = 64
local MAX_CACHED_STRING_COUNT = 20_000
local ESCAPED_CHARACTERS = '[%z\1-\31"\\]'

local escapes = { ['"'] = '\\"', ["\\"] = "\\\\" }
for byte = 0, 31 do
	escapes[string.char(byte)] = string.format("\\u%04x", byte)
end
escapes["\b"], escapes["\f"], escapes["\n"], escapes["\r"], escapes["\t"] = "\\b", "\\f", "\\n", "\\r", "\\t"

local quotedStrings: { [string]: string } = {}
local cachedStringCount = 0

local Scalars = {
	--- Recent results of `quoteString`. Keys repeat, so callers look here first.
	quotedStrings = quotedStrings,
}

--- Returns nil if `text` is not valid UTF-8.
function Scalars.quoteString(text: string): string?
	if utf8.len(text) == nil then
		return nil
	end
	local quoted = '"' .. string.gsub(text, ESCAPED_CHARACTERS, escapes) .. '"'
	if #text <= MAX_CACHED_STRING_BYTES then
		if cachedStringCount == MAX_CACHED_STRING_COUNT then
			table.clear(quotedStrings)
			cachedStringCount = 0
		end
		quotedStrings[text] = quoted
		cachedStringCount += 1
	end
	return quoted
end

--- JSON has no inf or nan, so Roblox writes them as tagged objects.
function Scalars.formatNumber(value: number): string
	local magnitude = math.abs(value)
	if magnitude < 1e15 and (magnitude >= 1e-4 or magnitude == 0) then
		return tostring(value)
	elseif magnitude < math.huge then
		return (string.gsub(tostring(value), "e%+?(%-?)0*", "e%1"))
	end
	local name = if value > 0 then "inf" elseif value < 0 then "-inf" else "nan"
	return '{"m":null,"t":"numeric","v":"' .. name .. '"}'
end

function Scalars.formatBuffer(value: buffer): string
	return '{"m":null,"t":"buffer","base64":"' .. Base64.encode(value) .. '"}'
end

local emptyBufferLength = #Scalars.formatBuffer(buffer.create(0))

--- Returns the length of `formatBuffer(value)` without encoding it.
function Scalars.measureBuffer(value: buffer): number
	return emptyBufferLength + Base64.getEncodedLength(buffer.len(value))
end

return Scalars
