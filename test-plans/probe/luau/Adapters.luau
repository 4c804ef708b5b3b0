--!strict
-- Validates an adapter when it is defined, so that a mistake raises an error instead of causing a misleading verdict.

local Types = require(script.Parent.Types)

local KEY_TYPES = {
	submit = "function",
	source = "function",
	effect = "function",
	shown = "function",
	join = "function",
	leave = "function",
	start = "function",
	maxAttempts = "number",
	retryDeadline = "number",
	lossWindow = "number",
	maxStaleAge = "number",
	lockTime = "number",
	autosave = "number",
	longestWait = "number",
	groupSize = "number",
}
local MAX_SECONDS = 86400

local Adapters = {}

local function findValidationError(adapter: any): string?
	if type(adapter) ~= "table" then
		return "it must return Storeproof.adapter({ ... })"
	end
	for key, value in adapter do
		if not KEY_TYPES[key] then
			return `it has no key named "{key}"`
		elseif type(value) ~= KEY_TYPES[key] then
			return `{key} must be a {KEY_TYPES[key]}, not a {type(value)}`
		elseif type(value) == "number" and not (value >= 0 and value <= MAX_SECONDS) then
			return `{key} must be between 0 and {MAX_SECONDS}, not {value}`
		end
	end
	local groupSize = adapter.groupSize or 1
	local maxAttempts = adapter.maxAttempts or 1
	if not adapter.submit then
		return "submit is missing"
	elseif (adapter.source == nil) ~= (adapter.effect == nil) then
		return "source and effect must be defined together"
	elseif adapter.shown and not adapter.source then
		return "shown requires source and effect"
	elseif groupSize % 1 ~= 0 or groupSize < 1 or groupSize > 100 then
		return `groupSize must be an integer from 1 to 100, not {groupSize}`
	elseif maxAttempts % 1 ~= 0 or maxAttempts < 1 then
		return `maxAttempts must be an integer of at least 1, not {maxAttempts}`
	end
	return nil
end

function Adapters.validate(adapter: Types.Adapter): Types.Adapter
	local errorMessage = findValidationError(adapter)
	if errorMessage then
		error(`StoreproofAdapter: {errorMessage}`, 0)
	end
	return adapter
end

-- For a library that wraps the game's data in a record of its own, under `field`.
function Adapters.createForLibrary(storeName: string, field: string, options: any): Types.Adapter
	local key = options.key
	local effect = options.effect
	if type(options.key) ~= "function" or type(options.effect) ~= "function" then
		error("StoreproofAdapter: key and effect must be functions", 0)
	end
	local adapter = table.clone(options)
	adapter.key = nil
	adapter.source = function(userId: number)
		return storeName, key(userId)
	end
	adapter.effect = function(saved: any)
		return if saved[field] == nil then nil else effect(saved[field])
	end
	return Adapters.validate(adapter)
end

return Adapters
