--!strict
-- The test DataStore in which published servers save their traces for Studio to collect.

local ServerState = require(script.Parent.ServerState)
local StoreRegistry = require(script.Parent.StoreRegistry)
local Types = require(script.Parent.Types)

local DataStoreService = game:GetService("DataStoreService")

-- Enough for two runs of every drill on two servers. Older traces are removed.
local MAX_TRACES = 40
local MAX_ATTEMPTS = 5

export type StoredTrace = { text: string, signal: Types.PeerState }

local TraceStore = {}

local function callWithRetries(op: string, key: string, argument: any): (boolean, any)
	local function perform()
		local store: any = DataStoreService:GetDataStore(StoreRegistry.addPrefix("storeproof_traces"))
		return store[op](store, key, argument)
	end
	local ok, result = pcall(perform)
	for attempt = 2, MAX_ATTEMPTS do
		if not ok then
			task.wait(2 ^ (attempt - 2))
			ok, result = pcall(perform)
		end
	end
	if not ok then
		ServerState.log(`The test DataStore cannot be reached: {result}`)
	end
	return ok, result
end

local function readUncached(key: string): any
	local options = Instance.new("DataStoreGetOptions")
	options.UseCache = false
	local ok, value = callWithRetries("GetAsync", key, options)
	return if ok then value else nil
end

local function getTraceKey(request: Types.DrillRequest, server: string): string
	return `{request.id}/{server}`
end

function TraceStore.addToIndex(request: Types.DrillRequest)
	local evictedKey = nil
	callWithRetries("UpdateAsync", "index", function(keys: { string }?)
		local indexKeys = keys or {}
		if not table.find(indexKeys, getTraceKey(request, request.server)) then
			table.insert(indexKeys, getTraceKey(request, request.server))
		end
		evictedKey = if #indexKeys > MAX_TRACES then table.remove(indexKeys, 1) else nil
		return indexKeys
	end)
	if evictedKey then
		callWithRetries("RemoveAsync", evictedKey)
	end
end

function TraceStore.save(request: Types.DrillRequest, storedTrace: StoredTrace): boolean
	return (callWithRetries("SetAsync", getTraceKey(request, request.server), storedTrace))
end

function TraceStore.read(request: Types.DrillRequest, server: string): StoredTrace?
	return readUncached(getTraceKey(request, server))
end

-- Saves `request` for the next server that starts.
function TraceStore.savePendingRequest(request: Types.DrillRequest)
	callWithRetries("SetAsync", "waiting", { order = request, left = os.time() })
end

function TraceStore.takePendingRequest(maxAgeSeconds: number): Types.DrillRequest?
	local pending = readUncached("waiting")
	if not pending or os.time() - pending.left > maxAgeSeconds then
		return nil
	end
	local ok, removed = callWithRetries("RemoveAsync", "waiting")
	return if ok and removed then removed.order else nil
end

function TraceStore.collect(deliver: (line: string) -> ())
	ServerState.isReserved = true
	local keys = readUncached("index") or {}
	for _, key in keys do
		local storedTrace: StoredTrace? = readUncached(key)
		for line in string.gmatch(if storedTrace then storedTrace.text else "", "[^\n]+") do
			deliver(line)
		end
	end
	ServerState.isReserved = false
	ServerState.log(`Traces collected: {#keys}.`)
end

return TraceStore
