--!strict
-- Lets a workload read what the stores hold, with no latency, budget or fault.
local Json = require("../runtime/Json")
local StoreObserver = require("./StoreObserver")

type StoreKind = StoreObserver.StoreKind

export type Entry = { storeKind: StoreKind, storeName: string, scope: string?, key: string?, value: unknown }

--- Calls `visit` with each live entry of one store. A queue item has no key.
export type Enumerator = (visit: (scope: string?, key: string?, storedValue: unknown) -> ()) -> ()

type Registration = { storeKind: StoreKind, storeName: string, enumerate: Enumerator }

local StoreContents = {}

local registrations: { Registration } = {}

--- Called by a store when any server first opens it.
function StoreContents.register(storeKind: StoreKind, storeName: string, enumerate: Enumerator)
	table.insert(registrations, { storeKind = storeKind, storeName = storeName, enumerate = enumerate })
end

--- Returns a copy of every entry, ordered by store kind, store name, scope and key. Queue items keep their order.
function StoreContents.list(): { Entry }
	local entries: { Entry } = {}
	local sortKeys: { [Entry]: string } = {}
	for _, store in registrations do
		store.enumerate(function(scope, key, storedValue)
			local value = Json.load(storedValue)
			local entry: Entry =
				{ storeKind = store.storeKind, storeName = store.storeName, scope = scope, key = key, value = value }
			table.insert(entries, entry)
			sortKeys[entry] = `{store.storeKind}\0{store.storeName}\0{scope}\0{key or 1e9 + #entries}`
		end)
	end
	table.sort(entries, function(left, right)
		return sortKeys[left] < sortKeys[right]
	end)
	return entries
end

--- Returns a copy of the value of `key`, or nil. For a DataStore, `scope` defaults to "global".
function StoreContents.read(storeKind: StoreKind, storeName: string, scope: string?, key: string): unknown
	local value: unknown = nil
	for _, store in registrations do
		if store.storeKind == storeKind and store.storeName == storeName then
			store.enumerate(function(entryScope, entryKey, storedValue)
				if entryKey == key and (entryScope or "global") == (scope or "global") then
					value = Json.load(storedValue)
				end
			end)
		end
	end
	return value
end

return StoreContents
