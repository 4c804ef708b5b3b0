--!strict
-- Lists data stores, keys and the entries of an ordered store.
local Budgets = require("./Budgets")
local Class = require("../../runtime/Class")
local createPages = require("../Pages")
local Network = require("../../faults/Network")
local Requests = require("./Requests")
local Simulation = require("../../runtime/Simulation")
local Storage = require("./Storage")
local StoreArguments = require("../StoreArguments")
local Types = require("../../runtime/Types")

type Store = Storage.Store
type Pages = createPages.Pages
type SortedItem = { key: string, value: number }

local DEFAULT_KEY_PAGE_SIZE = 50
local DEFAULT_STORE_PAGE_SIZE = 32

local LIST_KEYS = Requests.defineOperation("ListKeysAsync", nil, { "list" }, {})
local LIST_STORES = Requests.defineOperation("ListDataStoresAsync", nil, { "list" }, {})
local GET_SORTED = Requests.defineOperation("GetSortedAsync", 305, { "list" }, {})

local _, createKey = Class.new("DataStoreKey")
local _, createStoreInfo = Class.new("DataStoreInfo")

local Listing = {}

local function createPageRequest(store: Store, operation: Requests.Operation): () -> ()
	return function()
		Network.receiveResponse(store._server, operation, Requests.send(store, operation))
	end
end

--- Returns a filter for the arguments `prefix` and `cursor`. A cursor is the last name of the previous page.
local function createNameFilter(prefix: unknown, cursor: unknown): (name: string) -> boolean
	local prefixText, cursorText = StoreArguments.toString(prefix or "", 1), StoreArguments.toString(cursor or "", 3)
	return function(name)
		return name > cursorText and string.sub(name, 1, #prefixText) == prefixText
	end
end

--- Sorts `names`, and returns their items in that order.
local function sortItems(names: { string }, itemsByName: { [string]: unknown }): { unknown }
	table.sort(names)
	local items = table.create(#names)
	for index, name in names do
		items[index] = itemsByName[name]
	end
	return items
end

function Listing.listKeys(
	self: Store,
	prefix: unknown,
	pageSize: unknown,
	cursor: unknown,
	excludeDeleted: unknown
): Pages
	local isListed, size = createNameFilter(prefix, cursor), StoreArguments.toInteger(pageSize, 2, 0)
	local requestPage = createPageRequest(self, LIST_KEYS)
	requestPage()
	local names, keysByName = {}, {}
	for scope, entries in self._contents.entriesByScope do
		if self._scope ~= "" and self._scope ~= scope then
			continue
		end
		for key, entry in entries do
			local name = if self._scope == "" then `{scope}/{key}` else key
			local record = if excludeDeleted then Storage.getLiveRecord(entry) else entry.latest
			if record and isListed(name) then
				table.insert(names, name)
				keysByName[name] = createKey({ KeyName = name })
			end
		end
	end
	local keys = sortItems(names, keysByName)
	return createPages(keys, if size > 0 then size else DEFAULT_KEY_PAGE_SIZE, requestPage, "DataStoreKeyPages", names)
end

--- Returns the times of the first and the last write, or nil if the store has no record.
local function getWriteTimes(contents: Storage.Contents): (number?, number)
	local createdTime, updatedTime = math.huge, 0
	for _, entries in contents.entriesByScope do
		for _, entry in entries do
			if entry.latest then
				createdTime = math.min(createdTime, entry.latest.createdTime)
				updatedTime = math.max(updatedTime, entry.latest.updatedTime)
			end
		end
	end
	return if updatedTime > 0 then createdTime else nil, updatedTime
end

--- `hiddenPrefix` is removed from each name. The probe adds it to the names of the stores that it traces.
function Listing.listStores(
	server: Types.Server,
	hiddenPrefix: string,
	prefix: unknown,
	pageSize: unknown,
	cursor: unknown
): Pages
	local isListed, size = createNameFilter(prefix, cursor), StoreArguments.toInteger(pageSize, 2, 0)
	local function requestPage()
		Budgets.spend(server, LIST_STORES.categories, 1, LIST_STORES.formatThrottledError)
		Network.receiveResponse(server, LIST_STORES, Network.sendRequest(server, LIST_STORES, ""))
	end
	requestPage()
	local names, infosByName = {}, {}
	for storedName, contents in Storage.standardStores do
		local name = string.sub(storedName, #hiddenPrefix + 1)
		local createdTime, updatedTime = getWriteTimes(contents)
		if createdTime and hiddenPrefix .. name == storedName and isListed(name) then
			table.insert(names, name)
			infosByName[name] =
				createStoreInfo({ DataStoreName = name, CreatedTime = createdTime, UpdatedTime = updatedTime })
		end
	end
	local infos = sortItems(names, infosByName)
	return createPages(
		infos,
		if size > 0 then size else DEFAULT_STORE_PAGE_SIZE,
		requestPage,
		"DataStoreListingPages",
		names
	)
end

local function checkBound(bound: unknown, parameterName: string, default: number): number
	if bound == nil then
		return default
	elseif type(bound) ~= "number" or bound % 1 ~= 0 then
		error(`106: {parameterName} must be an integer.`, 0)
	end
	return bound :: number
end

function Listing.getSorted(
	self: Store,
	ascending: unknown,
	pageSize: unknown,
	minValue: unknown,
	maxValue: unknown
): Pages
	local size = StoreArguments.toInteger(pageSize, 2, DEFAULT_KEY_PAGE_SIZE)
	local minimum, maximum = checkBound(minValue, "MinValue", -math.huge), checkBound(maxValue, "MaxValue", math.huge)
	if not (size >= 1 and size <= Simulation.limits.dataStore.maxSortedPageSize) then
		error("106: PageSize must be within a predefined range.", 0)
	elseif minimum > maximum then
		error("107: MaxValue must be greater than or equal to MinValue.", 0)
	end
	local requestPage = createPageRequest(self, GET_SORTED)
	requestPage()
	local items: { SortedItem } = {}
	for key, entry in self._contents.entriesByScope[self._scope] or {} :: { [string]: Storage.Entry } do
		local value = entry.latest and entry.latest.value
		if type(value) == "number" and value >= minimum and value <= maximum then
			table.insert(items, { key = key, value = value })
		end
	end
	table.sort(items, function(left: SortedItem, right: SortedItem)
		if left.value == right.value then
			return left.key < right.key
		end
		return if ascending then left.value < right.value else left.value > right.value
	end)
	return createPages(items, size, requestPage, "DataStorePages")
end

return Listing
