--!strict
-- HttpService:JSONDecode. Each function takes the index of a value's first byte, and returns the index after its last.
local Base64 = require("./Base64")

local MAX_DEPTH = 1000
local QUOTE, COMMA, COLON, BACKSLASH = 34, 44, 58, 92
local OPEN_BRACKET, CLOSE_BRACKET, OPEN_BRACE, CLOSE_BRACE = 91, 93, 123, 125
local UNESCAPES: { [string]: string } =
	{ b = "\b", f = "\f", n = "\n", r = "\r", t = "\t", ['"'] = '"', ["\\"] = "\\", ["/"] = "/" }
local NON_FINITE_NUMBERS: { [unknown]: number } = { inf = math.huge, ["-inf"] = -math.huge, nan = 0 / 0 }

local function throwParseError(): never
	error("Can't parse JSON", 0)
end

--- Returns the first byte from `index` that is not whitespace (nil at the end of `text`), and its index.
local function skipWhitespace(text: string, index: number): (number?, number)
	local byte = string.byte(text, index)
	while byte == 32 or byte == 10 or byte == 13 or byte == 9 do
		index += 1
		byte = string.byte(text, index)
	end
	return byte, index
end

local function readCodeUnit(text: string, index: number): number
	return tonumber(string.match(text, "^\\u(%x%x%x%x)", index) or "", 16) or throwParseError()
end

local function decodeEscape(text: string, index: number): (string, number)
	local character = UNESCAPES[string.sub(text, index + 1, index + 1)]
	if character then
		return character, index + 2
	end
	local codeUnit = readCodeUnit(text, index)
	if codeUnit < 0xD800 or codeUnit > 0xDBFF then
		return utf8.char(codeUnit), index + 6
	end
	local lowSurrogate = readCodeUnit(text, index + 6)
	if lowSurrogate < 0xDC00 or lowSurrogate > 0xDFFF then
		throwParseError()
	end
	return utf8.char(0x10000 + codeUnit % 1024 * 1024 + lowSurrogate % 1024), index + 12
end

local function decodeString(text: string, quoteIndex: number): (string, number)
	local parts: { string }? = nil
	local startIndex = quoteIndex + 1
	local index = startIndex
	while true do
		local byte = string.byte(text, index) or 0
		if byte == QUOTE then
			local lastPart = string.sub(text, startIndex, index - 1)
			return if parts then table.concat(parts) .. lastPart else lastPart, index + 1
		elseif byte == BACKSLASH then
			local character, nextIndex = decodeEscape(text, index)
			parts = parts or {}
			table.insert(parts :: { string }, string.sub(text, startIndex, index - 1) .. character)
			startIndex, index = nextIndex, nextIndex
		elseif byte < 32 then
			throwParseError()
		else
			index += 1
		end
	end
end

local function decodeLiteral(text: string, index: number): (boolean | number | nil, number)
	local token = string.match(text, "^[%w.+-]+", index) or ""
	local nextIndex = index + #token
	if token == "true" or token == "false" then
		return token == "true", nextIndex
	elseif token == "null" then
		return nil, nextIndex
	end
	-- tonumber also accepts hexadecimal, "inf", leading zeros and a bare decimal point.
	local suffix = string.match(token, "^%-?[1-9]%d*(.*)") or string.match(token, "^%-?0(.*)")
	if suffix ~= "" and not (suffix and (string.find(suffix, "^%.%d") or string.find(suffix, "^[eE]"))) then
		throwParseError()
	end
	return tonumber(token) or throwParseError(), nextIndex
end

--- Returns the buffer or the non-finite number that `object` stands for, or else `object`.
local function resolveTaggedObject(object: { [string | number]: unknown }): unknown
	local base64 = object.base64
	if object.t == "buffer" and type(base64) == "string" then
		return Base64.decode(base64) or throwParseError()
	end
	return object.t == "numeric" and NON_FINITE_NUMBERS[object.v] or object
end

local function decodeValue(text: string, startIndex: number, depth: number): (unknown, number)
	local firstByte, index = skipWhitespace(text, startIndex)
	if firstByte == QUOTE then
		return decodeString(text, index)
	elseif firstByte ~= OPEN_BRACKET and firstByte ~= OPEN_BRACE then
		return decodeLiteral(text, index)
	elseif depth > MAX_DEPTH then
		throwParseError()
	end
	local closingByte = if firstByte == OPEN_BRACE then CLOSE_BRACE else CLOSE_BRACKET
	local container: { [string | number]: unknown } = {}
	local length, hasTag = 0, false
	local byte
	byte, index = skipWhitespace(text, index + 1)
	if byte == closingByte then
		return container, index + 1
	end
	while true do
		length += 1
		local key: string | number = length
		if firstByte == OPEN_BRACE then
			if byte ~= QUOTE then
				throwParseError()
			end
			key, index = decodeString(text, index)
			byte, index = skipWhitespace(text, index)
			index = if byte == COLON then index + 1 else throwParseError()
		end
		local item
		item, index = decodeValue(text, index, depth + 1)
		container[key] = item
		hasTag = hasTag or (item == nil and key == "m")
		byte, index = skipWhitespace(text, index)
		if byte == closingByte then
			return if hasTag then resolveTaggedObject(container) else container, index + 1
		elseif byte ~= COMMA then
			throwParseError()
		end
		byte, index = skipWhitespace(text, index + 1)
	end
end

local Decoder = {}

--- The result's type depends on `text`, so the caller declares it.
function Decoder.decode(text: string): any
	local value, index = decodeValue(text, 1, 1)
	if skipWhitespace(text, index) ~= nil then
		throwParseError()
	end
	return value
end

return Decoder
