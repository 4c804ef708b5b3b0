--!strict
-- Formats the service errors that the probe injects, and classifies thrown errors.

local Types = require(script.Parent.Types)

local Errors = {}

-- Order matters: a 502 can be any of the three kinds, so the reason in its message decides.
local KINDS = {
	{
		kind = "configuration",
		patterns = {
			"studio access",
			"studioaccess",
			"must publish",
			"must be called from server",
			"accessdenied",
			"invalidrequest",
			"memoryoverlimit",
			"itemsoverlimit",
			"toolarge",
			"too long",
			"must be between",
			"unable to convert",
			"cannot yield",
			"transformation callback",
			"^10%d:",
			"^403:",
			"^509:",
			"^51[123]:",
		},
	},
	{
		kind = "throttled",
		patterns = { "throttl", "requestsoverlimit", "request rate", "updateconflict", "^30[1-6]:" },
	},
}

local function matchKind(text: string): string
	for _, entry in KINDS do
		for _, pattern in entry.patterns do
			if string.find(text, pattern) then
				return entry.kind
			end
		end
	end
	return "unknown"
end

local MAX_CACHED_TEXTS = 64

local kindsByText: { [string]: string } = {}
local cachedTextCount = 0

function Errors.classify(thrown: any): string
	local text = tostring(thrown)
	local kind = kindsByText[text]
	if not kind then
		if cachedTextCount == MAX_CACHED_TEXTS then
			table.clear(kindsByText)
			cachedTextCount = 0
		end
		kind = matchKind(string.lower(text))
		kindsByText[text] = kind
		cachedTextCount += 1
	end
	return kind
end

local DROPPED_CODES =
	{ SetAsync = 302, IncrementAsync = 303, UpdateAsync = 304, GetSortedAsync = 305, RemoveAsync = 306 }
local STRUCTURES = { hashMap = "HashMap", sortedMap = "SortedMap", queue = "Queue" }

local function formatMemoryStoreError(status: string, call: Types.StoreCall): string
	local api = `{STRUCTURES[call.store.kind]}.{string.gsub(call.op, "Async$", "")}`
	return `MemoryStoreService: {status}. API: {api}, Data Structure: {call.store.name}`
end

function Errors.formatThrottled(call: Types.StoreCall): string
	if call.store.kind == "dataStore" then
		return `{DROPPED_CODES[call.op] or 301}: {call.op} request dropped. Request was throttled but queue was full.`
	end
	return formatMemoryStoreError("RequestThrottled: Recent MemoryStores requests hit one or more limits", call)
end

function Errors.formatUnknownOutcome(call: Types.StoreCall): string
	if call.store.kind == "dataStore" then
		return "502: API Services rejected request with error. HTTP 500 (Internal Server Error)"
	end
	return formatMemoryStoreError("InternalError", call)
end

return Errors
