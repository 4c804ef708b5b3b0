--!strict
-- The methods of GlobalDataStore, which standard and ordered stores share.
local Budgets = require("./Budgets")
local Class = require("../../runtime/Class")
local Faults = require("../../faults/Faults")
local Network = require("../../faults/Network")
local Options = require("./Options")
local Requests = require("./Requests")
local runTransform = require("../Transform")
local Scheduler = require("../../runtime/Scheduler")
local Signals = require("../../runtime/Signal")
local Simulation = require("../../runtime/Simulation")
local Storage = require("./Storage")
local StoreArguments = require("../StoreArguments")
local Types = require("../../runtime/Types")
local Validation = require("./Validation")

type Store = Storage.Store
type KeyInfo = Requests.KeyInfo

local CACHE_HIT_SECONDS = 1 / 60
local ON_UPDATE_POLL_SECONDS = 60
local BOOLEANS = { true, false }

local GET = Requests.defineOperation("GetAsync", 301, { "read" }, {})
local BATCH_GET = Requests.defineOperation("BatchGetAsync", 301, { "read" }, {})
local SET = Requests.defineOperation("SetAsync", 302, { "write" }, { "errorAfter", "errorAfter" })
local INCREMENT = Requests.defineOperation("IncrementAsync", 303, { "write" }, { "errorAfter", "errorAfter" })
local UPDATE = Requests.defineOperation("UpdateAsync", 304, { "read", "write" }, { "errorAfter", "errorAfter" })
local REMOVE = Requests.defineOperation("RemoveAsync", 306, { "remove" }, { "errorAfter" })

local unpackRecord = Requests.unpackRecord

local KeyMethods = {}

local function receiveAndCache(
	store: Store,
	operation: Requests.Operation,
	fault: Faults.Kind?,
	entry: Storage.Entry,
	record: Storage.Record?
)
	Network.receiveResponse(store._server, operation, fault)
	store._cachedRecords[entry], store._cachedAt[entry] = record, Scheduler.now
end

function KeyMethods.GetAsync(self: Store, key: unknown, options: Types.Instance?): (unknown, KeyInfo?)
	local entry = Validation.resolveEntry(self, key)
	StoreArguments.checkOptions(options, 2, "DataStoreGetOptions")
	local cachedAt = self._cachedAt[entry]
	if cachedAt and Scheduler.now - cachedAt < Simulation.limits.dataStoreCache.seconds then
		if options == nil or options.UseCache then
			local cachedRecord = self._cachedRecords[entry]
			Scheduler.sleep(CACHE_HIT_SECONDS)
			return unpackRecord(self, cachedRecord)
		end
	end
	local fault: Faults.Kind? = Requests.send(self, GET, entry.key)
	local record = entry.latest
	Budgets.spendThroughput(entry.throughput, "read", if record then record.size else 1)
	receiveAndCache(self, GET, fault, entry, record)
	return unpackRecord(self, record)
end

function KeyMethods.BatchGetAsync(self: Store, keys: unknown): { [string]: { value: unknown } }
	local maxKeyCount = Simulation.limits.dataStore.maxBatchKeyCount
	if not self._contents.isOrdered then
		error("BatchGetAsync is supported only on an OrderedDataStore.", 0)
	elseif Class.type(keys) ~= "table" or #(keys :: {}) < 1 or #(keys :: {}) > maxKeyCount then
		error(`The keys argument must be an array of 1 to {maxKeyCount} keys.`, 0)
	end
	local entries = {}
	for index, key in ipairs(keys :: { unknown }) do
		entries[index] = Validation.resolveEntry(self, key)
	end
	local fault: Faults.Kind? = Requests.send(self, BATCH_GET, nil, #entries)
	local results = {}
	for _, entry in entries do
		local record = Storage.getLiveRecord(entry)
		if record then
			results[entry.key] = { value = record.value }
		end
	end
	Network.receiveResponse(self._server, BATCH_GET, fault)
	return results
end

function KeyMethods.SetAsync(
	self: Store,
	key: unknown,
	value: unknown,
	userIds: unknown,
	options: Types.Instance?
): string?
	local entry = Validation.resolveEntry(self, key)
	if value == nil then
		error("Argument 2 missing or nil", 0)
	end
	local record = Validation.createRecord(self, value, userIds, Options.getMetadata(options, "DataStoreSetOptions"))
	local fault: Faults.Kind? = Requests.send(self, SET, entry.key)
	Storage.commit(self, entry, record)
	receiveAndCache(self, SET, fault, entry, record)
	return if self._contents.isOrdered then nil else record.version
end

function KeyMethods.IncrementAsync(
	self: Store,
	key: unknown,
	delta: unknown,
	userIds: unknown,
	options: Types.Instance?
): (unknown, KeyInfo?)
	local entry = Validation.resolveEntry(self, key)
	local increment = StoreArguments.toNumber(delta, 2, 1)
	local metadata = Options.getMetadata(options, "DataStoreIncrementOptions")
	local fault: Faults.Kind? = Requests.send(self, INCREMENT, entry.key)
	local previousRecord = Storage.getLiveRecord(entry)
	local previousValue = if previousRecord then previousRecord.value else 0
	if type(previousValue) ~= "number" or previousValue % 1 ~= 0 or increment % 1 ~= 0 then
		error("103: double is not allowed in data stores.", 0)
	end
	local record = Validation.createRecord(self, previousValue + increment, userIds, metadata)
	Storage.commit(self, entry, record)
	receiveAndCache(self, INCREMENT, fault, entry, record)
	return unpackRecord(self, record)
end

--- Roblox does not document whether UpdateAsync throws when its transform fails, or logs the error and returns nil.
local function reportTransformError(store: Store, transformError: unknown, thread: thread?)
	local message = `Transform function error {transformError}`
	if Simulation.pickBehavior("transformErrorThrows", BOOLEANS) then
		error(message, 0)
	end
	store._server:reportError(message, thread)
end

function KeyMethods.UpdateAsync(self: Store, key: unknown, transform: runTransform.Transform): (unknown, KeyInfo?)
	local entry = Validation.resolveEntry(self, key)
	StoreArguments.checkFunction(transform, 2)
	local fault: Faults.Kind? = Requests.send(self, UPDATE, entry.key)
	while true do
		local readRecord = entry.latest
		local ok, value, userIds, metadata = runTransform(transform, unpackRecord(self, readRecord))
		if not ok then
			reportTransformError(self, value, userIds :: thread?)
		end
		if not ok or value == nil then
			receiveAndCache(self, UPDATE, fault, entry, readRecord)
			return nil, nil
		end
		local record = Validation.createRecord(self, value, userIds, metadata)
		Network.simulateLatency(self._server)
		if entry.latest == readRecord then
			Storage.commit(self, entry, record)
			receiveAndCache(self, UPDATE, fault, entry, record)
			return unpackRecord(self, record)
		end
	end
end

function KeyMethods.RemoveAsync(self: Store, key: unknown): (unknown, KeyInfo?)
	local entry = Validation.resolveEntry(self, key)
	local fault: Faults.Kind? = Requests.send(self, REMOVE, entry.key)
	local removedRecord = Storage.getLiveRecord(entry)
	if removedRecord then
		Storage.commit(self, entry, Storage.createRecord(nil, 1, nil, nil))
	end
	receiveAndCache(self, REMOVE, fault, entry, nil)
	return unpackRecord(self, removedRecord)
end

--- Calls `callback` at once after a write by this server, and at the next one-minute poll after a write by another.
function KeyMethods.OnUpdate(self: Store, key: unknown, callback: (unknown) -> ()): Types.Connection
	local entry = Validation.resolveEntry(self, key)
	StoreArguments.checkFunction(callback, 2)
	local server, subscribedAt, reportedRecord = self._server, Scheduler.now, entry.latest
	local signal = Signals.new(server)
	local function reportLatest()
		if entry.latest ~= reportedRecord then
			reportedRecord = entry.latest
			Signals.fire(signal, (unpackRecord(self, reportedRecord)))
		end
	end
	local listeners = entry.listeners or {}
	entry.listeners = listeners
	table.insert(listeners, function(writer: Types.Server)
		if Signals.hasListeners(signal) then
			local secondsToPoll = ON_UPDATE_POLL_SECONDS - (Scheduler.now - subscribedAt) % ON_UPDATE_POLL_SECONDS
			Scheduler.after(if writer == server then 0 else secondsToPoll, server, reportLatest)
		end
	end)
	return signal:Connect(callback)
end

return KeyMethods
