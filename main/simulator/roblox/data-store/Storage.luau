--!strict
-- The contents of the experience's data stores, which all servers share.
local Budgets = require("./Budgets")
local Scheduler = require("../../runtime/Scheduler")
local Simulation = require("../../runtime/Simulation")
local StoreContents = require("../StoreContents")
local StoreObserver = require("../StoreObserver")
local Types = require("../../runtime/Types")

--- One version of a key. Every write creates a record, so comparing identities detects a concurrent write.
export type Record = {
	--- Nil in the tombstone that RemoveAsync writes.
	value: unknown,
	size: number,
	userIds: { number }?,
	metadata: { [string]: unknown }?,
	version: string,
	--- Unix milliseconds.
	createdTime: number,
	updatedTime: number,
	--- The latest earlier version that is retained.
	previous: Record?,
}

export type Entry = {
	key: string,
	latest: Record?,
	throughput: Budgets.KeyBudgets,
	--- Called with the writing server after each commit.
	listeners: { (writer: Types.Server) -> () }?,
}

export type Contents = { name: string, isOrdered: boolean, entriesByScope: { [string]: { [string]: Entry } } }

--- One server's DataStore or OrderedDataStore object.
export type Store = {
	Name: string,
	_server: Types.Server,
	_kind: StoreObserver.StoreKind,
	_name: string,
	--- Empty with AllScopes.
	_scope: string,
	_contents: Contents,
	--- Entries by the key argument, once it has been validated.
	_entries: { [unknown]: Entry },
	_cachedRecords: { [Entry]: Record? },
	_cachedAt: { [Entry]: number },
}

local HOUR_MILLISECONDS = 3_600_000

local Storage = { standardStores = {} :: { [string]: Contents } }

local orderedStores: { [string]: Contents } = {}
local versionCount = 0

function Storage.getUnixMilliseconds(): number
	return (Simulation.epoch + Scheduler.now) * 1000 // 1
end

--- Returns the record of the key's current value, or nil if the key is absent or removed.
function Storage.getLiveRecord(entry: Entry): Record?
	local record = entry.latest
	return if record and record.value ~= nil then record else nil
end

function Storage.getContents(name: string, isOrdered: boolean): Contents
	local stores = if isOrdered then orderedStores else Storage.standardStores
	if stores[name] == nil then
		local contents: Contents = { name = name, isOrdered = isOrdered, entriesByScope = {} }
		stores[name] = contents
		StoreContents.register(if isOrdered then "orderedDataStore" else "dataStore", name, function(visit)
			for scope, entries in contents.entriesByScope do
				for key, entry in entries do
					local record = Storage.getLiveRecord(entry)
					if record then
						visit(scope, key, record.value)
					end
				end
			end
		end)
	end
	return stores[name]
end

function Storage.getEntry(contents: Contents, scope: string, key: string): Entry
	local entries = contents.entriesByScope[scope] or {}
	contents.entriesByScope[scope] = entries
	entries[key] = entries[key] or { key = key, throughput = {} }
	return entries[key]
end

--- Returns a record that is not yet committed.
function Storage.createRecord(
	value: unknown,
	size: number,
	userIds: { number }?,
	metadata: { [string]: unknown }?
): Record
	return {
		value = value,
		size = size,
		userIds = userIds,
		metadata = metadata,
		version = "",
		createdTime = 0,
		updatedTime = 0,
		previous = nil,
	}
end

--- Makes `record` the latest version. It replaces a value of the same UTC hour, and retains any other as a version.
function Storage.commit(store: Store, entry: Entry, record: Record)
	Budgets.spendThroughput(entry.throughput, "write", record.size)
	local now, previous = Storage.getUnixMilliseconds(), entry.latest
	versionCount += 1
	record.version = `08DE000000000000.{1e9 + versionCount}.01`
	record.createdTime = if previous and previous.value ~= nil then previous.createdTime else now
	record.updatedTime = now
	if previous and not store._contents.isOrdered then
		local isOverwritten = record.value ~= nil
			and previous.value ~= nil
			and previous.updatedTime // HOUR_MILLISECONDS == now // HOUR_MILLISECONDS
		record.previous = if isOverwritten then previous.previous else previous
	end
	entry.latest = record
	StoreObserver.recordCommit(record.value)
	if entry.listeners then
		for _, listener in entry.listeners do
			listener(store._server)
		end
	end
end

return Storage
