--!strict
-- DataStoreService, and the classes of the stores that it returns.
local Budgets = require("./data-store/Budgets")
local Class = require("../runtime/Class")
local Instances = require("../runtime/Instances")
local KeyMethods = require("./data-store/KeyMethods")
local Listing = require("./data-store/Listing")
local Simulation = require("../runtime/Simulation")
local Storage = require("./data-store/Storage")
local StoreArguments = require("./StoreArguments")
local StoreObserver = require("./StoreObserver")
local TracedServices = require("./TracedServices")
local Types = require("../runtime/Types")
local Validation = require("./data-store/Validation")
local VersionMethods = require("./data-store/VersionMethods")

type Store = Storage.Store
type MethodTable = { [string]: unknown }

local DataStore, createDataStore = Class.new("DataStore")
local OrderedDataStore, createOrderedDataStore = Class.new("OrderedDataStore")

for name, method in KeyMethods :: MethodTable do
	DataStore[name], OrderedDataStore[name] = method, method
end
for name, method in VersionMethods :: MethodTable do
	DataStore[name] = method
end
DataStore.ListKeysAsync = Listing.listKeys
OrderedDataStore.GetSortedAsync = Listing.getSorted

local KEYED_OPERATIONS = { "GetAsync", "SetAsync", "IncrementAsync", "UpdateAsync", "RemoveAsync", "BatchGetAsync" }
local VERSION_OPERATIONS = { "GetVersionAsync", "GetVersionAtTimeAsync", "ListVersionsAsync", "RemoveVersionAsync" }
StoreObserver.registerMethods(DataStore, KEYED_OPERATIONS, { "ListKeysAsync" })
StoreObserver.registerMethods(DataStore, VERSION_OPERATIONS, {})
StoreObserver.registerMethods(OrderedDataStore, KEYED_OPERATIONS, { "GetSortedAsync" })

local storesByServer: { [Types.Server]: { [string]: Store } } = {}

--- Returns the same object for the same arguments. An empty `scope` means all scopes.
local function getStore(server: Types.Server, name: string, scope: string, isOrdered: boolean): Store
	local stores = storesByServer[server] or {}
	storesByServer[server] = stores
	local id = `{isOrdered}/{#name}/{name}/{scope}`
	if stores[id] == nil then
		local store: Store = {
			Name = name,
			_server = server,
			_kind = if isOrdered then "orderedDataStore" else "dataStore",
			_name = name,
			_scope = scope,
			_contents = Storage.getContents(name, isOrdered),
			_entries = {},
			_cachedRecords = {},
			_cachedAt = {},
		}
		local construct: (any) -> Store = if isOrdered then createOrderedDataStore else createDataStore
		stores[id] = construct(store)
	end
	return stores[id]
end

local function checkStoreName(name: unknown): string
	return Validation.checkName(
		"DataStore name",
		StoreArguments.toString(name, 1),
		Simulation.limits.dataStore.maxNameLength
	)
end

local function checkScope(scope: unknown): string
	local text = StoreArguments.toString(scope or "global", 2)
	return Validation.checkName("DataStore scope", text, Simulation.limits.dataStore.maxScopeLength)
end

local Service = Instances.define("DataStoreService")

function Service.GetDataStore(self: Types.Instance, name: unknown, scope: unknown, options: Types.Instance?): Store
	StoreArguments.checkOptions(options, 3, "DataStoreOptions")
	local hasAllScopes = options ~= nil and options.AllScopes
	if hasAllScopes and scope ~= "" then
		error("DataStore scope must be an empty string when AllScopes is true.", 0)
	end
	return getStore(self._server, checkStoreName(name), if hasAllScopes then "" else checkScope(scope), false)
end

function Service.GetOrderedDataStore(self: Types.Instance, name: unknown, scope: unknown): Store
	return getStore(self._server, checkStoreName(name), checkScope(scope), true)
end

function Service.GetGlobalDataStore(self: Types.Instance): Store
	return getStore(self._server, "GlobalDataStore", "u", false)
end

function Service.ListDataStoresAsync(self: Types.Instance, prefix: unknown, pageSize: unknown, cursor: unknown): unknown
	local hiddenPrefix = if TracedServices.inspectCaller()
		then TracedServices.requireProbeModule(self._server, "StoreRegistry").prefix
		else ""
	return Listing.listStores(self._server, hiddenPrefix, prefix, pageSize, cursor)
end

function Service.GetRequestBudgetForRequestType(self: Types.Instance, requestType: unknown): number
	return Budgets.getRequestBudget(self._server, requestType)
end

function Service.SetRateLimitForRequestType(
	self: Types.Instance,
	requestType: unknown,
	baseLimit: unknown,
	perPlayerLimit: unknown
)
	Budgets.setRateLimit(self._server, requestType, baseLimit, perPlayerLimit)
end

TracedServices.redirectGetters(
	"DataStoreService",
	Service,
	{ "GetDataStore", "GetOrderedDataStore", "GetGlobalDataStore" }
)

return Service
