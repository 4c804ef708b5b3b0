--!strict
-- The methods of DataStore that read, list and remove the versions of a key.
local Budgets = require("./Budgets")
local Class = require("../../runtime/Class")
local createPages = require("../Pages")
local Faults = require("../../faults/Faults")
local Network = require("../../faults/Network")
local Requests = require("./Requests")
local Storage = require("./Storage")
local StoreArguments = require("../StoreArguments")
local StoreObserver = require("../StoreObserver")
local Validation = require("./Validation")

type Store = Storage.Store
type Record = Storage.Record

local DEFAULT_PAGE_SIZE = 1024
local MAX_FUTURE_MILLISECONDS = 10 * 60 * 1000

local GET = Requests.defineOperation("GetVersionAsync", nil, { "read" }, {})
local GET_AT_TIME = Requests.defineOperation("GetVersionAtTimeAsync", nil, { "read" }, {})
local LIST = Requests.defineOperation("ListVersionsAsync", nil, { "list" }, {})
local REMOVE = Requests.defineOperation("RemoveVersionAsync", nil, { "version" }, { "errorAfter" })

local _, createVersionInfo = Class.new("DataStoreObjectVersionInfo")

local VersionMethods = {}

--- Reads the latest version for which `isMatch` is true.
local function readVersion(
	store: Store,
	operation: Requests.Operation,
	entry: Storage.Entry,
	isMatch: (Record) -> boolean
): (unknown, Requests.KeyInfo?)
	local fault: Faults.Kind? = Requests.send(store, operation, entry.key)
	local record = entry.latest
	while record and not isMatch(record) do
		record = record.previous
	end
	Budgets.spendThroughput(entry.throughput, "read", if record then record.size else 1)
	Network.receiveResponse(store._server, operation, fault)
	return Requests.unpackRecord(store, record)
end

function VersionMethods.GetVersionAsync(self: Store, key: unknown, version: unknown): (unknown, Requests.KeyInfo?)
	local entry, expectedVersion = Validation.resolveEntry(self, key), StoreArguments.toString(version, 2)
	return readVersion(self, GET, entry, function(record)
		return record.version == expectedVersion
	end)
end

function VersionMethods.GetVersionAtTimeAsync(
	self: Store,
	key: unknown,
	timestamp: unknown
): (unknown, Requests.KeyInfo?)
	local entry, milliseconds = Validation.resolveEntry(self, key), StoreArguments.toInteger(timestamp, 2)
	if milliseconds <= 0 or milliseconds > Storage.getUnixMilliseconds() + MAX_FUTURE_MILLISECONDS then
		error("InvalidTimestamp: Timestamp must be positive and not more than ten minutes in the future.", 0)
	end
	return readVersion(self, GET_AT_TIME, entry, function(record)
		return record.updatedTime <= milliseconds
	end)
end

function VersionMethods.ListVersionsAsync(
	self: Store,
	key: unknown,
	sortDirection: unknown,
	minDate: unknown,
	maxDate: unknown,
	pageSize: unknown
): createPages.Pages
	local entry = Validation.resolveEntry(self, key)
	local isAscending = sortDirection == nil or StoreArguments.isAscending(sortDirection, 2)
	local minTime, maxTime = StoreArguments.toInteger(minDate, 3, 0), StoreArguments.toInteger(maxDate, 4, 0)
	local size = StoreArguments.toInteger(pageSize, 5, 0)
	local function requestPage()
		Network.receiveResponse(self._server, LIST, Requests.send(self, LIST, entry.key))
	end
	requestPage()
	local versions = {}
	local record = entry.latest
	while record do
		if record.updatedTime >= minTime and (maxTime == 0 or record.updatedTime <= maxTime) then
			local info = { Version = record.version, CreatedTime = record.updatedTime, IsDeleted = record.value == nil }
			table.insert(versions, if isAscending then 1 else #versions + 1, createVersionInfo(info))
		end
		record = record.previous
	end
	return createPages(versions, if size > 0 then size else DEFAULT_PAGE_SIZE, requestPage, "DataStoreVersionPages")
end

function VersionMethods.RemoveVersionAsync(self: Store, key: unknown, version: unknown)
	local entry, removedVersion = Validation.resolveEntry(self, key), StoreArguments.toString(version, 2)
	local fault: Faults.Kind? = Requests.send(self, REMOVE, entry.key)
	local record = entry.latest
	if record and record.version == removedVersion then
		entry.latest = record.previous
		StoreObserver.recordCommit(entry.latest and entry.latest.value)
	end
	while record do
		local previous = record.previous
		if previous and previous.version == removedVersion then
			record.previous = previous.previous
		end
		record = record.previous
	end
	Network.receiveResponse(self._server, REMOVE, fault)
end

return VersionMethods
