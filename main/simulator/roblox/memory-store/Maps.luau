--!strict
-- The methods that SortedMap and HashMap share. They differ only in sort keys and in how they are listed.
local Class = require("../../runtime/Class")
local Faults = require("../../faults/Faults")
local Items = require("./Items")
local Json = require("../../runtime/Json")
local Network = require("../../faults/Network")
local Requests = require("./Requests")
local runTransform = require("../Transform")
local Scheduler = require("../../runtime/Scheduler")
local Simulation = require("../../runtime/Simulation")
local StoreArguments = require("../StoreArguments")
local StoreContents = require("../StoreContents")
local StoreObserver = require("../StoreObserver")
local Types = require("../../runtime/Types")

export type SortKey = number | string
export type Item = Items.Item & { key: string, sortKey: SortKey? }
export type ListedItem = { key: string, value: unknown, sortKey: SortKey? }
export type Map = {
	_server: Types.Server,
	_kind: "hashMap" | "sortedMap",
	_name: string,
	--- Shared by all servers.
	_items: { [string]: Item },
}

--- A seed picks one of these as the number of conflicts after which UpdateAsync fails.
local UPDATE_ATTEMPT_LIMITS = { 5, 10, 30 }

local Maps = {}

local function checkKey(map: Map, key: unknown): string
	local text = if type(key) == "string" then key else StoreArguments.toString(key, 1)
	local limits = Simulation.limits
	local maxLength = if map._kind == "hashMap" then limits.hashMap.maxKeyLength else limits.sortedMap.maxKeyLength
	if text == "" or #text > maxLength then
		Requests.throwError("InvalidRequest", `The key must have 1 to {maxLength} characters.`)
	end
	return text
end

local function checkSortKey(sortKey: unknown): SortKey
	local maxLength = Simulation.limits.sortedMap.maxSortKeyLength
	if (type(sortKey) == "number" and sortKey == sortKey) or (type(sortKey) == "string" and #sortKey <= maxLength) then
		return sortKey :: SortKey
	end
	return Requests.throwError(
		"InvalidRequest",
		`The sort key must be a number or a string of at most {maxLength} characters.`
	)
end

local function createItem(map: Map, key: string, value: unknown, ttl: number, sortKey: unknown): Item
	local storedValue, size = Items.serialize(value)
	return {
		key = key,
		value = storedValue,
		size = size + #key,
		ttl = ttl,
		expiresAt = 0,
		sortKey = if sortKey ~= nil and map._kind == "sortedMap" then checkSortKey(sortKey) else nil,
	}
end

local function removeItem(map: Map, key: string)
	Items.release(map._items[key])
	map._items[key] = nil
end

local function findLiveItem(map: Map, key: string): Item?
	local item = map._items[key]
	if item and item.expiresAt <= Scheduler.now then
		removeItem(map, key)
		return nil
	end
	return item
end

function Maps.listLiveItems(map: Map): { Item }
	local items = {}
	for key in map._items do
		local item = findLiveItem(map, key)
		if item then
			table.insert(items, item)
		end
	end
	return items
end

function Maps.toListedItem(item: Item): ListedItem
	return { key = item.key, value = Json.load(item.value), sortKey = item.sortKey }
end

local function commitItem(map: Map, item: Item, replacedItem: Item?)
	Items.commit(item, replacedItem)
	map._items[item.key] = item
	StoreObserver.recordCommit(item.value)
end

local function unpackItem(map: Map, item: Item?): ...unknown
	if item == nil then
		return nil
	elseif map._kind == "sortedMap" then
		return Json.load(item.value), item.sortKey
	end
	return Json.load(item.value)
end

--- Sends a request. An early expiry removes `key`, or every item if `key` is nil, just before the request arrives.
local function sendRequest(map: Map, operation: Network.Operation, key: string?): Faults.Kind?
	local fault: Faults.Kind? = Network.sendRequest(map._server, operation, map._name, key)
	if fault == "earlyExpiry" then
		if key then
			removeItem(map, key)
		else
			for storedKey in map._items do
				removeItem(map, storedKey)
			end
		end
		Faults.reportSilentFault(map._server, "earlyExpiry")
	end
	return fault
end
Maps.sendRequest = sendRequest

--- Defines a map class with the keyed methods. Returns its method table and its constructor.
function Maps.defineClass(structure: "HashMap" | "SortedMap"): (any, (server: Types.Server, name: string) -> Map)
	local kind: "hashMap" | "sortedMap" = if structure == "HashMap" then "hashMap" else "sortedMap"
	local methods, construct = Class.new(`MemoryStore{structure}`)
	local GET = Requests.defineOperation(`{structure}.GetAsync`, { "earlyExpiry", "earlyExpiry" })
	local SET = Requests.defineOperation(`{structure}.SetAsync`, { "errorAfter" })
	local UPDATE = Requests.defineOperation(`{structure}.UpdateAsync`, { "errorAfter", "earlyExpiry" })
	local REMOVE = Requests.defineOperation(`{structure}.RemoveAsync`, { "errorAfter" })

	function methods.GetAsync(self: Map, keyArgument: unknown): ...unknown
		local key = checkKey(self, keyArgument)
		local fault: Faults.Kind? = sendRequest(self, GET, key)
		Requests.spendUnits(1)
		local item = findLiveItem(self, key)
		Network.receiveResponse(self._server, GET, fault)
		return unpackItem(self, item)
	end

	function methods.SetAsync(self: Map, key: unknown, value: unknown, expiration: unknown, sortKey: unknown): boolean
		local item = createItem(self, checkKey(self, key), value, Items.checkExpiration(expiration), sortKey)
		local fault: Faults.Kind? = sendRequest(self, SET, item.key)
		Requests.spendUnits(1)
		local replacedItem = findLiveItem(self, item.key)
		commitItem(self, item, replacedItem)
		Network.receiveResponse(self._server, SET, fault)
		return replacedItem ~= nil
	end

	function methods.UpdateAsync(
		self: Map,
		keyArgument: unknown,
		transform: runTransform.Transform,
		expiration: unknown
	): ...unknown
		local key, ttl = checkKey(self, keyArgument), Items.checkExpiration(expiration)
		StoreArguments.checkFunction(transform, 2)
		local fault: Faults.Kind? = sendRequest(self, UPDATE, key)
		for _ = 1, Simulation.pickBehavior("updateTries", UPDATE_ATTEMPT_LIMITS) do
			Requests.spendUnits(if kind == "hashMap" then Simulation.limits.memoryStore.hashMapUpdateUnits else 1)
			local readItem = findLiveItem(self, key)
			local ok, value, sortKey = runTransform(transform, unpackItem(self, readItem))
			if not ok then
				Requests.throwError("TransformCallbackFailed", "Failed to invoke transformation callback function.")
			elseif value == nil then
				Network.receiveResponse(self._server, UPDATE, fault)
				return nil
			end
			local item = createItem(self, key, value, ttl, sortKey)
			Network.simulateLatency(self._server)
			if findLiveItem(self, key) == readItem then
				commitItem(self, item, readItem)
				Network.receiveResponse(self._server, UPDATE, fault)
				return unpackItem(self, item)
			end
		end
		return Requests.throwError("UpdateConflict", "Exceeded max number of retries.")
	end

	function methods.RemoveAsync(self: Map, keyArgument: unknown)
		local key = checkKey(self, keyArgument)
		local fault: Faults.Kind? = sendRequest(self, REMOVE, key)
		Requests.spendUnits(1)
		removeItem(self, key)
		StoreObserver.recordCommit(nil)
		Network.receiveResponse(self._server, REMOVE, fault)
	end

	StoreObserver.registerMethods(methods, { "GetAsync", "SetAsync", "UpdateAsync", "RemoveAsync" }, {})

	local itemsByName: { [string]: { [string]: Item } } = {}
	local function createMap(server: Types.Server, name: string): Map
		if itemsByName[name] == nil then
			itemsByName[name] = {}
			StoreContents.register(kind, name, function(visit)
				for key, item in itemsByName[name] do
					if item.expiresAt > Scheduler.now then
						visit(nil, key, item.value)
					end
				end
			end)
		end
		return construct({ _server = server, _kind = kind, _name = name, _items = itemsByName[name] })
	end

	return methods, createMap
end

return Maps
