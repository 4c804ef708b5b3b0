--!strict
-- The DataStoreService proxy that the game uses in a test experience.

local Calls = require(script.Parent.Calls)
local SourceOfTruth = require(script.Parent.SourceOfTruth)
local StoreRegistry = require(script.Parent.StoreRegistry)
local Types = require(script.Parent.Types)

local DataStoreService = game:GetService("DataStoreService")

local function createCall(
	run: Types.DrillRun,
	store: Types.TracedStore,
	op: string,
	key: any
): (Types.StoreCall, Types.DrillPlayer?)
	local call = Calls.new(run, store, op, Calls.getTarget(run, store, key))
	return call, if call.target.isSource then call.player else nil
end

local function recordRead(run: Types.DrillRun, player: Types.DrillPlayer?, saved: any, ...: any): ...any
	if player then
		player.total = SourceOfTruth.computeTotal(run, player, saved) or player.total
	end
	return saved, ...
end

local methods: { [string]: Calls.Method } = {
	RemoveAsync = Calls.performKeyed,
	GetVersionAsync = Calls.performKeyed,
	GetSortedAsync = Calls.performKeyless,
	ListKeysAsync = Calls.performKeyless,
}

function methods.GetAsync(run, store, op, key, ...)
	local call, player = createCall(run, store, op, key)
	return recordRead(run, player, Calls.perform(run, call, key, ...))
end

function methods.SetAsync(run, store, op, key, value, ...)
	local call, player = createCall(run, store, op, key)
	call.totalAfter = player and SourceOfTruth.computeTotal(run, player, value)
	return Calls.perform(run, call, key, value, ...)
end

function methods.UpdateAsync(run, store, op, key, transform)
	local call = createCall(run, store, op, key)
	return Calls.perform(run, call, key, Calls.wrapTransform(run, call, transform))
end

function methods.IncrementAsync(run, store, op, key, ...)
	local call, player = createCall(run, store, op, key)
	if player then
		call.totalAfter = player.total + (tonumber((...)) or 1)
		call.totalBefore = player.total
	end
	return Calls.perform(run, call, key, ...)
end

local function createService(library: string?): DataStoreService
	-- The service returns one object for each name and scope, and libraries use it as a table key.
	local proxies = {}
	local function getProxy(getter: string, name: any, scope: string?, real: any): any
		local normalizedScope = if scope == "global" or scope == "" then nil else scope
		local id = `{getter}/{name}/{normalizedScope}`
		if not proxies[id] then
			local store: Types.TracedStore = {
				kind = "dataStore",
				name = tostring(name),
				scope = normalizedScope,
				real = real,
				library = library,
				fields = "",
			}
			StoreRegistry.register(store)
			proxies[id] = Calls.createTracedStore(store, methods)
		end
		return proxies[id]
	end

	return Calls.createProxy(DataStoreService, {
		GetDataStore = function(_, name: string, scope: string?, options: DataStoreOptions?)
			local real = DataStoreService:GetDataStore(StoreRegistry.addPrefix(name), scope, options)
			return getProxy(if options and options.AllScopes then "allScopes" else "standard", name, scope, real)
		end,
		GetOrderedDataStore = function(_, name: string, scope: string?)
			return getProxy(
				"ordered",
				name,
				scope,
				DataStoreService:GetOrderedDataStore(StoreRegistry.addPrefix(name), scope)
			)
		end,
		GetGlobalDataStore = function()
			return getProxy("global", "global", nil, DataStoreService:GetDataStore(StoreRegistry.addPrefix("global")))
		end,
	})
end

local servicesByLibrary: { [string]: DataStoreService } = {}

-- `library` names the library that the calls come from, if any. Each library has one proxy, so that its hook and a
-- rehearsal's redirection open the same traced store.
return function(library: string?): DataStoreService
	local id = library or ""
	servicesByLibrary[id] = servicesByLibrary[id] or createService(library)
	return servicesByLibrary[id]
end
