--!strict
local Faults = require("../../faults/Faults")
local Maps = require("./Maps")
local Network = require("../../faults/Network")
local Requests = require("./Requests")
local Simulation = require("../../runtime/Simulation")
local StoreArguments = require("../StoreArguments")
local StoreObserver = require("../StoreObserver")

--- An item, or a bound of a range. A bound without a key is equal to every item that has its sort key.
type Position = { key: string?, sortKey: Maps.SortKey? }

local SORT_KEY_RANKS: { [string]: number } = { number = 1, string = 2, ["nil"] = 3 }

local GET_RANGE = Requests.defineOperation("SortedMap.GetRangeAsync", { "earlyExpiry", "earlyExpiry" })
local GET_SIZE = Requests.defineOperation("SortedMap.GetSizeAsync", {})

local SortedMap, createSortedMap = Maps.defineClass("SortedMap")

local function isBefore(left: Position, right: Position): boolean
	if type(left.sortKey) ~= type(right.sortKey) then
		return SORT_KEY_RANKS[type(left.sortKey)] < SORT_KEY_RANKS[type(right.sortKey)]
	elseif left.sortKey ~= right.sortKey then
		return (left.sortKey :: number) < (right.sortKey :: number)
	end
	return left.key ~= nil and right.key ~= nil and left.key < right.key
end

local function checkBound(bound: unknown): Position?
	if bound == nil then
		return nil
	elseif type(bound) == "string" then
		return { key = bound }
	elseif type(bound) ~= "table" or SORT_KEY_RANKS[type((bound :: Position).sortKey)] == nil then
		Requests.throwError("InvalidRequest", "A bound must be a table with a key, a sortKey or both.")
	end
	local position = bound :: Position
	return { key = position.key and tostring(position.key), sortKey = position.sortKey }
end

function SortedMap.GetRangeAsync(
	self: Maps.Map,
	direction: unknown,
	count: unknown,
	exclusiveLowerBound: unknown,
	exclusiveUpperBound: unknown
): { Maps.ListedItem }
	local isAscending = StoreArguments.isAscending(direction, 1)
	local maxCount = Requests.checkCount(count, 2, Simulation.limits.sortedMap.maxRangeCount)
	local lower, upper = checkBound(exclusiveLowerBound), checkBound(exclusiveUpperBound)
	local fault: Faults.Kind? = Maps.sendRequest(self, GET_RANGE, nil)
	local items, listedItems = Maps.listLiveItems(self) :: { any }, {}
	table.sort(items, isBefore)
	for index = 1, #items do
		local item = items[if isAscending then index else #items + 1 - index]
		if (lower == nil or isBefore(lower, item)) and (upper == nil or isBefore(item, upper)) then
			table.insert(listedItems, Maps.toListedItem(item))
			if #listedItems == maxCount then
				break
			end
		end
	end
	Requests.spendUnits(math.max(1, #listedItems))
	Network.receiveResponse(self._server, GET_RANGE, fault)
	return listedItems
end

function SortedMap.GetSizeAsync(self: Maps.Map): number
	local fault: Faults.Kind? = Maps.sendRequest(self, GET_SIZE, nil)
	Requests.spendUnits(1)
	local size = #Maps.listLiveItems(self)
	Network.receiveResponse(self._server, GET_SIZE, fault)
	return size
end

StoreObserver.registerMethods(SortedMap, {}, { "GetRangeAsync", "GetSizeAsync" })

return createSortedMap
