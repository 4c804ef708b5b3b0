--!strict
-- The items of all MemoryStore structures: their validation, their expiry and the experience's memory quota.
local Json = require("../../runtime/Json")
local Requests = require("./Requests")
local Scheduler = require("../../runtime/Scheduler")
local Simulation = require("../../runtime/Simulation")

export type Item = {
	value: unknown,
	size: number,
	ttl: number,
	--- Set when the item is committed.
	expiresAt: number,
}

local Items = {}

local allocatedItems: { [Item]: boolean } = {}
local allocatedBytes = 0
local peakUserCount = 0

--- Returns the TTL in seconds. An item with a TTL of 0 expires at once.
function Items.checkExpiration(expiration: unknown): number
	local maxTtl = Simulation.limits.memoryStore.maxTtl
	local ttl = if expiration == nil then maxTtl else tonumber(expiration)
	if ttl and ttl >= 0 and ttl <= maxTtl then
		return ttl
	end
	return Requests.throwError("InvalidRequest", "The field 'expiration' time must be between 0 and 3,888,000.")
end

--- Returns the copy of `value` that the store keeps, and its size in bytes.
function Items.serialize(value: unknown): (unknown, number)
	local maxBytes = Simulation.limits.memoryStore.maxValueBytes
	local storedValue, size = Json.store(value)
	if storedValue == nil then
		Requests.throwError("InvalidRequest", "Unable to convert value to json.")
	elseif size > maxBytes then
		Requests.throwError("ItemValueSizeTooLarge", "Value size exceeds limit (32 KB).")
	end
	return storedValue, size
end

--- Returns the item's bytes to the memory quota.
function Items.release(item: Item?)
	if item and allocatedItems[item] then
		allocatedItems[item] = nil
		allocatedBytes -= item.size
	end
end

--- Counts `item` against the memory quota instead of `replacedItem`, and starts its TTL.
function Items.commit(item: Item, replacedItem: Item?)
	local quota = Simulation.limits.memoryStore.memoryBytes
	peakUserCount = math.max(peakUserCount, Simulation.playerCount)
	local maxBytes = quota.base + quota.perUser * peakUserCount
	local addedBytes = item.size - (if replacedItem then replacedItem.size else 0)
	if addedBytes > 0 and allocatedBytes + addedBytes > maxBytes then
		for allocatedItem in allocatedItems do
			if allocatedItem.expiresAt <= Scheduler.now then
				Items.release(allocatedItem)
			end
		end
		if allocatedBytes + addedBytes > maxBytes then
			Requests.throwError("TotalMemoryOverLimit", "Exceeds universe-level memory quota.")
		end
	end
	Items.release(replacedItem)
	item.expiresAt = Scheduler.now + item.ttl
	allocatedItems[item] = true
	allocatedBytes += item.size
end

return Items
